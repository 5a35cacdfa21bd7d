//! Sets of cells in an 8×8 tile, each in one `u64`: bit `8 * col + row`.
//!
//! A byte is a column because a board's rows then become tiles, and tiles become rows of
//! distances, by shifting bits within bytes: eight or sixteen cells an instruction.

use super::piece::Step;
use crate::board::WALL;
use crate::{Board, Cell};
use bytemuck::{cast, cast_slice_mut};
use wide::{u8x16, u64x2};

const _: () = assert!(cfg!(target_endian = "little"), "a tile's first byte must be its column 0");

/// The top row of a tile.
pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;

/// The same cells in both lanes. Built for size, `u64x2::splat` goes through memory and stalls.
#[inline(always)]
pub const fn twice(cells: u64) -> u64x2 {
    u64x2::new([cells, cells])
}

/// Numbers the tiles of a board row by row. A ring of wall tiles spares every test for the edge.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// From a tile to the one below it.
    pub stride: usize,
    pub count: usize,
}

impl Tiling {
    pub fn of(board: &Board) -> Self {
        let stride = board.cols().div_ceil(8) + 2;
        Self { stride, count: stride * (board.rows().div_ceil(8) + 2) }
    }

    /// The tile and the bit of a cell, which may be up to 8 cells outside the board.
    #[inline(always)]
    pub fn locate(self, cell: Cell) -> (usize, usize) {
        let (row, col) = (cell.row.wrapping_add(8), cell.col.wrapping_add(8));
        (row / 8 * self.stride + col / 8, col % 8 * 8 + row % 8)
    }

    /// The inverse of [`Self::locate`].
    pub fn cell(self, tile: usize, bit: usize) -> Cell {
        Cell::new(tile / self.stride * 8 + bit % 8 - 8, tile % self.stride * 8 + bit / 8 - 8)
    }

    #[inline(always)]
    pub fn neighbour(self, tile: usize, (down, right): Step) -> usize {
        tile.wrapping_add_signed(down as isize * self.stride as isize + right as isize)
    }

    /// The floor and doors of each tile.
    pub fn passable(self, board: &Board) -> Vec<u64> {
        let (cols, mut tiles) = (board.cols(), vec![0; self.count]);
        let bands = board.cells().chunks(8 * cols);
        for (band, tiles) in bands.zip(tiles.chunks_mut(self.stride).skip(1)) {
            let (pairs, rest) =
                cast_slice_mut::<u64, u8>(&mut tiles[1..])[..cols].as_chunks_mut::<16>();
            for (row, cells) in band.chunks(cols).enumerate() {
                let (blocks, last) = cells.as_chunks::<16>();
                let (wall, bit) = (u8x16::new([WALL; 16]), cast::<_, u8x16>(twice(TOP_ROW << row)));
                for (pair, &block) in pairs.iter_mut().zip(blocks) {
                    *pair =
                        (u8x16::new(*pair) | u8x16::new(block).cmp_eq(wall) & bit ^ bit).to_array();
                }
                for (column, &cell) in rest.iter_mut().zip(last) {
                    *column |= u8::from(cell != WALL) << row;
                }
            }
        }
        tiles
    }
}

/// `cells` moved by any step, without those that leave the tile.
#[inline(always)]
pub const fn shift(cells: u64, (down, right): Step) -> u64 {
    if down.abs() > 7 || right.abs() > 7 {
        return 0;
    }
    let rows = if down < 0 { 0xffu8 >> -down } else { 0xffu8 << down };
    let bits = 8 * right + down;
    (if bits < 0 { cells >> -bits } else { cells << bits }) & (rows as u64 * TOP_ROW)
}

/// Those of `cells` that `step` takes into the tile `towards`, as cells of that tile.
#[inline(always)]
pub const fn cross(cells: u64, step: Step, towards: Step) -> u64 {
    shift(cells, (step.0 - 8 * towards.0, step.1 - 8 * towards.1))
}

/// One of the eight directions of a slide, in the form that a fill needs.
#[derive(Clone, Copy)]
pub struct Direction {
    /// The cells that a step from within the tile can land on.
    inner: u64,
    /// A step as a rotation of the bits, which unlike a shift has one form for all directions.
    turn: u32,
}

impl Direction {
    pub const fn new(step: Step) -> Self {
        Self { inner: shift(!0, step), turn: (8 * step.1 + step.0) as u32 % 64 }
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        Self { inner: self.inner.rotate_right(self.turn), turn: 64 - self.turn }
    }

    /// `cells` one step on, without those that leave the tile.
    #[inline(always)]
    pub const fn step(self, cells: u64) -> u64 {
        cells.rotate_left(self.turn) & self.inner
    }

    /// `rays`, and all that they reach within the tile by sliding over `open` cells.
    ///
    /// Kogge and Stone's doubling: 1, 2 and 4 steps add up to every length below 8.
    #[inline(always)]
    pub const fn fill(self, mut rays: u64, open: u64) -> u64 {
        let mut clear = open & self.inner;
        rays |= clear & rays.rotate_left(self.turn);
        clear &= clear.rotate_left(self.turn);
        rays |= clear & rays.rotate_left(2 * self.turn);
        clear &= clear.rotate_left(2 * self.turn);
        rays | clear & rays.rotate_left(4 * self.turn)
    }
}
