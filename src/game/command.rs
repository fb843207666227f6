//! What the player can ask for, and why it may be refused.

use super::pack::Slot;
use crate::map::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Step that way, or attack whatever stands there.
    Move(Direction),
    Wait,
    Use(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The run is over.")]
    RunOver,
    #[error("The way is blocked.")]
    Blocked,
    #[error("That slot is empty.")]
    EmptySlot,
    #[error("You are already at full health.")]
    Unhurt,
}
