//! Arrays as in JSON, Python or C: of rows, as `["S.", ".F"]`, or of arrays of cells.

use super::fault::{Fault, unknown_character};
use super::grid::Grid;
use super::header::two_numbers;
use super::line::{Style, read_line};
use super::lines::Lines;
use crate::text::first;
use crate::tokenizer::{Gap, TokenKind, cells, is_closing, is_opening, is_padding, tokens};

/// Reads the array that starts the next line.
pub(super) fn read_array<'a>(lines: &mut Lines<'a>, grid: &mut Grid<'a>) -> Result<(), Fault> {
    let start = lines.rest();
    let nested = is_nested(lines.clone());
    let has_spaces = lines.legend.as_ref().is_some_and(|legend| legend.has(' '));
    let (mut depth, mut row_is_open) = (0_usize, false);
    while let Some(line) = lines.next() {
        for token in tokens(line) {
            let text = token.text;
            match token.kind {
                TokenKind::Semicolon | TokenKind::Comment => {}
                TokenKind::Open if !row_is_open => depth += 1,
                kind if depth == 0 || kind == TokenKind::Open => {
                    return Err(unknown_character(text, "an array holds rows, or arrays of cells"));
                }
                TokenKind::Close => {
                    if std::mem::take(&mut row_is_open) {
                        grid.end_row(&text[..0])?;
                    }
                    depth -= 1;
                }
                TokenKind::Unclosed => return Err(Fault::at(text, "this quote is never closed")),
                TokenKind::Quoted if !nested && !row_is_open && has_spaces => {
                    cells(text, Gap::Nothing).try_for_each(|symbol| grid.push(symbol))?;
                    grid.end_row(text)?;
                }
                TokenKind::Quoted if !nested && !row_is_open => {
                    read_line(text, Style::default(), grid)?;
                }
                _ => {
                    grid.push(text)?;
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
