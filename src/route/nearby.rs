//! Finds a short move back with one look at the 8×8 cells around a piece.
//!
//! A long path is made of short moves, and trying each direction in turn is all guesswork for
//! the processor.

use super::Movement;
use super::path::offset;
use super::tile::{TOP_ROW, Tiling};
use crate::Cell;

/// The piece's row and column in the window.
const CENTRE: i32 = 3;

/// The moves of a piece from the centre of a window, whose cells are numbered like a tile's.
pub struct Nearby {
    landings: u64,
    /// For each landing, the cells on the way there.
    passed: [u64; 64],
}

impl Nearby {
    pub fn new(movement: Movement) -> Self {
        let mut nearby = Self { landings: 0, passed: [0; 64] };
        for ((down, right), reach) in movement.rays() {
            let mut passed = 0;
            for length in 1..=reach.min(4) as i32 {
                let (row, col) = (CENTRE + length * down, CENTRE + length * right);
                if (0..8).contains(&row) && (0..8).contains(&col) {
                    let bit = (8 * col + row) as usize;
                    nearby.landings |= 1 << bit;
                    nearby.passed[bit] = passed;
                    passed |= 1 << bit;
                }
            }
        }
        nearby
    }

    /// A cell of `targets` that a move from `from` reaches over cells of `clear`, if one is near.
    /// Both hold a set of cells for each tile.
    #[inline(always)]
    pub fn find(&self, tiling: Tiling, from: Cell, clear: &[u64], targets: &[u64]) -> Option<Cell> {
        let corner = offset(from, (-CENTRE, -CENTRE));
        let clear = window(tiling, clear, corner);
        let mut candidates = window(tiling, targets, corner) & self.landings;
        while candidates != 0 {
            let bit = candidates.trailing_zeros() as i32;
            if self.passed[bit as usize] & !clear == 0 {
                return Some(offset(corner, (bit % 8, bit / 8)));
            }
            candidates &= candidates - 1;
        }
        None
    }
}

/// The 8×8 cells of `tiles` whose top left is `corner`.
#[inline(always)]
fn window(tiling: Tiling, tiles: &[u64], corner: Cell) -> u64 {
    let (tile, bit) = tiling.locate(corner);
    let (rows, cols) = (bit % 8, bit / 8);
    let upper = (0xff >> rows) * TOP_ROW;
    let (above, below) = (&tiles[tile..][..2], &tiles[tile + tiling.stride..][..2]);
    let left = above[0] >> rows & upper | below[0] << (8 - rows) & !upper;
    let right = above[1] >> rows & upper | below[1] << (8 - rows) & !upper;
    left >> (8 * cols) | right << 8 << (56 - 8 * cols)
}
