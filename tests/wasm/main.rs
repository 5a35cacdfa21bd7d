//! The wasm exports and their errors, in a real browser: `wasm-pack test --headless`.
#![cfg(target_arch = "wasm32")]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
mod format;
mod guards;
mod route;
mod scene;
mod support;
mod trial;
