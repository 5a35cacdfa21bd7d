//! Rows in which every character is a cell, since the legend gives a role to a space or a comma.

use super::clean::Terrain;
use super::fault::Fault;
use super::grid::Grid;
use super::header::Size;
use super::kind::{Kind, kind};
use super::lines::Lines;
use crate::board::MAX_SIDE;
use crate::text::{is_blank, is_modifier, is_quote, trim};
use crate::tokenizer::{self, Gap, is_separator};

/// Whether the rows ahead are such rows. `space` also names the empty cells of a sheet.
pub(super) fn is_drawn(lines: &Lines) -> bool {
    let Some(legend) = &lines.legend else { return false };
    let is_sheet = lines.peek().contains(|mark| is_separator(mark) || mark == '\t');
    ",;/".contains(|mark| legend.has(mark)) || legend.has(' ') && !is_sheet
}

/// The indentation that all rows share is none of them, and a short row ends in spaces.
pub(super) fn read_drawn<'a>(
    lines: &mut Lines<'a>,
    size: Option<Size<'a>>,
) -> Result<Grid<'a>, Fault> {
    let has = |mark| lines.legend.as_ref().is_some_and(|legend| legend.has(mark));
    let (has_spaces, has_slashes) = (has(' '), has('/'));
    let mut rows = Vec::new();
    let mut ahead = lines.clone();
    while rows.len() <= MAX_SIDE
        && let Some(line) = ahead.next()
    {
        match kind(line, &ahead) {
            Kind::Blank if line.is_empty() && rows.is_empty() => continue,
            Kind::Blank if has_spaces && !line.is_empty() => rows.push(line),
            Kind::Row if has_slashes => rows.push(unquoted(line)),
            Kind::Row => rows.extend(unquoted(line).split_terminator('/').take(MAX_SIDE + 1)),
            _ => break,
        }
        *lines = ahead.clone();
    }
    let filled = || rows.iter().filter(|row| !trim(row).is_empty());
    let indent = filled().map(|row| row.chars().take_while(|&mark| is_blank(mark)).count()).min();
    let cells = |row: &'a str| {
        let symbols =
            tokenizer::cells(row, Gap::Nothing).filter(|symbol| !symbol.starts_with(is_modifier));
        symbols.skip(indent.unwrap_or(0))
    };
    let drawn = |row: &'a str| cells(row.trim_end_matches(is_blank));
    let widest = filled().map(|row| drawn(row).count()).max().unwrap_or(0);
    let cols = size.map_or(widest, |size| size.cols);
    let mut grid = Grid::new(Terrain::BOARD, size, lines);
    // A line of spaces is a row only if it is as wide as one.
    for &row in rows.iter().filter(|row| !trim(row).is_empty() || cells(row).count() >= cols) {
        let mut width = 0;
        for symbol in drawn(row) {
            grid.push(if symbol.starts_with(is_blank) && has_spaces {
                &symbol[..0]
            } else {
                symbol
            })?;
            width += 1;
        }
        if has_spaces {
            (width..cols).try_for_each(|_| grid.push(&row[row.len()..]))?;
        }
        grid.end_row(row)?;
    }
    Ok(grid)
}

/// The inside of `"# S #",`.
fn unquoted(line: &str) -> &str {
    let inside = trim(line).trim_end_matches(',').strip_prefix(is_quote);
    inside.and_then(|rest| rest.strip_suffix(is_quote)).unwrap_or(line)
}
