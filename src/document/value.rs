//! How each type of value is read from an author's text, and written back.

use super::spelling::{on_one_line, word_of};
use super::vocabulary::{Algorithm, Method};
use crate::board::MAX_SIDE;
use crate::text::{Quoted, is_quote, items, number, trim};
use crate::word::{Word, position};
use crate::{Cell, Error};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

/// The largest integer that JavaScript holds exactly.
pub const MAX_COUNT: u64 = (1 << 53) - 1;
const MOST_COMPARED: usize = 3;
const MOST_ATTEMPTED: usize = 100_000;

pub trait Value: Sized {
    /// `name` is the option's, for the error.
    fn read(name: &str, text: &str) -> Result<Self, Error>;
    fn write(&self) -> String;
}

pub(super) fn refusal(name: &str, wanted: &str, found: &str) -> Error {
    Error::option(format!("{name} must be {wanted}, not {}", Quoted(trim(found))))
}

fn one_of(words: &[&str], name: &str, text: &str) -> Result<usize, Error> {
    position(words, word_of(text))
        .ok_or_else(|| refusal(name, &format!("one of {}", words.join(", ")), text))
}

fn any_of(words: &[&str], name: &str, text: &str) -> Result<Vec<usize>, Error> {
    let mut chosen = Vec::new();
    for item in items(unless_none(text)) {
        let wanted = || format!("none, or any of {}", words.join(", "));
        let index = position(words, item).ok_or_else(|| refusal(name, &wanted(), item))?;
        if !chosen.contains(&index) {
            chosen.push(index);
        }
    }
    Ok(chosen)
}

fn unless_none(text: &str) -> &str {
    Some(word_of(text)).filter(|word| !word.eq_ignore_ascii_case("none")).unwrap_or_default()
}

impl<T: Word> Value for T {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        Ok(T::ALL[one_of(T::WORDS, name, text)?])
    }

    fn write(&self) -> String {
        self.word().into()
    }
}

impl<T: Word> Value for Vec<T> {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        Ok(any_of(T::WORDS, name, text)?.into_iter().map(|index| T::ALL[index]).collect())
    }

    fn write(&self) -> String {
        self.iter().map(|item| item.word()).collect::<Vec<_>>().join(" ")
    }
}

impl<T: Value> Value for Option<T> {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        T::read(name, text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}

fn integer(name: &str, text: &str, least: u64, most: u64) -> Result<u64, Error> {
    number(word_of(text))
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| refusal(name, &format!("an integer from {least} to {most}"), text))
}

impl Value for u64 {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        integer(name, text, 0, MAX_COUNT)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u32 {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        Ok(integer(name, text, 0, Self::MAX.into())? as Self)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for NonZeroU32 {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        Ok(Self::new(integer(name, text, 1, u32::MAX.into())? as u32).unwrap_or(Self::MIN))
    }

    fn write(&self) -> String {
        self.get().write()
    }
}

impl Value for bool {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        // An attribute is switched on by standing there, with no value or with its own name.
        let (on, off) = (["true", "yes", "on", "", name], ["false", "no", "off"]);
        match word_of(text) {
            word if position(&on, word).is_some() => Ok(true),
            word if position(&off, word).is_some() => Ok(false),
            _ => Err(refusal(name, "true or false", text)),
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// Reads `2,5`, also as `2 5` or `[2, 5]`.
pub fn parse_cell(text: &str) -> Option<Cell> {
    let mut numbers = items(text);
    let cell = next_cell(&mut numbers)?;
    numbers.next().is_none().then_some(cell)
}

pub(super) fn next_cell(numbers: &mut dyn Iterator<Item = &str>) -> Option<Cell> {
    let mut next = || number(numbers.next()?).filter(|&number| number < MAX_SIDE as u64);
    Some(Cell::new(next()? as usize, next()? as usize))
}

impl Value for Cell {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        parse_cell(word_of(text))
            .ok_or_else(|| refusal(name, "a row and a column from 0, such as 2,5", text))
    }

    fn write(&self) -> String {
        format!("{},{}", self.row, self.col)
    }
}

impl Value for Vec<Cell> {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let (mut numbers, mut cells) = (items(unless_none(text)).peekable(), Vec::new());
        while numbers.peek().is_some() {
            let cell = next_cell(&mut numbers).filter(|_| cells.len() < MOST_ATTEMPTED);
            let wanted = "up to 100,000 cells, such as 2,5 0,3";
            cells.push(cell.ok_or_else(|| refusal(name, wanted, text))?);
        }
        Ok(cells)
    }

    fn write(&self) -> String {
        self.iter().map(Cell::write).collect::<Vec<_>>().join(" ")
    }
}

impl Value for String {
    fn read(_: &str, text: &str) -> Result<Self, Error> {
        Ok(on_one_line(text))
    }

    fn write(&self) -> String {
        on_one_line(self)
    }
}

/// An address as a browser's URL parser sees it, whose scheme cannot run a script.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Address(String);

impl Value for Address {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let address = word_of(text).replace(['\t', '\n', '\r'], "");
        let in_scheme = |mark: char| mark.is_ascii_alphanumeric() || "+-.".contains(mark);
        let has_safe_scheme = match address.split_once(':') {
            Some((scheme, rest))
                if scheme.starts_with(|initial: char| initial.is_ascii_alphabetic())
                    && scheme.chars().all(in_scheme) =>
            {
                let host = rest.trim_start_matches(['/', '\\']);
                position(&["http", "https"], scheme).is_some()
                    && host.starts_with(|initial| !matches!(initial, '?' | '#' | ':' | ' '))
            }
            _ => true,
        };
        let is_plain =
            !address.starts_with(is_quote) && !address.bytes().any(|byte| byte.is_ascii_control());
        if has_safe_scheme && is_plain {
            return Ok(Self(address));
        }
        Err(refusal(name, "an http, https or relative address", text))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// An element's id or a language's tag. A prose link sets its target off with `:` or `@`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Name(String);

impl Value for Name {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) || byte > 127;
        match word_of(text) {
            word if word.len() <= 200 && word.bytes().all(fits) => Ok(Self(word.into())),
            _ => Err(refusal(name, "one word of letters, digits and hyphens", text)),
        }
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// A factor on the pace of playback, to a thousandth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Speed(f64);

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

// By whole numbers, since the standard library's code for decimals is large.
impl Value for Speed {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let factor = word_of(text).trim_end_matches(['x', '×']);
        let (whole, fraction) = factor.split_once('.').unwrap_or((factor, ""));
        let decimals: String = fraction.chars().chain(['0'; 3]).take(3).collect();
        number(&format!("{whole}{decimals}"))
            .filter(|thousandths| (10..=1_000_000).contains(thousandths))
            .filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))
            .map(|thousandths| Self(thousandths as f64 / 1000.0))
            .ok_or_else(|| refusal(name, "a factor from 0.01 to 1000, such as 0.5", text))
    }

    fn write(&self) -> String {
        let thousandths = (self.0 * 1000.0 + 0.5) as u32;
        let exact = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
        exact.trim_end_matches('0').trim_end_matches('.').into()
    }
}

/// The searches that stand side by side. Without any, there is no comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(untagged, try_from = "Vec<String>")]
pub enum Comparison {
    Algorithms(Vec<Algorithm>),
    Methods(Vec<Method>),
}

impl Default for Comparison {
    fn default() -> Self {
        Self::Algorithms(Vec::new())
    }
}

impl TryFrom<Vec<String>> for Comparison {
    type Error = Error;

    fn try_from(words: Vec<String>) -> Result<Self, Error> {
        Self::read("compare", &words.join(" "))
    }
}

impl Value for Comparison {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        let fits = |count| count == 0 || (2..=MOST_COMPARED).contains(&count);
        match (Vec::read(name, text), Vec::read(name, text)) {
            (Ok(algorithms), _) if fits(algorithms.len()) => Ok(Self::Algorithms(algorithms)),
            (_, Ok(methods)) if fits(methods.len()) => Ok(Self::Methods(methods)),
            _ => {
                let (algorithms, methods) = (Algorithm::WORDS.join(", "), Method::WORDS.join(", "));
                let wanted = format!("two or three of {algorithms}, or of {methods}");
                Err(refusal(name, &wanted, text))
            }
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Algorithms(algorithms) => algorithms.write(),
            Self::Methods(methods) => methods.write(),
        }
    }
}
