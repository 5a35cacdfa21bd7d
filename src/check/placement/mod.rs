//! Placements of guards, as programs print them: marked boards, coordinates, or columns.

mod marked;
mod numbers;
mod placed;

pub use placed::{Placed, Placements};

use super::printout::{self, Block, Row, spread};
use crate::format::Fault;
use crate::guard_check::check_alone;
use crate::{Board, Error, Guard};
use numbers::Lists;

/// What the text does not say itself.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    /// Without it, the text must draw a room, or be for an open square.
    pub room: Option<&'a Board>,
    pub guard: Guard,
    /// The number of the first row and column.
    pub base: Option<u8>,
}

/// An error of the kind `Option` asks for the `base`.
pub fn read_placements(text: &str, setting: Setting) -> Result<Placements, Error> {
    if text.trim().is_empty() {
        return Err(Error::text("the placement is empty"));
    }
    let locate = |fault: Fault| fault.locate(text, 1);
    let (mut pictures, mut lists) = (Vec::new(), Vec::new());
    for block in printout::read(text).map_err(locate)? {
        for mut rows in parts(block) {
            match rows.iter().all(numbers::is_numbers)
                && !numbers::is_matrix(&mut rows, setting.room)
            {
                true => lists.push(rows),
                false => pictures.push(rows),
            }
        }
    }
    // A program may print its guards in both ways, and a picture is never in doubt.
    if let Some(placements) = marked::read(&pictures, setting.room).map_err(locate)? {
        return Ok(placements);
    }
    let is_count = |rows: &Block| matches!(&rows[..], [row] if row.len() <= 2);
    if lists.is_empty() || !pictures.is_empty() && lists.iter().all(is_count) {
        let forms = "mark each on a board with Q, or give a row and a column for each";
        return Err(Error::text(format!("no guards were found; {forms}")));
    }
    let is_col_first = numbers::names_column_first(text);
    let lists = Lists::read(lists, setting.room, is_col_first).map_err(locate)?;
    let read = |base| lists.place(base).map_err(locate);
    let placed = read(setting.base.or(lists.base()).unwrap_or(0))?;
    let verdict = |placed: &Placed| {
        let check = check_alone(&placed.board, &placed.guards, setting.guard);
        (check.clashes.len(), check.misplaced.len())
    };
    if setting.base.or(lists.base()).is_none()
        && !placed.all.iter().map(verdict).eq(read(1)?.all.iter().map(verdict))
    {
        return Err(Error::option(
            "the verdict depends on whether rows and columns count from 0 or from 1",
        ));
    }
    Ok(placed)
}

/// Parts the rows of a picture from the lines of numbers that touch it.
fn parts(mut block: Block) -> Vec<Block> {
    block.iter_mut().filter(|row| !numbers::is_numbers(row)).for_each(spread);
    let is_alike = |above: &Row, below: &Row| {
        above.len() == below.len() || numbers::is_numbers(above) == numbers::is_numbers(below)
    };
    block.chunk_by(is_alike).map(<[Row]>::to_vec).collect()
}
