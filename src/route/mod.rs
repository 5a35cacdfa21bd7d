//! The fewest moves of a piece from the start.

mod exit;
mod fill;
mod leaps;
mod levels;
mod meet;
mod moves;
mod path;
mod piece;
mod ranged;
mod search;
mod slides;
mod tile;

pub(crate) use moves::landings;
pub(crate) use path::path_to;
pub use piece::{Movement, Piece};

use crate::{Board, Cell};
use levels::Levels;
use search::Search;
use tile::Tiling;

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
    let Some((start, finish)) = board.start().zip(board.finish()) else { return Route::default() };
    let path = meet::shortest_path(board, movement, start, finish);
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
    let Some(start) = board.start() else {
        distances.clear();
        return distances.resize(board.cells().len(), -1);
    };
    let tiling = Tiling::of(board);
    let mut search = Search::new(board, tiling.passable(board), movement, start);
    let mut levels = Levels::new(tiling);
    while !search.frontier().is_empty() {
        levels.record(&search);
        search.advance(|_| ());
    }
    drop(search);
    distances.clear();
    distances.reserve_exact(board.cells().len());
    levels.write(board, distances);
}
