//! Reads a stream board by board, holding little more than one board's text.
//!
//! The reader runs on a window of whole lines. If it looks past the window's end, its verdict is
//! dropped, and it runs again on a larger one. So the result is always that of the whole text.

use super::reader::{Reading, lines_of, read_next};
use crate::format::{MAX_TEXT, Reader, check_length, decode_utf8, whole_text};
use crate::{Error, ErrorKind};
use std::cell::Cell;
use std::io::Read;

const SMALLEST_WINDOW: usize = 1 << 16;

type Visitor<'a, E> = &'a mut dyn FnMut(Reading) -> Result<(), E>;

pub fn read_stream<E: From<Error>>(source: &mut dyn Read, visit: Visitor<E>) -> Result<(), E> {
    read_in_windows(source, SMALLEST_WINDOW, visit)
}

pub fn read_in_windows<E: From<Error>>(
    source: &mut dyn Read,
    smallest: usize,
    visit: Visitor<E>,
) -> Result<(), E> {
    let mut window = Window { source, bytes: Vec::new(), dropped: 0 };
    let mut progress = Progress { reader: Reader::default(), line: 1, board_length: 0 };
    let mut length = smallest;
    while window.fill(length)? {
        let Some((mark, text)) = window.whole_lines() else {
            length = MAX_TEXT + 1;
            continue;
        };
        let used = progress.read(text, false, visit)?;
        length = match used {
            0 => 2 * length,
            // The next board is likely as large as the last.
            _ => smallest + progress.board_length,
        };
        if used > 0 {
            window.drop_front(mark + used);
        }
    }
    let rest = match window.dropped {
        0 => whole_text(&window.bytes)?,
        _ => decode_utf8(&window.bytes),
    };
    progress.read(&rest, true, visit).map(drop)
}

struct Window<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
    dropped: usize,
}

impl Window<'_> {
    /// Reads until the window has `length` bytes. False if the stream ends before that.
    fn fill(&mut self, length: usize) -> Result<bool, Error> {
        let wanted = length.min(MAX_TEXT + 1 - self.dropped).saturating_sub(self.bytes.len());
        self.bytes.reserve_exact(wanted);
        let read = self.source.take(wanted as u64).read_to_end(&mut self.bytes);
        let read = read.map_err(|error| Error::new(ErrorKind::Io, error.to_string()))?;
        check_length((self.dropped + self.bytes.len()) as u64)?;
        Ok(read == wanted)
    }

    /// The length of a byte order mark, and the lines behind it. `None` unless they are UTF-8.
    fn whole_lines(&self) -> Option<(usize, &str)> {
        let end = self.bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let lines = str::from_utf8(&self.bytes[..end]).ok()?;
        let text = lines.strip_prefix('\u{feff}').filter(|_| self.dropped == 0).unwrap_or(lines);
        Some((lines.len() - text.len(), text))
    }

    fn drop_front(&mut self, length: usize) {
        self.bytes.drain(..length);
        self.dropped += length;
    }
}

struct Progress {
    reader: Reader,
    /// The number of the window's first line.
    line: usize,
    /// The bytes of the last board.
    board_length: usize,
}

impl Progress {
    /// Visits the boards that more text could not change, and returns the bytes that they take.
    fn read<E: From<Error>>(
        &mut self,
        text: &str,
        is_last: bool,
        visit: Visitor<E>,
    ) -> Result<usize, E> {
        let exhausted = Cell::new(false);
        let mut lines = lines_of(text, &exhausted);
        let (mut used, first_line) = (0, self.line);
        while is_last || used == 0 || text.len() - used > self.board_length {
            let (mut reader, before) = (self.reader.clone(), lines.rest().len());
            let outcome = read_next(&mut reader, &mut lines);
            if exhausted.get() && !is_last {
                break;
            }
            match outcome.map_err(|fault| fault.locate(text, first_line))? {
                Some((figure, _)) => visit(figure)?,
                None => break,
            }
            self.board_length = before - lines.rest().len();
            (self.reader, self.line) = (reader, first_line + lines.passed());
            used += self.board_length;
        }
        Ok(used)
    }
}
