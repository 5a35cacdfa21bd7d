use crate::Cell;
use crate::document::Case;
use crate::lesson::{CodeLine, Counter};
use crate::message::{Message, say};

/// One teaching method: what it does, and how it is told.
pub trait Lesson {
    fn begin(&self, task: Task, seed: u32) -> Box<dyn Search>;

    /// `line` is "row" or "column": what the search takes one at a time.
    fn code(&self, now: &Status, line: &str) -> Vec<CodeLine>;

    /// A step that neither begins the search nor, unless `capped`, ends it.
    fn tell(&self, now: &Status, line: &str, capped: bool) -> Message;

    fn counters(&self, now: &Status) -> Vec<Counter>;

    fn tell_solved(&self, now: &Status) -> Message {
        say!("placing.solved", steps = now.steps, guards = now.placed)
    }

    /// Whether its plot is of conflicts and heat, and not of the guards placed.
    fn cools(&self) -> bool {
        false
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

impl Action {
    pub fn case(self) -> Option<Case> {
        Some(match self {
            Self::Began | Self::SeedFound => return None,
            Self::Placed => Case::Place,
            Self::Skipped => Case::Skip,
            Self::Backtracked => Case::Backtrack,
            Self::Restarted | Self::SeedFailed => Case::Restart,
            Self::Improved | Self::Worsened | Self::Rejected => Case::Swap,
        })
    }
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

impl Status {
    /// Whether the search has just done this, and goes on.
    pub fn did(&self, action: Action) -> bool {
        !self.solved && self.action == action
    }
}

pub trait Search {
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
