//! Guesses the boards of any text or picture. `docs/formats.md` has what it understands.
//!
//! It works in steps, none of which knows a site or a language: `unwrap` leaves a row a line,
//! `find` picks the grids and splits them into cells, and `meaning` reads the text around them and
//! gives each symbol a role. Every step writes what it guessed or left out into `notes`.

mod find;
mod foreign;
mod grid;
mod hints;
mod line;
mod meaning;
mod notes;
mod own;
mod picture;
mod reading;
mod unwrap;
mod vocabulary;

pub use hints::{Counting, Hints};
pub use own::{are_halves, is_walled_by_doors, may_have_goal};
pub use picture::import_picture;
pub use reading::Import;

use crate::format::{Legend, decode, is_link};
use crate::text::UNDECODED;
use crate::{Error, ErrorKind, document, format};
use notes::Notes;

/// A refusal must stay quick, so the importer is tried on no more bytes than this.
pub(crate) const MOST_ADVISED: usize = 1 << 20;

/// Finds the boards in a text that is not in one of our formats, such as a contest's sample, a
/// program's source or a sheet. `legend` gives roles to some symbols, or is empty.
///
/// ```
/// use queens_palace::{format_board, import_boards};
///
/// let import = import_boards("2 4\nA..*\n**.B", "")?;
/// assert_eq!(format_board(&import.boards[0]), "S..X\nXX.F");
/// assert_eq!(import.legend, ".=floor *=wall A=start B=finish");
/// assert!(import.sure);
/// # Ok::<(), queens_palace::Error>(())
/// ```
///
/// # Errors
///
/// A text without a grid, a fault in figure text or a link, a bad legend, and the reader's limits.
pub fn import_boards(input: impl AsRef<[u8]>, legend: &str) -> Result<Import, Error> {
    import_with(input.as_ref(), &Hints { legend: legend.parse()?, ..Hints::default() })
}

/// Like [`import_boards`], with all that the user has corrected.
pub fn import_with(bytes: &[u8], hints: &Hints) -> Result<Import, Error> {
    if let Some(kind) = foreign::name(bytes) {
        return Err(Error::text(kind));
    }
    let (text, given) = (format::whole_text(bytes)?, &hints.legend);
    foreign::check_text(&text)?;
    if let Some((first, last)) = hints.lines {
        let none = || Error::text(format!("there is no board in lines {first} to {last}"));
        return guess(&text, hints)?.ok_or_else(none);
    }
    let strict = document::read_text(&text, given);
    if own::is_map(&text) {
        return Ok(Import::strict(strict?, given.clone().or(&own::map_legend())));
    }
    let has_own_rules = is_link(&decode(bytes));
    if has_own_rules || own::is_figure_text(&text, strict.is_ok()) {
        return Ok(Import { has_own_rules, ..Import::strict(strict?, given.clone()) });
    }
    let is_as_written = own::is_as_written(&text);
    let strict = match strict {
        Ok(figures) => Import::strict(figures, given.clone()),
        // With a legend, the reader may take a line for a row that the importer leaves out.
        Err(refusal) if refusal.kind() == ErrorKind::Encoding && given.is_empty() => {
            return Err(refusal);
        }
        Err(refusal) => {
            return match guess(&text, hints)? {
                // A damaged file of ours is not mended.
                Some(guessed) if !(is_as_written && guessed.is_mended) => Ok(guessed),
                _ if is_as_written || refusal.kind() == ErrorKind::Limit => Err(refusal),
                _ => Err(Error::text(
                    "the text holds no board; a board is rows of cells, such as S..# above .#.F",
                )),
            };
        }
    };
    let has_false_doors = !given.has('+') && strict.boards.iter().any(own::is_walled_by_doors);
    let is_cut = !text.contains(char::is_numeric)
        && matches!(&strict.boards[..], [upper, lower] if own::are_halves(upper, lower));
    if is_as_written && !has_false_doors && !is_cut {
        let has_own_rules = text.trim_start().starts_with(char::is_numeric);
        return Ok(Import { has_own_rules, ..strict });
    }
    Ok(match guess(&text, hints) {
        Ok(Some(guessed)) if is_as_written && has_false_doors => {
            guessed.doubting("\"+\" may be a door, as in our own files, and not a wall")
        }
        Ok(Some(guessed)) => guessed.reconcile(strict),
        Ok(None) if text.contains(['.', '0']) => strict,
        Ok(None) => strict.doubting("no symbol is floor, so spaces may have been lost"),
        Err(_) => strict.doubting("too large to guess at, so read by our own rules"),
    })
}

/// Adds to the strict reader's refusal what the importer knows. `importer` is its name there.
pub(crate) fn advise(bytes: &[u8], refusal: Error, importer: &str) -> Error {
    let head = decode(&bytes[..bytes.len().min(1024)]);
    if let Some(kind) = foreign::name(bytes) {
        return refusal.with_advice(&kind);
    }
    if let Err(named) = foreign::check_text(&head) {
        return named;
    }
    let is_worth_trying = bytes.len() <= MOST_ADVISED && document::read_figures(bytes).is_err();
    match is_worth_trying.then(|| import_boards(bytes, "")) {
        Some(Ok(import)) if !import.is_mended => {
            refusal.with_advice(&format!("{importer} can read this text"))
        }
        _ => refusal,
    }
}

/// `None` if no block of the text is a grid.
fn guess(text: &str, hints: &Hints) -> Result<Option<Import>, Error> {
    let mut cleaning = Notes::default();
    let lines = unwrap::lines(text, &mut cleaning)?;
    let (mut tried, mut chosen) = (None, None);
    for keeps_outputs in [hints.lines.is_some(), true] {
        let mut notes = cleaning.clone();
        let kept = unwrap::without_outputs(&lines, keeps_outputs, &mut notes);
        if tried.replace(kept.len()) == Some(kept.len()) {
            break;
        }
        let findings = find::find(unwrap::unwrap(kept, hints, &mut notes)?, hints, &mut notes)?;
        // A legend may make a grid of a lone row, but must not turn us away from a better grid.
        if findings.has_grid(&Legend::default()) {
            chosen = Some((findings, notes));
            break;
        }
        let is_chosen = hints.lines.is_some() && !findings.grids.is_empty();
        if chosen.is_none() && (is_chosen || findings.has_grid(&hints.legend)) {
            chosen = Some((findings, notes));
        }
    }
    let Some((findings, notes)) = chosen else { return Ok(None) };
    let import = meaning::read(findings, hints, notes)?;
    // Different symbols may have become one.
    match import.legend.contains([UNDECODED, '\0']) {
        true => Err(format::undecodable()),
        false => Ok(Some(import)),
    }
}
