//! A `serde` reader of the typed values that our own pages hand in.
//!
//! `serde-wasm-bindgen` has one, but the wording of its errors adds 12 kB gzip to every post. Here
//! a mismatch is a bug that `tsc` would have caught, so the error has no details.

use js_sys::{Array, Object, Uint8Array};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use std::fmt::{self, Display};
use wasm_bindgen::prelude::*;

pub struct Reader(pub JsValue);

#[derive(Debug)]
pub struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value does not have its declared type")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match Plain::of(self.0) {
            Plain::Null => visitor.visit_none(),
            Plain::Bool(value) => visitor.visit_bool(value),
            Plain::Integer(value) => visitor.visit_i64(value),
            Plain::Float(value) => visitor.visit_f64(value),
            Plain::Text(text) => visitor.visit_string(text),
            Plain::Bytes(bytes) => visitor.visit_byte_buf(bytes),
            Plain::List(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter())),
            Plain::Object(fields) => visitor.visit_map(MapDeserializer::new(fields.into_iter())),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A value by its kind. Telling that apart needs only one copy of the code, for all visitors.
enum Plain {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Reader>),
    Object(Vec<(Reader, Reader)>),
}

impl Plain {
    fn of(value: JsValue) -> Self {
        let pair = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            (Reader(entry.get(0)), Reader(entry.get(1)))
        };
        if let Some(value) = value.as_bool() {
            Self::Bool(value)
        } else if let Some(number) = value.as_f64() {
            if number as i64 as f64 == number {
                Self::Integer(number as i64)
            } else {
                Self::Float(number)
            }
        } else if let Some(text) = value.as_string() {
            Self::Text(text)
        } else if let Some(bytes) = value.dyn_ref::<Uint8Array>() {
            Self::Bytes(bytes.to_vec())
        } else if let Some(items) = value.dyn_ref::<Array>() {
            Self::List(items.iter().map(Reader).collect())
        } else if value.is_object() {
            Self::Object(
                Object::entries(value.unchecked_ref::<Object>()).iter().map(pair).collect(),
            )
        } else {
            Self::Null
        }
    }
}
