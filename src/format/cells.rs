//! A line split into rows, and a row into cells.

use super::grid::Grid;
use super::lines::Fault;
use super::text::{first, has, is_blank, span, split, trim, trim_end, unquote, until};

/// What only the rows together can tell about one of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// Tabs separate cells, even at the ends of a row, where they would be indentation.
    pub tabs: bool,
    /// A comma or semicolon closes each row, and no empty cell follows it.
    pub closed: bool,
}

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}

pub(super) fn read_line<'a>(line: &'a str, style: Style, grid: &mut Grid<'a>) -> Result<(), Fault> {
    let mut rest = bare(line, style);
    loop {
        let (row, more) = split(rest, b'/');
        if !grid.take_clean_row(trim(row)) {
            for cell in cells(row, style) {
                grid.push(cell)?;
            }
            grid.end_row(row)?;
        }
        match more {
            Some(more) if !trim(more).is_empty() => rest = more,
            _ => return Ok(()),
        }
    }
}

/// A line without what source code puts around it, as in `"S..X",`.
fn bare(line: &str, style: Style) -> &str {
    if style.tabs {
        return line;
    }
    let line = trim(line);
    let open = trim(trim_end(line, is_separator));
    let closes = line.len() - open.len() == 1
        && (style.closed || !has(open, is_separator) && !first(open).1.is_empty());
    unquote(if closes { open } else { line })
}

pub(super) fn cells(row: &str, style: Style) -> Cells<'_> {
    let gap = match until(row, is_separator).1.bytes().next() {
        Some(separator) => Gap::Separator(separator),
        None if style.tabs => Gap::Separator(b'\t'),
        None if has(trim(row), is_blank) => Gap::Blanks,
        None => Gap::Nothing,
    };
    let row = if matches!(gap, Gap::Separator(_)) { row } else { trim(row) };
    Cells { rest: Some(row), gap }
}

enum Gap {
    Nothing,
    Blanks,
    Separator(u8),
}

pub(super) struct Cells<'a> {
    rest: Option<&'a str>,
    gap: Gap,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (cell, rest) = match self.gap {
            Gap::Nothing => first(rest),
            Gap::Blanks => until(span(rest, is_blank).1, is_blank),
            Gap::Separator(separator) => {
                let cell;
                (cell, self.rest) = split(rest, separator);
                let is_bare = matches!(cell.as_bytes(), [] | [b'!'..=b'~']);
                return Some(if is_bare { cell } else { trim(unquote(trim(cell))) });
            }
        };
        self.rest = Some(rest);
        (!cell.is_empty()).then(|| if cell.len() == 1 { cell } else { unquote(cell) })
    }
}
