//! The public exports, which `wasm-pack build` gives and `solver.js` inlines.

mod boards;
mod guards;
mod options;
mod rooms;
mod route;
mod rules;
mod typos;

pub use boards::*;
pub use guards::*;
pub use route::*;
