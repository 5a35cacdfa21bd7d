//! The lines and leaps that go out from one cell.

use super::solution::Solution;
use crate::Cell;
use crate::guards::sight;
use crate::route::landings;
use serde::Serialize;

/// What a guard sees, or where a piece can go: the far end of each line, and each leap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Sight {
    pub from: Cell,
    pub lines: Vec<Cell>,
    pub leaps: Vec<Cell>,
}

impl Sight {
    pub(super) fn of_guard(solution: &Solution, from: Cell) -> Self {
        let sight = sight(solution.guards.rooms(), solution.plan.settings.guard, from);
        Self { from, lines: sight.line_ends, leaps: sight.leaps }
    }

    pub(super) fn of_piece(solution: &Solution, from: Cell) -> Self {
        let mut moves = Self { from, lines: Vec::new(), leaps: Vec::new() };
        for cell in landings(solution.board(), solution.plan.settings.movement(), from) {
            if from.row.abs_diff(cell.row) * from.col.abs_diff(cell.col) == 2 {
                moves.leaps.push(cell);
            } else {
                moves.lines.pop_if(|end| from.towards(*end) == from.towards(cell));
                moves.lines.push(cell);
            }
        }
        moves
    }

    /// Those on its lines, then its leaps.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().flat_map(|&end| self.from.line_to(end)).chain(self.leaps.iter().copied())
    }
}
