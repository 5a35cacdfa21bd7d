//! Warnings on the console for what seems mistyped.

use crate::Board;
use crate::document::{Keyword, Reading, Typo};
use crate::text::Quoted;
use js_sys::Object;
use wasm_bindgen::prelude::*;

/// Those of all functions, since one object may be handed to several.
const OPTIONS: [&str; 9] =
    ["piece", "range", "guard", "seed", "work", "legend", "timeLimitMs", "signal", "onProgress"];
/// The options that are no `Keyword`, by how their misspellings begin.
const STEMS: [(&str, &str); 7] = [
    ("leg", "legend"),
    ("timel", "timeLimitMs"),
    ("timeout", "timeLimitMs"),
    ("signa", "signal"),
    ("singal", "signal"),
    ("onpro", "onProgress"),
    ("progress", "onProgress"),
];
const MOST_WARNINGS: usize = 10;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

fn meant_option(name: &str) -> Option<&'static str> {
    let lower = name.to_ascii_lowercase();
    let by_stem = STEMS.iter().filter(|(stem, _)| lower.starts_with(stem)).map(|&(_, meant)| meant);
    Keyword::near(name).map(Keyword::name).chain(by_stem).find(|meant| OPTIONS.contains(meant))
}

/// A name that is like no option is the caller's own, and is left alone.
pub fn warn_of_options(options: &JsValue) {
    if !options.is_object() {
        return;
    }
    let keys = Object::keys(options.unchecked_ref::<Object>());
    for name in keys.iter().filter_map(|key| key.as_string()) {
        if !OPTIONS.contains(&&name[..])
            && let Some(meant) = meant_option(&name)
        {
            let name = Quoted(&name);
            warn(&format!("queens-palace: unknown option {name}; did you mean \"{meant}\"?"));
        }
    }
}

/// The reading's board, after a warning for each title that seems meant as an option.
pub fn board_of(reading: Reading) -> Board {
    for Typo { line, text, meant } in reading.typos.iter().take(MOST_WARNINGS) {
        let (text, key) = (Quoted(text), meant.name());
        warn(&format!(
            "queens-palace: line {line}, {text}, was read as a title; did you mean \"{key}:\"?"
        ));
    }
    reading.document.board
}
