//! The rules of sight, written plainly and apart from the solver.

use queens_palace::{Board, Cell, Guard, Placement};
use std::collections::BTreeSet;

pub type Room = BTreeSet<Cell>;

/// The rooms by flood fill, in the order of their first cells.
pub fn rooms(board: &Board) -> Vec<Room> {
    let mut floor: Room = (0..board.cells().len())
        .filter(|&index| board.cells()[index] == 0)
        .map(|index| Cell::new(index / board.cols(), index % board.cols()))
        .collect();
    let mut rooms = Vec::new();
    while let Some(first) = floor.pop_first() {
        let (mut room, mut stack) = (Room::new(), vec![first]);
        while let Some(cell) = stack.pop() {
            room.insert(cell);
            let beside = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(r, c)| shifted(cell, r, c));
            stack.extend(beside.into_iter().filter(|next| floor.remove(next)));
        }
        rooms.push(room);
    }
    rooms
}

fn shifted(cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

pub fn sees(room: &Room, guard: Guard, a: Cell, b: Cell) -> bool {
    let (down, right) = (b.row as isize - a.row as isize, b.col as isize - a.col as isize);
    if (down * right).abs() == 2 {
        return guard == Guard::Superqueen;
    }
    let in_line = down == 0 || right == 0 || guard != Guard::Rook && down.abs() == right.abs();
    let between = |step| shifted(a, step * down.signum(), step * right.signum());
    in_line && (1..down.abs().max(right.abs())).all(|step| room.contains(&between(step)))
}

/// The pairs among `cells`, which are in `room`, that see each other.
pub fn conflicts(room: &Room, guard: Guard, cells: &[Cell]) -> Vec<(Cell, Cell)> {
    let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b)));
    pairs.filter(|&(a, b)| a < b && sees(room, guard, a, b)).collect()
}

/// The pins that a room must keep: none, if any two see each other.
pub fn kept_pins(board: &Board, room: &Room, guard: Guard) -> Vec<Cell> {
    let pins: Vec<_> = board.pins().iter().copied().filter(|pin| room.contains(pin)).collect();
    if conflicts(room, guard, &pins).is_empty() { pins } else { Vec::new() }
}

/// The most guards in a room of at most 128 cells, by trying everything row run by row run.
pub fn most_guards(room: &Room, guard: Guard, pins: &[Cell]) -> usize {
    let cells: Vec<_> = room.iter().copied().collect();
    let mask = |test: &dyn Fn(Cell) -> bool| {
        (0..cells.len()).filter(|&index| test(cells[index])).map(|index| 1u128 << index).sum()
    };
    let seen: Vec<u128> = cells.iter().map(|&a| mask(&|b| sees(room, guard, a, b))).collect();
    let free = mask(&|cell| pins.iter().all(|&pin| !sees(room, guard, pin, cell)));
    fn most(
        free: u128,
        seen: &[u128],
        known: &mut std::collections::HashMap<u128, usize>,
    ) -> usize {
        if free == 0 || known.contains_key(&free) {
            return known.get(&free).copied().unwrap_or(0);
        }
        let with = 1 + most(free & !seen[free.trailing_zeros() as usize], seen, known);
        let best = with.max(most(free & (free - 1), seen, known));
        known.insert(free, best);
        best
    }
    pins.len() + most(free, &seen, &mut Default::default())
}

/// Asserts all that a placement promises, short of its bounds being right.
pub fn check(board: &Board, guard: Guard, placement: &Placement) {
    let rooms = rooms(board);
    assert_eq!(placement.rooms.len(), rooms.len());
    let mut room_of = vec![-1; board.cells().len()];
    let mut expected_conflicts = Vec::new();
    for (index, (room, result)) in rooms.iter().zip(&placement.rooms).enumerate() {
        room.iter().for_each(|cell| room_of[cell.row * board.cols() + cell.col] = index as i32);
        let guards: Room = result.guards.iter().copied().collect();
        assert_eq!(guards.len(), result.guards.len(), "two guards share a cell");
        assert!(guards.is_subset(room), "a guard stands outside its room");
        assert_eq!(conflicts(room, guard, &result.guards), []);
        assert!(kept_pins(board, room, guard).iter().all(|pin| guards.contains(pin)));
        assert!((1..=result.bound).contains(&guards.len()));
        let pins: Vec<_> = board.pins().iter().copied().filter(|pin| room.contains(pin)).collect();
        expected_conflicts.extend(conflicts(room, guard, &pins));
    }
    let mut reported = placement.conflicts.clone();
    reported.sort();
    expected_conflicts.sort();
    assert_eq!(reported, expected_conflicts);
    assert_eq!(placement.room_of, room_of);
    assert_eq!(placement.count, placement.rooms.iter().map(|room| room.guards.len()).sum());
    assert_eq!(placement.bound, placement.rooms.iter().map(|room| room.bound).sum());
    assert_eq!(placement.proved, placement.count == placement.bound);
}
