//! Every cell's distance, kept as bit planes during the search and written out once, in order.
//!
//! Writing each distance when it is found would jump about in memory, a cell at a time.

use super::Movement;
use super::frontier::Patch;
use super::search::Search;
use super::tile::{TOP_ROW, Tiling, twice};
use crate::Board;
use bytemuck::{cast, cast_ref, cast_slice, zeroed_vec};
use wide::{i32x4, u8x16, u64x2};

/// For one tile and one byte of a number: the cells where each of its eight bits is set.
type Planes = [u64x2; 4];

const NONE: i32x4 = i32x4::new([-1; 4]);

/// Each cell's level plus one, so that 0 stands for a cell that was not reached.
pub(crate) struct Levels {
    tiling: Tiling,
    /// The planes of every tile, for each byte that a level has needed so far, lowest first.
    bytes: Vec<Vec<Planes>>,
}

impl Levels {
    /// Searches the whole board from its start.
    pub fn of(board: &Board, movement: Movement) -> Self {
        let tiling = Tiling::of(board);
        let mut levels = Self { tiling, bytes: Vec::new() };
        let Some(start) = board.start() else { return levels };
        let mut search = Search::new(board, tiling.passable(board), movement, start);
        while !search.frontier().is_empty() {
            levels.record(&search);
            search.advance(|_| ());
        }
        levels
    }

    /// Notes the level of the frontier.
    fn record(&mut self, search: &Search) {
        const TWO_BITS: [u64x2; 4] =
            [u64x2::ZERO, u64x2::new([!0, 0]), u64x2::new([0, !0]), u64x2::new([!0, !0])];
        let mut number = search.level() + 1;
        if number >> (8 * self.bytes.len()) != 0 {
            self.bytes.push(zeroed_vec(self.tiling.count));
        }
        for tiles in &mut self.bytes {
            let chosen = |bit: usize| TWO_BITS[number >> bit & 3];
            let chosen = [chosen(0), chosen(2), chosen(4), chosen(6)];
            for &Patch { tile, cells } in search.frontier() {
                let (planes, cells) = (&mut tiles[tile], twice(cells));
                planes[0] |= cells & chosen[0];
                planes[1] |= cells & chosen[1];
                planes[2] |= cells & chosen[2];
                planes[3] |= cells & chosen[3];
            }
            number >>= 8;
        }
    }

    /// Hands `write` the levels of each row in turn, with -1 where there is none.
    pub fn write_rows(&self, board: &Board, write: &mut dyn FnMut(&[i32])) {
        let pairs = board.cols().div_ceil(16);
        let mut band = vec![[NONE; 4]; 8 * pairs];
        for top in (0..board.rows()).step_by(8) {
            let first = (top / 8 + 1) * self.tiling.stride + 1;
            for (byte, tiles) in self.bytes.iter().enumerate() {
                for (index, pair) in tiles[first..].as_chunks().0[..pairs].iter().enumerate() {
                    for (row, &bytes) in to_rows(pair).iter().enumerate() {
                        add_byte(&mut band[row * pairs + index], cast(bytes), byte as u32);
                    }
                }
            }
            for row in band.chunks(pairs).take(board.rows() - top) {
                write(&cast_slice(row)[..board.cols()]);
            }
        }
    }
}

/// From the planes of two tiles side by side to their rows, with a byte for each cell.
///
/// It transposes 8×8 bits in each column, by swapping ever smaller blocks.
#[inline(always)]
fn to_rows([left, right]: &[Planes; 2]) -> [u64x2; 8] {
    let (left, right): (&[u64; 8], &[u64; 8]) = (cast_ref(left), cast_ref(right));
    let both = |bit: usize| u64x2::new([left[bit], right[bit]]);
    let mut words = [both(0), both(1), both(2), both(3), both(4), both(5), both(6), both(7)];
    macro_rules! swap {
        ($gap:literal, $mask:literal, $($low:literal)*) => {$(
            let differ = (words[$low] >> $gap ^ words[$low + $gap]) & twice($mask * TOP_ROW);
            words[$low] ^= differ << $gap;
            words[$low + $gap] ^= differ;
        )*};
    }
    swap!(4, 0x0f, 0 1 2 3);
    swap!(2, 0x33, 0 1 4 5);
    swap!(1, 0x55, 0 2 4 6);
    words
}

/// Adds byte number `byte` to each of sixteen levels. Byte 0 starts them anew.
#[inline(always)]
fn add_byte(levels: &mut [i32x4; 4], bytes: u8x16, byte: u32) {
    let low = |bytes| u8x16::unpack_low(bytes, u8x16::ZERO);
    let high = |bytes| u8x16::unpack_high(bytes, u8x16::ZERO);
    let [a, b, c, d]: [i32x4; 4] =
        cast([low(low(bytes)), high(low(bytes)), low(high(bytes)), high(high(bytes))]);
    *levels = if byte == 0 {
        [NONE + a, NONE + b, NONE + c, NONE + d]
    } else {
        let bits = 8 * byte;
        [
            levels[0] + (a << bits),
            levels[1] + (b << bits),
            levels[2] + (c << bits),
            levels[3] + (d << bits),
        ]
    };
}
