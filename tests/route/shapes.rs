//! Boards that chance would not draw: special cases, long corridors and very many levels.

use crate::oracle::{PIECES, check};
use queens_palace::{Board, Cell, Movement, Piece, bfs, distances, parse_board};
use std::num::NonZeroU32;

/// A board from its top left to its bottom right corner.
fn board_where(rows: usize, cols: usize, is_wall: impl Fn(usize, usize) -> bool) -> Board {
    let cells = (0..rows * cols).map(|index| is_wall(index / cols, index % cols).into());
    let (start, finish) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
    let board = Board::new(rows, cols, cells.collect()).unwrap();
    board.with_markers(Some(start), Some(finish), vec![]).unwrap()
}

fn ranged(piece: Piece, range: u32) -> Movement {
    Movement::new(piece, NonZeroU32::new(range))
}

#[test]
fn small_cases() {
    let cases = [
        ("a slide passes cells of its own level", "F../XX./..S", Piece::Queen.into(), Some(2)),
        ("a diagonal passes between two walls", "SX/XF", Piece::Bishop.into(), Some(1)),
        ("a rook does not", "SX/XF", Piece::Rook.into(), None),
        ("doors and guards do not block", "S+GF", Piece::Rook.into(), Some(1)),
        ("a leap ignores walls", "SXX/XXF", Piece::Knight.into(), Some(1)),
        ("a range does not limit leaps", "SXX/XXF", ranged(Piece::Superqueen, 1), Some(1)),
        ("a range does not lengthen the king's step", "S..F", ranged(Piece::King, 3), Some(3)),
        ("a range one short", "S..F", ranged(Piece::Queen, 2), Some(2)),
        ("the longest range", "S..F", ranged(Piece::Queen, u32::MAX), Some(1)),
        ("no finish", "S..", Movement::default(), None),
        ("no start", "..F", Movement::default(), None),
        ("one cell", "S", Movement::default(), None),
    ];
    for (name, text, movement, moves) in cases {
        assert_eq!(check(&parse_board(text).unwrap(), movement), moves, "{name}");
    }
}

#[test]
fn without_a_start_nothing_is_reached() {
    assert_eq!(distances(&parse_board(".X/+F").unwrap(), Movement::default()), [-1; 4]);
}

#[test]
fn every_range_from_every_place_in_a_tile() {
    let open = Board::new(26, 26, vec![0; 26 * 26]).unwrap();
    for place in 0..64 {
        let start = Cell::new(8 + place / 8, 8 + place % 8);
        let board = open.clone().with_markers(Some(start), Some(Cell::new(25, 0)), vec![]).unwrap();
        for range in 1..20 {
            check(&board, ranged(Piece::Queen, range));
        }
    }
}

#[test]
fn the_longest_corridors() {
    let corridors = [
        board_where(1, 4096, |_, _| false),
        board_where(4096, 1, |_, _| false),
        board_where(4096, 4096, |row, col| row != col),
    ];
    for board in corridors {
        for (range, moves) in [(1, 4095), (9, 455), (4094, 2), (4095, 1)] {
            let movement = ranged(Piece::Queen, range);
            assert_eq!(bfs(&board, movement).moves, Some(moves));
        }
        assert_eq!(distances(&board, ranged(Piece::Queen, 9)).last(), Some(&455));
    }
}

#[test]
fn diagonal_corridors() {
    let board = board_where(70, 70, |row, col| {
        let stripe = row.abs_diff(col) % 6;
        (stripe == 3 || stripe == 4) && row.min(col) > 0
    });
    for piece in PIECES {
        check(&board, piece.into());
        check(&board, ranged(piece, 11));
    }
}

#[test]
fn thousands_of_rays_under_way_at_once() {
    let board = board_where(250, 250, |row, col| (row * row + 7 * col * row + 3 * col) % 101 == 50);
    assert!(check(&board, Piece::Queen.into()).is_some());
}

#[test]
fn distances_that_need_three_bytes() {
    let snake =
        board_where(385, 383, |row, col| row % 2 == 1 && col != if row % 4 == 1 { 382 } else { 0 });
    assert!(check(&snake, Piece::King.into()) > Some(1 << 16));
}

/// Rays here are long enough for a level to be given up half way, and swept.
#[test]
fn a_large_hall_with_a_screen() {
    let (rows, cols) = (330, 350);
    let mut cells = vec![0; rows * cols];
    cells[200 * cols + 40..][..90].fill(1);
    let (start, finish) = (Cell::new(3, 5), Cell::new(201, 100));
    let board = Board::new(rows, cols, cells).unwrap();
    check(&board.with_markers(Some(start), Some(finish), vec![]).unwrap(), Piece::Queen.into());
}
