//! Moves of a fixed length, which nothing can block: the knight's and the king's.

use super::frontier::{NextLevel, Patch};
use super::tile::cross;

pub fn leap(next: &mut NextLevel, frontier: &[Patch]) {
    for &Patch { tile, cells } in frontier {
        leap_towards::<-1>(next, tile, cells);
        leap_towards::<0>(next, tile, cells);
        leap_towards::<1>(next, tile, cells);
    }
}

pub fn step(next: &mut NextLevel, frontier: &[Patch]) {
    for &Patch { tile, cells } in frontier {
        step_towards::<-1>(next, tile, cells);
        step_towards::<0>(next, tile, cells);
        step_towards::<1>(next, tile, cells);
    }
}

/// The leaps that land in the row of tiles `DOWN` below `tile`.
#[inline(always)]
fn leap_towards<const DOWN: i32>(next: &mut NextLevel, tile: usize, cells: u64) {
    let (one, two) = (up_or_down::<DOWN>(cells, 1), up_or_down::<DOWN>(cells, 2));
    let tile = next.tiling.neighbour(tile, (DOWN, 0));
    next.reach(tile - 1, one << 48 | two << 56);
    next.reach(tile, one << 16 | one >> 16 | two << 8 | two >> 8);
    next.reach(tile + 1, one >> 48 | two >> 56);
}

/// The king's steps that land in the row of tiles `DOWN` below `tile`.
#[inline(always)]
fn step_towards<const DOWN: i32>(next: &mut NextLevel, tile: usize, cells: u64) {
    let cells = up_or_down::<DOWN>(cells, 1) | if DOWN == 0 { cells } else { 0 };
    let tile = next.tiling.neighbour(tile, (DOWN, 0));
    next.reach(tile - 1, cells << 56);
    next.reach(tile, cells << 8 | cells | cells >> 8);
    next.reach(tile + 1, cells >> 56);
}

#[inline(always)]
fn up_or_down<const DOWN: i32>(cells: u64, rows: i32) -> u64 {
    cross(cells, (rows, 0), (DOWN, 0)) | cross(cells, (-rows, 0), (DOWN, 0))
}
