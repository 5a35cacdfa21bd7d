//! The one way in which a scene reads a run, be it replayed or a recorded list of events.

use super::panels::{CodeLine, Counter, Plot, Queue, Tree};
use crate::Cell;
use crate::document::{Case, Grain, Moment};
use crate::message::Message;
use serde::Serialize;

/// A run of a search. Step 0 is before it begins.
pub trait Trace {
    /// Records about a millisecond more of the run.
    fn advance(&mut self) {}

    /// Whether the run is recorded to its end.
    fn is_complete(&self) -> bool {
        true
    }

    /// The last step that is recorded so far.
    fn last_step(&self, grain: Grain) -> u64;

    /// The step of a moment, among those recorded so far. Its cell, if any, is on the board.
    fn locate(&self, moment: Moment, grain: Grain) -> Option<u64>;

    /// What a count has found in all that is recorded so far.
    fn solutions(&self) -> Option<Solutions> {
        None
    }

    /// The run at a step up to the last. It does not depend on what was asked before.
    fn still(&self, step: u64, grain: Grain) -> Box<dyn Still + '_>;
}

/// A run at one step. Each run gives what it has, and leaves the rest as it is here.
pub trait Still {
    /// What the step did, and where if that was one cell.
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        (None, None)
    }

    /// Moments that may name this step, the most lasting first.
    fn names(&self) -> Vec<Moment> {
        Vec::new()
    }

    /// `None` if the step is a whole level of a search, which the scene tells of.
    fn narration(&self) -> Option<Message> {
        None
    }

    /// The work done so far, for a comparison.
    fn work(&self) -> Message;

    fn code(&self) -> Vec<CodeLine> {
        Vec::new()
    }

    fn counters(&self) -> Vec<Counter> {
        Vec::new()
    }

    fn queue(&self) -> Option<Queue> {
        None
    }

    fn plot(&self) -> Option<Plot> {
        None
    }

    fn tree(&self) -> Option<Tree> {
        None
    }

    /// What a route search knows of a cell.
    fn reach(&self, _: Cell) -> Option<Reach> {
        None
    }

    /// The same for each `stride`th cell from `first` rightwards, to spare a call for each.
    fn reach_along(&self, first: Cell, stride: usize, reaches: &mut [Option<Reach>]) {
        for (count, reach) in reaches.iter_mut().enumerate() {
            *reach = self.reach(Cell::new(first.row, first.col + count * stride));
        }
    }

    /// The cell from which one move reached this one.
    fn parent(&self, _: Cell) -> Option<Cell> {
        None
    }

    /// Whether a distance that is too high is a mistake. It may yet fall, or be only a depth.
    fn claims_shortest(&self) -> bool {
        true
    }

    /// A cell's direction flags, if the search keeps any. Bit `d` is the piece's direction `d`.
    fn flags(&self, _: Cell) -> Option<u8> {
        None
    }

    /// The cell that is being expanded, and the rays cast from it so far.
    fn rays(&self) -> Option<(Cell, &[Ray])> {
        None
    }

    /// What a guard search has placed.
    fn placing(&self) -> Option<Placing> {
        None
    }
}

/// A cell that a search has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub moves: u32,
    /// Still to be expanded.
    pub frontier: bool,
}

/// A ray as far as it has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Ray {
    /// Its last cell, which may be a wall or off the board.
    pub end: (i32, i32),
    /// Rows down and columns right.
    pub step: (i32, i32),
    pub case: Case,
    /// The search chose to end it there, though no wall did.
    #[serde(rename = "givenUp")]
    pub given_up: bool,
}

/// A guard search at one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub guards: Vec<Cell>,
    /// The cells that the step is about.
    pub touched: Vec<Cell>,
    /// The pairs of guards that see each other.
    pub conflicts: usize,
    /// At a dead end: each cell of the row, and the nearest guard that sees it.
    pub covered: Vec<(Cell, Cell)>,
    /// Whether the guards are a solution, and how many have been found with it.
    pub solved: bool,
    pub solutions: u64,
    /// A further sentence about them.
    pub remark: Option<Message>,
    /// The search gives up here.
    pub stalled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    /// Whether everything has been tried.
    pub is_all: bool,
}
