//! Who sees whom on a board.

use super::{Guard, Rooms};
use crate::Cell;

/// Past this many pairs, a conflict is listed only if it names a guard for the first time.
/// A line of k guards has k²/2 pairs, which would otherwise exhaust memory.
const LISTED_IN_FULL: usize = 100_000;

/// What one guard sees.
#[derive(Default)]
pub(crate) struct Sight {
    /// The far end of each line that leaves its cell.
    pub line_ends: Vec<Cell>,
    pub leaps: Vec<Cell>,
}

/// What a guard on `cell` sees: nothing, if the cell is in no room.
pub(crate) fn sight(rooms: &Rooms, guard: Guard, cell: Cell) -> Sight {
    let mut sight = Sight::default();
    for sign in [1, -1] {
        for &(down, right) in guard.lines() {
            let mut end = cell;
            while let Some(next) = step(rooms, end, (sign * down, sign * right)) {
                end = next;
            }
            if end != cell {
                sight.line_ends.push(end);
            }
        }
        for &(down, right) in guard.leaps() {
            if let Some(target) = step(rooms, cell, (sign * down, sign * right)) {
                sight.leaps.push(target);
            }
        }
    }
    sight
}

/// The pairs of `guards` that see each other, each with the earlier cell in reading order first.
///
/// The list is complete up to 100,000 pairs. A longer one still names every guard that is seen.
pub(crate) fn conflicts_among(rooms: &Rooms, guard: Guard, guards: &[Cell]) -> Vec<(Cell, Cell)> {
    const GUARD: u8 = 1;
    const NAMED: u8 = 2;
    let mut pairs = Vec::new();
    if guards.len() < 2 {
        return pairs;
    }
    let mut marks = vec![0; rooms.room_of().len()];
    for &cell in guards {
        if rooms.at(cell).is_some() {
            marks[rooms.index(cell)] = GUARD;
        }
    }
    for &from in guards {
        // Notes the guard on `to`, if any, and tells whether to look beyond it.
        let mut look_at = |to: Cell| {
            let (near, far) = (rooms.index(from), rooms.index(to));
            if marks[far] == 0 {
                return true;
            }
            let in_full = pairs.len() < LISTED_IN_FULL;
            if in_full || marks[near] != NAMED || marks[far] != NAMED {
                (marks[near], marks[far]) = (NAMED, NAMED);
                pairs.push((from, to));
            }
            in_full
        };
        for &line in guard.lines() {
            let mut cell = from;
            while let Some(next) = step(rooms, cell, line).filter(|&next| look_at(next)) {
                cell = next;
            }
        }
        for &leap in guard.leaps() {
            step(rooms, from, leap).map(&mut look_at);
        }
    }
    pairs
}

/// The cell at an offset, if both are in one room.
fn step(rooms: &Rooms, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let to = Cell::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
    (rooms.at(from)? == rooms.at(to)?).then_some(to)
}
