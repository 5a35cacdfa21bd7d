//! Texts and links to boards, and back.

#[cfg(feature = "solver-exports")]
pub(crate) mod link;
pub(crate) mod options;
mod text;
pub(crate) mod write;

use crate::{Board, Cell, Error};
use options::Key;
pub use write::format_board;

/// The most bytes of a text.
pub(crate) const MAX_TEXT: usize = 64 << 20;

/// A board with what its text says about it.
pub(crate) struct Figure {
    pub board: Board,
    pub options: Vec<(Key, String)>,
    pub title: Option<String>,
}

/// Every board of a text.
pub fn parse_boards(text: impl AsRef<[u8]>) -> Result<Vec<Board>, Error> {
    Ok(read_figures(text.as_ref())?.into_iter().map(|figure| figure.board).collect())
}

/// The one board of a text.
pub fn parse_board(text: impl AsRef<[u8]>) -> Result<Board, Error> {
    Ok(read_figure(text.as_ref())?.board)
}

pub(crate) fn read_figure(bytes: &[u8]) -> Result<Figure, Error> {
    let mut figures = read_figures(bytes)?;
    let last = figures.pop().filter(|_| figures.is_empty());
    last.ok_or_else(|| Error::new("the text holds several boards, where one is needed"))
}

pub(crate) fn read_figures(bytes: &[u8]) -> Result<Vec<Figure>, Error> {
    let text = String::from_utf8_lossy(bytes);
    let mut figures = Vec::new();
    let mut options = Vec::new();
    let mut rows: Vec<(usize, &str)> = Vec::new();
    for (line, content) in (1..).zip(text.lines().map(text::trim).chain([""])) {
        if let Some((key, value)) = content.split_once(':') {
            let key = Key::named(key).map_err(|error| error.at(line, 1))?;
            options.push((key, key.normalise(value).map_err(|error| error.at(line, 1))?));
        } else if content.starts_with(|first: char| !first.is_ascii_digit()) {
            rows.extend(content.split('/').map(|row| (line, row)));
        } else if !rows.is_empty() {
            let board = read_rows(&std::mem::take(&mut rows))?;
            figures.push(Figure { board, options: std::mem::take(&mut options), title: None });
        }
    }
    if figures.is_empty() {
        return Err(Error::new("the text holds no board").at(1, 1));
    }
    Ok(figures)
}

fn read_rows(rows: &[(usize, &str)]) -> Result<Board, Error> {
    let (mut cells, mut start, mut finish, mut pins) = (Vec::new(), None, None, Vec::new());
    for (row, &(line, symbols)) in rows.iter().enumerate() {
        if symbols.len() != rows[0].1.len() {
            return Err(Error::new("this row is not as long as the first").at(line, 1));
        }
        for (col, symbol) in symbols.bytes().enumerate() {
            match symbol.to_ascii_uppercase() {
                b'S' if start.is_none() => start = Some(Cell::new(row, col)),
                b'F' if finish.is_none() => finish = Some(Cell::new(row, col)),
                b'G' => pins.push(Cell::new(row, col)),
                b'.' | b'X' | b'#' | b'+' => {}
                _ => return Err(Error::new("unexpected character").at(line, col + 1)),
            }
            cells.push(u8::from(b"Xx#".contains(&symbol)) + 2 * u8::from(symbol == b'+'));
        }
    }
    Board::new(rows.len(), rows[0].1.len(), cells)?.with_markers(start, finish, pins)
}
