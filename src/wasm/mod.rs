//! The only module that knows JavaScript. Its exports are internal: `www/` wraps them.

pub(crate) mod clock;
mod convert;
pub mod format;
#[cfg(feature = "solver-exports")]
pub mod guards;
#[cfg(feature = "solver-exports")]
pub mod route;
#[cfg(feature = "figure-exports")]
pub mod scene;
#[cfg(feature = "solver-exports")]
pub mod trial;

use wasm_bindgen::prelude::*;

/// The figure counts bytes, so it takes a smaller allocator than the standard one.
#[cfg(all(feature = "figure-exports", not(feature = "solver-exports")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The figure's build turns panics into bare traps; solver.js runs the same code, and says more.
#[cfg(feature = "solver-exports")]
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        js_sys::Error::new(&error.to_string()).into()
    }
}
