//! Guesses the boards of any text or picture. `docs/formats.md` has what it understands.
//!
//! It works in steps, none of which knows a site or a language: `unwrap` leaves a row a line,
//! `find` picks the grids and splits them into cells, and `meaning` reads the text around them and
//! gives each symbol a role. Every step writes what it guessed or left out into `notes`.

mod find;
mod foreign;
mod grid;
mod line;
mod meaning;
mod notes;
mod own;
mod picture;
mod reading;
mod unwrap;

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
    let (bytes, given) = (input.as_ref(), legend.parse::<Legend>()?);
    if let Some(kind) = foreign::name(bytes) {
        return Err(Error::text(kind));
    }
    let text = format::whole_text(bytes)?;
    foreign::check_text(&text)?;
    let strict = document::read_text(&text, &given);
    if own::is_map(&text) {
        return Ok(Import::strict(strict?, given.or(&own::map_legend())));
    }
    let has_own_rules = is_link(&decode(bytes));
    if has_own_rules || own::is_figure_text(&text, strict.is_ok()) {
        return Ok(Import { has_own_rules, ..Import::strict(strict?, given) });
    }
    let is_as_written = own::is_as_written(&text);
    let figures = match strict {
        Ok(figures) => figures,
        Err(refusal) if refusal.kind() == ErrorKind::Encoding => return Err(refusal),
        // A damaged file of ours is not mended.
        Err(refusal) => {
            return guess(&text, &given)?
                .filter(|guessed| !(is_as_written && guessed.is_mended))
                .ok_or(refusal);
        }
    };
    let strict = Import::strict(figures, given.clone());
    if is_as_written && (given.has('+') || !strict.boards.iter().any(own::is_walled_by_doors)) {
        return Ok(Import {
            has_own_rules: text.trim_start().starts_with(char::is_numeric),
            ..strict
        });
    }
    Ok(match guess(&text, &given) {
        Ok(Some(guessed)) if is_as_written => {
            guessed.doubting("\"+\" may be a door, as in our own files, and not a wall")
        }
        Ok(Some(guessed)) => guessed.reconcile(strict),
        Ok(None) => strict,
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
fn guess(text: &str, given: &Legend) -> Result<Option<Import>, Error> {
    let mut cleaning = Notes::default();
    let lines = unwrap::lines(text, &mut cleaning)?;
    let mut tried = None;
    for keeps_outputs in [false, true] {
        let mut notes = cleaning.clone();
        let kept = unwrap::without_outputs(&lines, keeps_outputs, &mut notes);
        if tried.replace(kept.len()) == Some(kept.len()) {
            break;
        }
        let findings = find::find(unwrap::unwrap(kept, &mut notes)?, &mut notes)?;
        if findings.has_grid(given) {
            let import = Import::guessed(meaning::read(findings, given, &mut notes)?, notes);
            // Different symbols may have become one.
            return match import.legend.contains([UNDECODED, '\0']) {
                true => Err(format::undecodable()),
                false => Ok(Some(import)),
            };
        }
    }
    Ok(None)
}
