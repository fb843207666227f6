//! Playing bots through whole games, and adding up what happened.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Bot;
use super::watchdog::Watchdog;
use crate::content::ArchitectKind;
use crate::game::{Command, Event, Game, Missile, Outcome};

/// One bot's run, a command at a time.
pub struct Playthrough {
    bot: Box<dyn Bot>,
    watchdog: Watchdog,
}

impl Playthrough {
    pub fn new(bot: Box<dyn Bot>) -> Self {
        Self { bot, watchdog: Watchdog::default() }
    }

    /// Plays the bot's next command, unless the run is over or stuck.
    pub fn advance(&mut self, game: &mut Game) -> Option<(Command, Vec<Event>)> {
        if game.view().progress.outcome != Outcome::Playing || self.watchdog.is_stuck() {
            return None;
        }
        let wanted = self.bot.command(&game.view());
        let (command, events) = [wanted, Command::Wait]
            .into_iter()
            .find_map(|command| Some((command, game.step(command).ok()?)))?;
        self.watchdog.observe(game, &events);
        Some((command, events))
    }
}

type Counts<K> = BTreeMap<K, u64>;

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub games: u64,
    pub wins: u64,
    pub stuck: u64,
    pub turns: u64,
    pub turns_in_wins: u64,
    pub deaths_by_cause: Counts<&'static str>,
    pub deaths_by_depth: Counts<u32>,
    pub deaths_by_architect: Counts<ArchitectKind>,
    pub levels_by_architect: Counts<ArchitectKind>,
    pub items_used: Counts<&'static str>,
    pub stuck_seeds: Vec<String>,
}

impl Report {
    /// Plays `game` to its end, and shows `observe` each command once it is played.
    pub fn of_game(
        game: &mut Game,
        bot: Box<dyn Bot>,
        mut observe: impl FnMut(&Game, Command, &[Event]),
    ) -> Self {
        let mut report = Self { games: 1, ..Self::default() };
        report.levels_by_architect.insert(game.view().architect, 1);
        let mut playthrough = Playthrough::new(bot);
        while let Some((command, events)) = playthrough.advance(game) {
            observe(game, command, &events);
            for event in events {
                match event {
                    Event::Used(item)
                    | Event::Equipped(item)
                    | Event::Flew { missile: Missile::Item(item), .. } => {
                        *report
                            .items_used
                            .entry(item.known().map_or("unknown_potion", |kind| kind.id.as_str()))
                            .or_default() += 1;
                    }
                    Event::Arrived { .. } => {
                        *report.levels_by_architect.entry(game.view().architect).or_default() += 1
                    }
                    _ => {}
                }
            }
        }

        let view = game.view();
        report.turns = view.progress.turn.into();
        match view.progress.outcome {
            Outcome::Won => (report.wins, report.turns_in_wins) = (1, report.turns),
            Outcome::Playing => {
                (report.stuck, report.stuck_seeds) = (1, vec![game.seed().to_string()])
            }
            Outcome::Dead(killer) => {
                report.deaths_by_cause.insert(killer.id(), 1);
                report.deaths_by_depth.insert(view.progress.depth, 1);
                report.deaths_by_architect.insert(view.architect, 1);
            }
        }
        report
    }

    pub fn merged(mut self, other: Self) -> Self {
        fn add<K: Ord>(total: &mut Counts<K>, more: Counts<K>) {
            more.into_iter().for_each(|(key, count)| *total.entry(key).or_default() += count);
        }
        self.games += other.games;
        self.wins += other.wins;
        self.stuck += other.stuck;
        self.turns += other.turns;
        self.turns_in_wins += other.turns_in_wins;
        add(&mut self.deaths_by_cause, other.deaths_by_cause);
        add(&mut self.deaths_by_depth, other.deaths_by_depth);
        add(&mut self.deaths_by_architect, other.deaths_by_architect);
        add(&mut self.levels_by_architect, other.levels_by_architect);
        add(&mut self.items_used, other.items_used);
        self.stuck_seeds.extend(other.stuck_seeds);
        self
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
        let commonest_first = |counts: &Counts<&'static str>| {
            let mut counts: Vec<_> = counts.clone().into_iter().collect();
            counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            counts
        };
        let Self { games, wins, stuck, turns, .. } = *self;
        let deaths = games - wins - stuck;
        writeln!(
            out,
            "{games} games: {wins} won ({:.1}%), {deaths} died, {stuck} stuck",
            percent(wins, games)
        )?;
        writeln!(
            out,
            "{turns} turns in all, and {} in the average win",
            self.turns_in_wins / wins.max(1)
        )?;
        self.stuck_seeds.iter().try_for_each(|seed| writeln!(out, "stuck with seed {seed:?}"))?;

        writeln!(out, "\nDeaths by depth")?;
        for (depth, &count) in &self.deaths_by_depth {
            writeln!(out, "  {depth:<22}{count:>7}{:>7.1}%", percent(count, deaths))?;
        }
        writeln!(out, "\nDeaths by cause")?;
        for (cause, count) in commonest_first(&self.deaths_by_cause) {
            writeln!(out, "  {cause:<22}{count:>7}{:>7.1}%", percent(count, deaths))?;
        }
        writeln!(out, "\nDeaths by architect, and as a share of its levels")?;
        for (architect, &levels) in &self.levels_by_architect {
            let count = self.deaths_by_architect.get(architect).copied().unwrap_or(0);
            writeln!(out, "  {architect:<22}{count:>7}{:>7.1}%", percent(count, levels))?;
        }
        writeln!(out, "\nItems used or put on, and how often in a game")?;
        for (item, count) in commonest_first(&self.items_used) {
            writeln!(out, "  {item:<22}{count:>7}{:>8.2}", count as f64 / games as f64)?;
        }
        Ok(())
    }
}
