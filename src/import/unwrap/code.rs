//! Rows in source code: strings, and the innermost arrays of any language.

use crate::import::line::{Form, Line, MAX_LINES, Page, is_cell, is_number, is_prose};
use std::mem::take;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 3] = ['"', '\'', '`'];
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
        if let Some(cells) = boxed_cells(text) {
            self.page.lines.push(Line::new(line.number, cells, Form::Items));
            return index;
        }
        let follows_row = self.page.lines.last().is_some_and(|last| last.form != Form::Plain);
        if follows_row && starts_comment(text) && is_prose(text) {
            self.page.set_aside(line.number, text);
            return index;
        }
        let is_markup = text.starts_with('<') && text.ends_with('>') && is_prose(text);
        if is_markup || !text.contains(|mark| is_bracket(mark) || QUOTES.contains(&mark)) {
            self.page.lines.push(line.clone());
            return index;
        }
        let (mut rest, mut code, mut has_rows) = (text, String::new(), false);
        while let Some(mark) = rest.chars().next() {
            let number = lines[index].number;
            if has_rows && (starts_comment(rest) || mark == '#') {
                self.page.set_aside(number, rest);
                break;
            }
            let found = if OPENERS.contains(&mark) {
                self.strings = 0;
                array(lines, index, &rest[1..], &code)
            } else {
                string_rows(rest, &code, number).map(|(rows, rest)| Found::at(rows, index, rest))
            };
            if let Some(found) = found {
                (index, rest, has_rows) = (found.index, found.rest, true);
                self.add(found, &take(&mut code), number);
                continue;
            }
            // A string that is no row is skipped whole, since it may hold a bracket.
            let length =
                string(rest, &code).map_or(mark.len_utf8(), |(inside, _)| inside.len() + 2);
            code.push_str(&rest[..length]);
            rest = &rest[length..];
            if CLOSERS.contains(&mark) {
                self.closers += if self.strings > 1 { 2 } else { usize::from(self.strings == 0) };
            }
        }
        if has_rows || text.chars().all(is_glue) {
            self.page.set_aside(lines[index].number, &code);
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
    OPENERS.contains(&mark) || CLOSERS.contains(&mark)
}

fn is_glue(mark: char) -> bool {
    is_bracket(mark) || matches!(mark, ',' | ';' | ' ' | '\t')
}

/// A `#` may be a wall, so it starts a comment only in front of a word.
fn starts_comment(text: &str) -> bool {
    let word = text.strip_prefix("# ").unwrap_or_default();
    text.starts_with("//") || word.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2
}

/// `[S][ ][#]`, with tabs in place of its brackets.
fn boxed_cells(text: &str) -> Option<String> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    let cells = inside.split(']').map(|cell| cell.trim().trim_start_matches('[').trim());
    (inside.contains(']') && cells.clone().all(|cell| cell.chars().nth(1).is_none()))
        .then(|| cells.collect::<Vec<_>>().join("\t"))
}

/// The inside of the string that starts `text`, and what follows it. `code` precedes it.
fn string<'a>(text: &'a str, code: &str) -> Option<(&'a str, &'a str)> {
    let quote = text.chars().next().filter(|mark| QUOTES.contains(mark))?;
    let may_open =
        code.chars().next_back().is_none_or(|mark| is_glue(mark) || "=:+<br".contains(mark));
    may_open.then(|| text[1..].split_once(quote))?
}

fn string_rows<'a>(text: &'a str, code: &str, number: usize) -> Option<(Vec<Line>, &'a str)> {
    let (inside, rest) = string(text, code)?;
    let is_key = rest.trim_start().starts_with(':');
    // A sheet may quote every field.
    let is_field = is_cell(inside) && !inside.chars().all(|digit| digit.is_ascii_digit());
    let rows = inside.split("\\n").map(|row| row.trim_end_matches("\\r"));
    let is_sentence = rows.clone().any(|row| row.contains(' ') && is_prose(row));
    let is_note = is_prose(inside) && !code.ends_with(' ') && code.contains(QUOTES);
    if is_key || is_field || inside.len() < 2 || is_sentence || is_note {
        return None;
    }
    let rows = rows.filter(|row| !row.is_empty()).take(MAX_LINES + 1);
    Some((rows.map(|row| Line::new(number, row, Form::Quoted)).collect(), rest))
}

/// The array of cells whose first item starts `rest`. `code` precedes its bracket.
fn array<'a>(lines: &'a [Line], index: usize, rest: &'a str, code: &str) -> Option<Found<'a>> {
    let mut found = Found::at(Vec::new(), index, rest);
    let rows = items(lines, &mut found)?;
    let all = rows.iter().flat_map(|(_, row)| row);
    let is_bare = code.chars().rev().take(200).all(is_glue);
    let is_nested = is_bare || code.trim_end().ends_with(OPENERS) && !code.ends_with(['(', ')']);
    let is_nested = is_nested || code.trim_end().ends_with("= (");
    let count = all.clone().count();
    let is_compact = all.clone().all(|item| !is_cell(item) && item.len() > 2);
    // An index, a call, or a pair of coordinates.
    let is_code = count < 2 && !is_compact || count == 2 && all.clone().all(|item| is_number(item));
    if count == 0 || is_code && !is_nested || !is_compact && !all.clone().all(|item| is_cell(item))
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
fn items<'a>(lines: &'a [Line], found: &mut Found<'a>) -> Option<Vec<(usize, Vec<&'a str>)>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for _ in 0..MAX_ITEMS {
        let (number, rest) =
            (lines[found.index].number, found.rest.trim_start_matches([' ', '\t', ',']));
        let ends_line = rest.is_empty() || starts_comment(rest);
        if (ends_line || rest.starts_with(';') || rest.starts_with(CLOSERS)) && !row.is_empty() {
            rows.push((number, take(&mut row)));
        }
        if ends_line {
            found.comments.extend((!rest.is_empty()).then(|| Line::plain(number, rest)));
            found.index += 1;
            found.rest = &lines.get(found.index)?.text;
        } else if let Some(after) = rest.strip_prefix(CLOSERS) {
            found.rest = after;
            return Some(rows);
        } else if let Some(after) = rest.strip_prefix(';') {
            found.rest = after;
        } else if let Some((inside, after)) = string(rest, "") {
            let is_row = inside.chars().nth(1).is_some() && !inside.starts_with('-');
            row.push(Some(inside).filter(|inside| !is_row && is_cell(inside))?);
            found.rest = after;
        } else {
            let (item, after) = rest.split_at(rest.find(is_glue).unwrap_or(rest.len()));
            let is_name = item.len() > 1 && item.contains(char::is_lowercase);
            row.push(Some(item).filter(|item| !item.is_empty() && (is_cell(item) || !is_name))?);
            found.rest = after;
        }
    }
    None
}
