//! The strict reader as programs get it: a refusal says if the importer could read the text.

use crate::document::{Reading, read_figure, read_figures};
use crate::import::advise;
use crate::{Board, Error};

const IMPORTER: &str = if cfg!(target_arch = "wasm32") { "importBoards" } else { "import_boards" };

/// Every board of a text: board text, figure text, SPOJ QUEEN input, a Moving AI map or a link.
///
/// The format is detected. The text is a string, or a file's bytes in UTF-8 or UTF-16.
///
/// ```
/// let boards = queens_palace::parse_boards(
///     "2
///      1 3
///      S.F
///      2 2
///      SX
///      XF",
/// )?;
/// assert_eq!(boards.len(), 2);
/// assert_eq!(boards[1].cells(), [0, 1, 1, 0]);
/// # Ok::<(), queens_palace::Error>(())
/// ```
///
/// # Errors
///
/// Whatever is wrong or ambiguous, with its line and column, and a text past the limits: 64 MiB,
/// 100,000 boards, and 4096 rows or columns.
pub fn parse_boards(text: impl AsRef<[u8]>) -> Result<Vec<Board>, Error> {
    Ok(parse_figures(text.as_ref())?.into_iter().map(|figure| figure.document.board).collect())
}

/// Like [`parse_boards`], for a text that must hold exactly one board.
///
/// ```
/// use queens_palace::{Cell, parse_board};
///
/// let board = parse_board(
///     "S..X
///      .X+F",
/// )?;
/// assert_eq!(board.finish(), Some(Cell::new(1, 3)));
///
/// let error = parse_board("S..X/.S.F").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 7: a second start; a board has at most one");
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn parse_board(text: impl AsRef<[u8]>) -> Result<Board, Error> {
    Ok(parse_figure(text.as_ref())?.document.board)
}

pub(crate) fn parse_figures(text: &[u8]) -> Result<Vec<Reading>, Error> {
    read_figures(text).map_err(|error| advise(text, error, IMPORTER))
}

pub(crate) fn parse_figure(text: &[u8]) -> Result<Reading, Error> {
    read_figure(text).map_err(|error| advise(text, error, IMPORTER))
}
