//! The guards solver, against known values and a plain oracle.
#![cfg(not(target_arch = "wasm32"))]

mod budgets;
mod irregular;
mod large;
mod oracle;
mod rectangles;

use queens_palace::{Board, Guard, Guarding, Placement, place_guards};

const GUARDS: [Guard; 3] = [Guard::Superqueen, Guard::Queen, Guard::Rook];

fn guarding(guard: Guard, seed: u32, work: Option<u64>) -> Guarding {
    let mut guarding = Guarding::default();
    (guarding.guard, guarding.seed, guarding.work) = (guard, seed, work);
    guarding
}

/// Places guards, and has the oracle check that the placement is valid.
fn place(board: &Board, guard: Guard, seed: u32, work: Option<u64>) -> Placement {
    let placement = place_guards(board, &guarding(guard, seed, work)).unwrap();
    oracle::check(board, guard, &placement);
    placement
}

/// A board whose walls are scattered by a seed, `percent` in a hundred cells.
fn rubble(rows: usize, cols: usize, percent: u64, mut seed: u64) -> Board {
    let cells = (0..rows * cols).map(|_| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        u8::from((seed >> 33) % 100 < percent)
    });
    Board::new(rows, cols, cells.collect()).unwrap()
}

fn sample_room(name: &str) -> Board {
    let path = format!("{}/benches/rooms/{name}", env!("CARGO_MANIFEST_DIR"));
    queens_palace::parse_board(std::fs::read_to_string(path).unwrap()).unwrap()
}
