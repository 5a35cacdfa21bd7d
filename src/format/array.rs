//! Arrays as in JSON, Python or C: of rows, as `["S.", ".F"]`, or of arrays of cells.

use super::cells::{Style, read_line};
use super::grid::{Grid, unknown_character};
use super::header::is_padding;
use super::kind::is_opening;
use super::lines::{Fault, Lines};
use super::text::{first, is_quote, span, starts, until};

fn is_closing(character: char) -> bool {
    matches!(character, ']' | ')' | '}')
}

/// Reads the array that starts the next line.
pub(super) fn read_array<'a>(lines: &mut Lines<'a>, grid: &mut Grid<'a>) -> Result<(), Fault> {
    let start = lines.rest();
    let nested = is_nested(lines.clone());
    let (mut depth, mut row_is_open) = (0_usize, false);
    while let Some(mut rest) = lines.next() {
        loop {
            rest = span(rest, is_padding).1;
            let (mark, after) = first(rest);
            if mark.is_empty() || rest.starts_with("//") {
                break;
            } else if starts(mark, is_opening) && !row_is_open {
                depth += 1;
                rest = after;
            } else if depth == 0 || starts(mark, is_opening) {
                return Err(unknown_character(mark, "an array holds rows, or arrays of cells"));
            } else if starts(mark, is_closing) {
                if std::mem::take(&mut row_is_open) {
                    grid.end_row(span(mark, |_| false).0)?;
                }
                depth -= 1;
                rest = after;
            } else {
                let quoted = starts(mark, is_quote);
                let item;
                (item, rest) = if quoted { string(rest)? } else { until(rest, ends_item) };
                if quoted && !nested && !row_is_open {
                    read_line(item, Style::default(), grid)?;
                } else {
                    grid.push(item)?;
                    row_is_open = true;
                }
            }
        }
        if depth == 0 && !(nested && is_bare_row(lines.clone().next().unwrap_or_default())) {
            return Ok(());
        }
    }
    Err(Fault::at(start, "this bracket is never closed"))
}

/// Whether each innermost array is a row: it lies in another array, or others follow line by line.
fn is_nested(mut lines: Lines) -> bool {
    let line = lines.next().unwrap_or_default();
    let inside = span(first(line).1, is_padding).1;
    if inside.is_empty() {
        return starts(lines.peek(), is_opening);
    }
    starts(inside, is_opening) || is_bare_row(lines.next().unwrap_or_default())
}

fn is_bare_row(line: &str) -> bool {
    let line = span(line, is_padding).1;
    starts(line, is_opening) && !starts(first(line).1, is_opening)
}

fn ends_item(character: char) -> bool {
    is_padding(character) || is_opening(character) || is_closing(character)
}

/// The inside of the string that starts `text`, and what follows it.
fn string(text: &str) -> Result<(&str, &str), Fault> {
    match until(first(text).1, is_quote) {
        (_, "") => Err(Fault::at(text, "this quote is never closed")),
        (inside, rest) => Ok((inside, first(rest).1)),
    }
}
