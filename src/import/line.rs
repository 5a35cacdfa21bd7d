//! A line on its way to being a row, and the tests that tell cells from words.

use super::vocabulary::role_of;
use crate::tokenizer::{TokenKind, tokens};

/// Keeps the time and memory of a hopeless text small.
pub(super) const MAX_LINES: usize = 200_000;

/// Part of a line of the input. One line may give many, as an array on a single line does.
#[derive(Clone)]
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    /// The inside of a string, where every space counts.
    Quoted,
    /// The items of an array or a ruled table, with tabs between them.
    Items,
    /// A row of a sheet, and its separator.
    Sheet(u8),
    /// No text, but the end of a grid, such as a closing fence.
    Break,
}

impl Line {
    pub fn new(number: usize, text: impl Into<String>, form: Form) -> Self {
        Self { number, text: text.into(), form }
    }

    pub fn plain(number: usize, text: impl Into<String>) -> Self {
        Self::new(number, text, Form::Plain)
    }

    pub fn end(number: usize) -> Self {
        Self::new(number, "", Form::Break)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it could be a row, for all that it shows by itself.
    pub fn is_symbols(&self) -> bool {
        !self.is_blank() && !is_prose(&self.text)
    }
}

/// The text in the order of the input, and the words that stood beside its rows.
#[derive(Clone, Default)]
pub(super) struct Page {
    pub lines: Vec<Line>,
    pub asides: Vec<Line>,
}

impl Page {
    /// Keeps words for their meaning, where they cannot come between two rows.
    pub fn set_aside(&mut self, number: usize, text: &str) {
        if text.contains(|mark: char| mark.is_alphanumeric() || matches!(mark, '.' | '#')) {
            self.asides.push(Line::plain(number, text.trim()));
        }
    }
}

/// Whether a line is words, or code, as opposed to cells.
pub(super) fn is_prose(text: &str) -> bool {
    let text = text.trim();
    let Some(first_letter) = text.find(char::is_alphabetic) else { return false };
    let words = text.split(|mark: char| !mark.is_alphabetic()).filter(|run| is_word(run));
    let worded: usize = words.map(str::len).sum();
    if worded > 0 && (2 * worded >= text.len() || text.contains([' ', '=', ':', '('])) {
        return true;
    }
    // `n = 4`, `S: 0 0` and `Hi:` have no word that would pass.
    let named = text.split_once(['=', ':']).filter(|_| first_letter == 0);
    named.is_some_and(|(name, value)| {
        let is_name = |mark: char| mark.is_alphanumeric() || " ,_[]".contains(mark);
        name.chars().all(is_name)
            && (value.is_empty() || value.starts_with(' ') || value.contains(char::is_numeric))
    })
}

/// Letters that happen to touch in a grid repeat themselves, lack a vowel, or are its usual ones.
fn is_word(run: &str) -> bool {
    if run.len() < 3 {
        return false;
    }
    let mut letters: Vec<_> = run.chars().take(12).map(|mark| mark.to_ascii_lowercase()).collect();
    let length = letters.len();
    letters.sort_unstable();
    letters.dedup();
    if !run.is_ascii() {
        return letters.len() >= 2 && 3 * letters.len() > 2 * length;
    }
    letters.len() >= 3
        && 3 * letters.len() > length
        && letters.iter().any(|&letter| "aeiouy".contains(letter))
        && !letters.iter().all(|&letter| "sxfgoeqw".contains(letter))
}

/// Whether a field between separators can be one cell: a symbol, a number or a truth value.
pub(super) fn is_cell(field: &str) -> bool {
    const VALUES: [&str; 6] = ["true", "false", "none", "null", "inf", "nan"];
    field.chars().nth(1).is_none()
        || is_number(field)
        || VALUES.iter().any(|value| value.eq_ignore_ascii_case(field))
}

/// Where its bounds are clear, as in a sheet, a cell may also be a word such as `wall`.
pub(super) fn is_field(field: &str) -> bool {
    is_cell(field) || role_of(field).is_some()
}

pub(super) fn is_number(field: &str) -> bool {
    let digits = field.strip_prefix('-').unwrap_or(field);
    // `00E0` is a row.
    digits.starts_with(|mark: char| mark.is_ascii_digit())
        && digits.len() <= 32
        && (digits.contains('.') || !digits.contains(['e', 'E']))
        && digits.parse::<f64>().is_ok()
}

/// The numbers of a short line that holds nothing else, such as a size or coordinates.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    const MOST: usize = 8;
    let sides = text.split_once(['x', 'X', '×']).filter(|(rows, cols)| {
        [rows, cols].iter().all(|side| side.trim().parse::<u16>().is_ok_and(|side| side > 1))
    });
    let fields: Vec<_> = match sides {
        Some((rows, cols)) => vec![rows.trim(), cols.trim()],
        None => tokens(text)
            .filter(|token| token.kind == TokenKind::Quoted || !"();".contains(token.text))
            .map(|token| token.text)
            .take(MOST + 1)
            .collect(),
    };
    let parse = |field: &&str| {
        let is_plain = *field == "0" || !field.starts_with(['0', '+']);
        field.parse::<u32>().ok().filter(|_| is_plain).map(|number| number as usize)
    };
    (1..=MOST).contains(&fields.len()).then(|| fields.iter().map(parse).collect())?
}

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// Whether at least half of the characters of `text`, spaces apart, pass `test`.
pub(super) fn is_mostly(text: &str, test: impl Fn(char) -> bool) -> bool {
    let marks = || text.chars().filter(|mark| !mark.is_whitespace()).take(200);
    2 * marks().filter(|&mark| test(mark)).count() >= marks().count().max(1)
}
