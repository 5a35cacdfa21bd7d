//! The rows in what a student's program printed, without its headings, labels and brackets.

mod line;

pub(super) use line::{Row, is_ruler, spread};

use crate::format::Fault;
use crate::text::{first, is_listed, offset, trim, words};
use crate::tokenizer::{Tabs, TokenKind, is_rule, is_upright, lines, tokens};
use line::{
    has_pair, is_number, is_text, is_value, list_start, named_pair, rows_of, ruled_row,
    without_decimals, without_row_label,
};
use std::mem::{replace, take};

/// Words of a label that counts or numbers whole results.
const TOTALS: &str =
    "solution solutions placement placements case test answer total count found time";
const SIZES: &str = "size dimensions board grid room";

/// Rows that belong together.
pub(super) struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    /// Only the layout parts it from the block before, and no heading or bracket does.
    pub is_loose: bool,
}

#[derive(Default)]
pub(super) struct Printout<'a> {
    pub blocks: Vec<Block<'a>>,
    /// The first text that was skipped, though it has two numbers side by side.
    pub skipped: Option<&'a str>,
}

pub(super) fn read(text: &str) -> Result<Printout<'_>, Fault> {
    let mut tabs = Tabs::default();
    lines(text).for_each(|line| tabs.note(line));
    let mut reader = Reader { text, has_tabs: tabs.separate_cells(), ..Reader::default() };
    lines(text).for_each(|line| reader.read(line));
    if let Some((bracket, _)) = reader.lists.first() {
        return Err(Fault::at(bracket, "this bracket is never closed"));
    }
    reader.part();
    let mut printout = reader.printout;
    // An empty line below every row is only spacing.
    if printout.blocks.len() > 1 && printout.blocks.iter().all(|block| block.rows.len() == 1) {
        let rows = printout.blocks.drain(..).flat_map(|block| block.rows).collect();
        printout.blocks.push(Block { rows, is_loose: false });
    }
    Ok(printout)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    printout: Printout<'a>,
    /// The rows of the block that is being read.
    rows: Vec<Row<'a>>,
    is_loose: bool,
    /// The letters of the last line's label.
    name: String,
    /// The cells so far of the innermost list.
    row: Row<'a>,
    /// The opening bracket of each open list, and whether that list holds rows.
    lists: Vec<(&'a str, bool)>,
    /// The number in front of a colon, in a dictionary.
    key: Option<&'a str>,
    has_tabs: bool,
    /// The last row had lines between its cells, so a rule below it parts nothing.
    is_ruled: bool,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) {
        if !self.lists.is_empty() {
            return self.read_lists(line);
        }
        if is_rule(line) && self.is_ruled {
            return;
        }
        let ruled = ruled_row(line);
        self.is_ruled = ruled.is_some();
        let is_rule =
            is_rule(line) && !(self.has_dashes() && trim(line).chars().all(|it| it == '-'));
        if let Some(row) = ruled.or_else(|| named_pair(line)) {
            self.add(row);
        } else if is_rule || trim(line).ends_with(':') {
            self.skip(line);
        } else if trim(line).is_empty() && !(self.has_tabs && line.contains('\t')) {
            self.end_block();
        } else {
            self.read_labelled(without_row_label(line));
        }
    }

    /// Whether `-` is a cell of this block, so that a line of them is a row.
    fn has_dashes(&self) -> bool {
        self.rows.last().is_some_and(|row| matches!(row[..], [run] if run.matches('-').count() > 1))
    }

    fn read_labelled(&mut self, line: &'a str) {
        let list = list_start(line);
        let body = list.unwrap_or_else(|| line.rsplit([':', '=', '>', '→']).next().unwrap_or(line));
        let label = &line[..offset(line, body)];
        let says = |list| words(label).any(|word| is_listed(word, list));
        let indexes: Vec<_> = words(label).filter(|word| is_number(word)).take(2).collect();
        let is_lone = list.is_none() && !label.is_empty() && trim(body).parse::<f64>().is_ok();
        if has_pair(label) || is_lone && indexes.len() > 1 && !says(TOTALS) {
            return self.skip_guard(line);
        }
        if is_lone && (indexes.is_empty() || says(TOTALS)) {
            return;
        }
        // A new label may be about something else, as `start: 0 0` below a table is.
        let name: String = label.matches(char::is_alphabetic).collect();
        let is_renamed = !self.name.ends_with(&name);
        self.name = name;
        if is_renamed {
            self.end_block();
        }
        let (blocks, before) = (self.printout.blocks.len(), self.rows.len());
        let is_sheet = label.is_empty() && self.has_tabs && line.contains('\t');
        let plain = if is_sheet { body } else { trim(body).trim_matches(is_upright) };
        match list {
            Some(list) => self.read_lists(list),
            // `q[0] = 1` is a pair.
            None if is_lone => self.add(vec![indexes[0], trim(body)]),
            None => rows_of(plain, is_sheet).into_iter().for_each(|row| self.add(row)),
        }
        let own = &self.rows[before.min(self.rows.len())..];
        let is_size = says(SIZES) && matches!(own, [row] if row.len() == 2);
        // A line of several rows stands alone, and so does a size.
        if (own.len() > 1 || is_size)
            && self.lists.is_empty()
            && self.printout.blocks.len() == blocks
        {
            let own = self.rows.split_off(before);
            if says(TOTALS) {
                self.part()
            } else {
                self.end_block()
            }
            self.rows = own;
            self.end_block();
        }
    }

    fn read_lists(&mut self, line: &'a str) {
        for token in tokens(line) {
            // `row=0` and `"row": 0` are their values.
            let (key, value) = token.text.rsplit_once([':', '=']).unwrap_or(("", token.text));
            match token.kind {
                TokenKind::Open => {
                    (self.row, self.key) = (Vec::new(), None);
                    self.note_rows();
                    self.lists.push((token.text, false));
                }
                TokenKind::Item if self.lists.is_empty() && is_number(value) => {
                    let is_pair = token.next().is_some_and(|next| is_number(next.text));
                    self.printout.skipped = self.printout.skipped.or(is_pair.then_some(value));
                }
                _ if self.lists.is_empty() => {}
                TokenKind::Close => self.close_list(token.text),
                TokenKind::Semicolon if !self.row.is_empty() => {
                    let row = take(&mut self.row);
                    self.add(row);
                }
                TokenKind::Quoted | TokenKind::Item if trim(token.rest).starts_with(':') => {
                    self.key = Some(token.text).filter(|key| is_number(key));
                }
                // Java prints its strings without quotes.
                kind if !first(value).1.is_empty()
                    && !is_value(value)
                    && (kind == TokenKind::Quoted
                        || kind == TokenKind::Item
                            && value.chars().all(|it| ".Q".contains(it))) =>
                {
                    self.note_rows();
                    rows_of(value, false).into_iter().for_each(|row| self.add(row));
                }
                TokenKind::Quoted => self.row.push(trim(token.text)),
                TokenKind::Item => self.add_item(key, value, token.text.is_empty()),
                _ => {}
            }
        }
    }

    /// `{0: 2}` is a pair.
    fn add_item(&mut self, key: &'a str, value: &'a str, is_blank: bool) {
        self.key = Some(key).filter(|key| is_number(key)).or(self.key);
        if value.is_empty() && !is_blank {
            return;
        }
        match self.key.take() {
            Some(key) => {
                self.note_rows();
                self.add(vec![key, value]);
            }
            None => self.row.push(value),
        }
    }

    fn close_list(&mut self, bracket: &'a str) {
        let row = take(&mut self.row);
        match self.lists.pop() {
            Some((opening, false)) => {
                let list = &self.text[offset(self.text, opening)..offset(self.text, bracket)];
                self.add(named_pair(list).unwrap_or(row));
            }
            _ => self.part(),
        }
    }

    /// The open list holds rows, so they start a block.
    fn note_rows(&mut self) {
        if self.lists.last_mut().is_some_and(|list| !replace(&mut list.1, true)) {
            self.part();
        }
    }

    fn add(&mut self, row: Row<'a>) {
        match (is_text(&row), row.first().zip(row.last())) {
            (true, Some((left, right))) => {
                self.skip(
                    &self.text[offset(self.text, left)..offset(self.text, right) + right.len()],
                );
            }
            _ => self.rows.push(row.into_iter().map(without_decimals).collect()),
        }
    }

    fn skip(&mut self, heading: &'a str) {
        if has_pair(heading) { self.skip_guard(heading) } else { self.part() }
    }

    fn skip_guard(&mut self, text: &'a str) {
        self.printout.skipped.get_or_insert(text);
        self.part();
    }

    /// Ends the block, so that the next is clearly another.
    fn part(&mut self) {
        self.end_block();
        self.is_loose = false;
    }

    fn end_block(&mut self) {
        if !self.rows.is_empty() {
            let is_loose = replace(&mut self.is_loose, true);
            self.printout.blocks.push(Block { rows: take(&mut self.rows), is_loose });
        }
    }
}
