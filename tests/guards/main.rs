//! The guards solver, against known values and a plain oracle.
#![cfg(not(target_arch = "wasm32"))]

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
