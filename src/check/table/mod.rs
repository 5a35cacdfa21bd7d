//! A program's table of distances: how it is `read`, its `verdict`, the `cause` and a `figure`.

mod cause;
mod figure;
mod read;
mod verdict;

pub use figure::table_figure;
pub use verdict::{TableCheck, check_table};
