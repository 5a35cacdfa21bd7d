use crate::Error;
use serde::{Deserialize, Serialize};
use std::fmt;
use wide::u8x16;

pub(crate) const FLOOR: u8 = 0;
pub(crate) const WALL: u8 = 1;
pub(crate) const DOOR: u8 = 2;

/// The most rows, and the most columns, of a board.
pub(crate) const MAX_SIDE: usize = 4096;

/// A place on a board, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(exports, derive(tsify::Tsify), tsify(type = "[row: number, col: number]"))]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The neighbour that is nearest to `target`.
    pub(crate) fn towards(self, target: Self) -> Self {
        let step = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        Self::new(step(self.row, target.row), step(self.col, target.col))
    }

    /// The cells after this one, up to and with `end`.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let next = move |cell: &Self| (*cell != end).then(|| cell.towards(end));
        std::iter::successors(next(&self), next)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self::new(row as usize, col as usize)
    }
}

impl From<Cell> for (u32, u32) {
    fn from(cell: Cell) -> Self {
        (cell.row as u32, cell.col as u32)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// A grid of floor, walls and doors, with a start, a finish and pins on distinct floor cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(exports, derive(tsify::Tsify))]
pub struct Board {
    rows: usize,
    cols: usize,
    /// Row-major: 0 floor, 1 wall, 2 door.
    #[cfg_attr(exports, tsify(type = "Uint8Array"))]
    cells: Vec<u8>,
    start: Option<Cell>,
    finish: Option<Cell>,
    /// The guards that the user placed.
    pins: Vec<Cell>,
}

impl Board {
    /// A board without markers. `cells` is row-major: 0 floor, 1 wall, 2 door.
    ///
    /// ```
    /// use queens_palace::{Board, Cell};
    ///
    /// // S X
    /// // . F
    /// let board = Board::new(2, 2, vec![0, 1, 0, 0])?
    ///     .with_markers(Some(Cell::new(0, 0)), Some(Cell::new(1, 1)), vec![])?;
    /// assert_eq!(board.finish(), Some(Cell::new(1, 1)));
    /// # Ok::<(), queens_palace::Error>(())
    /// ```
    pub fn new(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Self, Error> {
        check_shape(rows, cols, cells.len())?;
        if highest(&cells) > DOOR {
            let index = cells.iter().position(|&cell| cell > DOOR).unwrap_or_default();
            return Err(unknown_terrain(Cell::new(index / cols, index % cols)));
        }
        Ok(Self { rows, cols, cells, start: None, finish: None, pins: Vec::new() })
    }

    /// Replaces the start, the finish and the pins.
    pub fn with_markers(
        self,
        start: Option<Cell>,
        finish: Option<Cell>,
        pins: Vec<Cell>,
    ) -> Result<Self, Error> {
        let mut taken = vec![0u8; self.cells.len().div_ceil(8)];
        let mut claim = |name: &str, cell: Cell| {
            let fault = match self.contains(cell).then(|| self.index(cell)) {
                None => "is outside the board",
                Some(index) if self.cells[index] != FLOOR => "is not on floor",
                Some(index) if taken[index / 8] >> (index % 8) & 1 == 1 => {
                    "shares its cell with the start, the finish or a pin"
                }
                Some(index) => {
                    taken[index / 8] |= 1 << (index % 8);
                    return Ok(());
                }
            };
            Err(Error::board(format!("the {name} at {cell} {fault}")))
        };
        start.map_or(Ok(()), |cell| claim("start", cell))?;
        finish.map_or(Ok(()), |cell| claim("finish", cell))?;
        pins.iter().try_for_each(|&cell| claim("pin", cell))?;
        Ok(Self { start, finish, pins, ..self })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Row-major: 0 floor, 1 wall, 2 door.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn finish(&self) -> Option<Cell> {
        self.finish
    }

    /// The guards that the user placed.
    pub fn pins(&self) -> &[Cell] {
        &self.pins
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }
}

/// The highest of `bytes`, sixteen at a time.
fn highest(bytes: &[u8]) -> u8 {
    let (blocks, rest) = bytes.as_chunks::<16>();
    let lanes = blocks.iter().fold(u8x16::ZERO, |most, &block| most.max(block.into()));
    lanes.to_array().iter().chain(rest).fold(0, |most, &byte| most.max(byte))
}

/// Refuses a size past the limits. Call it before allocating for that size.
pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    if (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&cols) {
        return Ok(());
    }
    Err(Error::limit(format!("a board has 1 to {MAX_SIDE} rows and columns, not {rows}×{cols}")))
}

pub(crate) fn check_shape(rows: usize, cols: usize, cell_count: usize) -> Result<(), Error> {
    check_size(rows, cols)?;
    let expected = rows * cols;
    if cell_count == expected {
        return Ok(());
    }
    Err(Error::board(format!("a {rows}×{cols} board has {expected} cells, not {cell_count}")))
}

pub(crate) fn unknown_terrain(cell: Cell) -> Error {
    Error::board(format!("the cell at {cell} is not 0 (floor), 1 (wall) or 2 (door)"))
}
