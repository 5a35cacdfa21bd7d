//! Marking a cell when it leaves the queue. The answers may be right, but a cell is queued once for
//! each shortest route to it.

use super::diagnosis::Diagnosis;
use super::grid::Grid;
use super::mistake::Mistake;
use crate::route::landings;
use crate::{Board, Cell, Movement, distances};

/// So many entries take a slow language a good part of a second.
const MANY_ENTRIES: u64 = 100_000;

/// The least number of entries that such a search makes before it takes the finish.
fn entries(board: &Board, movement: Movement) -> u64 {
    let moves = distances(board, movement);
    let last = board.finish().map(|finish| moves[board.index(finish)]).filter(|&moves| moves >= 0);
    let is_taken = |&index: &usize| (0..=last.unwrap_or(i32::MAX)).contains(&moves[index]);
    let mut order: Vec<_> = (0..moves.len()).filter(is_taken).collect();
    order.sort_by_key(|&index| moves[index]);
    let mut routes = vec![0_u64; moves.len()];
    for index in order {
        let near = landings(board, movement, board.cell_at(index));
        let before = near
            .into_iter()
            .map(|cell| board.index(cell))
            .filter(|&at| moves[at] == moves[index] - 1);
        routes[index] =
            before.fold(u64::from(moves[index] == 0), |sum, at| sum.saturating_add(routes[at]));
    }
    routes.into_iter().fold(0, u64::saturating_add)
}

pub(super) fn explodes(board: &Board, movement: Movement) -> bool {
    entries(board, movement) >= MANY_ENTRIES
}

/// Boards that tell this mistake from others, each with whether it is too much for such a search.
pub(super) fn trials() -> [(Board, bool); 3] {
    let square = |side: usize, is_wall: fn(usize, usize) -> bool| {
        Grid::new(side, side, is_wall).board(Cell::new(0, 0), Some(Cell::new(side - 1, side - 1)))
    };
    [
        // A search of every route fails here already.
        (square(7, |_, _| false), false),
        // One corridor, so one route.
        (square(21, |row, col| row % 2 == 1 && col != [20, 0][row / 2 % 2]), false),
        // A search that is merely wasteful still copes with this.
        (square(21, |_, _| false), true),
    ]
}

pub(super) fn late_marking(board: &Board, movement: Movement) -> Diagnosis {
    let evidence = "It copes with a long corridor, but not with an open board of the same size, which fits this.";
    Diagnosis::tried(Mistake::MarksLate, evidence, board, movement)
}
