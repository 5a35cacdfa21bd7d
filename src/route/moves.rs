//! Single moves, cell by cell.

use super::Movement;
use super::piece::LEAPS;
use crate::board::WALL;
use crate::{Board, Cell};

/// Every cell that the piece reaches from `from` in one move.
pub(crate) fn landings(board: &Board, movement: Movement, from: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &direction in movement.piece.directions() {
        let mut at = from;
        for _ in 0..movement.reach() {
            let Some(next) = step(board, at, direction) else { break };
            cells.push(next);
            at = next;
        }
    }
    if movement.piece.leaps() {
        cells.extend(LEAPS.iter().filter_map(|&leap| step(board, from, leap)));
    }
    cells
}

/// The start, then each landing on a shortest route to `target`. Empty if there is none.
pub(crate) fn path_to(
    board: &Board,
    movement: Movement,
    distances: &[i32],
    target: Cell,
) -> Vec<Cell> {
    let distance = |cell| distances[board.index(cell)];
    let mut path = Vec::new();
    let mut next = Some(target).filter(|&cell| board.contains(cell) && distance(cell) >= 0);
    while let Some(at) = next {
        path.push(at);
        next = landings(board, movement, at).into_iter().find(|&to| distance(to) < distance(at));
    }
    path.reverse();
    path
}

pub(super) fn step(board: &Board, from: Cell, (down, right): (i32, i32)) -> Option<Cell> {
    let row = from.row.wrapping_add_signed(down as isize);
    let to = Cell::new(row, from.col.wrapping_add_signed(right as isize));
    (board.contains(to) && board.cells()[board.index(to)] != WALL).then_some(to)
}
