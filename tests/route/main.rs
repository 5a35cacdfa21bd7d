//! `bfs` and `distances` against a plain oracle and known answers.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;
mod outside;
mod random;
mod shapes;
