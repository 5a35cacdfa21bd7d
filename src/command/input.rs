//! Boards from a file or from standard input.

use super::report::{io_error, report};
use crate::Error;
use crate::document::{Reading, read_stream, read_text};
use crate::format::{Legend, MAX_TEXT, check_length, whole_text};
use crate::import::{MOST_ADVISED, advise, import_boards};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;

const IMPORTER: &str = "\"queens-palace import\"";

/// Hands over each board as it is read.
pub fn read_figures<E: From<Error>>(
    path: Option<&Path>,
    legend: Option<&Legend>,
    visit: &mut dyn FnMut(Reading) -> Result<(), E>,
) -> Result<(), E> {
    if let Some(legend) = legend {
        return with_legend(&read_all(path)?, legend)?.into_iter().try_for_each(visit);
    }
    let mut source = Recorder { source: open(path)?, head: Vec::new(), has_ended: false };
    match read_stream(&mut source, &mut |figure| visit(figure).map_err(Stop::Visitor)) {
        Ok(()) => Ok(()),
        Err(Stop::Visitor(failure)) => Err(failure),
        Err(Stop::Reader(refusal)) => Err(advise(&source.into_head(), refusal, IMPORTER).into()),
    }
}

pub fn read_all(path: Option<&Path>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(MAX_TEXT as u64 + 1);
    source.read_to_end(&mut bytes).map_err(io_error)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

fn open(path: Option<&Path>) -> Result<Box<dyn Read>, Error> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            report("type or paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter)");
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let file = File::open(path).map_err(io_error)?;
    check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
    Ok(Box::new(file))
}

/// Whoever gives a legend has someone else's file, so a sure reading of the importer will do too.
fn with_legend(bytes: &[u8], legend: &Legend) -> Result<Vec<Reading>, Error> {
    let strict = || read_text(&whole_text(bytes)?, legend);
    match import_boards(bytes, &legend.to_string()) {
        Ok(import) if import.sure && !import.is_strict => {
            import.notes.iter().for_each(|note| report(note));
            let roles = Rc::new(import.legend.parse::<Legend>()?);
            let reading = |board| Reading { legend: Some(roles.clone()), ..Reading::from(board) };
            Ok(import.boards.into_iter().map(reading).collect())
        }
        _ => strict().map_err(|refusal| advise(bytes, refusal, IMPORTER)),
    }
}

enum Stop<E> {
    Reader(Error),
    Visitor(E),
}

impl<E> From<Error> for Stop<E> {
    fn from(refusal: Error) -> Self {
        Self::Reader(refusal)
    }
}

/// Keeps the start of a stream, for the importer to try if the reader refuses it.
struct Recorder {
    source: Box<dyn Read>,
    head: Vec<u8>,
    has_ended: bool,
}

impl Recorder {
    fn room(&self) -> usize {
        MOST_ADVISED + 1 - self.head.len()
    }

    fn into_head(mut self) -> Vec<u8> {
        // A terminal would wait for more.
        if !self.has_ended {
            let room = self.room() as u64;
            let _ = self.source.take(room).read_to_end(&mut self.head);
        }
        self.head
    }
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.has_ended |= length == 0;
        self.head.extend_from_slice(&buffer[..length.min(self.room())]);
        Ok(length)
    }
}
