//! The fast path, 16 bytes at a time: rows of nothing but floor, walls and doors.

use crate::board::{DOOR, WALL};
use crate::tokenizer::find_byte;
use wide::u8x16;

const BLOCK: usize = 16;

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

    #[inline(never)]
    pub fn is_clean(self, row: &[u8]) -> bool {
        let (blocks, tail) = row.as_chunks();
        blocks.iter().all(|&block| self.translate(block).1.all())
            && self.translate(padded(tail)).1.all()
    }

    /// Appends the cells of the row if it is clean.
    pub fn append(self, row: &[u8], cells: &mut Vec<u8>) -> bool {
        let start = cells.len();
        cells.extend_from_slice(row);
        let (blocks, tail) = cells[start..].as_chunks_mut();
        let (last, mut all_known) = self.translate(padded(tail));
        tail.copy_from_slice(&last[..tail.len()]);
        for block in blocks {
            let known;
            (*block, known) = self.translate(*block);
            all_known &= known;
        }
        if !all_known.all() {
            cells.truncate(start);
        }
        all_known.all()
    }

    /// The cells of a block, and a mask of the symbols that are terrain.
    #[inline(always)]
    fn translate(self, block: [u8; BLOCK]) -> ([u8; BLOCK], u8x16) {
        let wall = find_byte(block, self.walls[0])
            | find_byte(block, self.walls[1])
            | find_byte(block, self.walls[2]);
        let door = find_byte(block, self.door);
        let cells = (wall & u8x16::splat(WALL)) | (door & u8x16::splat(DOOR));
        (cells.to_array(), wall | door | find_byte(block, b'.'))
    }
}

fn padded(tail: &[u8]) -> [u8; BLOCK] {
    let mut block = [b'.'; BLOCK];
    block[..tail.len()].copy_from_slice(tail);
    block
}
