//! The exports of the wasm modules. Beside `clock.rs`, only this folder knows JavaScript.
//!
//! `tsify` generates the TypeScript types from the Rust types, and `Ts<T>` is a JavaScript value
//! of such a type.

pub mod convert;
#[cfg(feature = "figure")]
pub mod figure;
#[cfg(feature = "playground")]
pub mod playground;
#[cfg(feature = "playground")]
pub mod run;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "tools")]
pub mod tools;

use wasm_bindgen::prelude::*;

// `tsify` does not know this type of the standard library.
#[wasm_bindgen(typescript_custom_section)]
const NON_ZERO: &str = "type NonZeroU32 = number;";

/// A post's script leaves this out, for its size. The playground shows the same figure with it.
#[cfg(any(feature = "playground", feature = "solver", feature = "tools"))]
#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
