//! What every figure needs. It is internal: `www/figure` is its only caller.

mod documents;
mod scene;

pub use documents::*;
pub use scene::*;

/// Every post loads this module, so it takes a smaller allocator than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
