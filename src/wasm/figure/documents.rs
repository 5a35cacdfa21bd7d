//! Documents: to and from text, and the edits that follow rules.

use crate::document::{Brush, Document, Keyword, Reading, override_with, read_shaped};
use crate::message::Message;
use crate::wasm::convert::{read, read_document, read_text, write};
use crate::{Board, Error, edit, format};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct Attributes(Vec<(String, String)>);

/// The one figure of a text in any format, or of a link. A bare board is put into `before`.
#[wasm_bindgen(js_name = readDocument)]
pub fn read_text_as_document(
    text: &JsString,
    attributes: Option<Ts<Attributes>>,
    before: Option<Ts<Document>>,
) -> Result<Ts<Reading>, Error> {
    let attributes = attributes.as_ref().map(read).transpose()?.map(|it| it.0).unwrap_or_default();
    let before = before.as_ref().map(read_document).transpose()?;
    Ok(write(&read_shaped(&read_text("the text", text)?, &attributes, before)?))
}

#[derive(Serialize, Tsify)]
pub struct Overridden {
    document: Document,
    /// Why an attribute was left out, or empty.
    problem: String,
}

#[wasm_bindgen(js_name = withAttributes)]
pub fn with_attributes(
    document: &Ts<Document>,
    attributes: &Ts<Attributes>,
) -> Result<Ts<Overridden>, Error> {
    let mut document = read_document(document)?;
    let problem = override_with(&mut document, &read(attributes)?.0);
    Ok(write(&Overridden {
        document,
        problem: problem.map(|it| it.to_string()).unwrap_or_default(),
    }))
}

/// The key that an attribute seems to be a typo for.
#[wasm_bindgen(js_name = meantKey)]
pub fn meant_key(name: &str, value: &str) -> Option<String> {
    let near = Keyword::near(name).next().filter(|_| name.len() > 3);
    near.or_else(|| Keyword::meant_by(&format!("{name}: {value}"))).map(|key| key.name().into())
}

#[wasm_bindgen(js_name = figureText)]
pub fn figure_text(document: &Ts<Document>) -> Result<String, Error> {
    Ok(read_document(document)?.to_string())
}

#[wasm_bindgen(js_name = boardText)]
pub fn board_text(board: &Ts<Board>) -> Result<String, Error> {
    Ok(format::format_board(&read(board)?))
}

#[wasm_bindgen]
extern "C" {
    fn btoa(bytes: &str) -> String;
}

/// The fragment of a link, from its figure text as zlib. A post leaves zlib and base64 to the
/// browser, and so downloads neither encoder.
#[wasm_bindgen(js_name = linkOf)]
pub fn link_of(packed: Vec<u8>) -> String {
    let for_url = |digit| match digit {
        '+' => Some('-'),
        '/' => Some('_'),
        '=' => None,
        _ => Some(digit),
    };
    format::link_of(packed, |bytes| {
        let binary: String = bytes.iter().copied().map(char::from).collect();
        btoa(&binary).chars().filter_map(for_url).collect()
    })
}

/// The figure text of a link, given as a whole URL or as its fragment.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &JsString) -> Result<String, Error> {
    format::decode_link(&read_text("a link", link)?)
}

#[derive(Serialize, Tsify)]
pub struct Drawn {
    board: Board,
    remark: Option<Message>,
}

/// `trail` is row, column, row, column…
#[wasm_bindgen]
pub fn stroke(
    board: &Ts<Board>,
    brush: &Ts<Brush>,
    trail: &[i32],
    lifted: bool,
) -> Result<Ts<Drawn>, Error> {
    // Far beyond any board, and near enough for a line to there to be short.
    let near = |place: i32| place.clamp(-100_000, 100_000);
    let trail: Vec<_> =
        trail.as_chunks().0.iter().map(|&[row, col]| (near(row), near(col))).collect();
    let (board, remark) = edit::stroke(&read(board)?, read(brush)?, &trail, lifted);
    Ok(write(&Drawn { board, remark }))
}
