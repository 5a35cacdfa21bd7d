//! The rules of a route, written plainly and apart from the solver.

use queens_palace::{Board, Cell, Movement, Piece, bfs, distances};
use std::collections::VecDeque;

pub const PIECES: [Piece; 7] = [
    Piece::Queen,
    Piece::Rook,
    Piece::Bishop,
    Piece::Knight,
    Piece::King,
    Piece::Superqueen,
    Piece::Walker,
];

/// Every cell one move from `from`. Each ray runs to a wall or to the end of its range.
fn moves(board: &Board, movement: Movement, from: Cell) -> Vec<Cell> {
    let passable = |down: isize, right: isize| {
        let (row, col) = (from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        let inside = row < board.rows() && col < board.cols();
        (inside && board.cells()[row * board.cols() + col] != 1).then_some(Cell::new(row, col))
    };
    let range = movement.range.map_or(isize::MAX, |range| range.get() as isize);
    let mut cells = Vec::new();
    for down in -2..=2_isize {
        for right in -2..=2_isize {
            let longest = match (down * down + right * right, movement.piece) {
                (1 | 2, Piece::Queen | Piece::Superqueen) => range,
                (1, Piece::Rook) | (2, Piece::Bishop) => range,
                (1, Piece::Walker)
                | (1 | 2, Piece::King)
                | (5, Piece::Knight | Piece::Superqueen) => 1,
                _ => 0,
            };
            cells.extend((1..=longest).map_while(|length| passable(length * down, length * right)));
        }
    }
    cells
}

fn plain_distances(board: &Board, movement: Movement) -> Vec<i32> {
    let index = |cell: Cell| cell.row * board.cols() + cell.col;
    let mut found = vec![-1; board.cells().len()];
    let mut queue = VecDeque::from_iter(board.start());
    queue.iter().for_each(|&start| found[index(start)] = 0);
    while let Some(from) = queue.pop_front() {
        for to in moves(board, movement, from) {
            if found[index(to)] < 0 {
                found[index(to)] = found[index(from)] + 1;
                queue.push_back(to);
            }
        }
    }
    found
}

/// Checks the distances, the fewest moves and every move of the path. Returns the fewest moves.
pub fn check(board: &Board, movement: Movement) -> Option<usize> {
    let (expected, actual) = (plain_distances(board, movement), distances(board, movement));
    assert_eq!(actual.len(), expected.len());
    for (index, (actual, expected)) in actual.iter().zip(&expected).enumerate() {
        let (row, col) = (index / board.cols(), index % board.cols());
        assert_eq!(actual, expected, "the distance of [{row}, {col}] for {movement:?}");
    }

    let route = bfs(board, movement);
    let to_finish = board.finish().map_or(-1, |cell| expected[cell.row * board.cols() + cell.col]);
    assert_eq!(route.moves, usize::try_from(to_finish).ok(), "{movement:?}");
    assert_eq!(route.path.len(), route.moves.map_or(0, |moves| moves + 1));
    if route.moves.is_some() {
        assert_eq!(route.path.first().copied(), board.start());
        assert_eq!(route.path.last().copied(), board.finish());
    }
    for pair in route.path.windows(2) {
        assert!(moves(board, movement, pair[0]).contains(&pair[1]), "{pair:?} for {movement:?}");
    }
    route.moves
}
