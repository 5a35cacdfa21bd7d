//! The second step: finds the blocks that are grids, and splits them into cells.

mod blocks;
mod drawing;
mod spaces;
mod split;
mod tidy;

use super::grid::{Grid, Spellings};
use super::hints::Hints;
use super::line::{Form, Line, Page, is_mostly, is_prose, width};
use super::notes::Notes;
use crate::Error;
use crate::board::MAX_SIDE;
use crate::format::Legend;
use crate::text::Quoted;
use crate::tokenizer::{Gap, cells};
use split::{Row, Split};

/// A line of numbers that is no row.
pub(super) struct Numbers {
    pub line: usize,
    pub values: Vec<usize>,
}

/// A grid, and the text that precedes it.
pub(super) struct Found {
    pub grid: Grid,
    pub first_line: usize,
    pub last_line: usize,
    /// It is a sheet, an array or a picture, so no cell can have been trimmed away.
    pub is_delimited: bool,
    pub title: Option<String>,
    pub numbers: Vec<Numbers>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub grids: Vec<Found>,
    /// Those below the last grid.
    pub numbers: Vec<Numbers>,
    /// In the order of their lines.
    pub words: Vec<Line>,
    pub spellings: Spellings,
}

pub(super) fn find(page: Page, hints: &Hints, notes: &mut Notes) -> Result<Findings, Error> {
    let (mut findings, mut asides) = (Findings::default(), page.asides);
    asides.sort_by_key(|line| line.number);
    let mut rows = split::split_all(&page.lines, hints, &mut findings.spellings);
    spaces::mark_drawn(&mut rows);
    let blocks = match hints.lines {
        Some(_) => blocks::chosen(&mut rows, hints).into_iter().collect(),
        None => blocks::blocks(&rows, &findings.spellings, notes),
    };
    let mut passed = 0;
    for block in blocks {
        let (above, own) = (&rows[passed..block.rows.start], &rows[block.rows.clone()]);
        let (first_line, last_line) = (own[0].line.number, own[own.len() - 1].line.number);
        check_size(own).map_err(|error| error.at(first_line, 1))?;
        let grid = tidy::tidy(own, &findings.spellings, hints, notes);
        if grid.symbols().all(|symbol| symbol == ' ') {
            continue;
        }
        for row in [above.last(), rows.get(block.rows.end)].into_iter().flatten() {
            check_neighbour(row, own, notes);
        }
        let is_words = |row: &&Row| row.split == Split::Words;
        let near = above.iter().rev().take(3).chain(rows[block.rows.end..].iter().take(3));
        let near = near.filter(is_words).map(|row| row.line);
        let beside = &asides[asides.partition_point(|line| line.number + 1 < first_line)..];
        let touches = |line: &&Line| line.number + 1 >= first_line && line.number <= last_line + 1;
        for line in beside.iter().take(own.len() + 8).chain(near).filter(touches) {
            if holds_row(&line.text, own) {
                doubt_line(line, notes);
            }
        }
        let titles = above.iter().filter(is_words);
        let title =
            titles.map(|row| row.line.text.trim_matches([' ', '#', '*', ':', ','])).next_back();
        let is_cut = passed > 0 && findings.grids.last().is_some_and(|last| last.title.is_none());
        if is_cut && above.iter().all(|row| row.split != Split::Blank && row.numbers.is_none()) {
            notes.doubt(format!("took line {first_line} to start another grid"));
        }
        let numbers = findings.leave_out(above, notes);
        let title =
            title.filter(|title| width(title) <= 60 && !title.contains('=')).map(String::from);
        let is_delimited = own[0].line.form != Form::Plain;
        findings.grids.push(Found { grid, first_line, last_line, is_delimited, title, numbers });
        passed = block.rows.end;
    }
    findings.numbers = findings.leave_out(&rows[passed..], notes);
    findings.words.append(&mut asides);
    findings.words.sort_by_key(|line| line.number);
    Ok(findings)
}

impl Findings {
    /// A lone row or column is a grid only if it looks like one.
    pub fn has_grid(&self, given: &Legend) -> bool {
        let is_usual = |mark: char| {
            ".#X01⬛⬜".contains(mark) || given.role(&self.spellings.text(mark)).is_some()
        };
        self.grids.iter().any(|Found { grid, numbers, .. }| {
            let (rows, cols) = grid.size();
            let is_numbers = || {
                cols > 8
                    && grid
                        .symbols()
                        .all(|mark| mark.is_ascii_digit() || self.spellings.long(mark).is_some())
            };
            rows.min(cols) > 1
                || numbers.iter().any(|line| {
                    line.values == [rows, cols] && !grid.rows[0].starts_with(char::is_numeric)
                })
                || rows * cols > 2 && is_mostly(&grid.rows.concat(), is_usual)
                || is_numbers()
        })
    }

    /// Sorts what lies between grids into words and numbers. Anything else might have been a row.
    fn leave_out(&mut self, rows: &[Row], notes: &mut Notes) -> Vec<Numbers> {
        let mut numbers = Vec::new();
        for row in rows {
            let (line, text) = (row.line.number, row.line.text.trim());
            match (&row.numbers, row.split) {
                (Some(values), _) => numbers.push(Numbers { line, values: values.clone() }),
                (_, Split::Blank) => {}
                (_, Split::Words) => self.words.push(row.line.clone()),
                _ => {
                    let text = text.replace('\t', " ");
                    notes.leftover(format!(
                        "left out {} in line {line}, which fits no grid",
                        Quoted(&text)
                    ));
                    self.words.push(Line::plain(line, text));
                }
            }
        }
        numbers
    }
}

/// Refuses a block that no drawing could bring within the limits, before it is padded.
fn check_size(rows: &[Row]) -> Result<(), Error> {
    let height = rows.iter().filter(|row| row.has_cells()).count();
    let cols = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let slack = if height == 1 { MAX_SIDE } else { 1 };
    // A sheet's row may end in a comma and a note.
    if height > MAX_SIDE || cols > slack * MAX_SIDE + 2 {
        return crate::board::check_size(height, cols);
    }
    Ok(())
}

/// Words that touch a grid may be a damaged row of it.
fn check_neighbour(row: &Row, grid: &[Row], notes: &mut Notes) {
    let (line, text) = (row.line, row.line.text.trim());
    if row.split != Split::Words || text.ends_with(':') {
        return;
    }
    let top = &grid[0];
    let is_as_wide = match top.line.form {
        Form::Sheet(separator) => {
            top.cells.contains(' ')
                && cells(&line.text, Gap::Separator(separator)).count() == top.width
        }
        _ => top.split == Split::Compact && width(text) == top.width && !text.contains(' '),
    };
    let is_listed = line.form == Form::Quoted && top.line.form == Form::Quoted;
    let is_code = matches!(top.line.form, Form::Quoted | Form::Items)
        && line.form == Form::Plain
        && text.contains('=');
    let is_alike = !is_code && is_mostly(text, |mark| is_used(mark, grid));
    if is_as_wide || is_listed || is_alike {
        doubt_line(line, notes);
    }
}

fn is_used(mark: char, grid: &[Row]) -> bool {
    let some = [0, grid.len() / 2, grid.len() - 1];
    some.into_iter().any(|index| grid[index].line.text.contains(mark))
}

/// Whether a run of the text is as wide as the grid, and of symbols that grids have.
fn holds_row(text: &str, grid: &[Row]) -> bool {
    let is_symbol =
        |mark: char| ".#XSF".contains(mark) || !" \t,;".contains(mark) && is_used(mark, grid);
    let is_row = |run: &str| width(run) == grid[0].width && run.len() > 2 && !is_prose(run);
    let mut runs = text[..text.floor_char_boundary(1 << 14)].split(|mark| !is_symbol(mark));
    grid[0].split == Split::Compact && runs.any(is_row)
}

fn doubt_line(line: &Line, notes: &mut Notes) {
    let text = Quoted(line.text.trim());
    notes.doubt(format!("left out {text} in line {}, which may be a row", line.number));
}
