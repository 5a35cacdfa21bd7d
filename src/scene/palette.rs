//! The places of the palette, which the page fills with colours.

use crate::word::{Word, words};

words! {
    /// The first places of the palette. The rooms' tints follow, and then the ramp.
    Paint {
        Floor = "floor",
        Wall = "wall",
        Door = "door",
        Frontier = "frontier",
        Attacked = "attacked",
        Wrong = "wrong",
        /// A guard too small to draw is its crown's colour, which no wall has.
        Crown = "crown",
        Path = "path",
    }
}

pub const TINT_COUNT: u8 = 6;
pub const RAMP_LENGTH: u8 = 64;
/// Where the tints begin, and where the ramp of distances does.
pub const TINTS: u8 = Paint::ALL.len() as u8;
pub const RAMP: u8 = TINTS + TINT_COUNT;
