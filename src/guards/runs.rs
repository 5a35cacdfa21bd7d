//! Splits the floor into runs, and joins those that touch in neighbouring rows.
//!
//! Rows are read as bits, 64 cells at a time: on rubble, a branch for each cell or a merge of two
//! lists of runs would be mispredicted at every step.

use crate::Board;
use crate::board::FLOOR;
use wide::u8x16;

/// An unbroken stretch of floor in one row: the columns `start..end`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub row: u16,
    pub start: u16,
    pub end: u16,
}

/// 64 cells of a row.
#[derive(Clone, Copy, Default)]
struct Word {
    floor: u64,
    /// The first cell of each run.
    starts: u64,
    /// The runs of the board that start before these cells.
    runs_before: u32,
}

impl Word {
    /// The run of the last cell in `cells`, a mask that reaches down to the first.
    #[inline(always)]
    fn run_at(self, cells: u64) -> u32 {
        self.runs_before + (self.starts & cells).count_ones() - 1
    }
}

/// Every run in reading order, and for each an earlier run of its room, or itself if it is first.
pub(super) fn joined_runs(board: &Board) -> (Vec<Run>, Vec<u32>) {
    let (mut runs, mut parents) = (Vec::new(), Vec::new());
    // A word past the last cell ends every run.
    let mut row_above = vec![Word::default(); board.cols() / 64 + 1];
    for (row, cells) in board.cells().chunks(board.cols()).enumerate() {
        let (mut ended, mut floor_carry, mut touch_carry) = (runs.len(), 0, 0);
        for (index, above) in row_above.iter_mut().enumerate() {
            let floor = floor_bits(&cells[64 * index..]);
            let after_floor = floor << 1 | floor_carry;
            let here = Word { floor, starts: floor & !after_floor, runs_before: runs.len() as u32 };
            let col = |bits: u64| (64 * index) as u16 + bits.trailing_zeros() as u16;
            let (mut starts, mut ends) = (here.starts, after_floor & !floor);
            while starts != 0 {
                parents.push(runs.len() as u32);
                runs.push(Run { row: row as u16, start: col(starts), end: 0 });
                starts &= starts - 1;
            }
            while ends != 0 {
                runs[ended].end = col(ends);
                ended += 1;
                ends &= ends - 1;
            }
            let touching = floor & above.floor;
            let mut contacts = touching & !(touching << 1 | touch_carry);
            while contacts != 0 {
                let cells = contacts ^ (contacts - 1);
                let one = root(&mut parents, above.run_at(cells));
                let other = root(&mut parents, here.run_at(cells));
                parents[one.max(other) as usize] = one.min(other);
                contacts &= contacts - 1;
            }
            (*above, floor_carry, touch_carry) = (here, floor >> 63, touching >> 63);
        }
    }
    (runs, parents)
}

/// A bit for each of the first 64 cells that is floor.
#[inline(always)]
fn floor_bits(cells: &[u8]) -> u64 {
    let (blocks, rest) = cells[..cells.len().min(64)].as_chunks::<16>();
    let mut bits = 0;
    for &cell in rest.iter().rev() {
        bits = bits << 1 | u64::from(cell == FLOOR);
    }
    for &block in blocks.iter().rev() {
        bits = bits << 16 | u8x16::from(block).cmp_eq(u8x16::splat(FLOOR)).move_mask() as u64;
    }
    bits
}

/// The first run of a room so far. Two steps nearly always reach it, so they are taken unasked.
#[inline(always)]
fn root(parents: &mut [u32], mut run: u32) -> u32 {
    loop {
        let grandparent = parents[parents[run as usize] as usize];
        parents[run as usize] = grandparent;
        run = grandparent;
        if parents[run as usize] == run {
            return run;
        }
    }
}
