//! An element's attributes and properties, which override what its text says.

use super::directive::{DirectiveCount, Keyword};
use super::figure::Document;
use super::moment::Moment;
use super::options::Key;
use super::reader::{Reading, read_figure};
use super::spelling::on_one_line;
use crate::Error;

/// A key of figure text, and its value. Annotations and stops have a line each.
type Attribute = (String, String);

/// These make the board, which a reader may then edit. So they count only when a text is read.
pub const SHAPING_KEYS: [&str; 4] = ["size", "legend", "start", "finish"];

/// The figure of a text, on the board that the attributes shape.
///
/// Bare board text replaces only the board of the figure `before`, so that prose can swap boards.
pub fn read_shaped(
    text: &str,
    attributes: &[Attribute],
    before: Option<Document>,
) -> Result<Reading, Error> {
    let given =
        |keys: &'static [&str]| attributes.iter().filter(|(key, _)| keys.contains(&&key[..]));
    let mut whole: String = given(&["size", "legend"])
        .map(|(key, value)| format!("{key}: {}\n", on_one_line(value)))
        .collect();
    whole.push_str(text);
    let mut reading = read_figure(whole.as_bytes())?;
    for (key, value) in given(&["start", "finish"]) {
        apply(&mut reading.document, key, value)?;
    }
    if let Some(mut kept) = before.filter(|_| reading.document.is_bare()) {
        kept.options.retain(&|key| key != Key::attempt);
        kept.board = reading.document.board;
        kept.clip_annotations();
        reading.document = kept;
    }
    Ok(reading)
}

/// Applies the other attributes. A bad one is left out, and the first such is returned.
pub fn override_with(document: &mut Document, attributes: &[Attribute]) -> Option<Error> {
    let mut problem = None;
    for (key, value) in attributes.iter().filter(|(key, _)| !SHAPING_KEYS.contains(&&key[..])) {
        problem = problem.or(apply(document, key, value).err());
    }
    let settings = document.options.settings();
    let is_reversed = matches!((settings.from, settings.to), (Moment::Step(from), Some(Moment::Step(to))) if from > to);
    problem.or_else(|| is_reversed.then(|| Error::option("from must not be after to")))
}

/// Annotations replace the figure's own of their kind, and stops all of its stops.
fn apply(document: &mut Document, key: &str, value: &str) -> Result<(), Error> {
    let keyword = Keyword::named(key)?;
    if let Keyword::Option(key) = keyword {
        return document.options.set(key, value);
    }
    let (mut own, mut count) = (Document::new(document.board.clone()), DirectiveCount::default());
    for line in value.lines().filter(|line| !line.trim_ascii().is_empty()) {
        let directive = keyword.read(line)?;
        count.admit(keyword, &directive)?;
        own.apply(directive)?;
    }
    match keyword {
        Keyword::Annotation(kind) => {
            document.annotations.retain(|annotation| annotation.kind != kind);
            document.annotations.append(&mut own.annotations);
        }
        Keyword::Stop => document.stops = own.stops,
        _ => document.board = own.board,
    }
    Ok(())
}
