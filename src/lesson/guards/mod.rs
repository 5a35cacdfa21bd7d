//! Searches that fill one rectangular room a guard at a time, and the replay that seeks in them.

mod anneal;
mod backtrack;
mod good_seed;
mod lesson;
mod replay;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;

pub use lesson::{Lesson, Status, Task};
pub use replay::Replay;
pub use trace::LessonTrace;

use crate::document::Method;
use backtrack::Backtracking;

/// The best placement has none: it is shown room by room.
pub fn lesson_of(method: Method) -> Option<&'static dyn Lesson> {
    Some(match method {
        Method::Best => return None,
        Method::Backtrack => &Backtracking::IN_ORDER,
        Method::Shuffle => &Backtracking::SHUFFLED,
        Method::Restart => &Backtracking::RESTARTING,
        Method::GoodSeed => &good_seed::SeedHunt,
        Method::Anneal => &anneal::Annealing,
    })
}
