//! Rows with lines between their cells, and the rules between such rows.

use crate::text::{first, trim};

pub(crate) fn is_upright(character: char) -> bool {
    "|│┃║".contains(character)
}

pub(crate) fn is_level(character: char) -> bool {
    "-=─━═┄╌".contains(character)
}

pub(crate) fn is_box_line(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// Whether a line only parts the rows of a table: `+---+---+`, ` --- ---` or `| :-- | --- |`.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_stroke = |mark| is_level(mark) || is_box_line(mark) || "+|: ".contains(mark);
    let line = trim(line);
    if !line.contains(is_level) || !line.chars().all(is_stroke) {
        return false;
    }
    // A maze has gaps in its lines, and a row may have `-` for floor.
    let is_dashed = |piece: &str| piece == "|" || piece.matches(is_level).count() > 1;
    !line.contains(' ') || !line.contains('+') && line.split(' ').all(is_dashed)
}

/// The cells of `| S |   | # |` or `[S][ ][#]`. `None` if the row has no such lines or boxes.
pub(crate) fn ruled_cells(row: &str) -> Option<Vec<&str>> {
    let row = trim(row);
    if let Some(inside) = row.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let boxes = inside.split(']').map(|cell| trim(trim(cell).trim_start_matches('[')));
        let is_boxed = inside.contains(']')
            && boxes.clone().all(|cell| first(cell).1.is_empty() || cell.parse::<i8>().is_ok());
        return is_boxed.then(|| boxes.collect());
    }
    let inside = row.strip_prefix(is_upright).unwrap_or(row);
    let fields = inside.strip_suffix(is_upright).unwrap_or(inside).split(is_upright);
    // Two lines that touch have no cell between them.
    let is_ruled = fields.clone().nth(1).is_some() && !fields.clone().any(str::is_empty);
    is_ruled.then(|| fields.map(trim).collect())
}
