//! Building many levels on every core, in bounded memory.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::export::Summary;
use crate::map_builder::{Level, MapBuilder};
use crate::rng::Seed;

/// How much each core builds before the results are handed on.
const TILES_PER_ROUND: usize = 1 << 18;

pub struct Batch {
    pub builder: MapBuilder,
    pub seed: Seed,
    pub depth: u32,
    pub count: u64,
}

impl Batch {
    /// Level number `index`, and the seed that makes it alone.
    pub fn member(&self, index: u64) -> (Level, Seed) {
        let seed = self.seed.batch_member(index);
        (self.builder.build(&seed, self.depth), seed)
    }

    /// A bar on standard error, which shows only on a terminal and clears when it is dropped.
    pub fn progress_bar(&self) -> ProgressBar {
        if self.count == 1 {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {eta} to go");
        ProgressBar::new(self.count)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear)
    }

    /// Builds and `convert`s the levels in parallel, a round at a time, and yields them in order.
    pub fn stream<T: Send>(
        &self,
        convert: impl Fn(Level, Seed) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let levels_per_core = TILES_PER_ROUND.div_ceil(self.builder.size().area() as usize);
        let round = levels_per_core * rayon::current_num_threads();
        (0..self.count).step_by(round).flat_map(move |first| {
            let indices = first..first.saturating_add(round as u64).min(self.count);
            let members = indices.into_par_iter().map(|index| self.member(index));
            members.map(|(level, seed)| convert(level, seed)).collect::<Vec<_>>()
        })
    }

    /// Totals need no order, so no core ever waits for another.
    pub fn summary(&self) -> Summary {
        let bar = self.progress_bar();
        (0..self.count)
            .into_par_iter()
            .inspect(|_| bar.inc(1))
            .fold(Summary::default, |summary, index| summary.with(&self.member(index).0))
            .reduce(Summary::default, Summary::merged)
    }
}
