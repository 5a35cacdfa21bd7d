//! Texts and links to boards, and back. `docs/formats.md` has the rules.
//!
//! Bytes are decoded (`encoding`) and cut into `lines`, each of some `kind`. The `reader` takes a
//! board's `preamble` and `header`, then its `rows` or its `array`, whose cells fill a `grid`.
//! It hands the preamble's `key: value` lines to its caller, unread.

mod array;
mod clean;
mod drawn;
mod encoding;
mod fault;
mod grid;
mod header;
mod kind;
mod layout;
mod legend;
mod limits;
mod line;
mod lines;
mod link;
mod preamble;
mod reader;
mod rows;
mod symbols;
mod write;

pub(crate) use encoding::{decode, decode_utf8, undecodable};
pub(crate) use fault::Fault;
pub(crate) use legend::MAX_SYMBOLS;
pub use legend::{Legend, Role};
pub(crate) use limits::{MAX_TEXT, check_length};
pub(crate) use lines::Lines;
#[cfg(all(target_arch = "wasm32", feature = "figure"))]
pub(crate) use link::link_of;
pub use link::{decode_link, encode_link};
pub(crate) use link::{is_link, whole_text};
pub(crate) use preamble::Preamble;
pub use preamble::Spelling;
pub(crate) use reader::Reader;
pub(crate) use symbols::is_foreign;
pub use write::{format_board, format_spoj};
