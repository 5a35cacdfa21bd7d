//! A line of an array, as JSON and most languages write one.

use super::cells::is_padding;
use crate::text::{first, is_blank, is_letter, is_quote, span, until};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Open,
    Close,
    Semicolon,
    /// The rest of the line.
    Comment,
    Quoted,
    /// A quote that the line does not close.
    Unclosed,
    Item,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    /// For a string, its inside.
    pub text: &'a str,
    pub rest: &'a str,
}

impl Token<'_> {
    /// Java prints a space in an array as `[S,  , #]`, which is an empty item.
    pub fn next(self) -> Option<Self> {
        let gap = self
            .rest
            .strip_prefix(',')
            .or(Some(self.rest).filter(|_| self.kind == TokenKind::Open));
        let (blanks, rest) = span(gap.unwrap_or_default(), is_blank);
        let is_last =
            blanks.len() > 1 && rest.starts_with(is_closing) && self.kind == TokenKind::Item;
        match !blanks.is_empty() && rest.starts_with(',') || is_last {
            true => Some(Self { kind: TokenKind::Item, text: &blanks[..0], rest }),
            false => token(self.rest),
        }
    }
}

pub(crate) fn is_opening(character: char) -> bool {
    matches!(character, '[' | '(' | '{')
}

pub(crate) fn is_closing(character: char) -> bool {
    matches!(character, ']' | ')' | '}')
}

/// A `#` may be a wall, so it starts a comment only in front of a word.
pub(crate) fn starts_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b' ', one, two, ..] => is_letter(*one as char) && is_letter(*two as char),
        bytes => bytes.starts_with(b"//"),
    }
}

/// The first token of a line. Blanks and commas only stand between tokens.
pub(crate) fn token(line: &str) -> Option<Token<'_>> {
    let line = line.trim_start_matches(|character| is_blank(character) || character == ',');
    let initial = line.chars().next()?;
    let (kind, (text, rest)) = match initial {
        ';' => (TokenKind::Semicolon, first(line)),
        _ if is_opening(initial) => (TokenKind::Open, first(line)),
        _ if is_closing(initial) => (TokenKind::Close, first(line)),
        _ if starts_comment(line) => (TokenKind::Comment, line.split_at(line.len())),
        _ if is_quote(initial) => {
            // Curly quotes differ at the two ends.
            let closes = |mark: char| mark == initial || !mark.is_ascii() && is_quote(mark);
            match until(first(line).1, closes) {
                (_, "") => (TokenKind::Unclosed, first(line)),
                (inside, rest) => (TokenKind::Quoted, (inside, first(rest).1)),
            }
        }
        _ => (TokenKind::Item, line.split_at(item_length(line))),
    };
    Some(Token { kind, text, rest })
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::successors(token(line), |earlier| earlier.next())
}

/// A quote ends the item in `row="S.#"` and `r"S.#"`, but not in `it's`.
fn item_length(line: &str) -> usize {
    let ends = |&(at, mark): &(usize, char)| {
        let may_open =
            matches!(line.as_bytes()[..at], [.., b'=' | b':' | b'+' | b'<'] | [b'b' | b'r']);
        is_padding(mark) || is_opening(mark) || is_closing(mark) || is_quote(mark) && may_open
    };
    line.char_indices().find(ends).map_or(line.len(), |(at, _)| at)
}
