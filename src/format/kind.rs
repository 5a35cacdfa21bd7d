//! What a line is. The order of the tests settles the overlaps between formats.

use super::clean::Terrain;
use super::header::{size_line, starts_map};
use super::legend::Legend;
use super::lines::Lines;
use super::symbols::{is_foreign, is_symbol};
use crate::text::{
    first, is_digit, is_letter, is_listed, is_modifier, is_quote, span, trim, until,
};
use crate::tokenizer::{is_opening, is_padding};

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Blank,
    /// A row, several with `/` between them, or SPOJ's count of boards.
    Row,
    /// `rows cols`.
    Size((&'a str, &'a str)),
    /// A name and what follows it, which should be a colon and a value.
    Directive(&'a str, &'a str),
    /// The first line of a Moving AI map.
    Map,
    /// An array, from its first bracket on.
    Array(&'a str),
    /// A line that only wraps the text.
    Fence,
    /// `Input:` and the rest of its line.
    Input(&'a str),
    Output,
    Title,
}

pub(super) fn kind<'a>(line: &'a str, after: &Lines) -> Kind<'a> {
    let line = trim(line);
    if line.is_empty() {
        return Kind::Blank;
    }
    if Terrain::BOARD.is_clean(line.as_bytes()) {
        return Kind::Row;
    }
    if let Some(sides) = size_line(line, after) {
        return Kind::Size(sides);
    }
    if after.legend.as_ref().is_some_and(|legend| is_spelled_by(legend, line)) {
        return Kind::Row;
    }
    if let Some(fence) = fence(line) {
        return directive(line, after).unwrap_or(fence);
    }
    if is_matrix_row(line) || !line.chars().any(is_foreign) {
        return Kind::Row;
    }
    if starts_map(line, after) {
        return Kind::Map;
    }
    heading(line)
        .or_else(|| directive(line, after))
        .or_else(|| array_start(line).map(Kind::Array))
        .unwrap_or_else(|| if is_title(line) { Kind::Title } else { Kind::Row })
}

/// The commonest rows after clean ones. This test has no branches, so it runs on whole vectors.
fn is_matrix_row(line: &str) -> bool {
    let is_usual = |byte| matches!(byte, b'0' | b'1' | b'.' | b'#' | b',' | b' ' | b'\t');
    line.as_bytes()
        .chunks(64)
        .all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_usual(byte)))
}

/// `Input:`, `Sample Output 2`, `**Output**` and the like.
fn heading(line: &str) -> Option<Kind<'_>> {
    let (mut label, rest) = line.split_once(':').unwrap_or((line, ""));
    let mut kind = None;
    while label.contains(is_letter) {
        let word;
        (word, label) = span(until(label, is_letter).1, is_letter);
        if is_listed(word, "input") {
            kind = Some(Kind::Input(rest.trim_start_matches('*')));
        } else if is_listed(word, "output") {
            kind = Some(Kind::Output);
        } else if !is_listed(word, "sample example expected") {
            return None;
        }
    }
    kind
}

fn directive<'a>(line: &'a str, after: &Lines) -> Option<Kind<'a>> {
    let (name, rest) = span(line, |letter| is_letter(letter) || matches!(letter, '-' | '_'));
    (after.is_directive)(name, trim(rest)).then_some(Kind::Directive(name, trim(rest)))
}

/// Whether a line has a symbol of the legend, and else only what any board may have.
fn is_spelled_by(legend: &Legend, line: &str) -> bool {
    let is_known = |mark| !is_foreign(mark) || is_modifier(mark) || legend.has(mark);
    let mut runs = line.split(|mark| is_padding(mark) || is_quote(mark));
    let is_own = |mark| is_symbol(mark) || is_foreign(mark) || mark == '0' || mark == '1';
    runs.all(|run| legend.role(run).is_some() || run.chars().all(is_known))
        && !line.starts_with("\"\"\"")
        && (!line.starts_with("```") || legend.has('`'))
        && line.contains(is_own)
}

/// Markdown's fences, Python's triple quotes, Excel's `sep=`, and our own name as a first line.
/// A row that shares its line with one of them is never taken for a part of it.
fn fence(line: &str) -> Option<Kind<'_>> {
    let is_row = |text: &str| text.contains(is_symbol) && !text.contains(is_foreign);
    if line == "queens-palace" || line.starts_with("sep=") {
        return Some(Kind::Fence);
    }
    if line.starts_with("```") || line.starts_with("~~~") {
        // `fs` and `f#` name a language.
        let rest = line.trim_start_matches(['`', '~']);
        let is_shared = has_row(rest) || is_row(rest) && rest.contains(['.', 'X', 'S', 'F']);
        return Some(if is_shared { Kind::Input(rest) } else { Kind::Fence });
    }
    // A search for a string would bring a kilobyte of code into every post.
    let find = |quotes: &[u8]| line.as_bytes().windows(3).position(|three| three == quotes);
    let at = find(b"\"\"\"").or_else(|| find(b"'''"))?;
    let (before, rest) = (trim(&line[..at]), &line[at + 3..]);
    if before.is_empty() || before.ends_with(['=', '(']) || before.ends_with("= r") {
        let is_docstring = rest.ends_with(is_quote) && is_title(rest) && !has_row(rest);
        let is_bare = trim(rest).is_empty() || rest == "\\" || is_docstring;
        return Some(if is_bare { Kind::Fence } else { Kind::Input(rest) });
    }
    (rest.is_empty() && is_title(before) && !has_row(before)).then_some(Kind::Fence)
}

/// The runs of a line's symbols that could each be a row, though other text stands beside them.
pub(super) fn rows_within(line: &str) -> impl Iterator<Item = &str> {
    let is_edge = |mark| is_padding(mark) || is_quote(mark) || "=:<>*/\\()".contains(mark);
    // A heading starts with `##`, and a sentence may trail off.
    let words = line.strip_prefix("##").map(|rest| rest.trim_start_matches('#'));
    let words = words.filter(|rest| rest.starts_with(' ') && !rest.contains(['/', '<', '#']));
    let runs = words.unwrap_or(line).split(is_edge);
    // Two letters alone, as in `Hall XX`, are a name.
    let is_long = |run: &str| run.len() > 2 || run.len() == 2 && run.contains(['.', '#']);
    runs.filter(move |run| is_long(run) && run.chars().all(is_symbol))
}

pub(super) fn has_row(line: &str) -> bool {
    rows_within(line).any(|run| run.len() > 2)
}

/// An array starts its line or follows an `=`, and holds strings or single cells.
fn array_start(line: &str) -> Option<&str> {
    let array = line.split_once('=').map_or(line, |(_, value)| until(value, is_opening).1);
    let inside = array.trim_start_matches(|mark: char| is_opening(mark) || is_padding(mark));
    let is_word = inside.starts_with(is_foreign) || first(inside).1.starts_with(is_letter);
    (array.starts_with(is_opening)
        && !line.ends_with(':')
        && (inside.starts_with(is_quote) || first(array).1.starts_with(is_opening) || !is_word))
        .then_some(array)
}

/// A title is mostly of characters that no board uses. Bare numbers are never one.
fn is_title(line: &str) -> bool {
    let worded =
        line.contains(|letter: char| !letter.is_ascii() || is_letter(letter) && is_foreign(letter));
    if !worded && line.contains(is_digit) {
        return false;
    }
    // In `Case 10` the digits are a number, and in `0 1 o 1` they are cells.
    let digits_are_cells = line.starts_with(is_digit);
    let mut lead = 0;
    for character in line.chars() {
        let is_cell = is_symbol(character) || digits_are_cells && matches!(character, '0' | '1');
        lead += i32::from(is_foreign(character)) - i32::from(is_cell);
    }
    lead > 0
}
