//! Arrays as in JSON, Python or C: of rows, as `["S.", ".F"]`, or of arrays of cells.

use super::cells::{Style, read_line};
use super::fault::{Fault, unknown_character};
use super::grid::Grid;
use super::header::two_numbers;
use super::kind::is_opening;
use super::lines::Lines;
use super::symbols::is_padding;
use crate::text::{first, is_quote, span, until};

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
            rest = rest.trim_start_matches(is_padding);
            let (mark, after) = first(rest);
            if mark.is_empty() || rest.starts_with("//") {
                break;
            } else if mark.starts_with(is_opening) && !row_is_open {
                depth += 1;
                rest = after;
            } else if depth == 0 || mark.starts_with(is_opening) {
                return Err(unknown_character(mark, "an array holds rows, or arrays of cells"));
            } else if mark.starts_with(is_closing) {
                if std::mem::take(&mut row_is_open) {
                    grid.end_row(span(mark, |_| false).0)?;
                }
                depth -= 1;
                rest = after;
            } else {
                let quoted = mark.starts_with(is_quote);
                let item;
                (item, rest) = if quoted { string(rest)? } else { until(rest, ends_item) };
                let is_row = quoted && !nested && !row_is_open;
                if is_row && lines.legend.as_ref().is_some_and(|legend| legend.has(' ')) {
                    item.split_inclusive(|_| true).try_for_each(|symbol| grid.push(symbol))?;
                    grid.end_row(item)?;
                } else if is_row {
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

/// Beside a board, `start = [0, 0]` is a cell of it, and no board of two cells.
pub(super) fn check_not_a_cell(line: &str, array: &str) -> Result<(), Fault> {
    let pair = array.strip_prefix(is_opening).and_then(|inside| inside.split_once(is_closing));
    if line.len() > array.len() && pair.is_some_and(|(pair, _)| two_numbers(pair.trim()).is_some())
    {
        let cause = "these look like coordinates, not a board; write S and F in the board instead";
        return Err(Fault::at(line, cause));
    }
    Ok(())
}

/// Whether each innermost array is a row: it lies in another array, or others follow line by line.
fn is_nested(mut lines: Lines) -> bool {
    let line = lines.next().unwrap_or_default();
    let inside = first(line).1.trim_start_matches(is_padding);
    if inside.is_empty() {
        return lines.peek().starts_with(is_opening);
    }
    inside.starts_with(is_opening) || is_bare_row(lines.next().unwrap_or_default())
}

fn is_bare_row(line: &str) -> bool {
    let line = line.trim_start_matches(is_padding);
    line.starts_with(is_opening) && !first(line).1.starts_with(is_opening)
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
