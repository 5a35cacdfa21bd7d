//! Ruled tables. Every cell has lines on both sides, so the lines are no walls.

use crate::import::hints::Hints;
use crate::import::line::{Form, Line, is_field};
use crate::import::notes::Notes;
use crate::tokenizer::{is_box_line, is_rule, is_upright, ruled_cells};
use std::mem::take;

/// Leaves out the lines, and gives the cells of each row as items.
pub(super) fn read(lines: &mut Vec<Line>, hints: &Hints, notes: &mut Notes) {
    let is_ruled = |line: &Line| {
        line.form != Form::Items
            && (line.text.contains(|mark| is_upright(mark) || is_box_line(mark))
                || line.text.contains('+') && !line.text.contains(char::is_alphanumeric)
                || is_rule(&line.text))
    };
    if !lines.iter().any(|line| line.text.contains(is_upright)) {
        return;
    }
    for run in take(lines).chunk_by(|above, below| is_ruled(above) && is_ruled(below)) {
        match rows(run, hints, notes) {
            Some(rows) => lines.extend(rows),
            None => lines.extend_from_slice(run),
        }
    }
}

fn rows(run: &[Line], hints: &Hints, notes: &mut Notes) -> Option<Vec<Line>> {
    let filled = run.iter().filter(|line| !is_rule(&line.text));
    let mut rows: Vec<_> =
        filled.map(|line| Some((line.number, ruled_cells(&line.text)?))).collect::<Option<_>>()?;
    let cols = rows.first()?.1.len();
    let is_cell = |cell: &&str| is_field(cell) && !cell.contains(is_box_line);
    if run.len() < 2 || !rows.iter().all(|(_, row)| row.len() == cols && row.iter().all(is_cell)) {
        return None;
    }
    // Markdown demands a row of headings, which people leave empty or count in.
    let (number, top) = &rows[0];
    let code = |cell: &str| cell.chars().last().map_or(0, u32::from);
    let is_heading = top.iter().all(|cell| cell.is_empty())
        || cols > 2 && top[1..].windows(2).all(|pair| code(pair[0]) + 1 == code(pair[1]));
    if !is_rule(&run[0].text) && is_rule(&run[1].text) && is_heading && !hints.chooses(*number) {
        notes.doubt("left out the table's row of headings");
        rows.remove(0);
    }
    notes.remark("left out the lines of the table");
    Some(rows.iter().map(|(number, row)| Line::new(*number, row.join("\t"), Form::Items)).collect())
}
