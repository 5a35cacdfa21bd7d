//! The fewest moves of a chess piece across a grid, and the most guards in each of its rooms.

mod board;
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod command;
mod error;
mod format;
mod guards;
mod random;
mod route;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use board::{Board, Cell};
pub use error::Error;
pub use format::{format_board, parse_board, parse_boards};
pub use guards::{
    Guard, GuardedRoom, Guarding, Placement, count_superqueens, place_guards, superqueens,
};
pub use route::{Movement, Piece, Route, bfs, distances};
