//! The readers, through the crate's public interface.
#![cfg(not(target_arch = "wasm32"))]

mod encodings;
mod errors;
mod figures;
mod layouts;
mod legends;
mod limits;
mod links;
mod manual;
mod outside;
mod round_trip;

use queens_palace::{format_board, parse_boards};

/// The boards of a text with `/` between rows and a space between boards, or the error.
fn read(text: impl AsRef<[u8]>) -> String {
    match parse_boards(text) {
        Ok(boards) => {
            let lines: Vec<_> =
                boards.iter().map(|board| format_board(board).replace('\n', "/")).collect();
            lines.join(" ")
        }
        Err(error) => error.to_string(),
    }
}

/// Reports every case that fails, not only the first.
#[track_caller]
fn check_all<T>(cases: impl IntoIterator<Item = T>, fault: impl Fn(T) -> Option<String>) {
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn utf16(text: &str, unit_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit_bytes).collect()
}
