//! A name for a step that holds across releases and grains.

use super::spelling::word_of;
use super::value::{MAX_COUNT, Value, parse_cell, refusal};
use super::vocabulary::Case;
use crate::text::number;
use crate::word::Word;
use crate::{Cell, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

const FORMS: &str = "a step's number from 0, start, end, level 2, dequeue 0,2, reach 0,1, trace 1, \
move 1, room 3, stop 2, or a case as in \"first seen\" or \"seen 3\"";

/// A step's number, or a name such as "first wrong". Counts in a name are from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(page_exports, derive(tsify::Tsify), tsify(type = "number | string"))]
pub enum Moment {
    Step(u64),
    Start,
    End,
    /// Every cell at this distance has been found.
    Level(u64),
    Dequeue(Cell),
    /// The search first gives this cell a distance.
    Reach(Cell),
    /// The piece has made this many moves of its walk.
    Move(u64),
    /// This room's guards have come.
    Room(u64),
    Stop(u64),
    /// The case happens for the time given.
    Case(Case, u64),
}

impl Moment {
    fn parse(text: &str) -> Option<Self> {
        // In a prose link, hyphens stand for the spaces.
        let (word, rest) = text.split_once([' ', '-']).unwrap_or((text, ""));
        let (word, rest) = (word.to_ascii_lowercase(), rest.trim_ascii());
        let count = number(rest).filter(|&count| count <= MAX_COUNT);
        let ordinal = count.filter(|&count| count > 0);
        match (word.as_str(), parse_cell(rest)) {
            ("start", _) if rest.is_empty() => Some(Self::Start),
            ("end", _) if rest.is_empty() => Some(Self::End),
            ("first", _) => Self::of_case(rest, 1),
            ("level", _) => count.map(Self::Level),
            ("dequeue", Some(cell)) => Some(Self::Dequeue(cell)),
            ("reach", cell) => cell.map(Self::Reach),
            ("move", _) => ordinal.map(Self::Move),
            ("room", _) => ordinal.map(Self::Room),
            ("stop", _) => ordinal.map(Self::Stop),
            _ => match number(text) {
                Some(step) => (step <= MAX_COUNT).then_some(Self::Step(step)),
                None => match text.rsplit_once([' ', '-']).map(|(case, time)| (case, number(time)))
                {
                    Some((case, Some(time @ 1..=MAX_COUNT))) => Self::of_case(case, time),
                    _ => Self::of_case(text, 1),
                },
            },
        }
    }

    fn of_case(name: &str, time: u64) -> Option<Self> {
        Some(match (Case::named(&name.trim_ascii().replace(' ', "-"))?, time) {
            (Case::Start, 1) => Self::Start,
            (Case::End, 1) => Self::End,
            (Case::Level, _) => Self::Level(time),
            (Case::Move, _) => Self::Move(time),
            (Case::Room, _) => Self::Room(time),
            (case, _) => Self::Case(case, time),
        })
    }
}

impl Value for Moment {
    fn read(name: &str, text: &str) -> Result<Self, Error> {
        Self::parse(word_of(text)).ok_or_else(|| {
            let cases = Case::WORDS.join(", ");
            refusal(name, FORMS, text).with_advice(&format!("the cases are {cases}"))
        })
    }

    fn write(&self) -> String {
        let (word, rest) = match *self {
            Self::Step(step) => return step.write(),
            Self::Start => return "start".into(),
            Self::End => return "end".into(),
            Self::Level(level) => ("level", level.write()),
            Self::Dequeue(cell) => ("dequeue", cell.write()),
            Self::Reach(cell) => ("reach", cell.write()),
            Self::Move(count) => ("move", count.write()),
            Self::Room(room) => ("room", room.write()),
            Self::Stop(stop) => ("stop", stop.write()),
            Self::Case(case, 1) if case != Case::Trace => ("first", case.write()),
            Self::Case(case, time) => (case.word(), time.write()),
        };
        format!("{word} {rest}")
    }
}

/// A number, or its text.
impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Step(step) => serializer.serialize_u64(*step),
            _ => serializer.serialize_str(&self.write()),
        }
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrName)
    }
}

struct NumberOrName;

impl de::Visitor<'_> for NumberOrName {
    type Value = Moment;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a moment")
    }

    fn visit_i64<E: de::Error>(self, step: i64) -> Result<Moment, E> {
        step.try_into().map(Moment::Step).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Moment, E> {
        Moment::read("a moment", name).map_err(E::custom)
    }
}
