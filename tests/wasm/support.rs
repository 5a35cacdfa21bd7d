use js_sys::{JSON, Reflect};
#[cfg(page_exports)]
use queens_palace::document::{Document, read_figure};
use queens_palace::wasm::convert::write;
use queens_palace::{Board, Error, parse_board};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Any JavaScript value, where the type `T` is due.
pub fn json<T: Tsify>(text: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(text).unwrap())
}

/// A string, where text or bytes are due.
pub fn string<T: JsCast>(text: &str) -> T {
    JsValue::from(text).unchecked_into()
}

pub fn board(text: &str) -> Ts<Board> {
    write(&parse_board(text).unwrap())
}

#[cfg(page_exports)]
pub fn document(text: &str) -> Ts<Document> {
    write(&read_figure(text.as_bytes()).unwrap().document)
}

/// The part of a value at a path such as `rooms.1.bound`. An empty path gives the whole.
pub fn part(value: &(impl Clone + Into<JsValue>), path: &str) -> JsValue {
    let keys = path.split_terminator('.');
    keys.fold(value.clone().into(), |owner, key| Reflect::get(&owner, &key.into()).unwrap())
}

/// The same as JSON, which is short to compare with.
pub fn text(value: &(impl Clone + Into<JsValue>), path: &str) -> String {
    JSON::stringify(&part(value, path)).unwrap().into()
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T, Error>, cause: &str) {
    let message = text(&JsValue::from(outcome.err().expect(cause)), "message");
    assert!(message.contains(cause), "{message}");
}
