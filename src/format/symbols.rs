//! The characters that board text is made of.

use crate::text::is_quote;
use crate::tokenizer::is_padding;

pub(super) fn is_symbol(character: char) -> bool {
    matches!(character.to_ascii_uppercase(), '.' | 'X' | '#' | '+' | 'S' | 'F' | 'G' | '…')
}

/// Whether no board uses the character, in a cell or between cells.
pub(crate) fn is_foreign(character: char) -> bool {
    !(is_symbol(character)
        || is_padding(character)
        || is_quote(character)
        || matches!(character, '0' | '1' | '/'))
}
