//! Searches that walk one cell at a time, and the trace that seeks in them.

mod memory;
mod rays;
mod states;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;

pub use memory::{Cursor, Reach};
pub use trace::{Grain, Trace};

use crate::{Board, Movement, Piece};
use std::ops::ControlFlow;

/// `States` keeps about 110 bytes for each cell.
const MAX_CELLS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// The editorial's: a ray stops where an earlier ray went the same way.
    Flags,
    /// Every ray runs to the wall.
    Naive,
    /// 0-1 BFS over (cell, direction).
    States,
    /// Wrong: a ray stops at any cell seen before.
    StopAtVisited,
}

impl Algorithm {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "flags" => Some(Self::Flags),
            "naive" => Some(Self::Naive),
            "states" => Some(Self::States),
            "stop-at-visited" => Some(Self::StopAtVisited),
            _ => None,
        }
    }
}

/// Why the teaching algorithms cannot take this board and movement, if so.
pub fn refusal(board: &Board, movement: Movement) -> Option<&'static str> {
    if !matches!(movement.piece, Piece::Queen | Piece::Rook | Piece::Bishop) {
        Some("takes a queen, rook or bishop")
    } else if movement.range.is_some() {
        Some("takes no range")
    } else if board.cells().len() > MAX_CELLS {
        Some("takes at most 2,000,000 cells")
    } else {
        None
    }
}

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Dequeued,
    /// A wall or the edge: the editorial's first case.
    Blocked,
    /// An earlier ray went this way: the second.
    Swept,
    /// Seen before, and passed through: the third.
    Passed,
    /// Given a distance and queued at the back: the fourth.
    New,
    /// Seen before, and the ray wrongly ends.
    Stopped,
    /// A state reached for free and queued at the front.
    Continued,
}

/// One step, as a search reports it. `at` indexes the bordered grid.
#[derive(Clone, Copy)]
struct Visit {
    case: Case,
    at: usize,
    direction: usize,
}

/// Sees each step just after it is made, and may halt the search there.
trait Observer: FnMut(Visit, &Cursor) -> ControlFlow<()> {}
impl<F: FnMut(Visit, &Cursor) -> ControlFlow<()>> Observer for F {}
