//! A figure in a URL's fragment: `#v1.`, then its text as zlib, in base64url.

use super::encoding::decode;
use super::limits::{MAX_TEXT, check_length};
use crate::text::{is_blank, is_digit, span, trim, until};
use crate::{Error, ErrorKind};
use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus};
use std::borrow::Cow;

const VERSION: u64 = 1;
// A link that was cut off may end inside a byte; the deflate stream then tells what happened.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// A longer text is packed a little less well, in a quarter of the time, since a page waits for it.
const LONGEST_WELL_PACKED: usize = 500_000;
const ZLIB_HEADER: usize = 2;
/// A stored deflate block of no bytes.
const EMPTY_BLOCK: [u8; 5] = [0, 0, 0, 0xff, 0xff];

/// The URL fragment, from its `#` on, that opens this figure text in the playground.
///
/// It never ends in `_` or `-`, which chat programs and Markdown leave out of a link.
///
/// ```
/// use queens_palace::{encode_link, parse_board};
///
/// let fragment = encode_link("piece: rook\nS.F\n");
/// assert!(fragment.starts_with("#v1."));
/// assert_eq!(parse_board(fragment), parse_board("S.F"));
/// ```
pub fn encode_link(text: &str) -> String {
    let level = if text.len() > LONGEST_WELL_PACKED { 3 } else { 6 };
    link_of(compress_to_vec_zlib(text.as_bytes(), level), |bytes| BASE64.encode(bytes))
}

/// The same for a text that is zlib already.
pub(crate) fn link_of(mut packed: Vec<u8>, base64url: impl Fn(&[u8]) -> String) -> String {
    let mut digits = base64url(&packed);
    if digits.ends_with(['_', '-']) {
        // Only a whole number of triples can end so. Otherwise the last digit's low bits are zero.
        packed.splice(ZLIB_HEADER..ZLIB_HEADER, EMPTY_BLOCK);
        digits = base64url(&packed);
    }
    format!("#v1.{digits}")
}

/// The figure text of a link, given as a whole URL or as its fragment.
pub fn decode_link(link: &str) -> Result<String, Error> {
    if link.len() > MAX_TEXT {
        return Err(too_large());
    }
    let packed = unpack(payload(fragment(link))?)?;
    let mut text = Vec::with_capacity(inflate_into(&packed, &mut |_| {})?);
    inflate_into(&packed, &mut |piece| text.extend_from_slice(piece))?;
    String::from_utf8(text).map_err(|_| damaged("it does not hold UTF-8 text"))
}

/// The text of a file, or the one that it links to.
pub(crate) fn whole_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_length(bytes.len() as u64)?;
    let text = decode(bytes);
    Ok(if is_link(&text) { decode_link(&text)?.into() } else { text })
}

/// Whether a text is nothing but a link, sound or not.
pub(crate) fn is_link(text: &str) -> bool {
    let text = trim(text);
    !text.contains(is_blank) && matches!(fragment(text).as_bytes(), [b'v', b'0'..=b'9', ..])
}

fn fragment(link: &str) -> &str {
    trim(link.split_once('#').map_or(link, |(_, fragment)| fragment))
}

/// What follows the version mark.
fn payload(fragment: &str) -> Result<&str, Error> {
    let foreign =
        || Error::new(ErrorKind::Link, "this is not a link to a figure, which has \"#v1.\" in it");
    let marked = fragment.strip_prefix('v').ok_or_else(foreign)?;
    // A program for the playground may follow the figure.
    let (version, rest) = span(until(marked, |it| it == '&').0, is_digit);
    match rest.strip_prefix('.') {
        None if rest.is_empty() => Err(cut_off()),
        Some(payload) if version.parse() == Ok(VERSION) => Ok(payload),
        Some(_) if version.bytes().any(|digit| digit != b'0') => Err(Error::new(
            ErrorKind::Link,
            "the link comes from a newer version of Queen's Palace; open it with that version",
        )),
        _ => Err(foreign()),
    }
}

fn unpack(payload: &str) -> Result<Vec<u8>, Error> {
    // Mail wraps long lines, chat shortens them with an ellipsis, and prose adds its full stop.
    let payload = payload.trim_end_matches(['=', '.', ',', ')', '>', '…']);
    let mut digits: Vec<u8> = payload.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    if digits.len() % 4 == 1 {
        // One digit is less than a byte, so it has nothing to tell.
        digits.pop();
    }
    BASE64.decode(digits).map_err(|_| damaged("it has a character that no link uses"))
}

/// Hands the text over in pieces and returns its length, so that a first pass can measure it
/// and nothing is allocated for a link that inflates without end.
fn inflate_into(mut packed: &[u8], take: &mut dyn FnMut(&[u8])) -> Result<usize, Error> {
    let mut state = InflateState::new_boxed(DataFormat::Zlib);
    let mut piece = vec![0; 1 << 15];
    let mut length = 0;
    loop {
        let step = inflate(&mut state, packed, &mut piece, MZFlush::None);
        packed = &packed[step.bytes_consumed..];
        length += step.bytes_written;
        if length > MAX_TEXT {
            return Err(too_large());
        }
        take(&piece[..step.bytes_written]);
        match step.status {
            Ok(MZStatus::StreamEnd) if packed.is_empty() => return Ok(length),
            Ok(MZStatus::StreamEnd) => return Err(damaged("something follows its end")),
            Ok(_) if step.bytes_consumed + step.bytes_written > 0 => {}
            Ok(_) | Err(MZError::Buf) => return Err(cut_off()),
            Err(_) => return Err(damaged("some of its characters have changed")),
        }
    }
}

fn cut_off() -> Error {
    Error::new(ErrorKind::Link, "the link is cut off; copy all of it")
}

fn damaged(how: &str) -> Error {
    Error::new(ErrorKind::Link, format!("the link is damaged: {how}"))
}

fn too_large() -> Error {
    Error::limit("the link holds more than 64 MiB of text, which is the limit")
}
