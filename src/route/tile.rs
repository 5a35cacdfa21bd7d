//! Sets of cells in an 8×8 tile, each in one `u64`: bit `8 * col + row`.
//!
//! A byte is a column because a board's rows then become tiles, and tiles become rows of
//! distances, by shifting bits within bytes: eight or sixteen cells an instruction.

use super::piece::Step;
use crate::board::WALL;
use crate::{Board, Cell};

/// The top row of a tile.
pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;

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
        let mut tiles = vec![0; self.count];
        let bands = board.cells().chunks(8 * board.cols());
        for (band, tiles) in bands.zip(tiles.chunks_mut(self.stride).skip(1)) {
            for (row, cells) in band.chunks(board.cols()).enumerate() {
                let (eights, rest) = cells.as_chunks::<8>();
                let mut last = [WALL; 8];
                last[..rest.len()].copy_from_slice(rest);
                // Of floor, wall and door, only a wall has its lowest bit set.
                let pack = |cells: [u8; 8]| (!u64::from_le_bytes(cells) & TOP_ROW) << row;
                for (tile, &cells) in tiles[1..].iter_mut().zip(eights) {
                    *tile |= pack(cells);
                }
                tiles[1 + eights.len()] |= pack(last);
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
