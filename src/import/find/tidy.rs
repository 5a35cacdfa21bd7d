//! A block's rows as a rectangle: without margins, notes and empty rows.

use super::drawing::reduce;
use super::split::{Row, Split};
use crate::import::grid::{Grid, Spellings};
use crate::import::line::{Form, is_cell, width};
use crate::import::notes::Notes;
use crate::text::counted;

pub(super) fn tidy(rows: &[Row], spellings: &Spellings, notes: &mut Notes) -> Grid {
    let mut rows: Vec<_> = rows.iter().filter(|row| row.has_cells()).collect();
    if rows[0].split == Split::Sheet {
        return sheet(rows, spellings, notes);
    }
    if rows[0].split == Split::Drawn {
        return reduce(drawn(&rows, notes), notes);
    }
    drop_rules(&mut rows, notes);
    let grid = Grid { rows: rows.iter().map(|row| row.cells.clone()).collect() };
    let grid = even(grid, &rows, notes);
    if rows[0].split == Split::Compact { reduce(grid, notes) } else { grid }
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

/// Rows in which a space is a cell, without the indentation that they share.
fn drawn(rows: &[&Row], notes: &mut Notes) -> Grid {
    let is_even = |cut: fn(&str) -> &str| {
        rows.iter().all(|row| width(cut(&row.cells)) == width(cut(&rows[0].cells)))
    };
    let is_exact = is_even(|row| row);
    if is_exact && rows[0].line.form == Form::Quoted {
        return Grid { rows: rows.iter().map(|row| row.cells.clone()).collect() };
    }
    let indent = |row: &&Row| row.cells.len() - row.cells.trim_start_matches([' ', '\t']).len();
    let shared = rows.iter().map(indent).min().unwrap_or(0);
    // The first row of a long string starts behind its quotes, and the others are indented.
    let is_staggered = !is_exact
        && is_even(str::trim)
        && rows[1..].iter().all(|row| indent(row) == indent(&rows[1]));
    let cut =
        |row: &&Row| row.cells[if is_staggered { indent(row) } else { shared }..].trim_end().into();
    let mut grid = Grid { rows: rows.iter().map(cut).collect() };
    grid.pad();
    let border = grid.border();
    let gaps = border.iter().filter(|&&(_, symbol)| symbol == ' ').count();
    let is_whole = is_exact && shared == 0 && grid.size().1 == width(&rows[0].cells);
    if 4 * gaps > border.len() && !is_whole {
        notes.doubt("spaces are cells here, so the left and right edges are a guess");
    }
    if grid.rows.iter().any(|row| row.contains('\t')) {
        notes.doubt("a tab among the cells was read as one cell");
        grid.rows.iter_mut().for_each(|row| *row = row.replace('\t', " "));
    }
    grid
}

fn sheet(mut rows: Vec<&Row>, spellings: &Spellings, notes: &mut Notes) -> Grid {
    let is_note = |cell: char| spellings.long(cell).is_some_and(|text| !is_cell(text));
    let is_empty = |row: &Row| row.cells.chars().all(|cell| cell == ' ' || is_note(cell));
    let cols = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let (mut filled, mut noted) = (vec![0; cols], vec![false; cols]);
    for row in &rows {
        for (col, cell) in row.cells.chars().enumerate().filter(|&(_, cell)| cell != ' ') {
            if is_note(cell) { noted[col] = true } else { filled[col] += 1 }
        }
    }
    let is_notes = |col: usize| {
        noted[col] && (filled[col] == 0 || 2 * filled[col] < rows.len() && col == cols - 1)
    };
    let mut kept: Vec<_> = (0..cols).map(|col| !is_notes(col)).collect();
    // Where floor is written out, what is empty lies outside the grid.
    let full_rows = rows.iter().filter(|row| !is_empty(row)).count();
    let writes_floor = rows.iter().any(|row| row.cells.contains(['.', '0']))
        || full_rows > 1
            && filled.iter().filter(|&&count| count > 0).all(|&count| count == full_rows)
            && filled.iter().sum::<usize>() > 4;
    if let Some(col) = kept.iter().position(|&is_kept| !is_kept) {
        let is_sure = writes_floor && filled[col] == 0;
        notes.add(is_sure, format!("left out column {}, which holds notes", col + 1));
    }
    if writes_floor {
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
    } else if [rows[0], rows[rows.len() - 1]].into_iter().any(is_empty) {
        notes.doubt("read the empty rows at the edge of the sheet as floor");
    }
    let mut grid = Grid { rows: rows.iter().map(|row| row.cells.clone()).collect() };
    grid.keep_columns(|col| kept[col]);
    even(grid, &rows, notes)
}
