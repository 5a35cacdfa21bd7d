//! A line split into rows, and a row into cells.

use super::fault::Fault;
use super::grid::Grid;
use crate::text::{first, is_blank, trim, unquote, until};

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
        let (row, more) = rest.split_once('/').unwrap_or((rest, ""));
        if !grid.take_clean_row(trim(row)) {
            for cell in cells(row, style) {
                grid.push(cell)?;
            }
            grid.end_row(row)?;
        }
        if trim(more).is_empty() {
            return Ok(());
        }
        rest = more;
    }
}

/// A line without what source code puts around it, as in `"S..X",`.
fn bare(line: &str, style: Style) -> &str {
    if style.tabs {
        return line;
    }
    let line = trim(line);
    // The last row of a long string or of a fence may share its line with the closing mark.
    let line =
        ["\"\"\"", "'''", "```"].iter().find_map(|mark| line.strip_suffix(mark)).unwrap_or(line);
    let open = trim(line.trim_end_matches(is_separator));
    let closes = line.len() - open.len() == 1
        && (style.closed || !open.contains(is_separator) && !first(open).1.is_empty());
    unquote(if closes { open } else { line })
}

pub(super) fn cells(row: &str, style: Style) -> Cells<'_> {
    let gap = match until(row, is_separator).1.bytes().next() {
        Some(separator) => Gap::Separator(separator),
        None if style.tabs => Gap::Separator(b'\t'),
        None if trim(row).contains(is_blank) => Gap::Blanks,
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

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (cell, rest) = match self.gap {
            Gap::Nothing => first(rest),
            Gap::Blanks => until(rest.trim_start_matches(is_blank), is_blank),
            Gap::Separator(separator) => {
                // Cells are so short that `split_once` would take longer to start than to search.
                let end = rest.bytes().position(|byte| byte == separator);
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
