//! The only module that knows JavaScript. Its exports are internal: `www/` wraps them.

pub(crate) mod clock;
mod convert;
pub mod format;
#[cfg(feature = "solver-exports")]
pub mod guards;
#[cfg(feature = "solver-exports")]
pub mod route;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        js_sys::Error::new(&error.to_string()).into()
    }
}
