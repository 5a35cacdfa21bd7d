//! What stands above a board: titles, fences, options and SPOJ's count.

use super::encoding::undecodable;
use super::fault::{Fault, too_many, unknown_character};
use super::header::is_count;
use super::kind::{Kind, has_row, kind};
use super::legend::Legend;
use super::limits::{MAX_BOARDS, MAX_SKIPPED};
use super::lines::Lines;
use super::symbols::is_foreign;
use crate::text::{UNDECODED, is_digit, is_letter, number, span, trim, until};
use crate::tokenizer::is_padding;
use std::rc::Rc;

/// A line that is meant as `key: value`.
pub(crate) struct KeyedLine<'a> {
    pub number: usize,
    pub key: &'a str,
    /// What follows the key, which should start with a colon.
    pub rest: &'a str,
}

/// How a board is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Rows,
    Sized,
    Array,
}

/// What a preamble hands on to the next.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// The caller's legend, which overrides the text's.
    pub given: Rc<Legend>,
    /// It holds up to the next `legend:` line.
    pub legend: Option<Rc<Legend>>,
    pub skipped: usize,
}

#[derive(Default)]
pub(crate) struct Preamble<'a> {
    pub directives: Vec<KeyedLine<'a>>,
    /// The other lines of text, with their numbers.
    pub titles: Vec<(usize, &'a str)>,
    /// SPOJ's count of boards.
    pub(super) count: Option<usize>,
    /// The last line above the board, if it is a title, and the blank lines below it.
    pub(super) adjoining: Option<(&'a str, usize)>,
    /// The first line of the board, and its kind. `None` at the end of the text.
    pub(super) opening: Option<(&'a str, Kind<'a>)>,
    /// The first line that is wrong unless a board follows.
    stray: Option<&'a str>,
}

impl<'a> Preamble<'a> {
    /// Stops before the board, and before the blank lines above it, whose tabs may be cells.
    pub(super) fn read(
        lines: &mut Lines<'a>,
        context: &mut Context,
        is_first: bool,
        may_count: bool,
    ) -> Result<Self, Fault> {
        lines.legend.clone_from(&context.legend);
        let mut preamble = Self::default();
        let mut ahead = lines.clone();
        // Below a board's closing fence, prose may go on.
        let mut in_prose = false;
        while let Some(whole) = ahead.next() {
            let (line, kind) = (trim(whole), kind(whole, &ahead));
            match kind {
                Kind::Blank => {
                    if let Some((_, blanks)) = &mut preamble.adjoining {
                        *blanks += 1;
                    }
                    continue;
                }
                Kind::Fence => in_prose = !is_first,
                Kind::Input(rest) if has_content(rest, &ahead) => ahead.resume_at(rest),
                Kind::Output if !is_first => skip_output(&mut ahead),
                Kind::Input(_) | Kind::Output => {}
                Kind::Title | Kind::Directive(..) if is_spoilt(line, &ahead) => {
                    return Err(Fault::of(until(line, |mark| mark == UNDECODED).1, undecodable()));
                }
                Kind::Title => preamble.add_title(line, ahead.passed())?,
                Kind::Directive("legend", rest) => {
                    let text = trim(rest.strip_prefix(':').unwrap_or(rest));
                    let own: Legend = text.parse().map_err(|error| Fault::of(text, error))?;
                    context.legend = Some(Rc::new(Legend::clone(&context.given).or(&own)));
                    ahead.legend.clone_from(&context.legend);
                }
                Kind::Directive(key, rest) => {
                    preamble.directives.push(KeyedLine { number: ahead.passed(), key, rest })
                }
                Kind::Row if may_count && preamble.count.is_none() && is_count(line, &ahead) => {
                    let count = number(span(line, is_digit).0).unwrap_or_default();
                    preamble.count = Some(check_count(count, line)?);
                }
                Kind::Row | Kind::Size(_) | Kind::Map | Kind::Array(_) => {
                    preamble.opening = Some((line, kind));
                    return Ok(preamble);
                }
            }
            context.skipped += 1;
            if context.skipped > MAX_SKIPPED {
                return Err(too_many(line, "lines that are no rows", MAX_SKIPPED));
            }
            if matches!(kind, Kind::Directive(..)) || matches!(kind, Kind::Title) && !in_prose {
                preamble.stray.get_or_insert(line);
            }
            preamble.adjoining = match kind {
                Kind::Title => Some((whole, 0)),
                // The board starts in this very line, so a row above it still touches it.
                Kind::Input(rest) if !trim(rest).is_empty() => {
                    preamble.adjoining.filter(|&(title, _)| has_row(title))
                }
                _ => None,
            };
            *lines = ahead.clone();
        }
        Ok(preamble)
    }

    /// Judges a preamble that no board follows. `end` is the end of the text.
    pub(super) fn check_last(&self, is_first: bool, end: &str) -> Result<(), Fault> {
        let has_options = !self.directives.is_empty();
        Err(match (self.stray, is_first) {
            (None, false) => return Ok(()),
            (Some(line), false) if has_options => Fault::at(line, "options go above the board"),
            (Some(line), false) => {
                Fault::at(line, "text below the last board, where only an \"Output:\" part may be")
            }
            (Some(line), true) if !has_options => unknown_character(
                until(line, is_foreign).1,
                "the text holds no board of . X + S F G",
            ),
            (_, true) => Fault::at(end, "the text holds no board"),
        })
    }

    fn add_title(&mut self, line: &'a str, number: usize) -> Result<(), Fault> {
        let control = until(line, |character| character < ' ' && character != '\t').1;
        if !control.is_empty() {
            return Err(unknown_character(control, "this is not plain text"));
        }
        self.titles.push((number, line));
        Ok(())
    }

    pub fn spelling(&self) -> Spelling {
        match self.opening {
            Some((_, Kind::Array(_))) => Spelling::Array,
            Some((_, Kind::Size(_))) => Spelling::Sized,
            _ => Spelling::Rows,
        }
    }

    /// The last title that names something, without its markup. An underline is no name.
    pub fn title(&self) -> Option<&'a str> {
        let is_name = |character: char| is_letter(character) || !character.is_ascii();
        let is_markup = |mark| is_padding(mark) || matches!(mark, '#' | '*' | '/' | ':' | '"');
        let (_, line) = self.titles.iter().rfind(|(_, line)| line.contains(is_name))?;
        Some(line.trim_end_matches(is_markup).trim_start_matches(is_markup))
    }
}

pub(super) fn check_count(boards: u64, at: &str) -> Result<usize, Fault> {
    if boards > MAX_BOARDS as u64 {
        return Err(too_many(at, "boards", MAX_BOARDS));
    }
    Ok(boards as usize)
}

/// Whether a line has undecoded bytes, and is no title without them. They may be `…` or spaces.
fn is_spoilt(line: &str, after: &Lines) -> bool {
    line.contains(UNDECODED) && !matches!(kind(&line.replace(UNDECODED, " "), after), Kind::Title)
}

/// Whether the rest of an `Input:` line is to be read. A chain of labels would take quadratic time.
fn has_content(rest: &str, after: &Lines) -> bool {
    !matches!(kind(rest, after), Kind::Blank | Kind::Input(_))
}

/// A sample's output runs up to the next sample's input.
fn skip_output(lines: &mut Lines) {
    while let Some(line) = lines.next() {
        let has_word = line.as_bytes().windows(5).any(|word| word.eq_ignore_ascii_case(b"input"));
        if has_word && matches!(kind(line, lines), Kind::Input(_)) {
            return lines.resume_at(line);
        }
    }
}
