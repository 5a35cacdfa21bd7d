use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Node has no `window`, and `Instant::now` panics in wasm.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Milliseconds from an arbitrary origin.
pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

/// Calls `advance` until it returns true, which this then does too, or the time is up.
pub fn run_for(milliseconds: f64, mut advance: impl FnMut() -> bool) -> bool {
    let deadline = now() + milliseconds;
    while !advance() {
        if now() >= deadline {
            return false;
        }
    }
    true
}
