//! Searches that fill one rectangular room a guard at a time, and the trace that seeks in them.

mod anneal;
mod backtrack;
mod good_seed;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;

pub use trace::Trace;

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Backtrack,
    Shuffle,
    Restart,
    GoodSeed,
    Anneal,
}

impl Method {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "backtrack" => Some(Self::Backtrack),
            "shuffle" => Some(Self::Shuffle),
            "restart" => Some(Self::Restart),
            "good-seed" => Some(Self::GoodSeed),
            "anneal" => Some(Self::Anneal),
            _ => None,
        }
    }
}

/// Place `target` superqueens in a room. The searches turn it so that `rows <= cols`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub rows: usize,
    pub cols: usize,
    pub target: usize,
}

/// What one step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Began,
    Placed,
    /// Left a row empty, as a small room may need.
    Skipped,
    Backtracked,
    Restarted,
    SeedFailed,
    SeedFound,
    Improved,
    /// Kept a swap that adds conflicts.
    Worsened,
    Rejected,
}

/// A search's latest step, and its counters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub action: Action,
    /// Where the action took place.
    pub cell: Option<Cell>,
    /// The guard that `cell` swapped with.
    pub other: Option<Cell>,
    pub solved: bool,
    pub placed: usize,
    pub steps: u64,
    pub backtracks: u64,
    pub restarts: u64,
    /// Cells or pairs of guards examined: the one measure that all methods share.
    pub work: u64,
    pub seed: u32,
    pub conflicts: usize,
    pub temperature: f64,
}

trait Search {
    /// Makes one step. Never called once solved.
    fn step(&mut self);
    fn status(&self) -> Status;
    fn guards(&self) -> Vec<Cell>;
    fn checkpoint(&self) -> Box<dyn Search>;

    /// Whether to give up. The caps keep any run to about a second.
    fn is_capped(&self) -> bool {
        self.status().steps >= 100_000
    }
}
