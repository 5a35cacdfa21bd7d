//! Searches that walk one cell at a time and pay for each turn, but remember too little.

use crate::check::grid::{Step, is_wall, neighbour};
use crate::check::judge::NO_ROUTE;
use crate::check::mistake::Mistake;
use crate::{Board, Cell};
use std::collections::VecDeque;

/// When a cell may be entered again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Memory {
    /// Once for each heading gives the same first arrivals.
    Never,
    IfCheaper,
    /// The same, with free steps put at the front of the queue.
    IfCheaperFirst,
}

impl Memory {
    pub const ALL: [Self; 3] = [Self::Never, Self::IfCheaper, Self::IfCheaperFirst];

    pub fn mistake(self) -> Mistake {
        if self == Self::Never { Mistake::PlainQueue } else { Mistake::OneHeading }
    }
}

pub(super) fn distances(
    board: &Board,
    start: Cell,
    rays: &[(Step, u32)],
    memory: Memory,
) -> Vec<i32> {
    let mut moves = vec![NO_ROUTE; board.cells().len()];
    moves[board.index(start)] = 0;
    let mut queue = VecDeque::from([(start, None, 0)]);
    while let Some((from, heading, paid)) = queue.pop_front() {
        for (direction, &(step, _)) in rays.iter().enumerate() {
            let next = neighbour(board, from, step).filter(|&to| !is_wall(board, to));
            let Some(to) = next else { continue };
            let (index, is_free) = (board.index(to), heading == Some(direction));
            let cost = paid + i32::from(!is_free);
            if moves[index] != NO_ROUTE && (memory == Memory::Never || cost >= moves[index]) {
                continue;
            }
            moves[index] = cost;
            if is_free && memory == Memory::IfCheaperFirst {
                queue.push_front((to, Some(direction), cost));
            } else {
                queue.push_back((to, Some(direction), cost));
            }
        }
    }
    moves
}
