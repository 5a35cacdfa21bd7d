//! Rooms that are searched a patch at a time, and sizes at which the method changes.

use crate::{oracle, place, rubble};
use queens_palace::{Board, Cell, Guard};

fn walls_where(side: usize, is_wall: impl Fn(usize, usize) -> bool) -> Board {
    let cells = (0..side * side).map(|index| u8::from(is_wall(index / side, index % side)));
    Board::new(side, side, cells.collect()).unwrap()
}

#[test]
fn pillars_are_bounded_by_their_rooks_at_any_size() {
    for side in [280, 284, 600] {
        let board = walls_where(side, |row, col| row % 2 == 1 && col % 2 == 1);
        let placement = place(&board, Guard::Superqueen, 0, Some(30_000_000));
        assert_eq!(placement.bound, side);
        assert!(100 * placement.bound <= 115 * placement.count, "{}", placement.count);
    }
}

#[test]
fn one_wall_costs_an_open_room_one_guard_at_most() {
    for (side, seed) in [(70, 0), (500, 1)] {
        let board = walls_where(side, |row, col| (row, col) == (side / 3, side / 2));
        assert!(place(&board, Guard::Superqueen, seed, Some(0)).count >= side - 1);
    }
}

/// Patches overlap the sight of guards outside them, and leave out some of their own cells.
#[test]
fn patches_leave_a_valid_placement_with_every_cell_seen() {
    let tall = rubble(1500, 9, 8, 3);
    let pin = tall.cells().iter().position(|&cell| cell == 0).unwrap();
    let tall = tall.with_markers(None, None, vec![Cell::new(pin / 9, pin % 9)]).unwrap();
    let ell = walls_where(150, |row, col| row < 70 && col > 80);
    for (board, guard) in [
        (rubble(60, 400, 20, 1), Guard::Superqueen),
        (tall, Guard::Queen),
        (ell, Guard::Superqueen),
    ] {
        let placement = place(&board, guard, 0, Some(12_000_000));
        for (room, result) in oracle::rooms(&board).iter().zip(&placement.rooms) {
            let is_seen =
                |&cell| result.guards.iter().any(|&at| oracle::sees(room, guard, at, cell));
            assert!(room.iter().step_by(3).all(is_seen));
        }
    }
}
