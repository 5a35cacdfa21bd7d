//! What the playground loads on first use: the importer, the checker, the charts and the
//! generators. It is internal: `www/playground` is its only caller.

mod boards;
mod findings;
mod schema;
mod trials;

pub use boards::*;
pub use findings::*;
pub use schema::*;
pub use trials::*;
