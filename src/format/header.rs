//! The numbers above a board: SPOJ's count of boards, `rows cols`, and Moving AI's four lines.

use super::fault::{Fault, too_many};
use super::lines::Lines;
use super::symbols::is_foreign;
use crate::board::MAX_SIDE;
use crate::text::{
    counted, grouped, is_digit, is_letter, is_listed, is_one_character, number, span,
};
use crate::tokenizer::is_padding;

/// The size that a header announces, within the limits.
#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub rows: usize,
    pub cols: usize,
    place: &'a str,
}

impl<'a> Size<'a> {
    pub fn new((rows, cols): (&'a str, &'a str)) -> Result<Self, Fault> {
        Ok(Self { rows: side(rows, "rows")?, cols: side(cols, "columns")?, place: rows })
    }

    pub fn check(self, rows: usize, cols: usize) -> Result<(), Fault> {
        if (rows, cols) == (self.rows, self.cols) {
            return Ok(());
        }
        if rows == 0 {
            return Err(Fault::at(self.place, "no board follows this header"));
        }
        let swapped = (cols, rows) == (self.rows, self.cols);
        let hint = if swapped { "; the two numbers look swapped" } else { "" };
        let cause = format_args!(
            "the header announces {} of {}, but the board has {} of {}{hint}",
            counted(self.rows, "row"),
            counted(self.cols, "cell"),
            counted(rows, "row"),
            grouped(cols)
        );
        Err(Fault::worded(self.place, cause))
    }
}

fn side(digits: &str, what: &str) -> Result<usize, Fault> {
    match number(digits) {
        Some(side) if side > MAX_SIDE as u64 => Err(too_many(digits, what, MAX_SIDE)),
        Some(side @ 1..) => Ok(side as usize),
        _ => Err(Fault::worded(
            digits,
            format_args!("the number of {what} must be from 1 to {MAX_SIDE}"),
        )),
    }
}

/// The numbers of `3 4`, `3,4` or `3x4`.
pub(super) fn two_numbers(line: &str) -> Option<(&str, &str)> {
    let (rows, rest) = span(line, is_digit);
    let rest = rest.trim_start_matches(|between: char| {
        is_padding(between) || matches!(between, 'x' | 'X' | '×')
    });
    let (cols, rest) = span(rest, is_digit);
    let both = !rows.is_empty() && !cols.is_empty();
    (both && rest.trim_start_matches(is_padding).is_empty()).then_some((rows, cols))
}

/// The numbers of a `rows cols` line, unless they are a row of a 0/1 matrix.
pub(super) fn size_line<'a>(line: &'a str, after: &Lines) -> Option<(&'a str, &'a str)> {
    two_numbers(line).filter(|sides| match (sides.0.as_bytes(), sides.1.as_bytes()) {
        (b"1", b"1") => is_one_character(after.peek()) && !line.contains('\t'),
        (b"0" | b"1", b"0" | b"1") => false,
        _ => true,
    })
}

/// Whether a line counts boards, as opposed to being a row of a 0/1 matrix.
pub(super) fn is_count(line: &str, after: &Lines) -> bool {
    let digits = line.trim_end_matches(is_padding);
    if number(digits).is_none() {
        return false;
    }
    let mut after = after.clone();
    let next = after.next_filled();
    if digits.len() < line.len() {
        return size_line(next, &after).is_some();
    }
    // Alone, `1` or `10` is more likely what is left of an input than a board.
    let is_binary = next.contains(['0', '1']) && !next.contains(is_foreign);
    let in_matrix = is_binary || next.len() == line.len();
    two_numbers(next).is_some() || digits.len() <= 2 && !in_matrix
}

fn field(line: &str) -> (&str, &str) {
    let (name, value) = span(line, is_letter);
    (name, value.trim_start_matches(|between: char| is_padding(between) || between == ':'))
}

pub(super) fn starts_map(line: &str, after: &Lines) -> bool {
    let (name, value) = field(line);
    is_listed(name, "type height width")
        && (is_listed(value, "octile") || is_listed(field(after.peek()).0, "height width"))
}

/// Reads a Moving AI header up to its `map` line.
pub(super) fn read_map_header<'a>(lines: &mut Lines<'a>) -> Result<Size<'a>, Fault> {
    let (mut height, mut width) = (None, None);
    loop {
        let line = lines.next_filled();
        let (name, value) = field(line.trim_end_matches(is_padding));
        match (height, width) {
            (None, None) if is_listed(name, "type") => {}
            (None, _) if is_listed(name, "height") => height = Some(value),
            (_, None) if is_listed(name, "width") => width = Some(value),
            (Some(height), Some(width)) if is_listed(name, "map") && value.is_empty() => {
                return Size::new((height, width));
            }
            _ => {
                let due = match (height, width) {
                    (None, _) => "height",
                    (_, None) => "width",
                    _ => "map",
                };
                let cause = format_args!("a Moving AI map needs its \"{due}\" line here");
                return Err(Fault::worded(line, cause));
            }
        }
    }
}
