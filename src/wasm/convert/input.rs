//! Texts and files. A long one is refused before it is copied, because wasm memory never shrinks.

use super::checked::string;
use crate::Error;
use crate::format::check_length;
use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | Uint8Array")]
    pub type TextOrBytes;

    /// Like nearly every method of an array, this throws once its buffer has been transferred.
    #[wasm_bindgen(method, catch)]
    fn keys(this: &TextOrBytes) -> Result<JsValue, JsValue>;
}

pub fn read_text(name: &str, text: &JsValue) -> Result<String, Error> {
    check_length(text.dyn_ref().map_or(0, JsString::length).into())?;
    string(name, text)
}

pub fn read_input(input: &TextOrBytes) -> Result<Vec<u8>, Error> {
    if input.is_string() {
        return Ok(read_text("the text", input)?.into_bytes());
    }
    // Unlike `instanceof`, this also holds for an array from another frame.
    let is_bytes = ArrayBuffer::is_view(input)
        && Reflect::get(input, &Symbol::to_string_tag()).is_ok_and(|kind| kind == "Uint8Array");
    if !is_bytes {
        return Err(Error::option("the text must be a string, or a file's bytes in a Uint8Array"));
    }
    // Copying from a detached array would throw past the wasm, whose stack is then never freed.
    input.keys().map_err(|_| Error::option("the array is detached: its buffer was transferred"))?;
    let bytes: &Uint8Array = input.unchecked_ref();
    check_length(bytes.length().into())?;
    Ok(bytes.to_vec())
}
