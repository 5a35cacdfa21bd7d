//! What the playground needs at once, beside a figure. A post does not download it.

use crate::document::{Document, Key, Options, Practice, read_figure};
use crate::scene::Plan;
use crate::wasm::convert::{read, read_document, write};
use crate::{Board, Error, edit};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The same for two saved texts of the same board and content. A damaged one is its own.
#[wasm_bindgen(js_name = likenessOf)]
pub fn likeness_of(text: &str) -> String {
    read_figure(text.as_bytes()).map_or_else(|_| text.into(), |it| it.document.into_likeness())
}

/// The fragment of a link that holds this figure text.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(text: &str) -> String {
    crate::encode_link(text)
}

/// The text of a file, or the one that it links to.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> Result<String, Error> {
    Ok(crate::format::whole_text(bytes)?.into())
}

/// The options that hold for any board, and so carry over to the next.
#[wasm_bindgen(js_name = portableOptions)]
pub fn portable_options(options: &Ts<Options>) -> Result<Ts<Options>, Error> {
    let mut options = read(options)?;
    options.retain(&Key::is_portable);
    Ok(write(&options))
}

/// What the reader of a document is to look for, if it is a puzzle.
#[wasm_bindgen(js_name = practiceOf)]
pub fn practice_of(document: &Ts<Document>) -> Result<Ts<Practice>, Error> {
    Ok(write(&Plan::of(&read_document(document)?).settings.practice))
}

#[wasm_bindgen(js_name = puzzleOf)]
pub fn puzzle_of(document: &Ts<Document>, practice: &Ts<Practice>) -> Result<Ts<Document>, Error> {
    Ok(write(&read_document(document)?.into_puzzle(read(practice)?)?))
}

/// The document with the stops of these indices, in this order.
#[wasm_bindgen(js_name = arrangeStops)]
pub fn arrange_stops(document: &Ts<Document>, order: &[usize]) -> Result<Ts<Document>, Error> {
    let mut document = read_document(document)?;
    document.arrange_stops(order);
    Ok(write(&document))
}

#[wasm_bindgen]
pub fn resize(board: &Ts<Board>, rows: usize, cols: usize) -> Result<Ts<Board>, Error> {
    Ok(write(&edit::resize(&read(board)?, rows, cols)?))
}
