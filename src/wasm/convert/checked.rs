//! Plain values from callers, who may hand in anything. An error names the value.

use crate::Error;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

/// `object[key]`, or `None` where that is null or undefined, or there is no object.
pub fn field(object: &JsValue, key: &str) -> Option<JsValue> {
    let value = object.is_object().then(|| Reflect::get(object, &key.into()).ok())??;
    (!value.is_null_or_undefined()).then_some(value)
}

/// Refuses anything but an object or nothing, such as a bare `"rook"`.
pub fn check_options(options: &JsValue) -> Result<(), Error> {
    if options.is_null_or_undefined() || options.is_object() && !Array::is_array(options) {
        return Ok(());
    }
    Err(Error::option("the options must be an object"))
}

pub fn integer(name: &str, value: &JsValue, least: u64, most: u64) -> Result<u64, Error> {
    let whole = value.as_f64().filter(|&number| number as u64 as f64 == number);
    whole
        .map(|number| number as u64)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| Error::option(format!("{name} must be an integer from {least} to {most}")))
}

pub fn string(name: &str, value: &JsValue) -> Result<String, Error> {
    value.as_string().ok_or_else(|| Error::option(format!("{name} must be a string")))
}
