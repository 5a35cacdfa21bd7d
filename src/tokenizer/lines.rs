//! Lines that end in LF, CRLF or CR.

use crate::text::is_blank;
use wide::u8x16;

/// The first line, and what follows its ending.
pub(crate) fn first_line(text: &str) -> (&str, &str) {
    let (line, ending) = text.split_at(line_length(text.as_bytes()));
    (line, &ending[if ending.starts_with("\r\n") { 2 } else { ending.len().min(1) }..])
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = without_end_mark(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = first_line(Some(rest).filter(|rest| !rest.is_empty())?);
        Some(line)
    })
}

/// DOS tools end a file with Ctrl-Z.
pub(crate) fn without_end_mark(text: &str) -> &str {
    let marked = text.trim_end_matches(is_blank);
    let unmarked = marked.trim_end_matches('\x1a');
    if unmarked.len() < marked.len() { unmarked } else { text }
}

/// The line and the column, both from 1, of the piece of `text` that starts at `address`.
pub(crate) fn place_of(text: &str, address: usize) -> (usize, usize) {
    let before = text.get(..address.wrapping_sub(text.as_ptr().addr())).unwrap_or_default();
    let (mut line, mut column, mut previous) = (1, 1, 0);
    for byte in before.bytes() {
        match byte {
            b'\n' if previous == b'\r' => {}
            b'\n' | b'\r' => (line, column) = (line + 1, 1),
            // The later bytes of one character.
            0x80..0xc0 => {}
            _ => column += 1,
        }
        previous = byte;
    }
    (line, column)
}

/// A mask of the places in the block that hold this byte.
#[inline(always)]
pub(crate) fn find_byte(block: [u8; 16], byte: u8) -> u8x16 {
    u8x16::new(block).cmp_eq(u8x16::splat(byte))
}

/// The bytes before the first line end.
fn line_length(text: &[u8]) -> usize {
    let mut skipped = 0;
    for &block in text.as_chunks().0 {
        let ends = (find_byte(block, b'\n') | find_byte(block, b'\r')).move_mask();
        if ends != 0 {
            return skipped + ends.trailing_zeros() as usize;
        }
        skipped += block.len();
    }
    skipped + text[skipped..].iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
}
