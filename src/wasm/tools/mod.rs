//! What the playground loads on first use: the importer, the checker, the charts and the
//! generators. It is internal: `www/playground` and `www/python` are its only callers.

mod boards;
mod findings;
mod programs;
mod schema;
mod trials;

pub use boards::*;
pub use findings::*;
pub use programs::*;
pub use schema::*;
pub use trials::*;
