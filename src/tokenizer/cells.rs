//! A row cut into cells. An empty cell is kept, so a sheet keeps its shape.

use crate::text::{first, is_blank, is_one_character, span, trim, unquote, until};

/// What stands between two cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gap {
    /// Every character is a cell, and so is a space.
    Nothing,
    Blanks,
    /// A comma, a semicolon or a tab.
    Separator(u8),
}

impl Gap {
    /// The gap of a row. Only the rows together can tell if `tabs` separate cells.
    pub fn of(row: &str, tabs: bool) -> Self {
        match until(row, is_separator).1.bytes().next() {
            Some(separator) => Self::Separator(separator),
            None if tabs => Self::Separator(b'\t'),
            None if trim(row).contains(is_blank) => Self::Blanks,
            None => Self::Nothing,
        }
    }
}

pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}

/// A spreadsheet pads a short line with separators.
pub(crate) fn is_padding(character: char) -> bool {
    is_blank(character) || is_separator(character)
}

/// The cells of a row, without their quotes.
pub(crate) fn cells(row: &str, gap: Gap) -> Cells<'_> {
    Cells { rest: Some(row), gap }
}

#[derive(Clone)]
pub(crate) struct Cells<'a> {
    rest: Option<&'a str>,
    gap: Gap,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (cell, rest) = match self.gap {
            Gap::Nothing => first(rest),
            Gap::Blanks => until(rest.trim_start_matches(is_blank), is_blank),
            Gap::Separator(separator) => {
                // A quoted cell may hold the separator.
                let mut in_quotes = false;
                let end = rest.bytes().position(|byte| {
                    in_quotes ^= byte == b'"';
                    byte == separator && !in_quotes
                });
                self.rest = end.map(|end| &rest[end + 1..]);
                let cell = &rest[..end.unwrap_or(rest.len())];
                let is_bare = matches!(cell.as_bytes(), [] | [b'!'..=b'~']);
                return Some(if is_bare { cell } else { trim(unquote(trim(cell))) });
            }
        };
        self.rest = Some(rest);
        (!cell.is_empty()).then(|| if cell.len() == 1 { cell } else { unquote(cell) })
    }
}

/// Tells from the rows of a grid whether their tabs separate cells, or indent them.
#[derive(Default)]
pub(crate) struct Tabs {
    is_between_cells: bool,
    /// The tabs before and around the first row of one symbol.
    lone_symbol: Option<(usize, usize)>,
    /// Some row is more than one symbol, or is floor, which a sheet would leave empty.
    is_written_out: bool,
}

impl Tabs {
    pub fn note(&mut self, line: &str) {
        let count = |text: &str| text.bytes().filter(|&byte| byte == b'\t').count();
        let row = trim(line);
        if is_one_character(row) {
            // Where the same number of tabs falls differently around a symbol, it is no indentation.
            let (before, all) = (count(span(line, is_blank).0), count(line));
            let earlier = *self.lone_symbol.get_or_insert((before, all));
            self.is_between_cells |= earlier.0 != before && earlier.1 == all;
            self.is_written_out |= matches!(row, "." | "0");
        } else if !row.is_empty() {
            self.is_between_cells |= row.contains('\t') && !row.contains(is_separator);
            self.is_written_out = true;
        }
    }

    pub fn separate_cells(&self) -> bool {
        self.is_between_cells
            || !self.is_written_out && self.lone_symbol.is_some_and(|(_, tabs)| tabs > 0)
    }
}
