use crate::Error;
use crate::word::{Word, exactly, words};
use std::str::FromStr;

/// A step along each of the four lines through a cell, as (rows, columns), in reading order.
const LINES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// The four leaps that go down the board. The other four are their opposites.
const LEAPS: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

words! {
    /// A kind of guard, named for the piece that it sees like.
    #[cfg_attr(all(exports, not(page_exports)), derive(tsify::Tsify))]
    #[derive(Default)]
    #[non_exhaustive]
    Guard {
        /// Sees along rows, columns and diagonals, and a knight's leap away.
        #[default]
        Superqueen = "superqueen",
        /// Sees along rows, columns and diagonals.
        Queen = "queen",
        /// Sees along rows and columns.
        Rook = "rook",
    }
}

impl Guard {
    /// The names that `parse` accepts.
    pub const NAMES: [&'static str; 3] = *Self::WORDS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.word()
    }

    /// One of each opposite pair of steps along its lines.
    pub(crate) fn lines(self) -> &'static [(isize, isize)] {
        if self == Self::Rook { &LINES[..2] } else { &LINES }
    }

    /// One of each opposite pair of its leaps.
    pub(crate) fn leaps(self) -> &'static [(isize, isize)] {
        if self == Self::Superqueen { &LEAPS } else { &[] }
    }
}

impl FromStr for Guard {
    type Err = Error;

    /// ```
    /// use queens_palace::Guard;
    ///
    /// assert_eq!("rook".parse(), Ok(Guard::Rook));
    /// assert_eq!(Guard::default().name(), "superqueen");
    /// ```
    fn from_str(name: &str) -> Result<Self, Error> {
        exactly("guard", name).map_err(Error::option)
    }
}
