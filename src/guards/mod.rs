//! The most guards in each room, with a proved bound. `docs/guards.md` explains the algorithms.

mod backtrack;
mod catalogue;
mod conflicts;
mod cover;
mod guard;
mod job;
mod ledger;
mod placement;
mod planner;
mod proof;
pub(crate) mod rectangle;
mod rooms;
mod runs;
mod search;
mod shape;
mod sight;
pub(crate) mod square;
#[cfg(test)]
mod tests;

pub(crate) use conflicts::{LISTED_IN_FULL, conflicts_among};
pub use guard::Guard;
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
pub(crate) use placement::place_guards_watched;
pub use placement::{GuardedRoom, Guarding, Placement, place_guards};
pub(crate) use planner::{Planner, WORK_PER_MS};
pub(crate) use proof::{Argument, Group, Proof};
pub(crate) use rooms::Rooms;
pub(crate) use sight::{leaps, sight};
pub use square::{count_superqueens, superqueens};
