//! The kinds of characters, and small ways to cut and show text.

use std::fmt::{self, Display, Formatter, Write};

/// Stands for bytes of a file that could not be decoded. Unicode reserves it for such inner use.
pub(crate) const UNDECODED: char = '\u{ffff}';

/// Spaces of any width, and the invisible marks that travel with copied text.
pub(crate) fn is_blank(character: char) -> bool {
    matches!(
        character,
        '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
    )
}

pub(crate) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '‘' | '’' | '“' | '”')
}

pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
}

pub(crate) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// The empty text just past `text`, for an error about what is missing there.
pub(crate) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The first character, and the rest.
pub(crate) fn first(text: &str) -> (&str, &str) {
    text.split_at(text.ceil_char_boundary(1))
}

/// The leading characters that pass `test`, and the rest.
pub(crate) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    until(text, |character| !test(character))
}

/// What precedes the first character that passes `test`, and the rest, which starts with it.
pub(crate) fn until(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(test).unwrap_or(text.len()))
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_end_matches(is_blank).trim_start_matches(is_blank)
}

/// The inside of `"text"` or `'text'`; any other text as it is.
pub(crate) fn unquote(text: &str) -> &str {
    let inside = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inside.filter(|inside| !inside.contains(is_quote)).unwrap_or(text)
}

pub(crate) fn is_one_character(text: &str) -> bool {
    text.parse::<char>().is_ok()
}

/// The value of a run of digits. It saturates, so that a huge one still meets its limit.
pub(crate) fn number(digits: &str) -> Option<u64> {
    let append = |value: u64, digit: u8| value.min(1 << 60) * 10 + u64::from(digit - b'0');
    (!digits.is_empty() && digits.chars().all(is_digit)).then(|| digits.bytes().fold(0, append))
}

/// The items of a list with commas or spaces between them, and perhaps brackets around.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character| is_blank(character) || matches!(character, ',' | '[' | ']');
    list.split(is_gap).filter(|item| !item.is_empty())
}

pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|item| item.eq_ignore_ascii_case(word))
}

/// Prose as runs of letters, numbers and single marks. `startRow` and `start_row` have two words each.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_start();
    std::iter::from_fn(move || {
        let initial = rest.chars().next()?;
        let is_number = rest.strip_prefix('-').unwrap_or(rest).starts_with(is_digit);
        let mut previous = initial;
        let ends = |&(_, mark): &(usize, char)| {
            let is_hump =
                std::mem::replace(&mut previous, mark).is_lowercase() && mark.is_uppercase();
            !(is_number && is_digit(mark)
                || initial.is_alphabetic() && mark.is_alphabetic() && !is_hump)
        };
        let (word, after) =
            rest.split_at(rest.char_indices().skip(1).find(ends).map_or(rest.len(), |at| at.0));
        // `2.0` is `2`.
        let zeros = after.strip_prefix(".0").map(|rest| rest.trim_start_matches('0'));
        rest = zeros
            .filter(|rest| is_number && !rest.starts_with(is_digit))
            .unwrap_or(after)
            .trim_start();
        Some(word)
    })
}

/// Input as a message may show it: short, and with no control character for a terminal to obey.
pub(crate) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        const LONGEST: usize = 40;
        f.write_str("\"")?;
        for (index, character) in self.0.chars().take(LONGEST + 1).enumerate() {
            f.write_char(match character {
                _ if index == LONGEST => '…',
                '\0'..='\x1f' | '\x7f'..='\u{9f}' | UNDECODED => char::REPLACEMENT_CHARACTER,
                _ => character,
            })?;
        }
        f.write_str("\"")
    }
}

/// `2,400`.
pub(crate) fn grouped(count: usize) -> String {
    let mut digits = count.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// `1 board` or `2,400 boards`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// What changes the look of the symbol before it: variation selectors, a keycap and skin tones.
pub(crate) fn is_modifier(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}')
}
