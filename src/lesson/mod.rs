//! The editorials' algorithms, recorded so that any step of a run can be shown again.

pub mod guards;
mod panels;
mod recording;
pub mod route;
mod trace;
pub mod trial;

pub use panels::{CodeLine, Counter, Node, Plot, Queue, Queued, Tree, counter, line};
pub use recording::{Change, Deed, Recording};
pub use trace::{Placing, Ray, Reach, Solutions, Still, Trace};
