//! The fewest moves of a piece from the start.

mod moves;
mod piece;

pub(crate) use moves::{landings, path_to};
pub use piece::{Movement, Piece};

use crate::{Board, Cell};

/// A shortest route from the start to the finish.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// `None` without a route, a start or a finish.
    pub moves: Option<usize>,
    /// The start, then each landing cell. Empty when `moves` is `None`.
    pub path: Vec<Cell>,
}

/// The fewest moves from the start to the finish, and one path that takes so many.
pub fn bfs(board: &Board, movement: Movement) -> Route {
    let Some(finish) = board.finish() else { return Route::default() };
    let path = path_to(board, movement, &distances(board, movement), finish);
    Route { moves: path.len().checked_sub(1), path }
}

/// The fewest moves from the start to each cell, row-major; -1 for walls and unreachable cells.
pub fn distances(board: &Board, movement: Movement) -> Vec<i32> {
    let mut distances = Vec::new();
    distances_into(board, movement, &mut distances);
    distances
}

/// [`distances`], into a buffer that is used again.
pub(crate) fn distances_into(board: &Board, movement: Movement, distances: &mut Vec<i32>) {
    distances.clear();
    distances.resize(board.cells().len(), -1);
    let Some(start) = board.start() else { return };
    distances[board.index(start)] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    let leaps = if movement.piece.leaps() { &piece::LEAPS[..] } else { &[] };
    while let Some(from) = queue.pop_front() {
        let level = distances[board.index(from)] + 1;
        for (steps, reach) in [(movement.piece.directions(), movement.reach()), (leaps, 1)] {
            for &step in steps {
                let mut at = from;
                for _ in 0..reach {
                    let Some(next) = moves::step(board, at, step) else { break };
                    at = next;
                    let distance = &mut distances[board.index(at)];
                    if *distance < 0 {
                        *distance = level;
                        queue.push_back(at);
                    } else if *distance < level {
                        break;
                    }
                }
            }
        }
    }
}
