//! The fewest moves of a piece from the start. `docs/routes.md` explains the search.

mod effort;
mod exit;
mod fill;
mod frontier;
mod leaps;
mod levels;
mod meet;
mod moves;
mod nearby;
mod path;
mod piece;
mod ranged;
mod search;
mod slides;
mod sweep;
#[cfg(test)]
mod tests;
mod tile;

pub(crate) use effort::effort;
pub(crate) use levels::Levels;
pub(crate) use moves::landings;
pub(crate) use path::{move_back, path_to};
pub(crate) use piece::Step;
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
///
/// Time and memory are linear in the cells, whatever the piece and its range. Which of several
/// shortest paths is returned may change between releases.
///
/// ```
/// use queens_palace::{Cell, Piece, bfs, parse_board};
///
/// // S . .
/// // X X .
/// // F . .
/// let board = parse_board("S../XX./F..")?;
/// assert_eq!(bfs(&board, Piece::Queen.into()).moves, Some(3));
/// assert_eq!(bfs(&board, Piece::Bishop.into()).moves, None);
///
/// let corners = [(0, 0), (0, 2), (2, 2), (2, 0)].map(|(row, col)| Cell::new(row, col));
/// assert_eq!(bfs(&board, Piece::Rook.into()).path, corners);
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn bfs(board: &Board, movement: Movement) -> Route {
    let Some((start, finish)) = board.start().zip(board.finish()) else { return Route::default() };
    let path = meet::shortest_path(board, movement, start, finish);
    Route { moves: path.len().checked_sub(1), path }
}

/// The fewest moves from the start to each cell, row-major.
///
/// Walls and unreachable cells get -1, and so does every cell of a board without a start.
///
/// ```
/// use queens_palace::{Movement, distances, parse_board};
///
/// // S . .     0  1  1
/// // X X .    -1 -1  2
/// // . . .     3  3  2
/// let board = parse_board("S../XX./...")?;
/// assert_eq!(distances(&board, Movement::default()), [0, 1, 1, -1, -1, 2, 3, 3, 2]);
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn distances(board: &Board, movement: Movement) -> Vec<i32> {
    let mut distances = Vec::new();
    distances_into(board, movement, &mut distances);
    distances
}

/// [`distances`], into a buffer that is used again.
pub(crate) fn distances_into(board: &Board, movement: Movement, distances: &mut Vec<i32>) {
    let levels = Levels::of(board, movement);
    distances.clear();
    distances.reserve_exact(board.cells().len());
    levels.write_rows(board, &mut |row| distances.extend_from_slice(row));
}
