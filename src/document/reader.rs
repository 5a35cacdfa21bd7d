//! Figure text to documents: the board's reader finds the `key: value` lines, and this reads them.

use super::directive::{Directive, DirectiveCount, Keyword};
use super::figure::Document;
use super::options::Key;
use crate::format::{Fault, Legend, Lines, Preamble, Reader, Spelling, is_foreign, whole_text};
use crate::message::{Message, say};
use crate::text::{UNDECODED, trim};
use crate::{Board, Error};
use serde::Serialize;
use std::cell::Cell;
use std::rc::Rc;

/// More typos than this are not worth telling of, or looking for.
const MOST_TITLES_CHECKED: usize = 100;

/// A document with what else its text says about it.
#[cfg_attr(page_exports, derive(serde::Serialize, tsify::Tsify))]
pub struct Reading {
    pub document: Document,
    pub title: Option<String>,
    pub typos: Vec<Typo>,
    /// How the board was written, and with what legend.
    #[cfg_attr(page_exports, serde(skip))]
    pub spelling: Spelling,
    #[cfg_attr(page_exports, serde(skip))]
    pub legend: Option<Rc<Legend>>,
}

/// A title that seems to have been meant as an option.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify), tsify(type = "Message"))]
#[serde(into = "Message")]
pub struct Typo {
    pub line: usize,
    pub text: String,
    pub meant: Keyword,
}

impl From<Typo> for Message {
    fn from(Typo { line, text, meant }: Typo) -> Self {
        say!("note.slip", line, text = &text[..], key = meant.name())
    }
}

impl From<Board> for Reading {
    fn from(board: Board) -> Self {
        Self {
            document: Document::new(board),
            title: None,
            typos: Vec::new(),
            spelling: Spelling::Rows,
            legend: None,
        }
    }
}

/// The one figure of a file or a link.
pub fn read_figure(bytes: &[u8]) -> Result<Reading, Error> {
    let mut only = None;
    read_each(&whole_text(bytes)?, &Legend::default(), &mut |reading, place| match only
        .replace(reading)
    {
        None => Ok(()),
        Some(_) => Err(Fault::at(place, "a second board, where exactly one is needed")),
    })?;
    only.ok_or_else(|| Error::text("the text holds no board"))
}

pub fn read_figures(bytes: &[u8]) -> Result<Vec<Reading>, Error> {
    read_text(&whole_text(bytes)?, &Legend::default())
}

/// `legend` overrides what a `legend:` line of the text says of the same symbols.
pub fn read_text(text: &str, legend: &Legend) -> Result<Vec<Reading>, Error> {
    let mut readings = Vec::new();
    read_each(text, legend, &mut |reading, _| {
        readings.push(reading);
        Ok(())
    })?;
    Ok(readings)
}

/// Takes a figure, and the first line of its board.
type Visitor<'a> = &'a mut dyn FnMut(Reading, &str) -> Result<(), Fault>;

fn read_each(text: &str, legend: &Legend, visit: Visitor) -> Result<(), Error> {
    let exhausted = Cell::default();
    let (mut reader, mut lines) = (Reader::new(legend), lines_of(text, &exhausted));
    let locate = |fault: Fault| fault.locate(text, 1);
    while let Some((reading, place)) = read_next(&mut reader, &mut lines).map_err(locate)? {
        visit(reading, place).map_err(locate)?;
    }
    Ok(())
}

pub(super) fn lines_of<'a>(text: &'a str, exhausted: &'a Cell<bool>) -> Lines<'a> {
    Lines::new(text, exhausted, is_directive)
}

/// The next figure, and the first line of its board.
pub(super) fn read_next<'a>(
    reader: &mut Reader,
    lines: &mut Lines<'a>,
) -> Result<Option<(Reading, &'a str)>, Fault> {
    let mut preamble = reader.preamble(lines)?;
    let directives = read_directives(&mut preamble)?;
    let bare_floor = directives.iter().find_map(|(directive, place)| match *directive {
        Directive::Size(rows, cols) => {
            Some((Board::new(rows, cols, vec![0; rows * cols]).ok()?, *place))
        }
        _ => None,
    });
    let Some((board, place)) = reader.board(lines, &preamble, bare_floor)? else { return Ok(None) };
    let (spelling, legend) = (preamble.spelling(), lines.legend.clone());
    let mut reading = Reading { spelling, legend, ..Reading::from(board) };
    for (directive, place) in directives {
        reading.document.apply(directive).map_err(|error| Fault::of(place, error))?;
    }
    reading.title = preamble.title().filter(|title| !title.contains(UNDECODED)).map(String::from);
    for &(line, text) in preamble.titles.iter().take(MOST_TITLES_CHECKED) {
        reading.typos.extend(Keyword::meant_by(text).map(|meant| Typo {
            line,
            text: text.into(),
            meant,
        }));
    }
    Ok(Some((reading, place)))
}

/// Each with its value's text, which is where a fault in it lies.
fn read_directives<'a>(preamble: &mut Preamble<'a>) -> Result<Vec<(Directive, &'a str)>, Fault> {
    let (mut directives, mut count) = (Vec::new(), DirectiveCount::default());
    for line in &preamble.directives {
        let at_key = |error| Fault::of(line.key, error);
        let keyword = Keyword::named(line.key).map_err(at_key)?;
        let Some(value) = line.rest.strip_prefix(':').map(trim) else {
            return Err(Fault::at(line.rest, "an option needs a colon after its name"));
        };
        // YAML's `code: |` opens a block, whose lines would here be lost as titles.
        if keyword == Keyword::Option(Key::code)
            && let Some((_, text)) = preamble.titles.iter().find(|it| it.0 == line.number + 1)
        {
            return Err(Fault::at(text, "each line of a listing must begin with \"code: |\""));
        }
        let whole = unwrapped(keyword, value, line.number, &mut preamble.titles);
        let mut directive = keyword.read(&whole).map_err(|error| Fault::of(value, error))?;
        count.admit(keyword, &directive).map_err(at_key)?;
        if let Directive::Stop(stop) = &mut directive {
            stop.line = line.number.try_into().ok();
        }
        directives.push((directive, value));
    }
    Ok(directives)
}

/// The words of a stop go on in the lines below it, which are then no titles. A title often stands
/// below a caption, so a caption goes on only in lower case.
fn unwrapped(
    keyword: Keyword,
    value: &str,
    mut line: usize,
    titles: &mut Vec<(usize, &str)>,
) -> String {
    let mut whole = value.to_owned();
    if matches!(keyword, Keyword::Stop | Keyword::Option(Key::caption)) {
        titles.retain(|&(number, text)| {
            let is_title = keyword != Keyword::Stop
                && !text.starts_with(|initial: char| initial.is_ascii_lowercase());
            let goes_on = number == line + 1 && !is_title && Keyword::meant_by(text).is_none();
            if goes_on {
                line = number;
                whole.push(' ');
                whole.push_str(text);
            }
            !goes_on
        });
    }
    whole
}

/// Also takes what was only meant as a directive, so that it is refused and not skipped as a title.
fn is_directive(name: &str, rest: &str) -> bool {
    let lower_case = name.starts_with(|initial: char| initial.is_ascii_lowercase());
    // A capitalised name is a title, unless it is or resembles a key that takes any case.
    let known = || Keyword::find(name).filter(|keyword| keyword.takes_any_case());
    let takes = |value| known().is_some_and(|keyword| keyword.read(value).is_ok());
    match rest.strip_prefix(':') {
        // `Guards:` is a title, and `Editable:` is not.
        Some("") if !lower_case => takes(""),
        Some(value) => {
            let is_label = !lower_case || value.is_empty() || value.starts_with("//");
            name.contains(is_foreign)
                && (!is_label || Keyword::near(name).any(Keyword::takes_any_case))
        }
        None => lower_case && takes(rest.strip_prefix('=').unwrap_or(rest)),
    }
}
