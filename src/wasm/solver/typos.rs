//! What seems mistyped: an unknown option is an error, and a strange title gets a warning.

use crate::Error;
use crate::document::{Keyword, Typo};
use crate::text::Quoted;
use js_sys::{Array, Object};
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

pub fn check_names(options: &JsValue) -> Result<(), Error> {
    let names = options.is_object().then(|| Object::keys(options.unchecked_ref::<Object>()));
    let mut names = names.iter().flat_map(Array::iter).filter_map(|name| name.as_string());
    let Some(name) = names.find(|name| !OPTIONS.contains(&&name[..])) else { return Ok(()) };
    let advice = match meant_option(&name) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => format!("the options are {}", OPTIONS.join(", ")),
    };
    Err(Error::option(format!("unknown option {}; {advice}", Quoted(&name))))
}

pub fn warn_of_titles(typos: &[Typo]) {
    for Typo { line, text, meant } in typos.iter().take(MOST_WARNINGS) {
        let (text, key) = (Quoted(text), meant.name());
        warn(&format!(
            "queens-palace: line {line}, {text}, was read as a title; did you mean \"{key}:\"?"
        ));
    }
}
