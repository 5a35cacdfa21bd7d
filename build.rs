//! Sets `cfg(exports)` for this crate's own wasm. In the wasm of a crate that depends on it, the
//! exports would clash with that crate's names.
//!
//! `cfg(page_exports)` adds the types of documents and scenes, which the solver must not publish.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(exports, page_exports)");
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_wasm && option_env!("CARGO_PRIMARY_PACKAGE").is_some() {
        println!("cargo::rustc-cfg=exports");
        if cfg!(any(feature = "figure", feature = "tools")) {
            println!("cargo::rustc-cfg=page_exports");
        }
    }
}
