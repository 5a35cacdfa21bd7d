//! Placements of guards, as programs print them: marked boards, coordinates, or columns.

mod marked;
mod numbers;
mod placed;

pub use placed::{Placed, Placements};

use super::printout::{self, Block, Printout, Row, spread};
use crate::document::read_text;
use crate::format::{Fault, Legend, format_board};
use crate::guard_check::check_alone;
use crate::{Board, Error, ErrorKind, Guard};
use numbers::{First, Lists};

/// What the text does not say itself.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    /// Without it, the text must draw a room, or be for an open square.
    pub room: Option<&'a Board>,
    pub guard: Guard,
    pub legend: Option<&'a Legend>,
    /// The number of the first row and column.
    pub base: Option<u8>,
}

/// An error of the kind `Option` asks for the `base`.
pub fn read_placements(text: &str, setting: Setting) -> Result<Placements, Error> {
    if text.trim().is_empty() {
        return Err(Error::text("the placement is empty"));
    }
    // A board with a legend of its own is first written in our symbols.
    let figures = read_text(text, &setting.legend.cloned().unwrap_or_default()).unwrap_or_default();
    let is_respelled =
        figures.iter().any(|it| it.legend.is_some() && !it.document.board.pins().is_empty());
    let respelled: String = figures
        .iter()
        .filter(|_| is_respelled)
        .map(|it| format_board(&it.document.board) + "\n\n")
        .collect();
    let text = if is_respelled { &respelled } else { text };
    let locate = |fault: Fault| fault.locate(text, 1);
    let Printout { blocks, skipped } = printout::read(text).map_err(locate)?;
    let (mut pictures, mut lists) = (Vec::new(), Vec::new());
    for Block { rows, is_loose } in blocks {
        for mut rows in parts(rows) {
            match rows.iter().all(numbers::is_numbers)
                && !numbers::is_matrix(&mut rows, setting.room)
            {
                true => lists.push(Block { rows, is_loose }),
                false => pictures.push(rows),
            }
        }
    }
    // A program may print its guards in both ways. A picture needs no guess at how it counts.
    if let Some(placements) = marked::read(&pictures, setting.room).map_err(locate)? {
        return Ok(placements);
    }
    let has_numbers =
        |row: &&Row| row.windows(2).any(|pair| pair.iter().all(|it| it.parse::<u32>().is_ok()));
    let worded = skipped.or(pictures
        .iter()
        .flatten()
        .filter(|row| row.len() < 6)
        .find(has_numbers)
        .map(|row| row[0]));
    if let Some(line) = worded.filter(|_| !lists.is_empty()) {
        let cause = "these numbers may be a guard; delete them, or the words beside them";
        return Err(locate(Fault::at(line, cause)));
    }
    let is_count = |block: &Block| matches!(&block.rows[..], [row] if row.len() <= 2);
    if lists.is_empty() || !pictures.is_empty() && lists.iter().all(is_count) {
        let forms = "mark each on a board with Q, or write each as two numbers, such as 0 2";
        return Err(Error::text(format!("no guards were found; {forms}")));
    }
    let read = |is_col_first| {
        read_lists(&Lists::read(&lists, setting.room, is_col_first).map_err(locate)?, setting, text)
    };
    match numbers::order(text) {
        First::Row => read(false),
        First::Column => read(true),
        First::X => match (read(false), read(true)) {
            (Ok(one), Ok(other)) if differ(&one, &other, setting.guard) => Err(Error::text(
                "x may be the row or the column, and the verdicts differ; name them row and col",
            )),
            (Err(refusal), Ok(other)) if refusal.kind() != ErrorKind::Option => Ok(other),
            (one, _) => one,
        },
    }
}

fn read_lists(lists: &Lists, setting: Setting, text: &str) -> Result<Placements, Error> {
    let read = |base| lists.place(base).map_err(|fault| fault.locate(text, 1));
    let base = setting.base.or(lists.base());
    let placed = read(base.unwrap_or(0))?;
    if base.is_none() && differ(&placed, &read(1)?, setting.guard) {
        let cause = "the verdict depends on whether rows and columns count from 0 or from 1";
        return Err(Error::option(cause));
    }
    Ok(placed)
}

/// Whether two readings of a text get different verdicts.
fn differ(one: &Placements, other: &Placements, guard: Guard) -> bool {
    let verdict = |placed: &Placed| {
        let check = check_alone(&placed.board, &placed.guards, guard);
        (check.clashes.len(), check.misplaced.len())
    };
    !one.all.iter().map(verdict).eq(other.all.iter().map(verdict))
}

/// Parts the rows of a picture from the lines of numbers that touch it.
fn parts(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    rows.iter_mut().filter(|row| !numbers::is_numbers(row)).for_each(spread);
    let is_alike = |above: &Row, below: &Row| {
        above.len() == below.len() || numbers::is_numbers(above) == numbers::is_numbers(below)
    };
    rows.chunk_by(is_alike).map(<[Row]>::to_vec).collect()
}
