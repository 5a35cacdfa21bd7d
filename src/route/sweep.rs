//! Slides in a level that floods the board: one pass over all tiles for each direction.
//!
//! In an open hall that is quicker than following each ray, and it can stop as soon as every cell
//! is reached.

use super::Piece;
use super::exit::EXITS;
use super::frontier::{NextLevel, Patch};
use super::tile::Direction;

/// Adds every slide from `frontier` to `next`, which may have some of them already.
///
/// It takes `next` by value, so that the caller can keep it in registers.
#[inline(never)]
pub fn sweep<'a>(mut next: NextLevel<'a>, frontier: &[Patch], piece: Piece) -> NextLevel<'a> {
    let (tiling, open) = (next.tiling, next.open);
    let mut rays = vec![0; tiling.count];
    for &step in piece.directions() {
        if next.has_all() {
            break;
        }
        for patch in frontier {
            rays[patch.tile] = patch.cells;
        }
        let exits = EXITS.iter().filter(|exit| exit.step == step);
        let exits: Vec<_> = exits.map(|exit| (exit, tiling.neighbour(0, exit.towards))).collect();
        let direction = Direction::new(step);
        // A tile comes after each tile whose rays can enter it.
        for row in 0..tiling.count / tiling.stride {
            let row = if step.0 < 0 { tiling.count / tiling.stride - 1 - row } else { row };
            for col in 0..tiling.stride {
                let tile =
                    row * tiling.stride + if step.1 < 0 { tiling.stride - 1 - col } else { col };
                let entering = std::mem::take(&mut rays[tile]);
                if entering == 0 {
                    continue;
                }
                let swept = direction.fill(entering, open[tile]);
                next.reach(tile, swept);
                for &(exit, offset) in &exits {
                    let beyond = tile.wrapping_add(offset);
                    rays[beyond] |= exit.cross(swept) & open[beyond];
                }
            }
        }
    }
    next
}
