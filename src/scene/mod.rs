//! What one figure shows: a document's answers, its timeline, and the frame at any step.
//!
//! A document gives a `plan`, and its searches make a `solution`. That has a `timeline`, and in a
//! puzzle an `attempt`. A `step` is all of these at one place, and each part of a `frame` is a
//! function of a step.

mod attacked;
mod attempt;
mod cause;
mod cover;
mod frame;
mod guard_lessons;
mod guards;
mod hint;
mod inspect;
mod narration;
mod notes;
mod paint;
mod palette;
mod panels;
mod plan;
mod program;
mod routes;
mod run;
mod scenery;
mod sight;
mod solution;
mod state;
mod step;
mod summary;
mod timeline;
mod window;

pub use attempt::Response;
pub use frame::Frame;
pub use inspect::Inspection;
pub use palette::{Paint, RAMP_LENGTH, TINT_COUNT};
pub use plan::{Mode, Plan};
pub use run::Run;
pub use state::Scene;
pub use step::Place;
pub use summary::Summary;
pub use timeline::{Act, Located};
pub use window::{CellWindow, Detail};
