//! One line of rows, without what source code puts around it.

use super::fault::Fault;
use super::grid::Grid;
use crate::text::{first, trim, unquote};
use crate::tokenizer::{self, Gap, is_separator};

/// What only the rows together can tell about one of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// Tabs separate cells, even at the ends of a row, where they would be indentation.
    pub tabs: bool,
    /// A comma or semicolon closes each row, and no empty cell follows it.
    pub closed: bool,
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

/// The inside of `"S..X",`.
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

pub(super) fn cells(row: &str, style: Style) -> impl Iterator<Item = &str> {
    let gap = Gap::of(row, style.tabs);
    tokenizer::cells(if gap == Gap::Nothing { trim(row) } else { row }, gap)
}
