//! Slides with a range. A wall is imagined just past the range of each ray, so that rays still
//! cross a whole tile at once and a long range costs no more than a short one.

use super::exit::EXITS;
use super::frontier::{NextLevel, Patch};
use super::tile::shift;

/// Follows the `rays` that began at `patch` and have left its tile by `EXITS[exit]`.
#[inline(always)]
pub fn follow(next: &mut NextLevel, patch: Patch, exit: usize, mut rays: u64, range: i32) {
    let mut exit = &EXITS[exit];
    // Of the cells on one line, only the foremost sends a ray out of the tile.
    let back = exit.direction.opposite();
    let sources = patch.cells & !back.step(back.fill(patch.cells, !0));
    let mut to_wall = (exit.step.0 * (range + 1), exit.step.1 * (range + 1));
    let mut tile = next.tiling.neighbour(patch.tile, exit.towards);
    while rays != 0 {
        to_wall = (to_wall.0 - 8 * exit.towards.0, to_wall.1 - 8 * exit.towards.1);
        let open = next.open[tile] & !shift(sources, to_wall);
        rays = exit.direction.fill(rays & open, open);
        next.reach(tile, rays);
        exit = &EXITS[usize::from(exit.then)];
        tile = next.tiling.neighbour(tile, exit.towards);
        rays = exit.cross(rays) & next.open[tile];
    }
}
