//! Single moves, cell by cell.

use super::Movement;
use super::path::offset;
use crate::board::WALL;
use crate::{Board, Cell};

/// Every cell that the piece reaches from `from` in one move.
pub(crate) fn landings(board: &Board, movement: Movement, from: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (step, reach) in movement.rays() {
        let mut at = from;
        for _ in 0..reach {
            at = offset(at, step);
            if !board.contains(at) || board.cells()[board.index(at)] == WALL {
                break;
            }
            cells.push(at);
        }
    }
    cells
}
