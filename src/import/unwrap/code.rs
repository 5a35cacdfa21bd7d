//! Rows in source code: strings, and the innermost arrays of any language.

use crate::import::line::{Form, Line, MAX_LINES, Page, is_cell, is_field, is_number, is_prose};
use crate::import::vocabulary::role_of;
use crate::text::{is_quote, offset};
use crate::tokenizer::{
    Token, TokenKind, is_closing, is_opening, is_padding, ruled_cells, starts_comment, token,
};
use std::mem::take;

/// Enough for a whole map in one flat array, as Tiled writes it.
const MAX_ITEMS: usize = 1 << 20;

/// Gives each such row a line of its own, and sets the code around it aside.
pub(super) fn lift_literals(page: &mut Page) {
    let lines = take(&mut page.lines);
    let mut lifter = Lifter { page, name: String::new(), strings: 0, closers: 0 };
    let mut index = 0;
    while index < lines.len() && lifter.page.lines.len() <= MAX_LINES {
        index = lifter.read(&lines, index) + 1;
    }
}

struct Lifter<'a> {
    page: &'a mut Page,
    /// The letters of what the last rows were assigned to. Another name starts another grid.
    name: String,
    /// The strings since the last opening bracket.
    strings: usize,
    /// The brackets that were closed since the last row.
    closers: usize,
}

impl Lifter<'_> {
    /// Reads a line, and the further ones that an array takes. Returns the index of the last.
    fn read(&mut self, lines: &[Line], mut index: usize) -> usize {
        let line = &lines[index];
        let text = line.text.trim();
        if let Some(cells) = text.starts_with('[').then(|| ruled_cells(text)).flatten() {
            self.page.lines.push(Line::new(line.number, cells.join("\t"), Form::Items));
            return index;
        }
        let follows_row = self.page.lines.last().is_some_and(|last| last.form != Form::Plain);
        if follows_row && starts_comment(text) && is_prose(text) {
            self.page.set_aside(line.number, text);
            return index;
        }
        let is_markup = text.starts_with('<') && text.ends_with('>') && is_prose(text);
        if is_markup || !text.contains(|mark| is_bracket(mark) || is_quote(mark)) {
            self.page.lines.push(line.clone());
            return index;
        }
        // `code` starts behind the last literal.
        let (mut rest, mut code, mut has_rows) = (text, text, false);
        while let Some(token) = token(rest) {
            let number = lines[index].number;
            let here = rest.trim_start_matches([' ', '\t', ',']);
            let before = &code[..offset(code, here)];
            if has_rows && (token.kind == TokenKind::Comment || here.starts_with('#')) {
                self.page.set_aside(number, here);
                code = before;
                break;
            }
            rest = token.rest;
            let found = match token.kind {
                TokenKind::Open => {
                    self.strings = 0;
                    array(lines, index, token, before)
                }
                TokenKind::Quoted => string_rows(token.text, before, rest, number)
                    .map(|rows| Found::at(rows, index, rest)),
                TokenKind::Close => {
                    self.closers +=
                        if self.strings > 1 { 2 } else { usize::from(self.strings == 0) };
                    None
                }
                // A grid may be commented out.
                TokenKind::Comment => {
                    rest = &here[1..];
                    None
                }
                _ => None,
            };
            if let Some(found) = found {
                (index, rest, code, has_rows) = (found.index, found.rest, found.rest, true);
                self.add(found, before, number);
            }
        }
        if has_rows || text.chars().all(is_glue) {
            self.page.set_aside(lines[index].number, code);
        } else if token(text).is_some_and(|key| key.kind == TokenKind::Quoted && is_key(key.rest)) {
            self.page.set_aside(line.number, text);
            self.page.lines.push(Line::end(line.number));
        } else {
            self.page.lines.push(line.clone());
        }
        index
    }

    fn add(&mut self, found: Found, code: &str, number: usize) {
        let label = code.rsplit_once(['=', ':']).map(|(label, _)| label);
        let name = label.map(|label| label.replace(|mark: char| !mark.is_alphabetic(), ""));
        let is_renamed = name.as_ref().is_some_and(|name| *name != self.name);
        // `]], [[` parts two grids, and `)\nrows.append(` does not.
        let is_reopened = self.closers > 1 || self.closers == 1 && code.contains("[[");
        if is_renamed || is_reopened {
            self.page.lines.push(Line::end(number));
        }
        self.name = name.unwrap_or(take(&mut self.name));
        self.closers = 0;
        self.strings += found.rows.iter().filter(|row| row.form == Form::Quoted).count();
        self.page.set_aside(number, code);
        self.page.asides.extend(found.comments);
        self.page.lines.extend(found.rows);
    }
}

struct Found<'a> {
    rows: Vec<Line>,
    comments: Vec<Line>,
    /// The line in which the literal ends, and the rest of that line.
    index: usize,
    rest: &'a str,
}

impl<'a> Found<'a> {
    fn at(rows: Vec<Line>, index: usize, rest: &'a str) -> Self {
        Self { rows, comments: Vec::new(), index, rest }
    }
}

fn is_bracket(mark: char) -> bool {
    is_opening(mark) || is_closing(mark)
}

fn is_glue(mark: char) -> bool {
    is_bracket(mark) || is_padding(mark)
}

/// Whether a string is a dictionary's key, by the `rest` of its line.
fn is_key(rest: &str) -> bool {
    rest.trim_start().starts_with(':')
}

/// The rows inside a string. `code` precedes it, and `rest` follows.
fn string_rows(inside: &str, code: &str, rest: &str, number: usize) -> Option<Vec<Line>> {
    // A sheet may quote every field.
    let is_field = is_field(inside) && !inside.chars().all(|digit| digit.is_ascii_digit());
    let rows = inside.split("\\n").map(|row| row.trim_end_matches("\\r"));
    let is_sentence = rows.clone().any(|row| row.contains(' ') && is_prose(row));
    let is_note = is_prose(inside) && !code.ends_with(' ') && code.contains(is_quote);
    if is_key(rest) || is_field || inside.len() < 2 || is_sentence || is_note {
        return None;
    }
    let rows = rows.filter(|row| !row.is_empty()).take(MAX_LINES + 1);
    Some(rows.map(|row| Line::new(number, row, Form::Quoted)).collect())
}

/// The array of cells that `bracket` opens. `code` precedes it.
fn array<'a>(lines: &'a [Line], index: usize, bracket: Token<'a>, code: &str) -> Option<Found<'a>> {
    let mut found = Found::at(Vec::new(), index, bracket.rest);
    let rows = items(lines, bracket.next(), &mut found)?;
    let all = rows.iter().flat_map(|(_, row)| row);
    let is_bare = code.chars().rev().take(200).all(is_glue);
    let is_nested = is_bare || code.trim_end().ends_with(is_opening) && !code.ends_with(['(', ')']);
    let is_nested = is_nested || code.trim_end().ends_with("= (");
    let count = all.clone().count();
    let is_compact = all.clone().all(|item| !is_field(item) && item.len() > 2);
    // An index, a call, or a pair of coordinates.
    let is_code = count < 2 && !is_compact
        || count == 2 && all.clone().all(|item| is_number(item) || !is_cell(item) && !is_compact);
    if count == 0 || is_code && !is_nested || !is_compact && !all.clone().all(|item| is_field(item))
    {
        return None;
    }
    let number = lines[index].number;
    let is_table = rows.iter().all(|(_, row)| row.len() == rows[0].1.len() && row.len() > 1);
    found.rows = if is_compact {
        all.map(|&row| Line::plain(number, row)).collect()
    } else if is_table {
        rows.iter().map(|(number, row)| Line::new(*number, row.join("\t"), Form::Items)).collect()
    } else {
        vec![Line::new(number, all.copied().collect::<Vec<_>>().join("\t"), Form::Items)]
    };
    Some(found)
}

/// The items up to the closing bracket, in groups that a line's end or a semicolon closes.
fn items<'a>(
    lines: &'a [Line],
    mut next: Option<Token<'a>>,
    found: &mut Found<'a>,
) -> Option<Vec<(usize, Vec<&'a str>)>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for _ in 0..MAX_ITEMS {
        let number = lines[found.index].number;
        let is_item =
            next.is_some_and(|token| matches!(token.kind, TokenKind::Item | TokenKind::Quoted));
        if !is_item && !row.is_empty() {
            rows.push((number, take(&mut row)));
        }
        let Some(token) = next else {
            found.index += 1;
            next = token(&lines.get(found.index)?.text);
            continue;
        };
        let text = token.text;
        (found.rest, next) = (token.rest, token.next());
        // A longer string is a row, and a word in lower case is a variable.
        let is_quoted_cell = || {
            text.chars().nth(1).is_none()
                || text.starts_with('-') && is_cell(text)
                || role_of(text).is_some()
        };
        match token.kind {
            TokenKind::Close => return Some(rows),
            TokenKind::Comment => found.comments.push(Line::plain(number, text)),
            TokenKind::Semicolon => {}
            TokenKind::Quoted if is_quoted_cell() => row.push(text),
            TokenKind::Item if is_cell(text) || !text.contains(char::is_lowercase) => {
                row.push(text)
            }
            _ => return None,
        }
    }
    None
}
