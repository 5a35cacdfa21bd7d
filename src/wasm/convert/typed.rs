//! Typed values by way of `serde`.

use super::reader::Reader;
use crate::Error;
#[cfg(page_exports)]
use crate::document::Document;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn write<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    const PLAIN: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    Ts::new_unchecked(value.serialize(&PLAIN).unwrap_throw())
}

pub fn read<T: DeserializeOwned + Tsify>(value: &Ts<T>) -> Result<T, Error> {
    T::deserialize(Reader(value.js_value())).map_err(|it| Error::option(it.to_string()))
}

/// The page may have given it a smaller board.
#[cfg(page_exports)]
pub fn read_document(document: &Ts<Document>) -> Result<Document, Error> {
    let mut document = read(document)?;
    document.clip_annotations();
    Ok(document)
}

/// A JavaScript value within a typed one, which is passed on as it is.
#[derive(Tsify)]
pub struct Preserved<T>(pub T);

impl<T: JsCast> Serialize for Preserved<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&self.0, serializer)
    }
}
