//! Notes and errors, on standard error.

use crate::{Error, ErrorKind};
use std::fmt::Display;
use std::io::{self, Write};

pub fn io_error(reason: impl Display) -> Error {
    Error::new(ErrorKind::Io, reason.to_string())
}

pub fn report(message: &str) {
    // A file's name may hold escape codes, which a terminal would obey.
    let written = |mark: char| match mark.is_control() && mark != '\n' {
        true => mark.escape_default().to_string(),
        false => mark.into(),
    };
    let message: String = message.chars().map(written).collect();
    // Unlike `eprintln!`, this does not panic when nobody reads.
    let _ = writeln!(io::stderr(), "queens-palace: {message}");
}
