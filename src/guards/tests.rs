//! What the figure relies on, beyond the public API that `tests/guards` covers.

use super::rectangle::{self, Case};
use super::{Guard, Planner, Rooms, conflicts_among, sight};
use crate::random::Random;
use crate::{Board, Cell, parse_board};

fn rubble(rows: usize, cols: usize, percent: usize) -> Vec<u8> {
    let mut random = Random::new(1);
    (0..rows * cols).map(|_| u8::from(random.below(100) < percent)).collect()
}

fn planner(board: &Board, limit: Option<u64>) -> Planner {
    let mut planner = Planner::new(Guard::Superqueen, 0);
    planner.set_limit(limit);
    planner.set_board(board);
    planner
}

fn finish(planner: &mut Planner, slice: u64) -> Vec<(Vec<Cell>, usize)> {
    while !planner.advance(slice) {}
    let result = |room| (planner.guards(room).collect(), planner.bound(room));
    (0..planner.rooms().len()).map(result).collect()
}

fn cells(pairs: &[(usize, usize)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

#[test]
fn slicing_does_not_change_the_result() {
    for (side, percent) in [(24, 10), (50, 42), (80, 15)] {
        let board = Board::new(side, side, rubble(side, side, percent)).unwrap();
        let [fine, coarse] =
            [777, u64::MAX].map(|slice| finish(&mut planner(&board, Some(8_000_000)), slice));
        assert_eq!(fine, coarse);
    }
}

#[test]
fn counts_rise_bounds_fall_and_the_revision_tells() {
    let board = Board::new(40, 40, rubble(40, 40, 38)).unwrap();
    let mut planner = planner(&board, Some(5_000_000));
    assert!(!planner.filled());
    let (mut totals, mut revision, mut progress) = (planner.totals(), planner.revision(), 0.0);
    while progress < 1.0 {
        assert_eq!(planner.advance(20_000), planner.progress() == 1.0);
        let (count, bound) = planner.totals();
        assert!(totals.0 <= count && count <= bound && bound <= totals.1);
        assert_eq!(planner.revision() != revision, (count, bound) != totals);
        assert!(planner.progress() >= progress);
        (totals, revision, progress) = ((count, bound), planner.revision(), planner.progress());
    }
    assert!(planner.filled());
}

/// A hard room, a wall, and three columns of floor.
fn two_rooms() -> Vec<u8> {
    let mut cells = rubble(30, 34, 8);
    for row in cells.chunks_mut(34) {
        row[30..].copy_from_slice(&[1, 0, 0, 0]);
    }
    cells
}

#[test]
fn an_edit_leaves_other_rooms_alone() {
    let mut cells = two_rooms();
    let mut planner = planner(&Board::new(30, 34, cells.clone()).unwrap(), Some(1_000_000));
    planner.advance(u64::MAX);
    planner.keep_searching();
    let before = finish(&mut planner, u64::MAX);
    assert!(before[0].0.len() < before[0].1);
    cells[5 * 34 + 32] = 1;
    planner.set_board(&Board::new(30, 34, cells).unwrap());
    assert_eq!(planner.guards(0).collect::<Vec<_>>(), before[0].0);
    assert!(!planner.filled());
    assert_eq!(finish(&mut planner, u64::MAX)[0], before[0]);
    assert!(planner.filled());
}

#[test]
fn keep_searching_goes_on_where_the_budget_ended() {
    let board = Board::new(30, 34, two_rooms()).unwrap();
    let mut twice = planner(&board, Some(2_000_000));
    let first = finish(&mut twice, u64::MAX);
    twice.keep_searching();
    assert!(twice.progress() < 1.0);
    let second = finish(&mut twice, u64::MAX);
    assert_ne!(first, second);
    assert_eq!(second, finish(&mut planner(&board, Some(twice.work())), u64::MAX));
}

#[test]
fn rooms_know_where_they_lie() {
    let rooms = Rooms::label(&parse_board("X.X../..+../XXXX.").unwrap());
    let outline = |index| {
        let room = rooms.get(index);
        (room.first(), room.corner(), room.rows(), room.cols(), room.area(), room.is_rectangle())
    };
    assert_eq!(rooms.len(), 2);
    assert_eq!(outline(0), (Cell::new(0, 1), Cell::new(0, 0), 2, 2, 3, false));
    assert_eq!(outline(1), (Cell::new(0, 3), Cell::new(0, 3), 3, 2, 5, false));
    assert!(Rooms::label(&parse_board("X../X..").unwrap()).get(0).is_rectangle());
}

#[test]
fn sight_stops_at_walls_and_stays_in_the_room() {
    let rooms = Rooms::label(&parse_board(".X../..../.+X./X.X.").unwrap());
    let corner = Cell::new(0, 0);
    let seen = sight(&rooms, Guard::Superqueen, corner);
    assert_eq!((seen.line_ends, seen.leaps), (cells(&[(2, 0), (1, 1)]), cells(&[(1, 2)])));
    assert_eq!(sight(&rooms, Guard::Rook, corner).line_ends, cells(&[(2, 0)]));
    assert!(sight(&rooms, Guard::Superqueen, Cell::new(2, 1)).line_ends.is_empty());
    let guards = cells(&[(1, 2), (0, 0), (3, 1), (9, 9)]);
    assert_eq!(conflicts_among(&rooms, Guard::Superqueen, &guards), [(corner, guards[0])]);
}

#[test]
fn a_rectangle_is_explained_with_the_guards_that_are_shown() {
    for (rows, cols) in [(4, 9), (3, 12), (15, 7), (11, 13)] {
        let solution = rectangle::solve(rows, cols, 0);
        let board = Board::new(rows, cols, vec![0; rows * cols]).unwrap();
        assert_eq!(finish(&mut planner(&board, None), 1)[0].0, solution.guards);
        match solution.case {
            Case::Searched => assert_eq!((rows, cols), (4, 9)),
            Case::Square => assert_eq!((rows, cols), (11, 13)),
            Case::Cut(mut whole) => {
                assert_eq!(whole.len(), 10);
                whole.retain(|&cell| board.contains(cell));
                assert_eq!(whole, solution.guards);
            }
        }
    }
}
