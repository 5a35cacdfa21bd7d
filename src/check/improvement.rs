//! How a valid placement can get one more guard.

use crate::guards::{Rooms, sight};
use crate::{Board, Cell, Guard};
use std::collections::{BTreeMap, BTreeSet};

/// So many cells are tried as the new place of a guard.
const MOST_TRIED: usize = 2000;

pub struct Improvement {
    /// A guard, and where to put it.
    pub shift: Option<(Cell, Cell)>,
    /// Where another guard then fits.
    pub addition: Option<Cell>,
}

impl Improvement {
    /// `best` is a valid placement. `None` unless it has more guards.
    pub fn find(board: &Board, guard: Guard, guards: &[Cell], best: &[Cell]) -> Option<Self> {
        if best.len() <= guards.len() {
            return None;
        }
        let rooms = Rooms::label(board);
        // How many guards see or hold each cell, and the last of them.
        let mut watchers = vec![(0_u8, 0); board.cells().len()];
        for (index, &cell) in guards.iter().enumerate() {
            for seen in seen_from(&rooms, guard, cell) {
                let (count, last) = &mut watchers[board.index(seen)];
                (*count, *last) = (count.saturating_add(1), index as u32);
            }
        }
        let all =
            (0..watchers.len()).map(|index| Cell::new(index / board.cols(), index % board.cols()));
        let floor = all.filter(|&cell| rooms.at(cell).is_some());
        let count = |cell: &Cell| watchers[board.index(*cell)].0;
        if let Some(free) = best.iter().copied().chain(floor.clone()).find(|cell| count(cell) == 0)
        {
            return Some(Self { shift: None, addition: Some(free) });
        }
        // Two guards can take the place of one, on cells that only it sees.
        let mut own = BTreeMap::<_, Vec<_>>::new();
        for cell in floor.filter(|cell| count(cell) == 1).take(MOST_TRIED) {
            own.entry(guards[watchers[board.index(cell)].1 as usize]).or_default().push(cell);
        }
        let swap = own.iter().find_map(|(&from, cells)| {
            cells.iter().find_map(|&to| {
                let seen = seen_from(&rooms, guard, to);
                let addition = *cells.iter().find(|cell| !seen.contains(cell))?;
                Some(Self { shift: Some((from, to)), addition: Some(addition) })
            })
        });
        swap.or_else(|| Self::towards(&rooms, guards, best))
    }

    /// The first of several moves, in a room in which `best` has more guards.
    fn towards(rooms: &Rooms, guards: &[Cell], best: &[Cell]) -> Option<Self> {
        let mut lead = vec![0_i64; rooms.len()];
        for (cells, weight) in [(best, 1), (guards, -1)] {
            cells.iter().filter_map(|&cell| rooms.at(cell)).for_each(|room| lead[room] += weight);
        }
        let room = lead.iter().position(|&lead| lead > 0);
        let [own, theirs] = [guards, best].map(|cells| -> BTreeSet<_> {
            cells.iter().copied().filter(|&cell| rooms.at(cell) == room).collect()
        });
        let from = *own.difference(&theirs).next()?;
        let to = theirs.difference(&own).copied().min_by_key(|to| to.manhattan(from))?;
        Some(Self { shift: Some((from, to)), addition: None })
    }

    pub fn sentence(&self) -> String {
        match (self.shift, self.addition) {
            (Some((from, to)), Some(free)) => {
                format!("Move the guard at {from} to {to}, and add one at {free}.")
            }
            (Some((from, to)), None) => {
                format!("Several guards must move. Start by moving the one at {from} to {to}.")
            }
            (None, free) => free.map(|free| format!("Add a guard at {free}.")).unwrap_or_default(),
        }
    }
}

/// The guard's own cell, and all that it sees.
fn seen_from(rooms: &Rooms, guard: Guard, cell: Cell) -> BTreeSet<Cell> {
    let sight = sight(rooms, guard, cell);
    let nearer = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
    let line = |end: Cell| {
        let back = move |at: &Cell| {
            (*at != cell).then(|| Cell::new(nearer(at.row, cell.row), nearer(at.col, cell.col)))
        };
        std::iter::successors(Some(end), back)
    };
    sight.line_ends.into_iter().flat_map(line).chain(sight.leaps).chain([cell]).collect()
}
