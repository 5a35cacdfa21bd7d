//! Checking a student's work: `check` on real programs, and placements of guards.
#![cfg(all(feature = "command", not(target_arch = "wasm32")))]

mod guards;
mod learners;
mod links;
#[cfg(unix)]
mod manners;
mod programs;
mod support;
