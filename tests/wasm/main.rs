//! Every wasm export and its errors, in a real browser: `npm test -- wasm`.
//!
//! Plain `wasm-pack test` runs those of the solver, and `--all-features` adds the rest.
#![cfg(exports)]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
#[cfg(feature = "playground")]
mod documents;
#[cfg(feature = "figure")]
mod scene;
#[cfg(feature = "solver")]
mod solver;
pub mod support;
#[cfg(feature = "tools")]
mod tools;
