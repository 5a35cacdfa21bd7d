//! Slides: fill the tiles of the frontier, then follow what spills out of them.

use super::exit::EXITS;
use super::fill::{Crossings, fill_pair};
use super::search::{NextLevel, Patch};
use super::tile::Tiling;
use super::{Piece, ranged};
use bytemuck::Zeroable;

/// Rays that have just entered a tile.
#[derive(Clone, Copy)]
struct Spill {
    rays: u64,
    tile: u32,
    /// How they will leave it.
    exit: u8,
}

/// Whether rays go on is close to a coin toss, so spills are queued without a branch and followed
/// a tile at a time, all directions in one loop.
pub struct Slider {
    /// A `u8` indexes it, so it is a ring and needs no bounds check.
    spills: [Spill; 256],
    crossings: Crossings,
    /// For each exit, what to add to a tile's number, wrapping around, to get the next tile's.
    offsets: [u32; 16],
}

impl Slider {
    pub fn new(tiling: Tiling) -> Box<Self> {
        Box::new(Self {
            spills: [Spill { rays: 0, tile: 0, exit: 0 }; 256],
            crossings: Crossings::zeroed(),
            offsets: std::array::from_fn(|exit| tiling.neighbour(0, EXITS[exit].towards) as u32),
        })
    }

    #[inline(always)]
    pub fn slide(
        &mut self,
        next: &mut NextLevel,
        frontier: &[Patch],
        piece: Piece,
        range: Option<u32>,
    ) {
        let mut patches = frontier.iter();
        let mut end = 0u8;
        while let Some(&first) = patches.next() {
            let second = patches.next().copied().unwrap_or(Patch { cells: 0, ..first });
            let mut leaving = fill_pair(next, [first, second], piece, range, &mut self.crossings);
            while leaving != 0 {
                let index = leaving.trailing_zeros() as usize;
                leaving &= leaving - 1;
                let (exit, lane) = (index / 2, index % 2);
                let rays = self.crossings[exit].as_array_ref()[lane];
                if let Some(range) = range {
                    let patch = if lane == 0 { first } else { second };
                    ranged::follow(next, patch, exit, rays, range as i32);
                    continue;
                }
                let from = [first.tile as u32, second.tile as u32][lane];
                self.spills[usize::from(end)] = Spill {
                    rays,
                    tile: from.wrapping_add(self.offsets[exit]),
                    exit: EXITS[exit].then,
                };
                end += 1;
            }
            // The next pair may add a spill for each bit of `leaving`.
            if end > u8::MAX - u32::BITS as u8 || patches.len() == 0 {
                self.follow(next, std::mem::take(&mut end));
            }
        }
    }

    /// Follows the first `end` spills until all their rays have stopped.
    #[inline(always)]
    fn follow(&mut self, next: &mut NextLevel, mut end: u8) {
        let mut first = 0u8;
        while first != end {
            let Spill { rays, tile, exit } = self.spills[usize::from(first)];
            first = first.wrapping_add(1);
            let index = usize::from(exit) % EXITS.len();
            let exit = &EXITS[index];
            let rays = exit.direction.fill(rays, next.open[tile as usize]);
            next.reach_open(tile as usize, rays);
            let tile = tile.wrapping_add(self.offsets[index]);
            let rays = exit.cross(rays) & next.open[tile as usize];
            self.spills[usize::from(end)] = Spill { rays, tile, exit: exit.then };
            end = end.wrapping_add(u8::from(rays != 0));
        }
    }
}
