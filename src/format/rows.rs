//! The rows of one board: where they end, and whether a line beside them is a damaged one.

use super::array::read_array;
use super::clean::Terrain;
use super::drawn::{is_drawn, read_drawn};
use super::fault::{ALPHABET, Fault, unknown_character};
use super::grid::Grid;
use super::header::{Size, read_map_header};
use super::kind::{Kind, kind, rows_within};
use super::layout::Layout;
use super::line::{Style, cells, read_line};
use super::lines::Lines;
use super::preamble::Preamble;
use super::symbols::is_foreign;
use crate::text::{first, trim, until};
use crate::tokenizer::{is_padding, is_separator};

/// Reads rows without a header, up to a line of another kind or a gap wider than theirs.
/// After such a gap it leaves the layout in `kept`, for the next board.
pub(super) fn read_plain<'a>(
    lines: &mut Lines<'a>,
    preamble: &Preamble,
    kept: &mut Option<Layout>,
) -> Result<Grid<'a>, Fault> {
    let layout = kept.take().unwrap_or_else(|| Layout::survey(lines));
    let mut grid = Grid::new(Terrain::BOARD, None, lines);
    if is_drawn(lines) {
        grid = read_drawn(lines, None)?;
    }
    let (mut ahead, mut blanks) = (lines.clone(), 0);
    let (mut top, mut bottom) = ((grid.cols() > 0).then_some("."), ".");
    while let Some(line) = ahead.next() {
        if layout.is_blank(line) {
            blanks += 1;
            continue;
        }
        let adjoins = top.is_none() || blanks <= layout.spacing;
        if !(adjoins && grid.take_clean_row(trim(line))) {
            match kind(line, &ahead) {
                Kind::Row | Kind::Blank if adjoins => read_line(line, layout.style, &mut grid)?,
                Kind::Row | Kind::Blank => {
                    *kept = Some(layout);
                    break;
                }
                // Boards that touch are told apart only by a title above each.
                Kind::Title | Kind::Size(_)
                    if adjoins
                        && (preamble.title().is_none() || fits(line, &grid, layout.style)) =>
                {
                    return Err(damaged_row(line, "if this is no row, put a blank line above it"));
                }
                _ => break,
            }
        }
        (*lines, blanks, top, bottom) = (ahead.clone(), 0, top.or(Some(line)), line);
    }
    let (title, gap) = preamble.adjoining.unwrap_or_default();
    if !title.is_empty() && gap <= layout.spacing && fits(title, &grid, layout.style) {
        return Err(damaged_row(title, "this line is as wide as a row; end a title with a colon"));
    }
    let title_is_in_sheet = matches!(title.as_bytes(), [.., b',' | b';' | b'\t']);
    check_edge(top.unwrap_or_default(), layout.writes_floor || title_is_in_sheet)?;
    check_edge(bottom, layout.writes_floor)?;
    Ok(grid)
}

/// Reads the rows below a header. Blank lines mean nothing here, since the size is known.
pub(super) fn read_sized<'a>(lines: &mut Lines<'a>, size: Size<'a>) -> Result<Grid<'a>, Fault> {
    let mut ahead = lines.clone();
    let first_row = ahead.next_filled();
    if let Kind::Array(array) = kind(first_row, &ahead) {
        return read_bracketed(lines, array, Some(size));
    }
    if is_drawn(lines) {
        return read_drawn(lines, Some(size));
    }
    // The judge's input is spared the survey's two passes.
    let is_compact = first_row.len() == size.cols && !first_row.contains(is_padding);
    let layout = if is_compact { Layout::default() } else { Layout::survey(lines) };
    let mut grid = Grid::new(Terrain::BOARD, Some(size), lines);
    ahead = lines.clone();
    while let Some(line) = ahead.next() {
        if layout.is_blank(line) {
            continue;
        }
        if !grid.take_clean_row(trim(line)) {
            match kind(line, &ahead) {
                Kind::Row | Kind::Blank => read_line(line, layout.style, &mut grid)?,
                Kind::Title if grid.lacks_rows() => return Err(damaged_row(line, ALPHABET)),
                _ => break,
            }
        }
        *lines = ahead.clone();
    }
    Ok(grid)
}

/// Rows of `@` and `T` would pass for titles, so here every line is a row until the map ends.
pub(super) fn read_map<'a>(lines: &mut Lines<'a>) -> Result<Grid<'a>, Fault> {
    let size = read_map_header(lines)?;
    let mut grid = Grid::new(Terrain::MOVING_AI, Some(size), lines);
    let mut ahead = lines.clone();
    loop {
        let line = ahead.next_filled();
        if !grid.take_clean_row(line) {
            match kind(line, &ahead) {
                Kind::Blank | Kind::Map | Kind::Fence | Kind::Output => return Ok(grid),
                _ => read_line(line, Style::default(), &mut grid)?,
            }
        }
        *lines = ahead.clone();
    }
}

/// Reads `array`, which starts in the next line that is not blank.
pub(super) fn read_bracketed<'a>(
    lines: &mut Lines<'a>,
    array: &str,
    size: Option<Size<'a>>,
) -> Result<Grid<'a>, Fault> {
    let mut grid = Grid::new(Terrain::BOARD, size, lines);
    lines.next_filled();
    lines.resume_at(array);
    read_array(lines, &mut grid)?;
    Ok(grid)
}

/// Whether a title could be a damaged row of this board, or a label with a row behind it.
fn fits(title: &str, grid: &Grid, style: Style) -> bool {
    // In a sheet, a title has the first cell to itself.
    let mut others = cells(title, style).skip(1);
    let is_in_sheet = style.tabs || title.contains(is_separator) && !title.contains(' ');
    if is_in_sheet && cells(title, style).count() == grid.cols() && others.any(|it| !it.is_empty())
    {
        return true;
    }
    let title = trim(title);
    let row = match title.split_once(':').map(|(_, row)| trim(row)) {
        Some("") => return false,
        _ if rows_within(title).any(|run| run.chars().count() == grid.cols()) => return true,
        Some(row) if !row.contains(is_foreign) && could_be_row(row, grid.cols(), style) => {
            return true;
        }
        _ if style.closed => title.trim_end_matches(is_separator),
        _ => title,
    };
    let is_prose = title.contains(|letter: char| letter.is_ascii_lowercase() && is_foreign(letter));
    let length = title.chars().count();
    could_be_row(row, grid.cols(), style) || length == grid.cols() && !is_prose
}

/// Whether the line has `cols` cells, of which few are words such as `NaN`.
fn could_be_row(line: &str, cols: usize, style: Style) -> bool {
    let (mut width, mut symbols, mut words) = (0, 0, 0);
    for cell in cells(line, style) {
        width += if cell == "…" { 3 } else { 1 };
        match first(cell) {
            ("", _) => {}
            (_, "") => symbols += 1,
            _ => words += 1,
        }
    }
    width == cols && (symbols > words || symbols > 0 && (style.tabs || line.contains(is_separator)))
}

fn damaged_row(line: &str, advice: &str) -> Fault {
    let foreign = until(line, is_foreign).1;
    unknown_character(if foreign.is_empty() { trim(line) } else { foreign }, advice)
}

/// Spreadsheets export empty rows around a table, which cannot be told from rows of floor.
fn check_edge(row: &str, is_doubtful: bool) -> Result<(), Fault> {
    if is_doubtful && row.trim_start_matches(is_padding).is_empty() {
        return Err(Fault::at(row, "this row is empty; delete it, or write . for floor"));
    }
    Ok(())
}
