use crate::document::Block;
use crate::word::words;
use crate::{Board, Cell};
use serde::{Deserialize, Serialize, Serializer};

/// A byte for each cell of a window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(page_exports, derive(tsify::Tsify), tsify(type = "Uint8Array"))]
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

words! {
    /// How much there is room to draw.
    Detail {
        /// Guards and long paths are painted as cells.
        Pixels = "pixels",
        Shapes = "shapes",
        /// Also what is written in each cell.
        Marks = "marks",
    }
}

/// The part of the board in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct CellWindow {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
    /// Zoomed far out, one pixel stands for this many cells each way.
    pub stride: usize,
    pub detail: Detail,
    /// A room gets a badge if it has this many rows and columns.
    pub badged: usize,
    /// Whether the picture may be on its way to the step, and so needs its cause.
    pub moving: bool,
}

impl CellWindow {
    pub(super) fn around(Cell { row: top, col: left }: Cell) -> Self {
        Self {
            top,
            left,
            rows: 1,
            cols: 1,
            stride: 1,
            detail: Detail::Shapes,
            badged: 0,
            moving: false,
        }
    }

    pub(super) fn over(board: &Board) -> Self {
        Self { rows: board.rows(), cols: board.cols(), ..Self::around(Cell::new(0, 0)) }
    }

    /// Whether it has any cells, and all of them are on the board.
    pub fn fits(&self, board: &Board) -> bool {
        let sides = [(self.top, self.rows, board.rows()), (self.left, self.cols, board.cols())];
        self.stride > 0
            && sides
                .iter()
                .all(|&(from, count, most)| count > 0 && from.saturating_add(count) <= most)
    }

    pub(super) fn width(&self) -> usize {
        self.cols.div_ceil(self.stride)
    }

    #[inline(always)]
    pub(super) fn pixel(&self, cell: Cell) -> Option<usize> {
        let row = cell.row.checked_sub(self.top).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.left).filter(|&col| col < self.cols)?;
        Some(row / self.stride * self.width() + col / self.stride)
    }

    #[inline(always)]
    pub(super) fn holds(&self, cell: Cell) -> bool {
        self.meets(Block(cell, cell))
    }

    #[inline(always)]
    pub(super) fn meets(&self, Block(first, last): Block) -> bool {
        (first.row < self.top + self.rows && self.top <= last.row)
            && (first.col < self.left + self.cols && self.left <= last.col)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..self.top + self.rows).flat_map(move |row| {
            (self.left..self.left + self.cols).map(move |col| Cell::new(row, col))
        })
    }
}
