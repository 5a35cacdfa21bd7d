//! The fast path, for rows of nothing but floor, walls and doors.
//!
//! Each loop runs over a block of fixed length without a branch, so it compiles to SIMD.

use crate::board::{DOOR, WALL};

const BLOCK: usize = 16;
type Block = [u8; BLOCK];

/// The symbols of a format that stand for terrain alone. `.` is floor in all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Terrain {
    walls: [u8; 3],
    door: u8,
}

impl Terrain {
    pub const BOARD: Self = Self { walls: *b"Xx#", door: b'+' };
    /// Maps have no doors, and UTF-8 has no byte 0xff.
    pub const MOVING_AI: Self = Self { walls: *b"@TW", door: 0xff };

    pub fn is_clean(self, row: &[u8]) -> bool {
        let (blocks, tail) = row.as_chunks();
        blocks.iter().all(|block| self.covers(block)) && self.covers(&padded(tail))
    }

    /// Appends the cells of a clean row.
    pub fn append(self, row: &[u8], cells: &mut Vec<u8>) {
        let start = cells.len();
        cells.extend_from_slice(row);
        let (blocks, tail) = cells[start..].as_chunks_mut();
        for block in blocks {
            *block = self.translate(block);
        }
        tail.copy_from_slice(&self.translate(&padded(tail))[..tail.len()]);
    }

    #[inline(always)]
    fn cell(self, symbol: u8) -> u8 {
        let [a, b, c] = self.walls;
        let wall = (symbol == a) | (symbol == b) | (symbol == c);
        (u8::from(wall) * WALL) | (u8::from(symbol == self.door) * DOOR)
    }

    #[inline(always)]
    fn translate(self, block: &Block) -> Block {
        let mut cells = [0; BLOCK];
        for index in 0..BLOCK {
            cells[index] = self.cell(block[index]);
        }
        cells
    }

    #[inline(always)]
    fn covers(self, block: &Block) -> bool {
        let [a, b, c] = self.walls;
        !any(block, |s| (s != b'.') & (s != a) & (s != b) & (s != c) & (s != self.door))
    }
}

/// The bytes before the first line end.
pub(super) fn line_length(text: &[u8]) -> usize {
    let is_end = |byte| (byte == b'\n') | (byte == b'\r');
    let skipped = BLOCK * text.as_chunks().0.iter().take_while(|block| !any(block, is_end)).count();
    skipped + text[skipped..].iter().take_while(|&&byte| !is_end(byte)).count()
}

#[inline(always)]
fn any(block: &Block, test: impl Fn(u8) -> bool) -> bool {
    let mut found = false;
    for &byte in block {
        found |= test(byte);
    }
    found
}

fn padded(tail: &[u8]) -> Block {
    let mut block = [b'.'; BLOCK];
    block[..tail.len()].copy_from_slice(tail);
    block
}
