//! Enums whose variants are words, in figure text and in JavaScript alike.

use crate::text::Quoted;
use serde::de::{Deserialize, Deserializer, Error};

pub trait Word: Copy + PartialEq + 'static {
    const ALL: &[Self];
    const WORDS: &[&str];

    fn word(self) -> &'static str;

    /// In upper or lower case.
    fn named(word: &str) -> Option<Self> {
        position(Self::WORDS, word).map(|index| Self::ALL[index])
    }
}

/// The word in its exact spelling, or why it is no value of `option`.
pub(crate) fn exactly<W: Word>(option: &str, word: &str) -> Result<W, String> {
    W::named(word).filter(|known| known.word() == word).ok_or_else(|| {
        format!("{option} must be one of {}, not {}", W::WORDS.join(", "), Quoted(word))
    })
}

pub(crate) fn position(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word))
}

/// One copy of this serves every enum. A derived `Deserialize` would add code for each.
pub(crate) fn read_position<'de, D: Deserializer<'de>>(
    words: &[&str],
    from: D,
) -> Result<usize, D::Error> {
    let word = String::deserialize(from)?;
    position(words, &word).ok_or_else(|| Error::custom("unknown word"))
}

/// Declares enums of [`Word`]s. One that the solver uses derives its TypeScript type there itself.
macro_rules! words {
    ($($(#[$note:meta])* $name:ident {
        $($(#[$remark:meta])* $variant:ident = $word:literal),* $(,)?
    })*) => {$(
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(page_exports, derive(tsify::Tsify))]
        #[serde(into = "&'static str")]
        pub enum $name {
            $($(#[$remark])* #[serde(rename = $word)] $variant,)*
        }

        impl $crate::word::Word for $name {
            const ALL: &[Self] = &[$(Self::$variant,)*];
            const WORDS: &[&str] = &[$($word,)*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl From<$name> for &'static str {
            fn from(value: $name) -> Self {
                $crate::word::Word::word(value)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::word::{Word, read_position};
                Ok(Self::ALL[read_position(Self::WORDS, from)?])
            }
        }
    )*};
}
pub(crate) use words;
