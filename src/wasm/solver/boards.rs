//! Reading, importing and writing boards.

use super::options::{ImportOptions, read_import_options};
use super::rules::ParsedBoard;
use crate::parse::{parse_figure, parse_figures};
use crate::wasm::convert::{TextOrBytes, read_board, read_input, write};
use crate::{Board, Error};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Every board of a text: board text, figure text, SPOJ QUEEN input, a Moving AI map or a link.
/// Pass a file as its bytes, so that UTF-16 is read too.
#[wasm_bindgen(js_name = parseBoards)]
pub fn parse_boards(text: &TextOrBytes) -> Result<Vec<Ts<ParsedBoard>>, Error> {
    Ok(parse_figures(&read_input(text)?)?
        .into_iter()
        .map(|it| write(&ParsedBoard::from(it)))
        .collect())
}

/// Like `parseBoards`, for a text that must hold exactly one board.
#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(text: &TextOrBytes) -> Result<Ts<ParsedBoard>, Error> {
    Ok(write(&ParsedBoard::from(parse_figure(&read_input(text)?)?)))
}

#[derive(Serialize, Tsify)]
pub struct Import {
    /// One or more.
    boards: Vec<ParsedBoard>,
    /// The role of each symbol, such as `.=floor *=wall A=start`. Edit it and pass it back.
    legend: String,
    /// What was guessed or left out, the guesses first.
    notes: Vec<String>,
    /// No other reading is plausible.
    sure: bool,
}

/// Guesses the boards of a contest's sample, a program's source, a sheet or a drawing.
#[wasm_bindgen(js_name = importBoards)]
pub fn import_boards(
    input: &TextOrBytes,
    options: Option<Ts<ImportOptions>>,
) -> Result<Ts<Import>, Error> {
    let given = read_import_options(options)?.legend;
    let bytes = read_input(input)?;
    let mut import = crate::import_boards(&bytes, &given)?;
    let figures = import.take_figures(&bytes, &given.parse()?)?;
    let crate::Import { legend, notes, sure, .. } = import;
    let boards = figures.into_iter().map(ParsedBoard::from).collect();
    Ok(write(&Import { boards, legend, notes, sure }))
}

/// Board text: a row a line, without a final newline.
#[wasm_bindgen(js_name = formatBoard)]
pub fn format_board(board: Ts<Board>) -> Result<String, Error> {
    Ok(crate::format_board(&read_board(&board.into())?))
}
