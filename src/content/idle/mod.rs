//! Settings that are valid and can do nothing. `check` warns of them, and the game plays on.

mod kinds;
mod makeup;
mod modes;
mod uses;

pub(super) use uses::Uses;

use super::audit::Audit;

pub(super) trait Idle {
    /// Reports what can have no effect. It may meet names that lead nowhere, and passes over them.
    fn find_idle(&self, uses: &Uses, audit: &mut Audit);
}
