//! What is forgiven in an author's text: quotes, line breaks and typos.

use crate::text::{trim, unquote};

/// A value without the quotes that authors who know YAML put around it.
pub(super) fn word_of(text: &str) -> &str {
    trim(unquote(trim(text)))
}

/// An attribute may be wrapped over lines, which figure text could not hold.
pub(super) fn on_one_line(text: &str) -> String {
    let pieces = text.split(|character: char| character.is_ascii_control()).map(trim);
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether a letter added, dropped or changed, or two neighbours swapped, make one the other.
pub(super) fn is_one_typo_apart(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && a.eq_ignore_ascii_case(b)
    {
        (left, right) = (left_rest, right_rest);
    }
    while let ([left_rest @ .., a], [right_rest @ .., b]) = (left, right)
        && a.eq_ignore_ascii_case(b)
    {
        (left, right) = (left_rest, right_rest);
    }
    match (left, right) {
        ([a, b], [c, d]) => a == d && b == c,
        _ => left.len() <= 1 && right.len() <= 1,
    }
}
