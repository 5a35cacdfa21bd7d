//! One `key: value` line of figure text.

use super::annotation::{Annotation, AnnotationKind};
use super::code::MOST_CODE_LINES;
use super::options::{Key, Options};
use super::spelling::{is_one_typo_apart, word_of};
use super::stop::Stop;
use super::value::{Value, refusal};
use crate::board::check_size;
use crate::text::{Quoted, items, number, trim};
use crate::word::Word;
use crate::{Cell, Error};

const MOST_ANNOTATIONS: usize = 2000;
/// In all annotations together. Each is drawn anew for every frame.
const MOST_NAMED_CELLS: usize = 20_000;
const MOST_STOPS: usize = 200;

/// What may stand before the colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Option(Key),
    Size,
    Start,
    Finish,
    Annotation(AnnotationKind),
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Directive {
    /// With a value that has been checked.
    Option(Key, String),
    /// Rows and columns of bare floor, in place of board text.
    Size(usize, usize),
    Start(Cell),
    Finish(Cell),
    Annotation(Annotation),
    Stop(Stop),
}

impl Keyword {
    pub fn all() -> impl Iterator<Item = Self> {
        let annotations = AnnotationKind::ALL.iter().map(|&kind| Self::Annotation(kind));
        let others = [Self::Size, Self::Start, Self::Finish];
        Key::all().map(Self::Option).chain(others).chain(annotations).chain([Self::Stop])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Option(key) => key.name(),
            Self::Size => "size",
            Self::Start => "start",
            Self::Finish => "finish",
            Self::Annotation(kind) => kind.word(),
            Self::Stop => "stop",
        }
    }

    /// If not, the key in another case is a title.
    pub fn takes_any_case(self) -> bool {
        matches!(self, Self::Option(key) if key.takes_any_case())
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|keyword| match keyword.takes_any_case() {
            true => keyword.name().eq_ignore_ascii_case(name),
            false => keyword.name() == name,
        })
    }

    /// The keywords that `name` is, or is one typo away from.
    pub fn near(name: &str) -> impl Iterator<Item = Self> {
        Self::all().filter(move |keyword| is_one_typo_apart(keyword.name(), name))
    }

    pub fn named(name: &str) -> Result<Self, Error> {
        Self::find(name).ok_or_else(|| {
            let unknown = Quoted(name);
            let same = Self::all().find(|keyword| keyword.name().eq_ignore_ascii_case(name));
            Error::option(match same.or_else(|| Self::near(name).next()) {
                Some(near) => {
                    format!("unknown option {unknown}; did you mean \"{}\"?", near.name())
                }
                None => format!("unknown option {unknown}"),
            })
        })
    }

    /// The keyword that a title seems to be a typo for: `piece; rook`, `- piece: rook`, `Algo: flags`.
    ///
    /// The rest of the line must be a value of that keyword, so a true title is left alone.
    pub fn meant_by(title: &str) -> Option<Self> {
        const LONGEST: usize = 400;
        if title.len() > LONGEST {
            return None;
        }
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        let line = title.trim_start_matches(['-', '*', '•', '>', '"', '\'', ' ', '\t']);
        let (name, rest) = line.split_at(line.find(|letter| !is_letter(letter))?);
        let rest = trim(rest.trim_start_matches(['"', '\'', '*']));
        let value = rest.strip_prefix([':', ';', '=', '：', '-']);
        let is_lower_case = !name.bytes().any(|letter| letter.is_ascii_uppercase());
        Self::all().find(|keyword| {
            let known = keyword.name();
            let is_short_for = name.len() >= 4 && known.starts_with(&name.to_ascii_lowercase());
            let takes_any_text =
                keyword.read("two words").is_ok() || known == "id" || known == "lang";
            let resembles = match takes_any_text {
                true => name.eq_ignore_ascii_case(known) && value.is_some() && is_lower_case,
                false => is_short_for || is_one_typo_apart(known, name),
            };
            let value = trim(value.unwrap_or(rest)).trim_end_matches([',', ';']);
            // `Room 2,3` and `Step 1` name a board as well as any title does.
            let is_numbered_title = !is_lower_case && !value.contains(is_letter);
            resembles && !value.is_empty() && !is_numbered_title && keyword.read(value).is_ok()
        })
    }

    pub fn read(self, value: &str) -> Result<Directive, Error> {
        Ok(match self {
            Self::Option(key) => {
                let mut options = Options::default();
                options.set(key, value)?;
                Directive::Option(key, options.text(key))
            }
            Self::Size => read_size(value)?,
            Self::Start => Directive::Start(Cell::read(self.name(), value)?),
            Self::Finish => Directive::Finish(Cell::read(self.name(), value)?),
            Self::Annotation(kind) => Directive::Annotation(Annotation::read(kind, value)?),
            Self::Stop => Directive::Stop(Stop::read(value)?),
        })
    }
}

fn read_size(text: &str) -> Result<Directive, Error> {
    let spaced = word_of(text).replace(['x', 'X', '×'], " ");
    let mut sides = items(&spaced).map(|side| Some(number(side)?.min(u32::MAX.into()) as usize));
    let (Some(Some(rows)), Some(Some(cols)), None) = (sides.next(), sides.next(), sides.next())
    else {
        return Err(refusal("size", "rows and columns, such as 30x30", text));
    };
    check_size(rows, cols)?;
    Ok(Directive::Size(rows, cols))
}

/// Counts the directives of one figure, and refuses a repeat or one too many as soon as it comes.
#[derive(Default)]
pub struct DirectiveCount {
    single: Vec<Keyword>,
    annotations: usize,
    named_cells: usize,
    stops: usize,
    code_lines: usize,
}

impl DirectiveCount {
    pub fn admit(&mut self, keyword: Keyword, directive: &Directive) -> Result<(), Error> {
        if let Directive::Annotation(annotation) = directive {
            self.named_cells += annotation.blocks.len();
        }
        let (count, most, what) = match keyword {
            _ if self.named_cells > MOST_NAMED_CELLS => {
                (&mut self.named_cells, MOST_NAMED_CELLS, "cells and blocks in all annotations")
            }
            Keyword::Annotation(_) => (&mut self.annotations, MOST_ANNOTATIONS, "annotations"),
            Keyword::Stop => (&mut self.stops, MOST_STOPS, "stops"),
            Keyword::Option(Key::code) => (&mut self.code_lines, MOST_CODE_LINES, "lines of code"),
            _ if self.single.contains(&keyword) => {
                let name = keyword.name();
                return Err(Error::option(format!("the option \"{name}\" is given twice")));
            }
            _ => {
                self.single.push(keyword);
                return Ok(());
            }
        };
        *count += 1;
        if *count > most {
            return Err(Error::limit(format!("too many {what}: the limit is {most}")));
        }
        Ok(())
    }
}
