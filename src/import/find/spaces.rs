//! Where a space is a cell, as opposed to a gap between cells.

use super::split::{Row, Split};
use crate::import::line::{Form, width};
use crate::import::vocabulary::writes_floor;
use std::ops::Range;

/// Sizes and coordinates take at most so many lines.
const MOST_NUMBERS: usize = 4;
/// A size that is so much more than twice the widest row belongs to something else.
const MOST_TRIMMED: usize = 8;

pub(super) fn mark_drawn(rows: &mut [Row]) {
    // Where 1 is the only wall and nothing is floor, `1 1` is a row.
    let is_one_or_marker =
        |mark: char| matches!(mark, '1' | ' ') || mark.is_alphabetic() && !"Xx".contains(mark);
    let is_ones = |row: &Row| row.line.text.chars().all(is_one_or_marker);
    if rows.iter().filter(|row| row.has_cells()).all(is_ones) {
        rows.iter_mut().for_each(|row| row.numbers = None);
    }
    let mut from = 0;
    while from < rows.len() {
        let is_part = |row: &&Row| {
            is_picture(row) || row.split == Split::Blank && row.line.form != Form::Break
        };
        let to = from + rows[from..].iter().take_while(is_part).count();
        let (above, stretch) = rows[..to].split_at_mut(from);
        if has_only_spaces_for_floor(stretch) {
            let (own, cols) = announced(above, stretch).unwrap_or_else(|| (extent(stretch), 0));
            draw(&mut stretch[own], cols);
        } else {
            let widest = widest(stretch);
            let is_row = |row: &Row| is_picture(row) || row.line.text.len() == widest;
            for part in stretch.chunk_by_mut(|above, below| is_row(above) && is_row(below)) {
                if is_drawn(part) {
                    draw(part, 0);
                }
            }
        }
        from = to + 1;
    }
}

fn is_picture(row: &Row) -> bool {
    matches!(row.split, Split::Compact | Split::Spaced | Split::Drawn) && row.numbers.is_none()
        || row.line.form == Form::Quoted && row.split != Split::Words
}

/// Takes every character for a cell, and fills each row up to `cols`.
fn draw(rows: &mut [Row], cols: usize) {
    rows.iter_mut().for_each(|row| row.set(Split::Drawn, format!("{:cols$}", row.line.text)));
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().filter(|row| is_picture(row)).map(|row| width(&row.line.text)).max().unwrap_or(0)
}

/// Whether the lines are one picture of a wall, a few markers, and spaces.
fn has_only_spaces_for_floor(stretch: &[Row]) -> bool {
    const MOST_SYMBOLS: usize = 5;
    let rows = &stretch[extent(stretch)];
    let (mut symbols, mut wall) = (Vec::new(), None);
    for mark in rows.iter().flat_map(|row| row.line.text.chars()).filter(|&mark| mark != ' ') {
        if !symbols.contains(&mark) {
            symbols.push(mark);
            if writes_floor(mark) || mark == '\t' || symbols.len() > MOST_SYMBOLS {
                return false;
            }
        } else if *wall.get_or_insert(mark) != mark {
            return false;
        }
    }
    let widest = widest(rows);
    let is_solid =
        |row: &Row| width(row.line.text.trim()) == widest && !row.line.text.contains(' ');
    // An empty line below an outer wall starts another maze.
    let ends_maze = |pair: &[Row]| widest > 3 && is_solid(&pair[0]) && pair[1].line.text.is_empty();
    rows.len() > 1 && !rows.iter().all(is_solid) && !rows.windows(2).any(ends_maze)
}

/// The rows without the blank lines around them. A line of spaces as wide as a row is a row.
fn extent(stretch: &[Row]) -> Range<usize> {
    let widest = widest(stretch);
    let is_row = |row: &Row| is_picture(row) || widest > 0 && row.line.text.len() == widest;
    let first = stretch.iter().position(is_row).unwrap_or(0);
    first..stretch.iter().rposition(is_row).map_or(0, |last| last + 1)
}

/// The rows and the width that a size above them announces. It tells what an editor has trimmed.
fn announced(above: &[Row], stretch: &[Row]) -> Option<(Range<usize>, usize)> {
    let numbers = above.iter().rev().take(MOST_NUMBERS).take_while(|row| row.numbers.is_some());
    let sizes = numbers.filter_map(|row| {
        let &[rows, cols] = row.numbers.as_deref()? else { return None };
        let indent = row.line.text.len() - row.line.text.trim_start().len();
        let is_inside = |row: &Row| width(&row.line.text) <= indent + cols;
        let fits = (extent(stretch).end..=stretch.len()).contains(&rows)
            && cols <= 2 * widest(stretch) + MOST_TRIMMED
            && stretch[..rows].iter().all(is_inside);
        fits.then_some((0..rows, indent + cols))
    });
    sizes.last()
}

/// Whether the spaces in these lines are cells, though other symbols may be floor too.
fn is_drawn(stretch: &[Row]) -> bool {
    let has = |split| stretch.iter().any(|row| row.split == split);
    let spaced = || stretch.iter().filter(|row| row.split == Split::Spaced);
    let span = |row: &Row| width(row.line.text.trim());
    let has_wide_gap = spaced().any(|row| row.line.text.trim().contains("  "));
    let filled = || stretch.iter().filter(|row| row.has_cells());
    let is_uneven = filled().map(|row| row.width).min() != filled().map(|row| row.width).max();
    let longest = spaced().map(span).max().unwrap_or(0);
    let has_solid_row = stretch.iter().any(|row| {
        row.split == Split::Compact && row.width >= longest && !row.cells.starts_with("==")
    });
    let is_indented = |row: &Row| row.line.text.starts_with(' ');
    has(Split::Drawn)
        || has(Split::Spaced) && (has_solid_row || has_wide_gap && is_uneven)
        || is_uneven && filled().any(is_indented) && !filled().all(is_indented)
}
