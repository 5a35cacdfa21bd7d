//! Which guards see each other.

use super::sight::step;
use super::{Guard, Rooms};
use crate::Cell;

/// Past this many pairs, a conflict is listed only if it names a guard for the first time.
/// A line of k guards has k²/2 pairs, which would otherwise crowd out all others.
pub(crate) const LISTED_IN_FULL: usize = 100_000;
/// The most pairs in a list.
const MAX_LISTED: usize = 200_000;

const GUARD: u8 = 1;
const NAMED: u8 = 2;

#[derive(Default)]
pub(super) struct Conflicts {
    /// In reading order of their first cells, whatever the order of the guards.
    pub pairs: Vec<(Cell, Cell)>,
    /// For each room, whether any two of its guards see each other, listed or not.
    pub in_room: Vec<bool>,
}

/// The pairs of `guards` that see each other, each with the earlier cell in reading order first.
///
/// The list is complete up to 100,000 pairs, then thinned, and ends at 200,000.
pub(crate) fn conflicts_among(rooms: &Rooms, guard: Guard, guards: &[Cell]) -> Vec<(Cell, Cell)> {
    Conflicts::among(rooms, guard, guards).pairs
}

impl Conflicts {
    pub fn among(rooms: &Rooms, guard: Guard, guards: &[Cell]) -> Self {
        let mut conflicts = Self { pairs: Vec::new(), in_room: vec![false; rooms.len()] };
        if guards.len() < 2 {
            return conflicts;
        }
        let mut marks = vec![0; rooms.room_of().len()];
        for &cell in guards {
            if rooms.at(cell).is_some() {
                marks[rooms.index(cell)] = GUARD;
            }
        }
        for (index, &room) in rooms.room_of().iter().enumerate() {
            let is_full = conflicts.pairs.len() == MAX_LISTED;
            if marks[index] == 0 || is_full && conflicts.in_room[room as usize] {
                continue;
            }
            let from = rooms.cell(index);
            // Notes the guard on `to`, if any, and tells whether to look beyond it.
            let mut look_at = |to: Cell| {
                let (far, listed) = (rooms.index(to), conflicts.pairs.len());
                if marks[far] == 0 {
                    return true;
                }
                conflicts.in_room[room as usize] = true;
                let is_news = marks[index] != NAMED || marks[far] != NAMED;
                if listed < if is_news { MAX_LISTED } else { LISTED_IN_FULL } {
                    (marks[index], marks[far]) = (NAMED, NAMED);
                    conflicts.pairs.push((from, to));
                }
                listed < LISTED_IN_FULL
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
        conflicts
    }
}
