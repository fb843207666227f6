//! How bad a position is, where the search stops looking. Costs are in tenths of a point of health.

use crate::content::{Aim, MonsterKind, Roll, Status};
use crate::game::{BURN_DAMAGE, Health, Stats, Statuses};

pub type Cost = i32;

/// Below this much health, each point counts for more than the last.
const THIN_ICE: i32 = 24;
/// No loss counts for more than this, so that no mod's numbers can overflow a cost.
const HOPELESS: Cost = 100_000;
/// What an ability or a trait is reckoned to do in a turn, whatever it is.
const TROUBLE: Cost = 10;
/// The same, for an ability that needs no foe in reach.
const TROUBLE_FROM_AFAR: Cost = 15;
/// What a turn of a fight costs even if nobody is hit.
pub const DELAY: Cost = 3;
/// A foe that would take more turns than this to kill is fled from, not fought.
const LONGEST_DUEL: i32 = 12;
/// A foe that cannot be hurt matters from this many steps.
const DREAD_STEPS: i32 = 6;

/// The cost of being left with `health` after losing `loss` more.
pub fn cost_of_wounds(health: Health, loss: Cost) -> Cost {
    let left = 10 * health.current - loss.min(HOPELESS);
    let margin = 10 * THIN_ICE.min(health.max * 2 / 3);
    let shortfall = (margin - left).max(0);
    10 * health.max - left + shortfall * shortfall.min(margin) * 3 / 100
}

/// What the statuses will take before they wear off.
pub fn ailments(health: Health, statuses: Statuses) -> i32 {
    let turns = |status| i32::from(statuses.0[status]);
    turns(Status::Burning) * BURN_DAMAGE + turns(Status::Poisoned) * health.poison_damage()
}

/// One side of a fight.
#[derive(Clone, Copy)]
pub struct Fighter {
    pub health: Health,
    pub statuses: Statuses,
    pub stats: Stats,
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub kind: &'static MonsterKind,
    pub fighter: Fighter,
    /// The steps between it and the player.
    pub gap: i32,
    pub can_be_hurt: bool,
}

/// What one foe brings to a fight. Times are in tenths of a turn.
struct Duel {
    arrival: i32,
    length: i32,
    in_reach: Cost,
    from_afar: Cost,
}

impl Fighter {
    /// The blow that gets through `armour` in an average turn.
    fn blow(&self, armour: &Stats) -> Cost {
        let Roll { least, most } = self.stats.damage.map(|bound| armour.softened(bound));
        let has = |status| i32::from(self.statuses.has(status));
        5 * (least + most) * (2 + has(Status::Hasted))
            / (2 + has(Status::Slowed) + 2 * has(Status::Confused))
    }

    fn duel(&self, foe: &Foe) -> Duel {
        let (makeup, Fighter { health, statuses, stats }) = (foe.kind.makeup(), foe.fighter);
        let count = |is_aimed_at_foe| {
            makeup.abilities.iter().filter(|it| (it.aim == Aim::Foe) == is_aimed_at_foe).count()
                as i32
        };
        let trouble = TROUBLE * (count(true) + makeup.traits.len() as i32);
        let stopped = [Status::Stunned, Status::Webbed, Status::Afraid].map(|it| statuses.0[it]);
        let approach = (foe.gap - 1) * if makeup.instincts.keeps_distance { 2 } else { 1 };
        let left = (health.current - ailments(health, statuses)).max(1);
        let is_ranged = makeup.abilities.iter().any(|it| it.aim == Aim::Foe && it.range.most > 1);
        let calm =
            1 + 2 * i32::from(statuses.has(Status::Afraid) || self.statuses.has(Status::Invisible));
        Duel {
            arrival: 10 * (approach + i32::from(stopped.into_iter().max().unwrap_or(0))),
            length: (100 * left / self.blow(&stats).max(1) + 5).min(10 * LONGEST_DUEL),
            in_reach: (foe.fighter.blow(&self.stats) + trouble) / calm,
            from_afar: (TROUBLE_FROM_AFAR * count(false) + TROUBLE * i32::from(is_ranged)) / calm,
        }
    }

    /// The harm that each turn spent on `foe` removes. Killing the most urgent first loses least.
    pub fn urgency(&self, foe: &Foe) -> i32 {
        self.duel(foe).urgency()
    }

    /// What is left to it of a fight's `loss`, when it has allies to share it.
    pub fn share_of(&self, loss: Cost, allies: impl Iterator<Item = Self>) -> Cost {
        let might =
            |it: &Self, health: i32| i64::from(health) * i64::from(it.blow(&Stats::default()));
        let own = might(self, self.health.max).max(1);
        let theirs: i64 = allies.map(|ally| might(&ally, ally.health.current)).sum();
        (i64::from(loss) * own / (own + theirs)) as Cost
    }

    /// The health that fighting them all would cost, where only `sides` can be beside the player at once.
    pub fn loss_against(&self, foes: &[Foe], sides: usize) -> Cost {
        let (mut loss, mut duels) = (0, Vec::with_capacity(foes.len()));
        for foe in foes {
            let duel = self.duel(foe);
            if foe.can_be_hurt {
                duels.push(duel);
            } else {
                loss += duel.in_reach * (DREAD_STEPS - duel.arrival / 10).max(0) / 2;
            }
        }
        let (mut now, mut deaths) = (0, Vec::with_capacity(duels.len()));
        while let Some(next) =
            (0..duels.len()).max_by_key(|&it| (-duels[it].arrival.max(now), duels[it].urgency()))
        {
            let duel = duels.swap_remove(next);
            let has_room =
                deaths.len().checked_sub(sides.max(1)).map_or(0, |earlier| deaths[earlier]);
            now = now.max(duel.arrival) + duel.length;
            loss = loss.min(HOPELESS);
            loss += (duel.in_reach * (now - 5 - duel.arrival.max(has_room)).max(0)
                + duel.from_afar * now)
                / 10;
            deaths.push(now);
        }
        loss + DELAY * now / 10
    }
}

impl Duel {
    fn urgency(&self) -> i32 {
        100 * (self.in_reach + self.from_afar) / self.length
    }
}
