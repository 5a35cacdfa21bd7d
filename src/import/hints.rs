//! What the user has said about a text, in place of the importer's guesses.

use crate::format::Legend;

#[derive(Default)]
pub struct Hints {
    pub legend: Legend,
    pub counting: Option<Counting>,
    /// The first and the last line of the grid, from 1.
    pub lines: Option<(usize, usize)>,
}

/// One way to read coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    page_exports,
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Counting {
    pub base: usize,
    pub is_col_first: bool,
}

impl Hints {
    /// Whether the user has said that this line is part of the grid.
    pub(super) fn chooses(&self, line: usize) -> bool {
        self.lines.is_some_and(|(first, last)| (first..=last).contains(&line))
    }
}
