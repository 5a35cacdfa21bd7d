//! Guards on a board.

use crate::board::{FLOOR, check_size};
use crate::{Board, Cell, Error};

/// The most cells in the boards of all placements together, since each is judged on its own.
const MOST_CELLS: usize = 1 << 25;

pub struct Placed {
    pub board: Board,
    pub guards: Vec<Cell>,
}

#[derive(Default)]
pub struct Placements {
    /// One or more.
    pub all: Vec<Placed>,
    /// How the text was read, where another reading was possible.
    pub note: Option<String>,
    cells: usize,
}

impl Placements {
    pub fn add(&mut self, board: Board, guards: Vec<Cell>) -> Result<(), Error> {
        self.cells += board.cells().len();
        if self.cells > MOST_CELLS {
            return Err(Error::limit(
                "too many placements: together they may have 33 million cells",
            ));
        }
        self.all.push(Placed { board, guards });
        Ok(())
    }
}

pub(super) fn open_square(side: usize) -> Result<Board, Error> {
    check_size(side, side)?;
    Board::new(side, side, vec![FLOOR; side * side])
}
