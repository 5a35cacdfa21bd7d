use crate::{guarding, place, rubble, sample_room};
use queens_palace::{Board, Cell, Guard, place_guards};
use std::time::Duration;

/// The boards side by side, with a wall between them.
fn beside(left: &Board, right: &Board) -> Board {
    let (rows, cols) = (left.rows().max(right.rows()), left.cols() + 1 + right.cols());
    let mut cells = vec![1; rows * cols];
    for (board, offset) in [(left, 0), (right, left.cols() + 1)] {
        for (row, line) in board.cells().chunks(board.cols()).enumerate() {
            cells[row * cols + offset..][..line.len()].copy_from_slice(line);
        }
    }
    Board::new(rows, cols, cells).unwrap()
}

#[test]
fn a_room_gets_the_same_guards_wherever_it_stands() {
    let (room, other) = (sample_room("rubble10-24.txt"), sample_room("pillars-24.txt"));
    let alone = place(&room, Guard::Superqueen, 3, Some(9_000_000)).rooms.remove(0);
    let second =
        place(&beside(&other, &room), Guard::Superqueen, 3, Some(9_000_000)).rooms.remove(1);
    let moved: Vec<_> =
        alone.guards.iter().map(|cell| Cell::new(cell.row, cell.col + other.cols() + 1)).collect();
    assert_eq!((moved, alone.bound), (second.guards, second.bound));
}

#[test]
fn the_reported_work_repeats_a_run() {
    let hard = beside(&sample_room("rubble10-32.txt"), &rubble(60, 60, 40, 5));
    for (board, limit) in [(&hard, Some(0)), (&hard, Some(40)), (&rubble(30, 30, 45, 1), None)] {
        let mut options = guarding(Guard::Superqueen, 1, None);
        options.time_limit = limit.map(Duration::from_millis);
        let first = place_guards(board, &options).unwrap();
        assert_eq!(place(board, Guard::Superqueen, 1, Some(first.work)), first);
    }
}

#[test]
fn more_work_is_never_worse() {
    let board = sample_room("rubble30-32.txt");
    let runs =
        [0, 100_000, 2_000_000, 20_000_000].map(|work| place(&board, Guard::Queen, 0, Some(work)));
    assert!(runs.is_sorted_by(|less, more| less.count <= more.count && less.bound >= more.bound));
    assert!(runs[0].count < runs[3].count && runs[0].bound > runs[3].bound);
}

#[test]
fn a_proof_ends_the_search() {
    let placement = place(&sample_room("ell-16.txt"), Guard::Superqueen, 0, Some(u64::MAX));
    assert!(placement.proved && placement.work < 100_000_000);
}

#[test]
fn work_and_a_time_limit_exclude_each_other() {
    let mut options = guarding(Guard::Rook, 0, Some(1));
    options.time_limit = Some(Duration::ZERO);
    let error = place_guards(&rubble(2, 2, 0, 0), &options).unwrap_err();
    assert_eq!(error.to_string(), "give work or a time limit, not both");
}
