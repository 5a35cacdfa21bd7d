//! The editorials' algorithms, recorded so that any step of a run can be shown again.

pub mod guards;
pub mod route;
