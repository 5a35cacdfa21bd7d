//! Values on their way in and out.

mod board;
mod checked;
mod input;
mod reader;
mod slice;
mod typed;

pub use board::{CellList, read_board, read_cells, write_cell};
pub use checked::{check_options, field, integer, string};
pub use input::{TextOrBytes, read_input, read_text};
pub use slice::run_for;
#[cfg(page_exports)]
pub use typed::read_document;
pub use typed::{Preserved, read, write};
