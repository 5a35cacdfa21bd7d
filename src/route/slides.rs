//! Slides: fill the tiles of the frontier, then follow what spills out of them.

use super::exit::EXITS;
use super::fill::{Crossings, fill_pair};
use super::frontier::{NextLevel, Patch};
use super::tile::Tiling;
use super::{Piece, ranged};
use bytemuck::Zeroable;

/// A level is swept once its rays have entered as many tiles as the board has, and this many for
/// each patch that they began in. Among walls, where rays are shorter, following them is quicker.
const LONG_RAYS: usize = 100;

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
    queue: [Spill; 256],
    crossings: Crossings,
    /// For each exit, what to add to a tile's number, wrapping around, to get the next tile's.
    offsets: [u32; 16],
}

impl Slider {
    pub fn new(tiling: Tiling) -> Box<Self> {
        Box::new(Self {
            queue: [Spill { rays: 0, tile: 0, exit: 0 }; 256],
            crossings: Zeroable::zeroed(),
            offsets: std::array::from_fn(|exit| tiling.neighbour(0, EXITS[exit].towards) as u32),
        })
    }

    /// Adds every slide from `frontier` to `next`, or gives up and returns false if a sweep is quicker.
    #[inline(always)]
    pub fn slide(
        &mut self,
        next: &mut NextLevel,
        frontier: &[Patch],
        piece: Piece,
        range: Option<u32>,
    ) -> bool {
        let mut end = 0;
        let mut patches = frontier.iter();
        while let Some(&first) = patches.next() {
            // An odd patch out is paired with an empty one.
            let second = patches.next().copied().unwrap_or(Patch { cells: 0, ..first });
            let mut leaving = fill_pair(next, [first, second], piece, range, &mut self.crossings);
            while leaving != 0 {
                let bit = leaving.trailing_zeros() as usize;
                leaving &= leaving - 1;
                let (exit, lane) = (bit / 2, bit % 2);
                let rays = self.crossings[exit].as_array_ref()[lane];
                let patch = std::hint::select_unpredictable(lane == 0, first, second);
                if let Some(range) = range {
                    ranged::follow(next, patch, exit, rays, range as i32);
                } else {
                    let tile = (patch.tile as u32).wrapping_add(self.offsets[exit]);
                    self.cross_tile(next, Spill { rays, tile, exit: EXITS[exit].then }, &mut end);
                }
            }
            // The next pair may queue a spill for each of its 32 crossings.
            if end > u8::MAX - 32 || patches.len() == 0 {
                self.drain(next, std::mem::take(&mut end));
                let long = LONG_RAYS * (frontier.len() - patches.len());
                if next.visits as usize > next.tiling.count.max(long) && range.is_none() {
                    return false;
                }
            }
        }
        true
    }

    /// Follows the queue's spills up to `end` until all their rays have stopped.
    #[inline(always)]
    fn drain(&mut self, next: &mut NextLevel, mut end: u8) {
        let mut first = 0;
        while first != end {
            self.cross_tile(next, self.queue[usize::from(first)], &mut end);
            first = first.wrapping_add(1);
        }
    }

    /// Slides rays through their tile, and queues at `end` those that come out of it.
    #[inline(always)]
    fn cross_tile(
        &mut self,
        next: &mut NextLevel,
        Spill { rays, tile, exit }: Spill,
        end: &mut u8,
    ) {
        let index = usize::from(exit) % EXITS.len();
        let exit = &EXITS[index];
        let rays = exit.direction.fill(rays, next.open[tile as usize]);
        next.reach_open(tile as usize, rays);
        let tile = tile.wrapping_add(self.offsets[index]);
        let rays = exit.cross(rays) & next.open[tile as usize];
        self.queue[usize::from(*end)] = Spill { rays, tile, exit: exit.then };
        *end = end.wrapping_add(u8::from(rays != 0));
    }
}
