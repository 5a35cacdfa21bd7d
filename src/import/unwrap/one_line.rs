//! A whole grid on one line: FEN, rows with a mark between them, and text that lost its newlines.

use crate::import::line::{Form, Line, MAX_LINES, Page, is_cell, is_prose, numbers, width};
use crate::import::notes::Notes;
use crate::import::vocabulary::writes_floor;
use crate::text::unquote;
use crate::tokenizer::{Gap, cells};
use std::mem::take;

pub(super) fn unfold(page: &mut Page, notes: &mut Notes) {
    let lines = take(&mut page.lines);
    let is_row = |line: &Line| line.is_symbols() && numbers(&line.text).is_none();
    let are_rows: Vec<_> = lines.iter().map(is_row).collect();
    for (index, line) in lines.into_iter().enumerate() {
        let is_alone =
            are_rows[..index].last() != Some(&true) && are_rows.get(index + 1) != Some(&true);
        let text = line.text.trim();
        let rows = if line.form == Form::Items || page.lines.len() > MAX_LINES {
            None
        } else if let Some(rows) = text.split([' ', '"', '=', '_']).find_map(fen) {
            notes.remark(format!("read line {} as a chess position in FEN", line.number));
            Some(rows)
        } else if is_alone {
            marked_rows(text).or_else(|| spaced_rows(text)).inspect(|_| {
                notes.remark(format!("split line {} into rows", line.number));
            })
        } else {
            None
        };
        match rows {
            Some(rows) => {
                page.lines.extend(rows.into_iter().map(|row| Line::plain(line.number, row)));
                page.lines.push(Line::plain(line.number, ""));
                page.lines.push(Line::end(line.number));
            }
            None => page.lines.push(line),
        }
    }
}

/// The ranks of FEN's first field, where a number counts empty squares.
fn fen(field: &str) -> Option<Vec<String>> {
    const LONGEST: usize = 2000;
    let is_fen = |mark: char| mark.is_ascii_digit() || "/pnbrqkPNBRQK".contains(mark);
    if field.len() > LONGEST || !field.chars().all(is_fen) || field.matches('/').count() < 3 {
        return None;
    }
    let expand = |rank: &str| {
        let mut row = String::new();
        for run in rank.split_inclusive(char::is_alphabetic) {
            let (empty, piece) = run.split_at(run.find(char::is_alphabetic).unwrap_or(run.len()));
            if !empty.is_empty() {
                let count = empty.parse().ok().filter(|count| (1..=32).contains(count));
                row += &".".repeat(count.filter(|_| !empty.starts_with('0'))?);
            }
            row += piece;
        }
        Some(row)
    };
    let rows: Vec<_> = field.split('/').map(expand).collect::<Option<_>>()?;
    rows.iter().all(|row| row.len() == rows.len()).then_some(rows)
}

fn marked_rows(text: &str) -> Option<Vec<String>> {
    ["\\n", "<br>", "<br/>", "<br />", "/", "|", ";", ","].into_iter().find_map(|mark| {
        let rows = text.trim_end_matches(mark).split(mark).map(str::trim).take(MAX_LINES + 1);
        let is_line_end = mark.len() > 1;
        let first = width(rows.clone().next()?);
        let is_digits =
            |row: &str| row.len() > 2 && row.bytes().all(|digit| digit.is_ascii_digit());
        let fits =
            |row| width(row) == first && (!is_cell(unquote(row)) || is_digits(row) || mark == "/");
        let is_even = rows.clone().all(|row| is_line_end || fits(row) && !is_prose(row));
        (text.trim_end_matches(mark).contains(mark) && is_even)
            .then(|| rows.map(String::from).collect())
    })
}

/// `3 4 S..# ##.. F...`: short numbers stay together, and every other run is a row.
fn spaced_rows(text: &str) -> Option<Vec<String>> {
    let is_size = |run: &str| run.len() <= 2 && numbers(run).is_some();
    let runs = || cells(text, Gap::Blanks);
    // Ones alone may be walls, with spaces for floor.
    let has_size = is_size(runs().next()?) && text.contains(|mark| matches!(mark, '0' | '2'..='9'));
    let widths = runs().filter(|run| !is_size(run)).map(width);
    let first = widths.clone().next()?;
    let is_even = widths.clone().all(|width| width == first || has_size && width > 1);
    let is_row = |run: &str| !is_prose(run) && !run.contains([',', '\t']) && !is_decimal(run);
    if first < 2
        || !is_even
        || !has_size && (widths.clone().nth(1).is_none() || !text.contains(writes_floor))
        || !runs().all(is_row)
        || is_prose(text)
    {
        return None;
    }
    let mut rows: Vec<String> = Vec::new();
    let mut follows_size = false;
    for run in runs().take(MAX_LINES + 1) {
        match rows.last_mut() {
            Some(sizes) if follows_size && is_size(run) => *sizes += &format!(" {run}"),
            _ => rows.push(run.into()),
        }
        follows_size = is_size(run);
    }
    Some(rows)
}

fn is_decimal(run: &str) -> bool {
    is_cell(run) && run.len() > 1 && run.contains(['.', '-'])
}
