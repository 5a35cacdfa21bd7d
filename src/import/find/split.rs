//! A line split into cells, as far as it and its neighbours tell.

use crate::import::grid::Spellings;
use crate::import::hints::Hints;
use crate::import::line::{Form, Line, is_cell, is_field, is_mostly, is_prose, numbers, width};
use crate::tokenizer::{Gap, cells};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    Blank,
    Words,
    /// Every character is a cell.
    Compact,
    /// Spaces part the cells.
    Spaced,
    /// Commas, semicolons or tabs part the cells, and a cell may be empty.
    Sheet,
    /// The items of an array.
    Items,
    /// Spaces are part of the picture.
    Drawn,
}

pub(super) struct Row<'a> {
    pub line: &'a Line,
    pub split: Split,
    /// A character for each cell.
    pub cells: String,
    pub width: usize,
    /// If it holds a few numbers and nothing else, it may be a size or coordinates.
    pub numbers: Option<Vec<usize>>,
}

impl Row<'_> {
    pub fn has_cells(&self) -> bool {
        !matches!(self.split, Split::Blank | Split::Words)
    }

    pub fn set(&mut self, split: Split, cells: String) {
        (self.split, self.width, self.cells) = (split, width(&cells), cells);
    }
}

pub(super) fn split_all<'a>(
    lines: &'a [Line],
    hints: &Hints,
    spellings: &mut Spellings,
) -> Vec<Row<'a>> {
    let mut rows: Vec<_> =
        lines.iter().map(|line| split(line, hints.chooses(line.number), spellings)).collect();
    rescue_letters(&mut rows);
    // In a sheet, `1,,` is a row of one wall, unless it counts the boards above a size.
    let mut is_above_size = false;
    for row in rows.iter_mut().rev() {
        let is_size = row.numbers.iter().flatten().any(|&number| number > 1);
        let is_padded = row.split == Split::Sheet
            && (row.width == 1 || row.width > 2 && row.cells.contains(' '));
        if is_padded && (row.cells.trim_end().contains(' ') || !is_size && !is_above_size) {
            row.numbers = None;
        }
        is_above_size = is_size && row.numbers.as_ref().is_some_and(|size| size.len() == 2);
    }
    rows
}

/// A line that the user has `chosen` for the grid is neither words nor a size.
fn split<'a>(line: &'a Line, is_chosen: bool, spellings: &mut Spellings) -> Row<'a> {
    let text = line.text.trim();
    let mut symbols = |gap| cells(&line.text, gap).map(|cell| spellings.symbol(cell)).collect();
    let spaced = || cells(text, Gap::Blanks);
    let is_spelled_out =
        || spaced().nth(2).is_some() && !text.contains(char::is_numeric) && spaced().all(is_field);
    let is_words = is_prose(text) && (text.contains(['=', ':']) || !spaced().all(is_cell));
    let (split, cells): (_, String) = match line.form {
        Form::Items => (Split::Items, symbols(Gap::Separator(b'\t'))),
        Form::Sheet(separator) => (Split::Sheet, symbols(Gap::Separator(separator))),
        form if text.is_empty() && form != Form::Quoted => (Split::Blank, String::new()),
        _ if is_words && is_spelled_out() => (Split::Spaced, symbols(Gap::Blanks)),
        _ if is_words && !is_chosen => (Split::Words, String::new()),
        _ if is_words => match Gap::of(text, text.contains('\t')) {
            Gap::Nothing => (Split::Compact, text.into()),
            Gap::Blanks => (Split::Spaced, symbols(Gap::Blanks)),
            separator => (Split::Sheet, symbols(separator)),
        },
        form if !text.contains([' ', '\t']) && (form == Form::Plain || text == line.text) => {
            let row = text.strip_suffix([',', ';']).filter(|row| !row.contains([',', ';']));
            (Split::Compact, row.unwrap_or(text).into())
        }
        _ if !text.is_empty() && spaced().all(is_cell) => (Split::Spaced, symbols(Gap::Blanks)),
        _ => (Split::Drawn, line.text.clone()),
    };
    let may_count = match line.form {
        Form::Items => width(&cells) == 2,
        form => form != Form::Quoted,
    };
    // A long run of digits is a row.
    let is_row =
        split == Split::Compact && cells.len() > 3 && !cells.contains(['x', 'X', '×', '(']);
    let numbers = numbers(text).filter(|_| may_count && !is_row && !is_chosen);
    Row { line, split, width: width(&cells), cells, numbers }
}

/// A row of letters may look like a word. Lines of its width around it tell that it is none.
fn rescue_letters(rows: &mut [Row]) {
    let solid = |row: &Row| {
        let text = row.line.text.trim();
        let is_solid =
            matches!(row.split, Split::Compact | Split::Words) && !text.contains([' ', ':']);
        is_solid.then(|| width(text))
    };
    for run in
        rows.chunk_by_mut(|above, below| solid(above).is_some() && solid(above) == solid(below))
    {
        let words = run.iter().filter(|row| row.split == Split::Words).count();
        if words == 0 || run.len() < 2 {
            continue;
        }
        let known: String = run.iter().flat_map(|row| row.cells.chars()).take(4096).collect();
        let is_lettered = words > 1 && run.len() > 2;
        let last = run.len() - 1;
        for (index, row) in run.iter_mut().enumerate().filter(|(_, row)| row.split == Split::Words)
        {
            let text = row.line.text.trim();
            if is_lettered || index % last != 0 || is_mostly(text, |mark| known.contains(mark)) {
                row.set(Split::Compact, text.into());
            }
        }
    }
}
