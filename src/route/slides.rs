//! Slides without a range: fill each tile of the frontier, then follow what spills out of it.

use super::Piece;
use super::piece::{STEPS, Step};
use super::search::{NextLevel, Patch};
use super::tile::{Direction, cross};

/// A way for rays to leave a tile: their step, and the side or corner that they leave by.
///
/// Rays that leave together stay together. Straight rays, and the one that goes through corners,
/// repeat their exit; the other diagonal rays cross a row border and a column border in turn.
#[derive(Clone, Copy)]
pub struct Exit {
    pub step: Step,
    pub towards: Step,
    pub direction: Direction,
    /// The cells that the rays land on, and the rotation of the bits that takes them there.
    landing: u64,
    turn: u32,
    /// The index in [`EXITS`] by which they leave the next tile.
    pub then: u8,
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
            towards,
            direction: Direction::new(step),
            landing: cross(!0, step, towards),
            turn: (8 * step.1 + step.0 - 8 * towards.0) as u32 % 64,
            then: then as u8,
        }
    }

    /// [`cross`], without a branch where the exit is not a constant.
    #[inline(always)]
    pub fn cross(&self, rays: u64) -> u64 {
        rays.rotate_left(self.turn) & self.landing
    }
}

/// Rays that have just entered a tile.
#[derive(Clone, Copy)]
struct Spill {
    rays: u64,
    tile: u32,
    /// How they will leave it.
    exit: u8,
}

/// Room for the spills that wait. A `u8` indexes it, so it is a ring and needs no bounds check.
pub struct Spills([Spill; 256]);

impl Default for Spills {
    fn default() -> Self {
        Self([Spill { rays: 0, tile: 0, exit: 0 }; 256])
    }
}

/// Whether rays spill is close to a coin toss, so they are queued without a branch and followed
/// later, all directions in one loop.
struct Slider<'a, 'b> {
    next: &'a mut NextLevel<'b>,
    spills: &'a mut Spills,
    end: u8,
}

#[inline(always)]
pub fn slide(next: &mut NextLevel, frontier: &[Patch], piece: Piece, spills: &mut Spills) {
    let mut slider = Slider { next, spills, end: 0 };
    for patches in frontier.chunks(255 / EXITS.len()) {
        for &patch in patches {
            let mut reached = 0;
            if piece != Piece::Bishop {
                reached |= slider.straight::<0>(patch) | slider.straight::<1>(patch);
                reached |= slider.straight::<2>(patch) | slider.straight::<3>(patch);
            }
            if piece != Piece::Rook {
                reached |= slider.diagonal::<4>(patch) | slider.diagonal::<7>(patch);
                reached |= slider.diagonal::<10>(patch) | slider.diagonal::<13>(patch);
            }
            slider.next.reach(patch.tile, reached);
        }
        slider.follow_spills();
    }
}

impl Slider<'_, '_> {
    #[inline(always)]
    fn straight<const EXIT: usize>(&mut self, Patch { tile, cells }: Patch) -> u64 {
        let rays = EXITS[EXIT].direction.fill(cells, self.next.open(tile));
        self.spill(tile, rays, &EXITS[EXIT]);
        rays
    }

    #[inline(always)]
    fn diagonal<const EXIT: usize>(&mut self, patch: Patch) -> u64 {
        let rays = self.straight::<EXIT>(patch);
        self.spill(patch.tile, rays, &EXITS[EXIT + 1]);
        self.spill(patch.tile, rays, &EXITS[EXIT + 2]);
        rays
    }

    #[inline(always)]
    fn spill(&mut self, from: usize, rays: u64, exit: &Exit) {
        let tile = self.next.tiling.neighbour(from, exit.towards);
        let rays = exit.cross(rays) & self.next.open(tile);
        self.spills.0[usize::from(self.end)] = Spill { rays, tile: tile as u32, exit: exit.then };
        self.end = self.end.wrapping_add(u8::from(rays != 0));
    }

    #[inline(always)]
    fn follow_spills(&mut self) {
        let mut first = 0u8;
        while first != self.end {
            let Spill { rays, tile, exit } = self.spills.0[usize::from(first)];
            first = first.wrapping_add(1);
            let (tile, exit) = (tile as usize, &EXITS[usize::from(exit) % EXITS.len()]);
            let rays = exit.direction.fill(rays, self.next.open(tile));
            self.next.reach(tile, rays);
            self.spill(tile, rays, exit);
        }
        self.end = 0;
    }
}
