//! The fewest moves of a chess piece across a grid, and the most guards in each of its rooms.
//!
//! ```
//! use queens_palace::{Guarding, Movement, bfs, parse_board, place_guards};
//!
//! let board = parse_board(
//!     "S..X....
//!      ...+....
//!      ...X...F",
//! )?;
//! assert_eq!(bfs(&board, Movement::default()).moves, Some(3));
//!
//! let placement = place_guards(&board, &Guarding::default())?;
//! assert_eq!((placement.count, placement.proved), (3, true));
//! # Ok::<(), queens_palace::Error>(())
//! ```

mod board;
mod clock;
mod error;
mod guard_check;
mod guards;
mod parse;
mod random;
mod route;
mod text;
mod tokenizer;

// Hidden modules serve the command, the wasm and the tests, and may change in any release.
#[doc(hidden)]
pub mod check;
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod message;
#[doc(hidden)]
pub mod scene;
#[cfg(exports)]
#[doc(hidden)]
pub mod wasm;
#[doc(hidden)]
pub mod word;

pub use board::{Board, Cell};
pub use error::{Error, ErrorKind};
pub use format::{encode_link, format_board};
pub use guard_check::{GuardCheck, check_guards};
pub use guards::{
    Guard, GuardedRoom, Guarding, Placement, count_superqueens, place_guards, superqueens,
};
pub use import::{Import, import_boards, import_picture};
pub use parse::{parse_board, parse_boards};
pub use route::{Movement, Piece, Route, bfs, distances};

/// Runs the manual's Rust example.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
