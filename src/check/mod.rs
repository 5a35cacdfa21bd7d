//! Judging a student's own work. `docs/checking.md` explains the method.
//!
//! A `judge`'s format is given, or `detect`ed. A `hunt` feeds the `subject` the `plan`'s `boards`
//! until one fails, and has it `shrink`. The answers to the `exam` are then held against each
//! `model` of a `mistake`, which gives the `diagnosis`. Its `answers` on the last board explain any
//! bug. A program that is right has its `speed` compared, for what the `judge` would say. A `table`
//! of distances or a `placement` of guards is read from the program's `printout`.
//!
//! The page also finds a program's `piece`, the first `misstep` of its run, and judges `queens`.

pub mod answers;
mod boards;
pub mod detect;
pub mod diagnosis;
mod exam;
pub mod excerpt;
pub mod figures;
mod grid;
pub mod guards;
pub mod hunt;
pub mod improvement;
pub mod input;
pub mod judge;
mod late;
pub mod misstep;
pub mod mistake;
mod model;
mod negative;
pub mod pasted;
mod path;
pub mod piece;
pub mod placement;
mod plan;
mod printout;
pub mod queens;
mod shrink;
pub mod speed;
pub mod subject;
pub mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
