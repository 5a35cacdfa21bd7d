//! Slides with a range. A wall is imagined just past the range of each ray, so that rays still
//! cross a whole tile at once and a long range costs no more than a short one.

use super::Piece;
use super::piece::Step;
use super::search::{NextLevel, Patch};
use super::slides::{EXITS, Exit};
use super::tile::{Direction, shift};

pub fn slide(next: &mut NextLevel, frontier: &[Patch], piece: Piece, range: i32) {
    for &step in piece.directions() {
        let direction = Direction::new(step);
        let first = EXITS.iter().position(|exit| exit.step == step).unwrap_or_default();
        let exits = &EXITS[first..][..if first < 4 { 1 } else { 3 }];
        for &patch in frontier {
            let open = next.open(patch.tile);
            let mut rays = patch.cells;
            if range < 7 {
                (0..range).for_each(|_| rays |= direction.step(rays) & open);
            } else {
                rays = direction.fill(rays, open);
            }
            next.reach(patch.tile, rays);
            for exit in exits {
                if exit.cross(rays) & next.open(next.tiling.neighbour(patch.tile, exit.towards))
                    != 0
                {
                    follow(next, patch, rays, exit, range);
                }
            }
        }
    }
}

/// Follows the `rays` that began at `patch` and leave its tile by `exit`.
fn follow(next: &mut NextLevel, patch: Patch, mut rays: u64, mut exit: &Exit, range: i32) {
    let sources = foremost(patch.cells, exit.step);
    let mut to_limit = (exit.step.0 * (range + 1), exit.step.1 * (range + 1));
    let mut tile = patch.tile;
    while rays != 0 {
        tile = next.tiling.neighbour(tile, exit.towards);
        to_limit = (to_limit.0 - 8 * exit.towards.0, to_limit.1 - 8 * exit.towards.1);
        let open = next.open(tile) & !shift(sources, to_limit);
        rays = exit.direction.fill(exit.cross(rays) & open, open);
        next.reach(tile, rays);
        exit = &EXITS[usize::from(exit.then)];
    }
}

/// The cell of each line that is furthest along `step`. Only its ray can leave the tile.
fn foremost(cells: u64, (down, right): Step) -> u64 {
    let back = Direction::new((-down, -right));
    cells & !back.step(back.fill(cells, !0))
}
