use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;

pub fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

pub fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

/// A value as JSON, which is short to compare with.
pub fn text(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T, impl Into<JsValue>>, cause: &str) {
    let thrown: JsValue = outcome.err().expect("an error").into();
    let message = String::from(js_sys::Error::from(thrown).message());
    assert!(message.contains(cause), "{message}");
}
