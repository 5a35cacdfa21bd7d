//! The sixteen ways for a slide to leave a tile.

use super::piece::{STEPS, Step};
use super::tile::{Direction, cross};

/// A step, and the side or corner by which it leaves a tile.
///
/// Rays that leave together stay together. Straight rays, and the one that goes through corners,
/// repeat their exit; the other diagonal rays cross a row border and a column border in turn.
#[derive(Clone, Copy)]
pub struct Exit {
    pub step: Step,
    pub direction: Direction,
    /// The next tile.
    pub towards: Step,
    /// The index in [`EXITS`] by which the rays leave that tile.
    pub then: u8,
    /// The cells there that the rays land on, and the rotation of the bits that takes them there.
    landing: u64,
    turn: u32,
}

/// One for each straight step, then three for each diagonal one, in the order of [`STEPS`].
pub const EXITS: [Exit; 16] = {
    let mut exits = [Exit::new(STEPS[0], STEPS[0], 0); 16];
    let mut index = 0;
    while index < 4 {
        exits[index] = Exit::new(STEPS[index], STEPS[index], index);
        let (step, first) = (STEPS[4 + index], 4 + 3 * index);
        exits[first] = Exit::new(step, (step.0, 0), first + 1);
        exits[first + 1] = Exit::new(step, (0, step.1), first);
        exits[first + 2] = Exit::new(step, step, first + 2);
        index += 1;
    }
    exits
};

impl Exit {
    const fn new(step: Step, towards: Step, then: usize) -> Self {
        Self {
            step,
            direction: Direction::new(step),
            towards,
            then: then as u8,
            landing: cross(!0, step, towards),
            turn: (8 * step.1 + step.0 - 8 * towards.0) as u32 % 64,
        }
    }

    /// Those of `rays` that leave this way with one more step, as cells of the next tile.
    #[inline(always)]
    pub fn cross(&self, rays: u64) -> u64 {
        rays.rotate_left(self.turn) & self.landing
    }
}
