//! The figure's options: one table for fence keys, attributes and properties.

use super::text::{
    Quoted, first, is_letter, is_listed, is_quote, items, number, span, starts, trim, unquote,
    until,
};
use crate::Error;
use crate::board::MAX_SIDE;

/// The largest integer that JavaScript holds exactly.
pub(crate) const MAX_COUNT: u64 = (1 << 53) - 1;

/// What an option takes. Words are listed as an error message shows them.
enum Kind {
    OneOf(&'static str),
    AnyOf(&'static str),
    Integer(u64, u64),
    Switch,
    Cell,
    Text,
    Address,
}

const OPTIONS: [(&str, Kind); 21] = [
    ("view", Kind::OneOf("both, route, guards")),
    ("algorithm", Kind::OneOf("fast, flags, naive, states, stop-at-visited")),
    ("method", Kind::OneOf("best, backtrack, shuffle, restart, good-seed, anneal")),
    ("piece", Kind::OneOf("queen, rook, bishop, knight, king, superqueen")),
    ("range", Kind::Integer(1, u32::MAX as u64)),
    ("guard", Kind::OneOf("superqueen, queen, rook")),
    ("seed", Kind::Integer(0, u32::MAX as u64)),
    ("work", Kind::Integer(0, MAX_COUNT)),
    ("room", Kind::Cell),
    ("practice", Kind::OneOf("off, route, guards")),
    ("editable", Kind::Switch),
    ("autoplay", Kind::Switch),
    ("grain", Kind::OneOf("level, ray, cell")),
    ("step", Kind::Integer(0, MAX_COUNT)),
    ("from", Kind::Integer(0, MAX_COUNT)),
    ("to", Kind::Integer(0, MAX_COUNT)),
    ("panels", Kind::AnyOf("timeline, narration, queue, code, counters, why")),
    ("layers", Kind::AnyOf("distances, flags, path, rooms, sight, coordinates")),
    ("theme", Kind::OneOf("auto, light, dark")),
    ("caption", Kind::Text),
    ("playground", Kind::Address),
];

/// A row of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(usize);

impl Key {
    pub fn find(name: &str) -> Option<Self> {
        OPTIONS.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)).map(Self)
    }

    /// The option that `name` is, or is one typing slip away from.
    pub fn near(name: &str) -> Option<Self> {
        OPTIONS.iter().position(|(known, _)| is_one_slip_apart(known, name)).map(Self)
    }

    pub fn named(name: &str) -> Result<Self, Error> {
        Self::find(name).ok_or_else(|| {
            let unknown = Quoted(name);
            Error::new(match Self::near(name) {
                Some(key) => format!("unknown option {unknown}; did you mean \"{}\"?", key.name()),
                None => format!("unknown option {unknown}"),
            })
        })
    }

    pub fn name(self) -> &'static str {
        OPTIONS[self.0].0
    }

    /// The one spelling of `value` that the rest of the product has to know.
    pub fn normalise(self, value: &str) -> Result<String, Error> {
        let (name, kind) = &OPTIONS[self.0];
        let value = trim(value);
        // Authors who know YAML quote their values.
        let word = trim(unquote(value)).to_ascii_lowercase();
        let refuse = |wanted: &str, found: &str| {
            Error::new(format!("{name} must be {wanted}, not {}", Quoted(found)))
        };
        match *kind {
            Kind::OneOf(words) if is_listed(&word, words) => Ok(word),
            Kind::OneOf(words) => Err(refuse(&format!("one of {words}"), value)),
            Kind::AnyOf(_) if word == "none" => Ok(String::new()),
            Kind::AnyOf(words) => {
                let mut list = String::new();
                for item in items(&word) {
                    if !is_listed(item, words) {
                        return Err(refuse(&format!("none, or any of {words}"), item));
                    }
                    if !is_listed(item, &list) {
                        push_word(&mut list, item);
                    }
                }
                Ok(list)
            }
            Kind::Integer(least, most) => match number(&word) {
                Some(number) if (least..=most).contains(&number) => Ok(format!("{number}")),
                _ => Err(refuse(&format!("an integer from {least} to {most}"), value)),
            },
            Kind::Switch if is_listed(&word, "false, no, off") => Ok("false".into()),
            Kind::Switch if is_listed(&word, "true, yes, on") => Ok("true".into()),
            Kind::Switch if word.is_empty() || word == *name => Ok("true".into()),
            Kind::Switch => Err(refuse("true or false", value)),
            Kind::Cell => match parse_cell(&word) {
                Some(cell) => Ok(format!("{},{}", cell.row, cell.col)),
                None => Err(refuse("a row and a column from 0, such as 2,5", value)),
            },
            Kind::Text => Ok(on_one_line(value)),
            Kind::Address => web_address(unquote(value))
                .ok_or_else(|| refuse("an http, https or relative address", value)),
        }
    }
}

/// Normalised values in the order given, at most one for each key.
#[derive(Default)]
pub(crate) struct Options(Vec<(Key, String)>);

impl Options {
    pub fn add(&mut self, key: Key, normalised: String) -> Result<(), Error> {
        if self.get(key.name()).is_some() {
            return Err(Error::new(format!("the option \"{}\" is given twice", key.name())));
        }
        self.0.push((key, normalised));
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.name(), value.as_str()))
    }
}

/// Reads `2,5`, also as `2 5` or `[2, 5]`.
pub(crate) fn parse_cell(text: &str) -> Option<crate::Cell> {
    let mut numbers = items(text).map(number);
    let mut next = || numbers.next()?.filter(|&number| number < MAX_SIDE as u64);
    let cell = crate::Cell::new(next()? as usize, next()? as usize);
    numbers.next().is_none().then_some(cell)
}

fn push_word(list: &mut String, word: &str) {
    if !list.is_empty() && !word.is_empty() {
        list.push(' ');
    }
    list.push_str(word);
}

/// An attribute may be wrapped over lines, which figure text could not hold.
fn on_one_line(mut text: &str) -> String {
    let mut line = String::new();
    while !text.is_empty() {
        let (piece, rest) = until(text, |character| character.is_ascii_control());
        push_word(&mut line, trim(piece));
        text = first(rest).1;
    }
    line
}

/// The address as a browser's URL parser sees it, unless its scheme could run a script.
fn web_address(text: &str) -> Option<String> {
    let mut address = String::new();
    for character in trim(text).chars() {
        match character {
            '\t' | '\n' | '\r' => {}
            _ if character.is_ascii_control() => return None,
            _ if is_quote(character) && address.is_empty() => return None,
            _ => address.push(character),
        }
    }
    let in_scheme = |mark: char| mark.is_ascii_alphanumeric() || matches!(mark, '+' | '-' | '.');
    let (scheme, rest) = span(&address, in_scheme);
    let allowed = match rest.strip_prefix(':') {
        Some(rest) if starts(scheme, is_letter) => {
            let host = span(rest, |slash| matches!(slash, '/' | '\\')).1;
            is_listed(scheme, "http https")
                && starts(host, |initial| !matches!(initial, '?' | '#' | ':' | ' '))
        }
        _ => true,
    };
    allowed.then_some(address)
}

/// Whether a letter added, dropped or changed, or two neighbours swapped, make one the other.
fn is_one_slip_apart(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && a.eq_ignore_ascii_case(b)
    {
        (left, right) = (left_rest, right_rest);
    }
    while let ([left_rest @ .., a], [right_rest @ .., b]) = (left, right)
        && a.eq_ignore_ascii_case(b)
    {
        (left, right) = (left_rest, right_rest);
    }
    match (left, right) {
        ([a, b], [c, d]) => a == d && b == c,
        _ => left.len() <= 1 && right.len() <= 1,
    }
}
