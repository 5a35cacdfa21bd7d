use crate::Error;
use crate::word::{Word, exactly, words};
use std::num::NonZeroU32;
use std::str::FromStr;

/// Rows down and columns right.
pub(crate) type Step = (i32, i32);

/// Straight, then diagonal.
pub(super) const STEPS: [Step; 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

pub(super) const LEAPS: [Step; 8] =
    [(1, 2), (-1, -2), (2, 1), (-2, -1), (1, -2), (-1, 2), (2, -1), (-2, 1)];

words! {
    /// A chess piece, or the walker of a plain maze.
    #[cfg_attr(all(exports, not(page_exports)), derive(tsify::Tsify))]
    #[derive(Default)]
    #[non_exhaustive]
    Piece {
        /// Slides along rows, columns and diagonals.
        #[default]
        Queen = "queen",
        /// Slides along rows and columns.
        Rook = "rook",
        /// Slides along diagonals, also between two walls that touch at a corner.
        Bishop = "bishop",
        /// Leaps, whatever lies between.
        Knight = "knight",
        /// A queen with a range of 1.
        King = "king",
        /// A queen that also leaps like a knight.
        Superqueen = "superqueen",
        /// Goes one cell up, down, left or right.
        Walker = "walker",
    }
}

impl Piece {
    /// What [`str::parse`] accepts.
    pub const NAMES: &[&str] = Self::WORDS;

    /// The row and column steps of its slides.
    pub(crate) fn directions(self) -> &'static [Step] {
        match self {
            Self::Queen | Self::King | Self::Superqueen => &STEPS,
            Self::Rook | Self::Walker => &STEPS[..4],
            Self::Bishop => &STEPS[4..],
            Self::Knight => &[],
        }
    }

    pub(crate) fn leaps(self) -> bool {
        matches!(self, Self::Knight | Self::Superqueen)
    }
}

impl FromStr for Piece {
    type Err = Error;

    /// ```
    /// use queens_palace::Piece;
    ///
    /// assert_eq!("rook".parse(), Ok(Piece::Rook));
    /// assert!("pawn".parse::<Piece>().is_err());
    /// ```
    fn from_str(name: &str) -> Result<Self, Error> {
        exactly("piece", name).map_err(Error::option)
    }
}

/// What counts as one move. The default is a queen without a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(exports, derive(tsify::Tsify), serde(default))]
#[non_exhaustive]
pub struct Movement {
    pub piece: Piece,
    /// The most cells of one slide. It does not limit leaps.
    pub range: Option<NonZeroU32>,
}

impl Movement {
    /// ```
    /// use queens_palace::{Movement, Piece};
    /// use std::num::NonZeroU32;
    ///
    /// let short_rook = Movement::new(Piece::Rook, NonZeroU32::new(3));
    /// assert_eq!(short_rook.piece, Piece::Rook);
    /// assert_eq!(Movement::from(Piece::Queen), Movement::default());
    /// ```
    pub const fn new(piece: Piece, range: Option<NonZeroU32>) -> Self {
        Self { piece, range }
    }

    /// The most cells of one slide, with the piece's own limit.
    pub(crate) fn reach(self) -> u32 {
        match self.piece {
            Piece::King | Piece::Walker => 1,
            _ => self.range.map_or(u32::MAX, NonZeroU32::get),
        }
    }

    /// Each step, and how often one move may repeat it. A leap is a ray of one step.
    pub(crate) fn rays(self) -> impl Iterator<Item = (Step, u32)> {
        let leaps = if self.piece.leaps() { &LEAPS[..] } else { &[] };
        let slides = self.piece.directions().iter().map(move |&step| (step, self.reach()));
        slides.chain(leaps.iter().map(|&leap| (leap, 1)))
    }
}

impl From<Piece> for Movement {
    fn from(piece: Piece) -> Self {
        Self::new(piece, None)
    }
}
