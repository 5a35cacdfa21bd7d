//! A line split into cells, as far as it and its neighbours tell.

use crate::import::grid::Spellings;
use crate::import::line::{Form, Line, is_cell, is_mostly, is_number, is_prose, numbers, width};
use crate::text::unquote;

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

    fn set(&mut self, split: Split, cells: String) {
        (self.split, self.width, self.cells) = (split, width(&cells), cells);
    }
}

pub(super) fn split_all<'a>(lines: &'a [Line], spellings: &mut Spellings) -> Vec<Row<'a>> {
    let has_tabs = |line: &Line| {
        line.form == Form::Plain
            && line.text.trim().contains('\t')
            && numbers(&line.text).is_none_or(|all| all.len() > 2)
    };
    // Without a tab between two cells, tabs are indentation.
    let tabs = lines.iter().any(|line| has_tabs(line) && is_sheet_row(&line.text, '\t'));
    let mut rows: Vec<_> = lines.iter().map(|line| split(line, tabs, spellings)).collect();
    rescue_letters(&mut rows);
    let is_picture = |row: &Row| {
        matches!(row.split, Split::Compact | Split::Spaced | Split::Drawn) && row.numbers.is_none()
            || row.line.form == Form::Quoted && row.split != Split::Words
    };
    for stretch in rows.chunk_by_mut(|above, below| is_picture(above) && is_picture(below)) {
        if is_picture(&stretch[0]) && is_drawn(stretch) {
            stretch.iter_mut().for_each(|row| row.set(Split::Drawn, row.line.text.clone()));
        }
    }
    rows
}

fn split<'a>(line: &'a Line, tabs: bool, spellings: &mut Spellings) -> Row<'a> {
    let text = line.text.trim();
    let mut symbols = |fields: &mut dyn Iterator<Item = &str>| -> String {
        fields.map(|field| spellings.symbol(field)).collect()
    };
    let separators = [(',', text), (';', text), ('\t', if tabs { &line.text } else { "" })];
    let sheet = separators.into_iter().find(|&(mark, text)| is_sheet_row(text, mark));
    let (split, cells) = if line.form == Form::Items {
        (Split::Items, symbols(&mut line.text.split('\t')))
    } else if let Some((mark, text)) = sheet {
        (Split::Sheet, symbols(&mut fields(text, mark)))
    } else if text.is_empty() && line.form != Form::Quoted {
        (Split::Blank, String::new())
    } else if is_prose(text) && (text.contains(['=', ':']) || !text.split_whitespace().all(is_cell))
    {
        (Split::Words, String::new())
    } else if !text.contains([' ', '\t']) && (line.form == Form::Plain || text == line.text) {
        let row = text.strip_suffix([',', ';']).filter(|row| !row.contains([',', ';']));
        (Split::Compact, row.unwrap_or(text).into())
    } else if text.split_whitespace().all(is_cell) && !text.is_empty() {
        (Split::Spaced, symbols(&mut text.split_whitespace()))
    } else {
        (Split::Drawn, line.text.clone())
    };
    let may_count = line.form == Form::Plain || width(&cells) == 2 && line.form == Form::Items;
    // A long run of digits is a row.
    let is_row =
        split == Split::Compact && cells.len() > 3 && !cells.contains(['x', 'X', '×', '(']);
    let numbers = numbers(text).filter(|_| may_count && !is_row);
    Row { line, split, width: width(&cells), cells, numbers }
}

/// A quoted field may hold the separator.
fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let is_end = move |mark| {
        in_quotes ^= mark == '"';
        mark == separator && !in_quotes
    };
    text.split(is_end)
        .map(|field| if field.len() < 2 { field.trim() } else { unquote(field.trim()).trim() })
}

/// Whether the fields are cells, but for a label or a note.
fn is_sheet_row(text: &str, separator: char) -> bool {
    if !text.contains(separator) {
        return false;
    }
    let (mut empty, mut cells, mut others) = (0, 0, 0);
    for field in fields(text, separator).take(64) {
        match field {
            "" => empty += 1,
            _ if is_cell(field) => cells += 1,
            _ => others += 1,
        }
    }
    let mut all = fields(text, separator);
    let is_labelled = all.next().is_some_and(|first| !is_cell(first));
    // `start,0,2` names a cell, and `Palace,,` is a title.
    let is_named =
        is_labelled && (cells == 0 || cells <= 2 && all.all(|at| at.is_empty() || is_number(at)));
    others == 0 || !is_named && others <= 2 && cells + empty >= 2 && cells + empty > others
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

/// Whether the spaces in these lines are cells, as opposed to gaps between cells.
fn is_drawn(stretch: &[Row]) -> bool {
    let has = |split| stretch.iter().any(|row| row.split == split);
    let spaced = || stretch.iter().filter(|row| row.split == Split::Spaced);
    let span = |row: &Row| width(row.line.text.trim());
    let has_wide_gap = spaced().any(|row| row.line.text.trim().contains("  "));
    let is_uneven = stretch.iter().any(|row| row.width != stretch[0].width);
    let longest = spaced().map(span).max().unwrap_or(0);
    let has_solid_row = stretch.iter().any(|row| {
        row.split == Split::Compact && row.width >= longest && !row.cells.starts_with("==")
    });
    let is_indented = |row: &Row| row.line.text.starts_with(' ');
    has(Split::Drawn)
        || has(Split::Spaced) && (has_solid_row || has_wide_gap && is_uneven)
        || is_uneven && stretch.iter().any(is_indented) && !stretch.iter().all(is_indented)
}
