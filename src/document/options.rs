//! The one table of options: fence keys, attributes and properties, with types and defaults.

use super::code::Code;
use super::moment::Moment;
use super::value::{Address, Comparison, Name, Speed, Value};
use super::vocabulary::{
    Aid, Algorithm, Answers, Brush, Grain, Language, Layer, Method, Panel, Practice, Theme, View,
};
use crate::word::Word;
use crate::{Cell, Error, Guard, Movement, Piece};
use Scope::{Content, Figure, Rule, Show};
use Spelling::{AnyCase, LowerCase};
use serde::de::{self, Deserialize, Deserializer, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;
use std::num::NonZeroU32;

/// How a key may be written. A new key counts in lower case only, since a stored text may have
/// `Speed: high` as a title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    AnyCase,
    LowerCase,
}

/// What an option is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The problem that the board poses.
    Rule,
    /// How any board is shown.
    Show,
    /// How this one figure is shown.
    Figure,
    /// What an author or a student has made.
    Content,
}

macro_rules! options {
    ($($(#[$note:meta])* $name:ident: $type:ty = $default:expr, $spelling:ident, $scope:ident;)*) => {
        /// Every option's value.
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(page_exports, derive(tsify::Tsify))]
        pub struct Settings {
            $($(#[$note])* pub $name: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        const ROWS: &[(&str, Spelling, Scope)] = &[$((stringify!($name), $spelling, $scope),)*];

        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $($name,)*
        }

        const KEYS: &[Key] = &[$(Key::$name,)*];

        impl Settings {
            fn field(&self, key: Key) -> &dyn Field {
                match key { $(Key::$name => &self.$name,)* }
            }

            fn field_mut(&mut self, key: Key) -> &mut dyn Field {
                match key { $(Key::$name => &mut self.$name,)* }
            }

            fn serialize_value<M: SerializeMap>(&self, key: Key, map: &mut M) -> Result<(), M::Error> {
                match key { $(Key::$name => map.serialize_value(&self.$name),)* }
            }

            fn deserialize_value<'de, M: MapAccess<'de>>(&mut self, key: Key, map: &mut M) -> Result<(), M::Error> {
                match key { $(Key::$name => self.$name = map.next_value()?,)* }
                Ok(())
            }
        }
    };
}

options! {
    view: View = View::Both, AnyCase, Show;
    algorithm: Algorithm = Algorithm::Fast, AnyCase, Figure;
    method: Method = Method::Best, AnyCase, Figure;
    piece: Piece = Piece::Queen, AnyCase, Rule;
    /// The most cells of one slide.
    range: Option<NonZeroU32> = None, AnyCase, Rule;
    guard: Guard = Guard::Superqueen, AnyCase, Rule;
    seed: u32 = 0, AnyCase, Show;
    /// The guard search's budget for each room.
    work: Option<u64> = None, AnyCase, Figure;
    /// A cell of the room that a guard lesson is about.
    room: Option<Cell> = None, AnyCase, Figure;
    practice: Practice = Practice::Off, AnyCase, Content;
    editable: bool = false, AnyCase, Figure;
    autoplay: bool = false, AnyCase, Figure;
    grain: Grain = Grain::Level, AnyCase, Figure;
    step: Option<Moment> = None, AnyCase, Figure;
    from: Moment = Moment::Step(0), AnyCase, Figure;
    to: Option<Moment> = None, AnyCase, Figure;
    panels: Vec<Panel> = vec![Panel::Timeline, Panel::Narration], AnyCase, Figure;
    layers: Vec<Layer> = vec![Layer::Distances, Layer::Flags, Layer::Path, Layer::Rooms], AnyCase, Show;
    theme: Theme = Theme::Auto, AnyCase, Figure;
    caption: String = String::new(), AnyCase, Content;
    playground: Address = Address::default(), AnyCase, Figure;
    id: Name = Name::default(), LowerCase, Figure;
    /// Two or three algorithms, or methods, side by side.
    compare: Comparison = Comparison::default(), LowerCase, Figure;
    answers: Answers = Answers::Shown, LowerCase, Content;
    /// A student's landings or guards, in the order made.
    attempt: Vec<Cell> = Vec::new(), LowerCase, Content;
    /// What has helped the student.
    used: Vec<Aid> = Vec::new(), LowerCase, Content;
    /// Who has handed the attempt in. It then takes no more moves.
    student: String = String::new(), LowerCase, Content;
    lang: Name = Name::default(), LowerCase, Figure;
    speed: Speed = Speed::default(), LowerCase, Figure;
    r#loop: bool = false, LowerCase, Figure;
    /// Those that an editable figure offers.
    tools: Vec<Brush> = Brush::ALL.into(), LowerCase, Figure;
    listing: Language = Language::Pseudocode, LowerCase, Figure;
    /// The only option whose key repeats in figure text.
    code: Code = Code::default(), LowerCase, Content;
}

impl Settings {
    pub fn movement(&self) -> Movement {
        Movement::new(self.piece, self.range)
    }
}

/// A [`Value`] whose type need not be known.
trait Field {
    fn set(&mut self, name: &str, text: &str) -> Result<(), Error>;
    fn text(&self) -> String;
}

impl<T: Value> Field for T {
    fn set(&mut self, name: &str, text: &str) -> Result<(), Error> {
        *self = T::read(name, text)?;
        Ok(())
    }

    fn text(&self) -> String {
        self.write()
    }
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        let name = ROWS[self as usize].0;
        name.strip_prefix("r#").unwrap_or(name)
    }

    pub fn takes_any_case(self) -> bool {
        ROWS[self as usize].1 == AnyCase
    }

    pub fn scope(self) -> Scope {
        ROWS[self as usize].2
    }

    /// Whether it holds for any board, and so carries over to the next.
    pub fn is_portable(self) -> bool {
        matches!(self.scope(), Rule | Show)
    }
}

/// The options that were given, in their order, over the defaults.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(page_exports, derive(tsify::Tsify), tsify(type = "Partial<Settings>"))]
pub struct Options {
    settings: Settings,
    given: Vec<Key>,
}

impl Options {
    /// A bad value changes nothing.
    pub fn set(&mut self, key: Key, text: &str) -> Result<(), Error> {
        self.settings.field_mut(key).set(key.name(), text)?;
        self.give(key);
        Ok(())
    }

    /// Adds a line that has been checked to the author's listing.
    pub(super) fn add_code(&mut self, line: String) {
        self.settings.code.0.push(line);
        self.give(Key::code);
    }

    /// The others are again as by default.
    pub fn retain(&mut self, keeps: &dyn Fn(Key) -> bool) {
        let mut kept = Self::default();
        for key in self.given().filter(|&key| keeps(key)) {
            // Only a value that is none has no text.
            let _ = kept.set(key, &self.text(key));
        }
        *self = kept;
    }

    pub(super) fn moments_mut(&mut self) -> impl Iterator<Item = &mut Moment> {
        let Settings { step, from, to, .. } = &mut self.settings;
        step.iter_mut().chain([from]).chain(to)
    }

    fn give(&mut self, key: Key) {
        if !self.given.contains(&key) {
            self.given.push(key);
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn given(&self) -> impl Iterator<Item = Key> {
        self.given.iter().copied()
    }

    /// The one spelling of a value.
    pub fn text(&self, key: Key) -> String {
        self.settings.field(key).text()
    }
}

/// Gives the settings that are not the default ones.
impl From<Settings> for Options {
    fn from(settings: Settings) -> Self {
        let defaults = Settings::default();
        let differs = |&key: &Key| settings.field(key).text() != defaults.field(key).text();
        Self { given: Key::all().filter(differs).collect(), settings }
    }
}

fn serialize_keys<S: Serializer>(
    settings: &Settings,
    keys: &mut dyn Iterator<Item = Key>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    for key in keys {
        map.serialize_key(key.name())?;
        settings.serialize_value(key, &mut map)?;
    }
    map.end()
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_keys(self, &mut Key::all(), serializer)
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_keys(&self.settings, &mut self.given(), serializer)
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Options {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("options")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(name) = map.next_key::<String>()? {
            let key = Key::all().find(|key| key.name() == name);
            let key = key.ok_or_else(|| de::Error::custom("unknown option"))?;
            self.settings.deserialize_value(key, &mut map)?;
            self.give(key);
        }
        Ok(self)
    }
}
