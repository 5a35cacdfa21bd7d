//! The rows in what a student's program printed, without its headings, labels and brackets.

use crate::format::Fault;
use crate::text::{first, is_listed, offset, trim};
use crate::tokenizer::{
    Gap, Tabs, TokenKind, cells, is_opening, is_rule, is_upright, lines, ruled_cells, tokens,
};
use std::mem::take;

/// Words that programs print as the value of a cell.
const VALUES: &str = "inf infinity none null nil nan undefined true false";

/// Cells, or a single run of symbols that may be one cell or many.
pub(super) type Row<'a> = Vec<&'a str>;
/// Rows that no heading, empty line or closing bracket parts.
pub(super) type Block<'a> = Vec<Row<'a>>;

pub(super) fn read(text: &str) -> Result<Vec<Block<'_>>, Fault> {
    let mut tabs = Tabs::default();
    lines(text).for_each(|line| tabs.note(line));
    let mut reader = Reader { has_tabs: tabs.separate_cells(), ..Reader::default() };
    lines(text).for_each(|line| reader.read(line));
    if let Some((bracket, _)) = reader.lists.first() {
        return Err(Fault::at(bracket, "this bracket is never closed"));
    }
    reader.end_block();
    let Reader { blocks, totals, .. } = reader;
    Ok(match blocks.len() {
        0 if !totals.is_empty() => vec![totals],
        // An empty line below every row is only spacing.
        2.. if blocks.iter().all(|block| block.len() == 1) => vec![blocks.concat()],
        _ => blocks,
    })
}

/// Cuts `..Q.` into its symbols.
pub(super) fn spread(row: &mut Row) {
    if let [run] = row[..] {
        *row = cells(run, Gap::Nothing).collect();
    }
}

/// Whether the cells count, as the labels of rows or columns do: `0 1 2`, `8 7 6` or `a b c`.
pub(super) fn is_ruler<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label: &str| match label.as_bytes() {
        &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] => Some(i64::from(letter % 32)),
        _ => label.parse().ok(),
    };
    let values: Option<Vec<_>> = labels.filter(|label| !label.is_empty()).map(value).collect();
    values.is_some_and(|mut values| {
        if values.first() > values.last() {
            values.reverse();
        }
        matches!(values[..], [0 | 1, _, ..])
            && (values[0]..).zip(&values).all(|(due, &it)| due == it)
    })
}

#[derive(Default)]
struct Reader<'a> {
    blocks: Vec<Block<'a>>,
    block: Block<'a>,
    /// Lone numbers with a label, such as `answer: 3`. They count only if there is nothing else.
    totals: Block<'a>,
    /// The cells so far of the innermost list.
    row: Row<'a>,
    /// The opening bracket of each open list, and whether that list holds rows.
    lists: Vec<(&'a str, bool)>,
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
        if let Some(row) = ruled {
            self.add(row);
        } else if is_rule(line) && !(self.has_dashes() && trim(line).chars().all(|it| it == '-'))
            || trim(line).ends_with(':')
        {
            self.end_block();
        } else if let Some(list) = list_start(line) {
            self.read_lists(list);
        } else {
            self.read_plain(line);
        }
    }

    /// Whether `-` is a cell of this block, so that a line of them is a row.
    fn has_dashes(&self) -> bool {
        self.block
            .last()
            .is_some_and(|row| matches!(row[..], [run] if run.matches('-').count() > 1))
    }

    fn read_plain(&mut self, line: &'a str) {
        let is_sheet = self.has_tabs && line.contains('\t');
        match line.rsplit_once([':', '=']).map(|(_, value)| trim(value)) {
            Some(value) if value.parse::<f64>().is_ok() => self.totals.push(vec![value]),
            Some(value) => rows_of(value, false).into_iter().for_each(|row| self.add(row)),
            None if trim(line).is_empty() && !is_sheet => self.end_block(),
            None => {
                let line = if is_sheet { line } else { trim(line).trim_matches(is_upright) };
                rows_of(line, is_sheet).into_iter().for_each(|row| self.add(row));
            }
        }
    }

    fn read_lists(&mut self, line: &'a str) {
        for token in tokens(line) {
            // `row=0` and `"row": 0` are their values.
            let value = token.text.rsplit([':', '=']).next().unwrap_or_default();
            match token.kind {
                TokenKind::Open => {
                    self.row.clear();
                    self.note_rows();
                    self.lists.push((token.text, false));
                }
                _ if self.lists.is_empty() || trim(token.rest).starts_with(':') => {}
                TokenKind::Close => {
                    let row = take(&mut self.row);
                    match self.lists.pop() {
                        Some((_, true)) => self.end_block(),
                        _ => self.add(row),
                    }
                }
                TokenKind::Semicolon if !self.row.is_empty() => {
                    let row = take(&mut self.row);
                    self.add(row);
                }
                TokenKind::Quoted if !first(value).1.is_empty() && !is_value(value) => {
                    self.note_rows();
                    rows_of(value, false).into_iter().for_each(|row| self.add(row));
                }
                TokenKind::Quoted => self.row.push(trim(token.text)),
                TokenKind::Item if !value.is_empty() => self.row.push(value),
                _ => {}
            }
        }
    }

    /// The open list holds rows, so they start a block.
    fn note_rows(&mut self) {
        if self.lists.last_mut().is_some_and(|list| !std::mem::replace(&mut list.1, true)) {
            self.end_block();
        }
    }

    /// A row of words is a heading.
    fn add(&mut self, row: Row<'a>) {
        let words = row.iter().filter(|cell| is_word(cell)).count();
        let names_axes = row.len() == 2
            && row.iter().all(|cell| is_listed(cell, "x y r c i j"))
            && row[0] != row[1];
        if names_axes || words > 0 && (is_word(row[0]) || 2 * words >= row.len()) {
            self.end_block();
        } else {
            self.block.push(row);
        }
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.blocks.push(take(&mut self.block));
        }
    }
}

/// The cells between the lines of a table, or those behind a label as in `0 | 1 1 2`.
fn ruled_row(line: &str) -> Option<Row<'_>> {
    let fields = ruled_cells(line).filter(|_| !is_rule(line))?;
    match fields[..] {
        [_, row] if row.contains(' ') => Some(cells(row, Gap::Blanks).collect()),
        _ => Some(fields),
    }
}

/// The line from its first list on. The bracket of `dist[0]` starts none.
fn list_start(line: &str) -> Option<&str> {
    let is_glued =
        |at: usize| line[..at].ends_with(|mark: char| mark.is_alphanumeric() || mark == ']');
    let (_, bracket) = line.match_indices(is_opening).find(|&(at, _)| !is_glued(at))?;
    Some(&line[offset(line, bracket)..])
}

/// A line may hold several rows: `Q../..Q`, `0 0; 1 3` or `0,0 1,3`.
fn rows_of(line: &str, is_sheet: bool) -> Vec<Row<'_>> {
    let split = |row, tabs| match Gap::of(row, tabs) {
        Gap::Nothing => vec![trim(row)],
        gap => cells(row, gap).collect(),
    };
    let parted = |gap| {
        let parts = cells(line, gap).filter(|part| !part.is_empty());
        let rows: Vec<Row> = parts.map(|part| split(part, false)).collect();
        let is_row = |row: &Row| gap == Gap::Separator(b'/') || row.len() > 1 && !row.contains(&"");
        (rows.len() > 1 && rows.iter().all(is_row)).then_some(rows)
    };
    let gaps = [Gap::Separator(b'/'), Gap::Separator(b';'), Gap::Blanks, Gap::Separator(b',')];
    gaps.into_iter().find_map(parted).unwrap_or_else(|| vec![split(line, is_sheet)])
}

fn is_value(cell: &str) -> bool {
    is_listed(cell, VALUES) || cell.parse::<f64>().is_ok()
}

/// A run such as `xQxx` or `S.OF` is a row, and no word.
fn is_word(cell: &str) -> bool {
    let is_unusual = |letter: &char| letter.is_alphabetic() && !"XxQqGgSsFfOo".contains(*letter);
    !is_value(cell) && cell.chars().filter(is_unusual).count() > 1
}
