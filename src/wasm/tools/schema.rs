use crate::document::{Keyword, SHAPING_KEYS, Settings};
use crate::scene::{Paint, RAMP_LENGTH, TINT_COUNT};
use crate::wasm::convert::write;
use crate::word::Word;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Schema {
    defaults: Settings,
    shaping_keys: Vec<&'static str>,
    /// The keys of annotations and stops.
    repeated_keys: Vec<&'static str>,
    paints: Vec<Paint>,
    tint_count: u8,
    ramp_length: u8,
}

/// What a page must know before any wasm runs. The build writes it to `www/generated/schema.ts`.
#[wasm_bindgen]
pub fn schema() -> Ts<Schema> {
    let repeated = Keyword::all().filter(|it| matches!(it, Keyword::Annotation(_) | Keyword::Stop));
    write(&Schema {
        defaults: Settings::default(),
        shaping_keys: SHAPING_KEYS.into(),
        repeated_keys: repeated.map(Keyword::name).collect(),
        paints: Paint::ALL.into(),
        tint_count: TINT_COUNT,
        ramp_length: RAMP_LENGTH,
    })
}
