//! Text to lines, and a line to cells. The reader, the importer and the checker all cut text here.
//!
//! It gives no cell a meaning. Each piece is a slice of the text, so `place_of` finds its line and
//! column when a message needs them.

mod cells;
mod code;
mod lines;
mod ruled;

pub(crate) use cells::{Gap, Tabs, cells, is_padding, is_separator};
pub(crate) use code::{Token, TokenKind, is_closing, is_opening, starts_comment, token, tokens};
pub(crate) use lines::{find_byte, first_line, lines, place_of, without_end_mark};
pub(crate) use ruled::{is_box_line, is_level, is_rule, is_upright, ruled_cells};
