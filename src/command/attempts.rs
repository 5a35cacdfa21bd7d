//! The rooms and the placements that `guards --check` is given, in files or a pipe.

use super::arguments::GuardsArguments;
use super::input::read_all;
use crate::board::FLOOR;
use crate::check::placement::{Placements, Setting, read_placements};
use crate::document::{Keyword, Reading, Settings, read_text};
use crate::format::{Legend, Spelling, whole_text};
use crate::text::words;
use crate::tokenizer::lines;
use crate::{Error, ErrorKind};
use std::io::{self, IsTerminal};
use std::path::Path;

/// What programs draw for a guard, besides `G`. A star is one only where there is no other.
const MARKS: [&str; 2] = ["Q=pin q=pin ♛=pin ♕=pin", "*=pin"];

/// Placements, and the options that apply to them.
pub type Attempt = (Placements, Settings);

/// `-` is standard input, and so is no path at all.
///
/// When the one file that is named holds only half of what is needed, a pipe may bring the rest.
pub fn attempts(arguments: &GuardsArguments) -> Result<Vec<Attempt>, Error> {
    let room = arguments.common.file.as_deref();
    let placement = arguments.check.as_ref().and_then(Option::as_deref);
    let read = |path| Text::read(path, arguments);
    if let Some((room, placement)) = room.zip(placement).filter(|(one, other)| one != other) {
        return read(placement)?.placed_in(Some(&read(room)?));
    }
    let input = Path::new("-");
    let named = room.or(placement).unwrap_or(input);
    let piped = || match named == input || io::stdin().is_terminal() {
        true => Ok(None),
        false => read(input).map(|text| (!text.content.trim().is_empty()).then_some(text)),
    };
    let text = read(named)?;
    if text.is_numbers() {
        return text.placed_in(piped()?.as_ref());
    }
    let mut readings = MARKS.iter().map(|marks| text.figures(&marks.parse()?));
    if let Some(figures) =
        readings.find_map(|figures| figures.ok().filter(|it| are_marked(it, &text.content)))
    {
        return figures.into_iter().map(own_attempt).collect();
    }
    let names_guard =
        lines(&text.content).filter_map(|line| line.split_once(':')).any(|(key, value)| {
            Keyword::near(key.trim()).any(|near| near.name() == "guard")
                && !value.contains(char::is_numeric)
                && !value.trim().is_empty()
        });
    match (text.figures(&Legend::default()), piped()?) {
        (Ok(figures), Some(placement)) if figures[0].document.board.pins().is_empty() => {
            placement.placed_in(Some(&text))
        }
        // The kind of guard must not be dropped in silence.
        (Err(refusal), None) if names_guard => Err(refusal),
        (_, room) => text.placed_in(room.as_ref()),
    }
}

/// Whether the reader has found guards, and has taken the text as it is meant.
fn are_marked(figures: &[Reading], text: &str) -> bool {
    let boards = || figures.iter().map(|figure| &figure.document.board);
    let pins: usize = boards().map(|board| board.pins().len()).sum();
    let queens = words(text).filter(|&word| word == "Q").count();
    let floor = |cells: &[u8]| cells.iter().filter(|&&cell| cell == FLOOR).count();
    // `X Q X X` has no floor, so its X is no wall. And a title may hide a row: `Enter n: Q . . .`.
    let is_plain = || {
        boards().any(|board| board.rows() < 4 || floor(board.cells()) > board.pins().len())
            && figures
                .iter()
                .all(|figure| figure.spelling != Spelling::Array || !figure.document.is_bare())
    };
    pins > 0 && (queens == 0 || queens <= pins && is_plain())
}

fn own_attempt(Reading { document, .. }: Reading) -> Result<Attempt, Error> {
    let (mut placements, guards) = (Placements::default(), document.board.pins().to_vec());
    placements.add(document.board, guards)?;
    Ok((placements, document.options.settings().clone()))
}

/// A file's content, and how an error names it.
struct Text<'a> {
    content: String,
    name: String,
    arguments: &'a GuardsArguments,
}

impl<'a> Text<'a> {
    fn read(path: &Path, arguments: &'a GuardsArguments) -> Result<Self, Error> {
        let is_input = path == Path::new("-");
        let name = if is_input { String::new() } else { format!("{}: ", path.display()) };
        let content = read_all((!is_input).then_some(path))
            .and_then(|bytes| Ok(whole_text(&bytes)?.into_owned()))
            .map_err(|error| blame(&name, error))?;
        Ok(Self { content, name, arguments })
    }

    /// The reader would take a 1 for a wall.
    fn is_numbers(&self) -> bool {
        !self.content.contains(|mark: char| mark.is_alphabetic() || ".#*+♛♕".contains(mark))
    }

    fn figures(&self, marks: &Legend) -> Result<Vec<Reading>, Error> {
        let legend = self.arguments.common.legend.clone().unwrap_or_default().or(marks);
        read_text(&self.content, &legend).map_err(|error| blame(&self.name, error))
    }

    /// This text as placements in the one room of another.
    fn placed_in(&self, rooms: Option<&Self>) -> Result<Vec<Attempt>, Error> {
        let figures = rooms.map(|text| text.figures(&Legend::default())).transpose()?;
        let (room, settings) = match figures.as_deref().unwrap_or_default() {
            [] => (None, Settings::default()),
            [Reading { document, .. }] => {
                (Some(&document.board), document.options.settings().clone())
            }
            all => {
                let count = all.len();
                return Err(Error::text(format!(
                    "a placement is for one board, but {count} were given"
                )));
            }
        };
        let guard = self.arguments.guard.unwrap_or(settings.guard);
        let setting = Setting {
            room,
            guard,
            legend: self.arguments.common.legend.as_ref(),
            base: self.arguments.count_from,
        };
        let placements =
            read_placements(&self.content, setting).map_err(|error| match error.kind() {
                ErrorKind::Option => error.with_advice("give --count-from 0 or --count-from 1"),
                _ => error,
            });
        Ok(vec![(placements.map_err(|error| blame(&self.name, error))?, settings)])
    }
}

fn blame(name: &str, error: Error) -> Error {
    Error::new(error.kind(), format!("{name}{error}"))
}
