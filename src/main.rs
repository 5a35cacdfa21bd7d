//! The `queens-palace` command. It lives in the library, beside the reader that it streams from.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    queens_palace::command::main()
}

// `wasm-pack test` builds every target.
#[cfg(target_arch = "wasm32")]
fn main() {}
