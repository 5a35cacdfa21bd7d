//! A file's bytes as text.
//!
//! This uses the standard library, since `encoding_rs` would add 130 kB of tables to the wasm.

use crate::text::UNDECODED;
use crate::{Error, ErrorKind};
use std::borrow::Cow;

/// Reads UTF-16 if a byte order mark says so, and otherwise UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        // Windows' `copy` ends a file with Ctrl-Z as one byte.
        let bytes = bytes.strip_suffix(&[0x1a]).filter(|rest| rest.len() % 2 == 0).unwrap_or(bytes);
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(UNDECODED as u16, unit));
        char::decode_utf16(units).map(|decoded| decoded.unwrap_or(UNDECODED)).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => decode_utf8(rest),
    }
}

pub(crate) fn decode_utf8(bytes: &[u8]) -> Cow<'_, str> {
    match String::from_utf8_lossy(bytes) {
        Cow::Owned(lossy) => lossy.replace('\u{fffd}', &UNDECODED.to_string()).into(),
        exact => exact,
    }
}

pub(crate) fn undecodable() -> Error {
    Error::new(ErrorKind::Encoding, "this is not plain text in UTF-8; save it as UTF-8")
}
