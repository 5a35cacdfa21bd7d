//! Searches that walk one cell at a time, and the replay that seeks in them.

mod bfs;
mod dfs;
mod flags;
mod lesson;
mod levels;
mod memory;
mod rays;
mod replay;
mod run;
mod states;
mod stop_at_visited;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;

pub use lesson::Lesson;
pub use levels::LevelTrace;
pub use rays::looks_to_walls;
pub use replay::Replay;
pub use trace::LessonTrace;

use crate::document::Algorithm;

/// The fast search has none: it is shown from its distances, level by level.
pub fn lesson_of(algorithm: Algorithm) -> Option<&'static dyn Lesson> {
    Some(match algorithm {
        Algorithm::Fast => return None,
        Algorithm::Bfs | Algorithm::Naive => &bfs::Bfs,
        Algorithm::Dfs => &dfs::Dfs,
        Algorithm::Flags => &flags::Flags,
        Algorithm::States => &states::States,
        Algorithm::StopAtVisited => &stop_at_visited::StopAtVisited,
    })
}
