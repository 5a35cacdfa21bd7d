//! A block's rows as a rectangle: without margins, notes and empty rows.

use super::drawing::reduce;
use super::split::{Row, Split};
use crate::format::Role;
use crate::import::grid::{Grid, Spellings};
use crate::import::hints::Hints;
use crate::import::line::{Form, is_field, width};
use crate::import::notes::Notes;
use crate::import::vocabulary::{role_of, writes_floor};
use crate::text::counted;

/// Source code is indented in steps of so many spaces. Any other margin is more likely floor.
const INDENTATION: usize = 4;

pub(super) fn tidy(rows: &[Row], spellings: &Spellings, hints: &Hints, notes: &mut Notes) -> Grid {
    let mut rows: Vec<_> = rows.iter().filter(|row| row.has_cells()).collect();
    if rows.iter().any(|row| row.cells.trim().contains('\t')) {
        notes.doubt("a tab among the cells was read as one cell");
    }
    if rows[0].split == Split::Sheet {
        return sheet(rows, spellings, notes);
    }
    if rows[0].split == Split::Drawn {
        return drawn(&rows, notes);
    }
    if hints.lines.is_none() {
        drop_rules(&mut rows, notes);
    }
    let grid = even(grid_of(&rows, |row| &row.cells), &rows, notes);
    (rows[0].split == Split::Compact).then(|| reduce(&grid, notes)).flatten().unwrap_or(grid)
}

fn grid_of<'a>(rows: &[&'a Row], cells: impl Fn(&'a Row) -> &'a str) -> Grid {
    Grid { rows: rows.iter().map(|row| cells(row).replace('\t', " ")).collect() }
}

/// Leaves out a line of `-` or `=` above or below rows that have no such symbol.
fn drop_rules(rows: &mut Vec<&Row>, notes: &mut Notes) {
    for is_top in [true, false] {
        let index = if is_top { 0 } else { rows.len() - 1 };
        let is_rule = |mark| {
            let is_solid = |row: &Row| row.cells.chars().all(|cell| cell == mark);
            is_solid(rows[index])
                && rows.iter().any(|row| !is_solid(row))
                && rows.iter().all(|row| is_solid(row) || !row.cells.contains([mark, '|']))
        };
        if rows.len() > 2 && ['-', '='].into_iter().any(is_rule) {
            let line = rows.remove(index).line.number;
            notes.doubt(format!("left out line {line}, which seems to be a rule and not a row"));
        }
    }
}

/// Fills up short rows, which is a guess.
fn even(mut grid: Grid, rows: &[&Row], notes: &mut Notes) -> Grid {
    let widths: Vec<_> = grid.rows.iter().map(|row| width(row)).collect();
    let longest = widths.iter().copied().max().unwrap_or(0);
    if let Some(short) = widths.iter().position(|&width| width < longest) {
        let (line, cells) = (rows[short].line.number, counted(widths[short], "cell"));
        notes.mend(format!(
            "line {line} has {cells} where the longest row has {longest}; filled it up"
        ));
        grid.pad();
    }
    grid
}

/// Rows in which a space is a cell, without their indentation.
fn drawn(rows: &[&Row], notes: &mut Notes) -> Grid {
    let is_even = |cut: fn(&str) -> &str| {
        rows.iter().all(|row| width(cut(&row.cells)) == width(cut(&rows[0].cells)))
    };
    let is_exact = is_even(|row| row);
    let whole = grid_of(rows, |row| &row.cells);
    if is_exact && rows[0].line.form == Form::Quoted {
        return reduce(&whole, notes).unwrap_or(whole);
    }
    let indent = |row: &Row| row.cells.len() - row.cells.trim_start_matches([' ', '\t']).len();
    let filled = rows.iter().filter(|row| !row.cells.trim().is_empty());
    let shared = filled.map(|row| indent(row)).min().unwrap_or(0);
    // The first row of a long string starts behind its quotes, and the others are indented.
    let is_staggered = !is_exact
        && is_even(str::trim)
        && rows[1..].iter().all(|row| indent(row) == indent(rows[1]) && indent(row) > 2);
    let margin = |row: &Row| if is_staggered { indent(row) } else { shared.min(indent(row)) };
    let mut grid = grid_of(rows, |row| row.cells[margin(row)..].trim_end());
    grid.pad();
    if let Some(reduced) = reduce(&grid, notes) {
        return reduced;
    }
    let has_floor = grid.symbols().any(writes_floor);
    if grid.is_closed() || has_floor && !grid.symbols().any(|symbol| symbol == ' ') {
        return grid;
    }
    notes.doubt("spaces are cells here, so the edges of the grid are a guess");
    let is_indented =
        shared % INDENTATION == 0 || has_floor || is_staggered || rows[0].cells.starts_with('\t');
    let cut = |row: &Row| if is_indented { margin(row) } else { 0 };
    let mut grid = grid_of(rows, |row| &row.cells[cut(row)..]);
    grid.pad();
    grid
}

/// A sheet keeps its shape. Only where floor is written out does an empty margin lie outside it.
fn sheet(mut rows: Vec<&Row>, spellings: &Spellings, notes: &mut Notes) -> Grid {
    let is_floor = |cell: char| {
        spellings.long(cell).map_or(writes_floor(cell), |word| role_of(word) == Some(Role::Floor))
    };
    let has_floor = rows.iter().any(|row| row.cells.contains(is_floor));
    let is_note = |cell: char| {
        spellings
            .long(cell)
            .is_some_and(|text| !is_field(text) && (has_floor || text.contains(' ')))
    };
    let is_filled = |cell: char| cell != ' ' && !is_note(cell);
    let is_empty = |row: &Row| !row.cells.contains(is_filled);
    let cols = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let (mut filled, mut noted) = (vec![0; cols], vec![false; cols]);
    for (col, cell) in rows.iter().flat_map(|row| row.cells.chars().enumerate()) {
        filled[col] += usize::from(is_filled(cell));
        noted[col] |= cell != ' ' && is_note(cell);
    }
    let is_notes = |col: usize| {
        noted[col] && (filled[col] == 0 || 2 * filled[col] < rows.len() && col == cols - 1)
    };
    let mut kept: Vec<_> = (0..cols).map(|col| !is_notes(col)).collect();
    if let Some(col) = kept.iter().position(|&is_kept| !is_kept) {
        let is_sure = has_floor && filled[col] == 0;
        notes.add(is_sure, format!("left out column {}, which holds notes", col + 1));
    }
    let full_rows = rows.iter().filter(|row| !is_empty(row)).count();
    if has_floor && (0..cols).all(|col| !kept[col] || [0, full_rows].contains(&filled[col])) {
        let used = filled.iter().position(|&count| count > 0).unwrap_or(0)
            ..filled.iter().rposition(|&count| count > 0).unwrap_or(0);
        for col in (0..cols).filter(|&col| filled[col] == 0) {
            if std::mem::take(&mut kept[col]) && used.contains(&col) {
                notes.doubt(format!("left out the empty column {}", col + 1));
            }
        }
        let inside = rows.iter().position(|row| !is_empty(row)).unwrap_or(0)
            ..rows.iter().rposition(|row| !is_empty(row)).unwrap_or(0);
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| is_empty(row)) {
            notes.add(
                !inside.contains(&index),
                format!("left out the empty row in line {}", row.line.number),
            );
        }
        rows.retain(|row| !is_empty(row));
    }
    let mut grid = grid_of(&rows, |row| &row.cells);
    grid.keep_columns(|col| kept[col]);
    even(grid, &rows, notes)
}
