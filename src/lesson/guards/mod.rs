//! Searches that fill one room a guard at a time, and the replay that seeks in them.

mod anneal;
mod backtrack;
mod floor;
mod good_seed;
mod lesson;
mod replay;
mod rows;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;

pub use floor::Task;
pub use lesson::{Lesson, Status};
pub use replay::Replay;

use crate::document::Method;
use backtrack::Backtracking;

/// The best placement has none: it is shown room by room.
pub fn lesson_of(method: Method) -> Option<&'static dyn Lesson> {
    Some(match method {
        Method::Best => return None,
        Method::Backtrack => &Backtracking::IN_ORDER,
        Method::Count => &Backtracking::COUNTING,
        Method::Shuffle => &Backtracking::SHUFFLED,
        Method::Restart => &Backtracking::RESTARTING,
        Method::GoodSeed => &good_seed::SeedHunt,
        Method::Anneal => &anneal::Annealing,
    })
}
