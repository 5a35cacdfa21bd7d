//! From levels back to a path.

use super::Movement;
use super::piece::{LEAPS, Step};
use crate::{Board, Cell};

/// The start, then each landing on a shortest route to `target`. Empty if there is none.
pub(crate) fn path_to(
    board: &Board,
    movement: Movement,
    distances: &[i32],
    target: Cell,
) -> Vec<Cell> {
    let distance = |cell| if board.contains(cell) { distances[board.index(cell)] } else { -1 };
    let mut path = Vec::new();
    let mut at = Some(target);
    for level in (0..=distance(target)).rev() {
        let Some(cell) = at else { return Vec::new() };
        path.push(cell);
        if level > 0 {
            at = move_back(
                movement,
                cell,
                |cell| distance(cell) == level,
                |cell| distance(cell) == level - 1,
            );
        }
    }
    path.reverse();
    path
}

/// A cell of the level before that of `from`, one move away.
///
/// The slide that first reached `from` passed only over cells of the same level, so no other cell,
/// and no wall, needs a look. The tests are asked about cells up to two outside the board.
#[inline(always)]
pub(crate) fn move_back(
    movement: Movement,
    from: Cell,
    is_same_level: impl Fn(Cell) -> bool,
    is_level_before: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    for &step in movement.piece.directions() {
        let (mut at, mut length) = (offset(from, step), 1);
        while length < movement.reach() && is_same_level(at) {
            (at, length) = (offset(at, step), length + 1);
        }
        if is_level_before(at) {
            return Some(at);
        }
    }
    let leaps = if movement.piece.leaps() { &LEAPS[..] } else { &[] };
    leaps.iter().map(|&leap| offset(from, leap)).find(|&cell| is_level_before(cell))
}

/// Wraps around at the top and the left, to a cell that no board contains.
#[inline(always)]
pub(super) fn offset(cell: Cell, (down, right): Step) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down as isize),
        cell.col.wrapping_add_signed(right as isize),
    )
}
