//! A board with the rules of its own text, which hold unless a call gives others.

use super::typos::warn_of_titles;
use crate::document::{Document, Key, Reading};
use crate::{Board, Guard, Piece};
use serde::Serialize;
use std::num::NonZeroU32;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct ParsedBoard {
    #[serde(flatten)]
    board: Board,
    /// Missing if the text has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
}

#[derive(Default, PartialEq, Serialize, Tsify)]
pub struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guard: Option<Guard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<u64>,
}

impl From<Reading> for ParsedBoard {
    fn from(Reading { document: Document { board, options, .. }, typos, .. }: Reading) -> Self {
        warn_of_titles(&typos);
        let (settings, has) = (options.settings(), |key| options.given().any(|given| given == key));
        let rules = Rules {
            piece: has(Key::piece).then_some(settings.piece),
            range: settings.range.map(NonZeroU32::get),
            guard: has(Key::guard).then_some(settings.guard),
            seed: has(Key::seed).then_some(settings.seed),
            work: settings.work,
        };
        Self { board, rules: (rules != Rules::default()).then_some(rules) }
    }
}
