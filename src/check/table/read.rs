//! A distance table, as programs print one.

use crate::check::excerpt::excerpt;
use crate::text::counted;
use crate::{Board, Error};

/// What programs print for a wall, or for a cell that they never reached.
const BLANKS: [&str; 17] = [
    "x",
    "#",
    ".",
    "-",
    "_",
    "?",
    "*",
    "inf",
    "infinity",
    "∞",
    "oo",
    "none",
    "null",
    "nil",
    "nan",
    "undefined",
    "+",
];

/// Each cell's number, row-major. The finish's letter hides its number, so it has no entry.
pub(super) fn read_table(text: &str, board: &Board) -> Result<Vec<Entry>, Error> {
    let (rows, cols) = (board.rows(), board.cols());
    let mut lines: Vec<Vec<Word>> = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        // A nested list may stand on one line, after its name.
        let body = line.rsplit_once('=').map_or(line, |(_, body)| body);
        let words = |part| split(part).map(|word| Word::within(line, number, word)).collect();
        lines.extend(body.split([']', '}']).map(words).filter(|row: &Vec<_>| !row.is_empty()));
    }
    // A heading is not a row.
    while lines.first().is_some_and(|line| is_heading(line)) {
        lines.remove(0);
    }
    if lines.len() == rows && cols > 1 && lines.iter().all(|line| line.len() == 1) {
        lines = lines.iter().map(|line| line[0].characters()).collect();
    }
    if lines.len() == 1 && lines[0].len() == rows * cols {
        lines = lines[0].chunks(cols).map(<[_]>::to_vec).collect();
    }
    // The program's answer may follow its table.
    if cols > 1 && lines.len() > rows && lines.last().is_some_and(|line| line.len() == 1) {
        lines.pop();
    }
    let width = lines.first().ok_or_else(|| Error::text("the table has no numbers"))?.len();
    if let Some(odd) = lines.iter().find(|line| line.len() != width) {
        let cause =
            format!("this row has {}, but the first has {width}", counted(odd.len(), "cell"));
        return Err(odd[0].error(cause));
    }
    // Arrays that count from 1, or have a border of walls, are one or two larger each way.
    let border = (0..=2).find(|&extra| (lines.len(), width) == (rows + extra, cols + extra));
    let Some(skipped) = border.map(|extra| extra.min(1)) else {
        let is_swapped = (lines.len(), width) == (cols, rows);
        return Err(Error::text(format!(
            "the table has {} of {}, but the board has {rows} of {cols}{}",
            counted(lines.len(), "row"),
            counted(width, "cell"),
            if is_swapped { "; rows and columns look swapped" } else { "" }
        )));
    };
    let words = lines[skipped..][..rows].iter().flat_map(|line| &line[skipped..][..cols]);
    words.map(Word::entry).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Number(u64),
    Blank,
    /// `S` or `F`, in place of a number.
    Letter,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    /// What precedes it in its line.
    before: &'a str,
}

impl<'a> Word<'a> {
    fn within(whole_line: &'a str, line: usize, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - whole_line.as_ptr().addr();
        Self { text, line, before: &whole_line[..offset] }
    }

    fn characters(&self) -> Vec<Self> {
        self.text.split_inclusive(|_| true).map(|text| Self { text, ..*self }).collect()
    }

    fn entry(&self) -> Result<Entry, Error> {
        let word = self.text.to_lowercase();
        if BLANKS.contains(&word.as_str()) {
            return Ok(Entry::Blank);
        }
        match word.parse::<f64>() {
            Ok(number) if number < 0.0 => Ok(Entry::Blank),
            Ok(number) if number.fract() == 0.0 => Ok(Entry::Number(number as u64)),
            _ if word == "s" || word == "f" => Ok(Entry::Letter),
            _ => Err(self.error(format!("\"{}\" is not a count of moves", excerpt(self.text, 20)))),
        }
    }

    fn error(&self, cause: String) -> Error {
        Error::text(cause).at(self.line, self.before.chars().count() + 1)
    }
}

fn split(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| character.is_whitespace() || ",;|[{()'\"".contains(character);
    line.split(is_gap).filter(|word| !word.is_empty() && *word != "array")
}

fn is_heading(line: &[Word]) -> bool {
    let is_prose = |word: &Word| word.characters().iter().any(|one| one.entry().is_err());
    line[0].entry().is_err() && is_prose(&line[0])
}
