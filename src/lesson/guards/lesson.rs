use super::floor::Floor;
use crate::Cell;
use crate::document::Case;
use crate::lesson::{CodeLine, Counter, Tree};
use crate::message::{Message, say};
use std::rc::Rc;

pub const MAX_STEPS: u64 = 150_000;

/// One teaching method: what it does, and how it is told.
pub trait Lesson {
    /// Whether it needs a rectangular room without pins.
    fn needs_rectangle(&self) -> bool {
        false
    }

    fn begin(&self, floor: Rc<Floor>, seed: u32) -> Box<dyn Search>;

    /// `line` is "row", "column" or "stretch": what the search takes one at a time.
    fn code(&self, now: &Status, line: &str) -> Vec<CodeLine>;

    /// A step that neither begins the search nor, unless `capped`, ends it.
    fn tell(&self, now: &Status, line: &str, capped: bool) -> Message;

    fn counters(&self, now: &Status) -> Vec<Counter>;

    fn tell_solved(&self, now: &Status) -> Message {
        say!("placing.solved", steps = now.steps, guards = now.placed)
    }

    /// Whether it goes on after a solution.
    fn counts(&self) -> bool {
        false
    }

    /// Whether its plot is of conflicts and heat, and not of the guards placed.
    fn cools(&self) -> bool {
        false
    }
}

/// What one step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Began,
    Placed,
    /// Left a row empty, as a small room may need.
    Skipped,
    /// Found no free cell in a row that needs a guard.
    Stuck,
    Backtracked,
    Solved,
    /// Had no choice left to take back.
    Exhausted,
    Restarted,
    SeedFailed,
    SeedFound,
    Improved,
    /// Kept a swap that adds conflicts.
    Worsened,
    Rejected,
}

impl Action {
    pub fn case(self) -> Case {
        match self {
            Self::Began => Case::Start,
            Self::Stuck => Case::DeadEnd,
            Self::Solved => Case::Solution,
            Self::Exhausted => Case::End,
            Self::Placed => Case::Place,
            Self::Skipped => Case::Skip,
            Self::Backtracked => Case::Backtrack,
            Self::Restarted | Self::SeedFailed | Self::SeedFound => Case::Restart,
            Self::Improved | Self::Worsened | Self::Rejected => Case::Swap,
        }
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
    /// The search has done its task, and makes no more steps.
    pub ended: bool,
    pub solutions: u64,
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
    pub fn did(&self, action: Action) -> bool {
        self.action == action
    }
}

pub trait Search {
    /// Makes one step. Never called once ended.
    fn step(&mut self);
    fn status(&self) -> Status;
    /// With the pins.
    fn guards(&self) -> Vec<Cell>;
    fn checkpoint(&self) -> Box<dyn Search>;

    /// The cells of the row that the search is stuck at, or has just left empty.
    fn row(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn tree(&self) -> Option<Tree> {
        None
    }

    /// Whether to give up. The caps keep any run to about a second.
    fn is_capped(&self) -> bool {
        self.status().steps >= MAX_STEPS
    }
}
