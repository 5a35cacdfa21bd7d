//! Every cell's distance, kept as bit planes during the search and written out once, in order.
//!
//! Writing each distance when it is found would jump about in memory, a cell at a time.

use super::search::{Patch, Search};
use super::tile::{TOP_ROW, Tiling};
use crate::Board;

/// For one byte of a number, and one tile: the cells where each of its eight bits is set.
type Planes = [u64; 8];

/// Each cell's level plus one, so that 0 stands for a cell that was not reached.
pub struct Levels {
    tiling: Tiling,
    /// The planes of every tile, for each byte that a level has needed so far, lowest first.
    bytes: Vec<Vec<Planes>>,
}

impl Levels {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, bytes: Vec::new() }
    }

    pub fn record(&mut self, search: &Search) {
        let mut rest = search.level() + 1;
        if rest >> (8 * self.bytes.len()) != 0 {
            self.bytes.push(vec![[0; 8]; self.tiling.count]);
        }
        for tiles in &mut self.bytes {
            for &Patch { tile, cells } in search.frontier() {
                let planes = &mut tiles[tile];
                let mut bits = rest as u8;
                while bits != 0 {
                    planes[bits.trailing_zeros() as usize] |= cells;
                    bits &= bits - 1;
                }
            }
            rest >>= 8;
        }
    }

    /// Writes the levels row by row, with -1 where there is none.
    pub fn write(mut self, board: &Board, distances: &mut Vec<i32>) {
        let stride = self.tiling.stride;
        let mut lines = vec![[0u8; 8]; 8 * stride];
        distances.clear();
        distances.reserve_exact(board.cells().len());
        for top in (0..board.rows()).step_by(8) {
            let (first, start) = ((top / 8 + 1) * stride + 1, distances.len());
            for (byte, tiles) in self.bytes.iter_mut().enumerate() {
                for (index, planes) in tiles[first..][..stride - 2].iter().enumerate() {
                    for (row, bytes) in to_rows(*planes).into_iter().enumerate() {
                        lines[row * stride + index] = bytes.to_le_bytes();
                    }
                }
                for (row, line) in lines.chunks(stride).take(board.rows() - top).enumerate() {
                    let line = &line.as_flattened()[..board.cols()];
                    if byte == 0 {
                        distances.extend(line.iter().map(|&low| i32::from(low) - 1));
                    } else {
                        for (distance, &high) in
                            distances[start + row * board.cols()..].iter_mut().zip(line)
                        {
                            *distance += i32::from(high) << (8 * byte);
                        }
                    }
                }
            }
        }
    }
}

/// From a word for each bit to a word for each row, whose bytes are that row's numbers.
#[inline(always)]
fn to_rows(mut words: Planes) -> [u64; 8] {
    macro_rules! swap {
        ($gap:literal, $mask:literal, $($low:literal)*) => {$(
            let differ = (words[$low] >> $gap ^ words[$low + $gap]) & ($mask * TOP_ROW);
            words[$low] ^= differ << $gap;
            words[$low + $gap] ^= differ;
        )*};
    }
    swap!(4, 0x0f, 0 1 2 3);
    swap!(2, 0x33, 0 1 4 5);
    swap!(1, 0x55, 0 2 4 6);
    words
}
