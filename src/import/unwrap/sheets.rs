//! Which lines are the rows of a sheet. The rows together tell, since one alone may be empty.

use crate::import::line::{Form, Line, is_cell, is_field, is_number, is_prose};
use crate::import::vocabulary::{FINISHES, STARTS};
use crate::text::is_listed;
use crate::tokenizer::{Gap, Tabs, cells};

/// So many fields tell what a row is.
const SAMPLE: usize = 64;

pub(super) fn mark(lines: &mut [Line]) {
    for separator in [b',', b';', b'\t'] {
        // An editor may have trimmed a row's tabs, and left one cell.
        let is_candidate = |line: &Line| {
            matches!(line.form, Form::Plain | Form::Quoted)
                && (line.text.contains(char::from(separator))
                    || separator == b'\t' && !line.is_blank() && is_field(line.text.trim()))
        };
        for run in lines.chunk_by_mut(|above, below| is_candidate(above) && is_candidate(below)) {
            if is_candidate(&run[0]) {
                mark_run(run, separator);
            }
        }
    }
}

fn mark_run(run: &mut [Line], separator: u8) {
    let rows: Vec<Vec<_>> = run
        .iter()
        .map(|line| cells(&line.text, Gap::Separator(separator)).take(SAMPLE).collect())
        .collect();
    let all = || rows.iter().flatten();
    // In a rectangle with many known cells, any other word is a cell too.
    let is_rectangle = rows.len() > 1
        && rows.iter().all(|row| row.len() == rows[0].len())
        && all().all(|field| is_field(field) || is_word(field))
        && 4 * all().filter(|field| is_field(field)).count() >= all().count();
    // `start,0,1` may also be a row of a matrix.
    let is_digit = |field: &&str| matches!(*field, "0" | "1");
    let has_digits = rows.iter().filter(|row| !names_cell(row)).flatten().any(is_digit);
    let has_names = rows.iter().filter(|row| names_cell(row)).any(|row| {
        !has_digits || row[1..].iter().any(|field| !field.is_empty() && !is_digit(field))
    });
    let is_row = |(index, row): (usize, &Vec<&str>)| {
        // `Walls,,` is a title, and `wall,,` a row.
        let is_name = index == 0
            && !is_cell(row[0])
            && !is_listed(row[0], &format!("wall {STARTS} {FINISHES}"))
            && all().filter(|&field| *field == row[0]).count() == 1;
        let is_title = is_name && row[1..].iter().all(|field| field.is_empty());
        !(is_title || has_names && names_cell(row)) && (is_rectangle || has_cells(row))
    };
    let are_rows: Vec<_> = rows.iter().enumerate().map(is_row).collect();
    let mut sheet: Vec<_> = run.iter_mut().zip(are_rows).filter(|&(_, is_row)| is_row).collect();
    let mut tabs = Tabs::default();
    for (line, _) in sheet.iter().filter(|_| separator == b'\t') {
        tabs.note(&line.text);
    }
    let has_word = |line: &Line| line.text.contains('\t') && is_prose(&line.text);
    if separator != b'\t'
        || tabs.separate_cells()
        || sheet.iter().any(|(line, _)| has_word(line)) && sheet.len() > 1
    {
        sheet.iter_mut().for_each(|(line, _)| line.form = Form::Sheet(separator));
    }
}

fn is_word(field: &str) -> bool {
    field.starts_with(char::is_alphabetic)
        && field.chars().all(char::is_alphanumeric)
        && field.contains(|mark: char| !"XSFGxsfg01".contains(mark))
}

/// `start,0,2`.
fn names_cell(row: &[&str]) -> bool {
    let mut filled = row[1..].iter().filter(|field| !field.is_empty());
    !is_cell(row[0]) && filled.clone().count() == 2 && filled.all(|field| is_number(field))
}

/// Whether the fields are cells, but for a label or a note.
fn has_cells(row: &[&str]) -> bool {
    let others: Vec<_> = row.iter().filter(|field| !is_field(field)).collect();
    let is_note = |field: &&&str| is_word(field) || is_prose(field) && field.len() < 200;
    others.is_empty()
        || others.len() <= 2
            && row.len() > 2 * others.len()
            && others.iter().all(is_note)
            && (is_field(row[0]) || row[1..].iter().any(|it| !it.is_empty() && is_field(it)))
}
