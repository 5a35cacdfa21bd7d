//! Seeded boards of every density, with sides on and off the borders of the 8×8 tiles.

use crate::oracle::{PIECES, check};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use queens_palace::{Board, Cell, Movement};
use std::num::NonZeroU32;
use std::ops::Range;

fn boards(rows: Range<usize>, cols: Range<usize>) -> impl Strategy<Value = Board> {
    let wall_percent = select(&[0u8, 1, 3, 10, 20, 30, 40, 50, 65][..]);
    (rows, cols, wall_percent).prop_flat_map(|(rows, cols, walls)| {
        let terrain = (0..100u8).prop_map(move |roll| if roll < walls { 1 } else { roll / 95 * 2 });
        (vec(terrain, rows * cols), any::<[Index; 2]>()).prop_map(move |(mut cells, ends)| {
            let [start, finish] = ends.map(|end| end.index(cells.len()));
            (cells[start], cells[finish]) = (0, 0);
            let cell = |index| Cell::new(index / cols, index % cols);
            let finish = (finish != start).then(|| cell(finish));
            let board = Board::new(rows, cols, cells).unwrap();
            board.with_markers(Some(cell(start)), finish, vec![]).unwrap()
        })
    })
}

fn check_every_piece(board: &Board, range: u32) {
    for piece in PIECES {
        check(board, piece.into());
        check(board, Movement::new(piece, NonZeroU32::new(range)));
    }
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn small_boards(board in boards(1..27, 1..27), range in 1..12u32) {
        check_every_piece(&board, range);
    }

    #[test]
    fn thin_boards(board in prop_oneof![boards(1..4, 1..150), boards(1..150, 1..4)], range in 1..150u32) {
        check_every_piece(&board, range);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn boards_of_many_tiles(board in boards(40..90, 40..90), range in 1..45u32) {
        check_every_piece(&board, range);
    }
}
