//! The first step: takes off what a terminal, a web page or a program puts around rows.

mod beside;
mod code;
mod colours;
mod comments;
mod one_line;
mod rulers;
mod samples;
mod sheets;
mod tables;

pub(super) use samples::without_outputs;

use super::hints::Hints;
use super::line::{Line, MAX_LINES, Page, is_prose, width};
use super::notes::Notes;
use crate::Error;
use crate::board::MAX_SIDE;
use crate::text::{is_blank, is_modifier};
use crate::tokenizer;

/// The lines of a text, without colour codes and invisible characters.
pub(super) fn lines(text: &str, notes: &mut Notes) -> Result<Vec<Line>, Error> {
    check_bulk(text)?;
    let raw = tokenizer::lines(text);
    if raw.clone().nth(MAX_LINES).is_some() {
        return Err(too_long());
    }
    let mut lines: Vec<_> = (1..)
        .zip(raw)
        .map(|(number, line)| Line::plain(number, colours::strip(visible(line), notes)))
        .collect();
    close_up(&mut lines);
    Ok(lines)
}

/// Leaves a row a line.
pub(super) fn unwrap(lines: Vec<Line>, hints: &Hints, notes: &mut Notes) -> Result<Page, Error> {
    let mut page = Page { lines, asides: Vec::new() };
    comments::open_blocks(&mut page);
    comments::strip_markers(&mut page.lines, notes);
    beside::cut_columns(&mut page, notes);
    beside::erase_labels(&mut page.lines, notes);
    code::lift_literals(&mut page);
    comments::split_remarks(&mut page);
    one_line::unfold(&mut page, notes);
    if page.lines.len() > MAX_LINES {
        return Err(too_long());
    }
    rulers::strip(&mut page.lines, hints, notes);
    tables::read(&mut page.lines, hints, notes);
    sheets::mark(&mut page.lines);
    Ok(page)
}

/// A large text is searched only if it looks like rows throughout, so that a refusal stays quick.
fn check_bulk(text: &str) -> Result<(), Error> {
    const MOST_OF_ANY_TEXT: usize = 2 << 20;
    const SAMPLES: usize = 64;
    if text.len() <= MOST_OF_ANY_TEXT {
        return Ok(());
    }
    let count = |is_counted: fn(u8) -> bool| text.bytes().filter(|&byte| is_counted(byte)).count();
    let arrays = count(|byte| matches!(byte, b'[' | b'{' | b'('));
    let rows = arrays + count(|byte| matches!(byte, b'\n' | b'\r'));
    let sample = |index| {
        let rest = &text[text.floor_char_boundary(text.len() / SAMPLES * index)..];
        &rest[..rest.floor_char_boundary(200)]
    };
    let worded = (0..SAMPLES).filter(|&index| is_prose(sample(index))).count();
    if arrays > 2 * MAX_SIDE || text.len() > rows * 8 * MAX_SIDE || worded > SAMPLES / 16 {
        return Err(Error::limit(
            "a text of over 2 MiB must be little but rows; cut the grid out of it",
        ));
    }
    Ok(())
}

fn too_long() -> Error {
    Error::limit(format!("too many lines to look for a grid in: the limit is {MAX_LINES}"))
}

/// One character for each symbol that the eye sees.
fn visible(line: &str) -> String {
    // A vertical tab and a form feed are blanks too.
    if line.bytes().all(|byte| byte.is_ascii() && !matches!(byte, 0x0b | 0x0c)) {
        return line.into();
    }
    let mut seen = String::with_capacity(line.len());
    let mut marks = line.chars();
    while let Some(mark) = marks.next() {
        match mark {
            // A joiner makes one emoji of two.
            '\u{200d}' => drop(marks.next()),
            '\u{200b}' | '\u{feff}' => {}
            '…' => seen.push_str("..."),
            '‘' | '’' => seen.push('\''),
            '“' | '”' => seen.push('"'),
            // The full-width forms of ASCII.
            '！'..='～' => seen.push((mark as u32 - 0xfee0) as u8 as char),
            _ if is_modifier(mark) => {}
            _ if mark != '\t' && is_blank(mark) => seen.push(' '),
            _ => seen.push(mark),
        }
    }
    seen
}

/// Where a blank line follows every line, the narrowest gap is only line spacing.
fn close_up(lines: &mut Vec<Line>) {
    // A line of tabs is a row of a sheet, and one of spaces may be a row of a drawing.
    let rows = lines.iter().filter(|line| line.is_symbols());
    let row_width = rows.map(|line| width(&line.text)).max();
    let is_empty = |line: &Line| {
        line.is_blank() && !line.text.contains('\t') && Some(line.text.len()) != row_width
    };
    let filled: Vec<_> = lines.iter().filter(|line| !is_empty(line)).collect();
    let spacing = filled.windows(2).map(|pair| pair[1].number - pair[0].number - 1).min();
    if filled.iter().any(|line| line.is_symbols() && line.text.trim_matches('/').contains('/')) {
        return;
    }
    let mut blanks = 0;
    lines.retain(|line| {
        blanks = if is_empty(line) { blanks + 1 } else { 0 };
        blanks == 0 || blanks > spacing.unwrap_or(0)
    });
}
