//! Errors that point into a text.

use super::encoding::undecodable;
use crate::Error;
use crate::text::{Quoted, UNDECODED, first};
use crate::tokenizer::place_of;
use std::fmt;

/// Bad input and its address. Lines and columns are counted only once something is wrong.
/// The box keeps each `Result` in a register, which saves a good deal of wasm.
pub(crate) struct Fault(Box<(usize, Error)>);

impl Fault {
    /// `part` is a slice of the text, and starts where the fault lies.
    #[inline(never)]
    pub fn at(part: &str, cause: &str) -> Self {
        Self::of(part, Error::text(cause))
    }

    #[inline(never)]
    pub fn worded(part: &str, cause: fmt::Arguments) -> Self {
        Self::of(part, Error::text(fmt::format(cause)))
    }

    #[inline(never)]
    pub fn of(part: &str, error: Error) -> Self {
        Self(Box::new((part.as_ptr().addr(), error)))
    }

    /// `first_line` is the number of the first line of `text`.
    pub fn locate(self, text: &str, first_line: usize) -> Error {
        let (address, error) = *self.0;
        let (line, column) = place_of(text, address);
        error.at(first_line + line - 1, column)
    }
}

pub(super) const ALPHABET: &str = "a board has . floor, X wall, + door, S start, F finish, G pin";

/// Blames the first character of `text`. Its code tells look-alikes and invisible ones apart.
pub(super) fn unknown_character(text: &str, advice: &str) -> Fault {
    if text.starts_with([UNDECODED, '\0']) {
        return Fault::of(text, undecodable());
    }
    let code = text.chars().next().map_or(0, u32::from);
    let name = Quoted(first(text).0);
    if (0x21..0x7f).contains(&code) {
        return Fault::worded(text, format_args!("unknown character {name}; {advice}"));
    }
    Fault::worded(text, format_args!("unknown character {name} (U+{code:04X}); {advice}"))
}

pub(super) fn too_many(at: &str, what: &str, most: usize) -> Fault {
    Fault::of(at, Error::limit(format!("too many {what}: the limit is {most}")))
}
