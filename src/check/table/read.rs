//! A distance table, as programs print one.

use crate::check::printout::{self, Row, is_ruler, spread};
use crate::format::Fault;
use crate::text::{Quoted, counted, is_listed};
use crate::{Board, Cell};

/// What programs print for a cell that they never reached, besides a negative number.
const UNREACHED: &str = "inf infinity ∞ oo none null nil nan undefined";
/// What they print for a wall, or for such a cell.
const SIGNS: &str = "Xx#.-_?*+█";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Number(u64),
    Unreached,
    Sign,
    /// The letter of the start or the finish, in place of its number.
    Letter,
}

/// Each cell's entry, row-major.
pub(super) fn read_table(text: &str, board: &Board, start: Cell) -> Result<Vec<Entry>, Fault> {
    let size = (board.rows(), board.cols());
    let mut blocks: Vec<_> =
        printout::read(text)?.blocks.into_iter().map(|block| block.rows).collect();
    let has_number = |row: &Row| row.iter().any(|cell| cell.contains(char::is_numeric));
    blocks.retain(|block| block.iter().any(has_number));
    // A size or an answer may touch the table.
    let runs =
        blocks.iter().flat_map(|block| block.chunk_by(|above, below| above.len() == below.len()));
    let tables: Vec<_> =
        runs.filter_map(|rows| fitted(rows, size, start)).filter(has_number).take(2).collect();
    match (&tables[..], blocks.iter().max_by_key(|block| block.iter().map(Vec::len).sum::<usize>()))
    {
        ([cells], _) => {
            cells.iter().enumerate().map(|(index, cell)| entry(cell, index, board)).collect()
        }
        ([_, second, ..], _) => {
            Err(Fault::at(second[0], "a second table starts here; give only one"))
        }
        (_, Some(rows)) => Err(misfit(rows, size)),
        (_, None) => Err(Fault::at(text, "the table has no numbers")),
    }
}

/// The cells, if the rows are a table of this size.
fn fitted<'a>(rows: &[Row<'a>], (height, width): (usize, usize), start: Cell) -> Option<Row<'a>> {
    let mut rows = rows.to_vec();
    let is_run = |row: &Row| matches!(row[..], [run] if run.chars().count() == width);
    if width > 1 && rows.iter().take(height).all(is_run) {
        rows.retain(is_run);
        rows.iter_mut().for_each(spread);
    }
    // Tabs may indent a row, and a separator may close it.
    for edge in [rows[0].len().checked_sub(1)?, 0] {
        if rows[0].len() > width && rows.iter().all(|row| row.get(edge) == Some(&"")) {
            rows.iter_mut().for_each(|row| _ = row.remove(edge));
        }
    }
    if rows.len() == 1 && rows[0].len() == height * width {
        return rows.pop();
    }
    let (top, left) = match (rows.len().checked_sub(height)?, rows[0].len().checked_sub(width)?) {
        (0, 0) => (0, 0),
        (1, 0) if width > 2 && is_ruler(rows[0].iter().copied()) => (1, 0),
        (0, 1) if is_ruler(rows.iter().map(|row| row[0])) => (0, 1),
        (1.., 1..) => table_start(&rows, (height, width), start).map(|first| (first, first))?,
        _ => return None,
    };
    Some(rows[top..][..height].iter().flat_map(|row| &row[left..][..width]).copied().collect())
}

/// The table's first row and column in a larger array, whose other cells hold one value or labels.
fn table_start(rows: &[Row], (height, width): (usize, usize), start: Cell) -> Option<usize> {
    let has_margin = |&first: &usize| {
        let all = rows
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.iter().enumerate().map(move |it| (row, it)));
        let is_inside = |row, col| {
            (first..first + height).contains(&row) && (first..first + width).contains(&col)
        };
        let mut outside =
            all.filter(|&(row, (col, _))| !is_inside(row, col)).map(|(_, (_, cell))| cell);
        let value = outside.next();
        outside.all(|cell| Some(cell) == value)
    };
    let is_labelled = (rows.len(), rows[0].len()) == (height + 1, width + 1)
        && is_ruler(rows[0][1..].iter().copied())
        && is_ruler(rows[1..].iter().map(|row| row[0]));
    let lacks_zero = |first: &usize| !is_listed(rows[start.row + first][start.col + first], "0 S");
    if is_labelled { Some(1) } else { [1, 0].into_iter().filter(has_margin).min_by_key(lacks_zero) }
}

fn misfit(rows: &[Row], (height, width): (usize, usize)) -> Fault {
    fn place<'a>(row: &Row<'a>) -> &'a str {
        row.first().copied().unwrap_or_default()
    }
    let own = rows[0].len();
    if let Some(odd) = rows.iter().find(|row| row.len() != own) {
        let cells = counted(odd.len(), "cell");
        return Fault::worded(
            place(odd),
            format_args!("this row has {cells}, but the first has {own}"),
        );
    }
    let swapped =
        if (rows.len(), own) == (width, height) { "; rows and columns look swapped" } else { "" };
    let (lines, cells) = (counted(rows.len(), "row"), counted(own, "cell"));
    let due = counted(height, "row");
    let cause = format_args!(
        "the table has {lines} of {cells}, but the board has {due} of {width}{swapped}"
    );
    Fault::worded(place(&rows[0]), cause)
}

fn entry(cell: &str, index: usize, board: &Board) -> Result<Entry, Fault> {
    let is_end =
        [board.start(), board.finish()].into_iter().flatten().any(|end| board.index(end) == index);
    match cell.parse::<f64>() {
        _ if is_listed(cell, UNREACHED) => Ok(Entry::Unreached),
        _ if cell.chars().all(|sign| SIGNS.contains(sign)) => Ok(Entry::Sign),
        Ok(number) if number < 0.0 => Ok(Entry::Unreached),
        Ok(number) if number.fract() == 0.0 => Ok(Entry::Number(number as u64)),
        _ if is_end && cell.parse().is_ok_and(char::is_alphabetic) => Ok(Entry::Letter),
        _ => Err(Fault::worded(cell, format_args!("{} is not a count of moves", Quoted(cell)))),
    }
}
