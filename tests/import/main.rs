//! The importer, through the crate's public interface.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
#[cfg(feature = "command")]
mod command;
mod hints;
mod limits;
mod properties;
mod random;

use queens_palace::{Board, format_board};

/// `/` between rows, and ` | ` between boards.
fn written(boards: &[Board]) -> String {
    let lines: Vec<_> = boards.iter().map(|board| format_board(board).replace('\n', "/")).collect();
    lines.join(" | ")
}

/// Reports every case that fails, not only the first.
#[track_caller]
fn check_all<T>(cases: impl IntoIterator<Item = T>, fault: impl Fn(T) -> Option<String>) {
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults.join("\n"));
}
