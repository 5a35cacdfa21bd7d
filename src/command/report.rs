//! Notes and errors, on standard error.

use crate::{Error, ErrorKind};
use std::fmt::Display;
use std::io::{self, Write};

pub fn io_error(reason: impl Display) -> Error {
    Error::new(ErrorKind::Io, reason.to_string())
}

pub fn report(message: &str) {
    // Unlike `eprintln!`, this does not panic when nobody reads.
    let _ = writeln!(io::stderr(), "queens-palace: {message}");
}
