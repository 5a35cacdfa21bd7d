//! The most guards in a rectangle, by the case split of the GUARDS editorial.
//!
//! A placement of superqueens also suits queens and rooks, so only the search tells them apart.

use super::square::{SMALLEST_FULL, full_square};
use super::{Guard, backtrack};
use crate::Cell;

/// Why a rectangle's answer is what it is.
pub(crate) enum Case {
    /// Both sides are under 10, and every placement was tried.
    Searched,
    /// One side is under 10. The guards are those of this 10×10 placement that fall in the room.
    Cut(Vec<Cell>),
    /// The largest square in the room's corner has a guard in every row.
    Square,
}

/// Cells are measured from the room's corner.
pub(crate) struct Solution {
    pub case: Case,
    pub guards: Vec<Cell>,
}

/// The most superqueens in a rectangle, as the planner places them.
pub(crate) fn solve(rows: usize, cols: usize, seed: u32) -> Solution {
    Rectangles::new(Guard::Superqueen, seed).solve(rows, cols)
}

/// Solves rectangles, and each square that they need only once.
pub(super) struct Rectangles {
    guard: Guard,
    seed: u32,
    /// By side; empty until needed.
    squares: Vec<Vec<u32>>,
}

impl Rectangles {
    pub fn new(guard: Guard, seed: u32) -> Self {
        Self { guard, seed, squares: Vec::new() }
    }

    pub fn solve(&mut self, rows: usize, cols: usize) -> Solution {
        let (short, long) = (rows.min(cols), rows.max(cols));
        // A tall room is solved lying down.
        let upright = |line: usize, place: u32| {
            if rows > cols {
                Cell::new(place as usize, line)
            } else {
                Cell::new(line, place as usize)
            }
        };
        let mut guards = Vec::new();
        if long < SMALLEST_FULL {
            let places = backtrack::most_guards(self.guard, short, long, self.seed);
            for (line, place) in places.into_iter().enumerate() {
                if let Some(place) = place {
                    guards.push(upright(line, place));
                }
            }
            return Solution { case: Case::Searched, guards };
        }
        for (line, &place) in self.square(short.max(SMALLEST_FULL)).iter().enumerate() {
            guards.push(upright(line, place));
        }
        if short < SMALLEST_FULL {
            return Solution { guards: guards[..short].to_vec(), case: Case::Cut(guards) };
        }
        Solution { case: Case::Square, guards }
    }

    fn square(&mut self, side: usize) -> &[u32] {
        while self.squares.len() <= side {
            self.squares.push(Vec::new());
        }
        if self.squares[side].is_empty() {
            self.squares[side] = full_square(side, self.seed);
        }
        &self.squares[side]
    }
}
