//! One route, by two searches that grow from its ends until they meet.

use super::Movement;
use super::frontier::Patch;
use super::nearby::Nearby;
use super::path::move_back;
use super::search::Search;
use super::tile::Tiling;
use crate::{Board, Cell};

/// A search, and enough of its past to walk back to its origin.
struct Side {
    search: Search,
    /// For the levels 0, 1 and 2 modulo 3, their cells in each tile. That tells apart all that is
    /// one move from a cell: the level before, its own and the one after.
    thirds: [Vec<u64>; 3],
}

/// The start, then each landing on a shortest route. Empty if there is none.
pub fn shortest_path(board: &Board, movement: Movement, start: Cell, finish: Cell) -> Vec<Cell> {
    let tiling = Tiling::of(board);
    let passable = tiling.passable(board);
    let mut forward = Side::new(board, passable.clone(), movement, start);
    let mut backward = Side::new(board, passable, movement, finish);
    let Some(middle) = meet(tiling, &mut forward, &mut backward) else { return Vec::new() };
    let mut path = Vec::with_capacity(forward.search.level() + backward.search.level() + 1);
    forward.walk_back(tiling, movement, middle, &mut path);
    path.reverse();
    path.push(middle);
    backward.walk_back(tiling, movement, middle, &mut path);
    path
}

/// Grows the smaller frontier until it shares a cell with the other. Levels are whole, so any
/// such cell is on a shortest route.
fn meet<'a>(tiling: Tiling, mut side: &'a mut Side, mut other: &'a mut Side) -> Option<Cell> {
    loop {
        if side.search.frontier().len() > other.search.frontier().len() {
            std::mem::swap(&mut side, &mut other);
        }
        if side.search.frontier().is_empty() {
            return None;
        }
        let third = &mut side.thirds[(side.search.level() + 1) % 3][..];
        let open = other.search.open();
        let shared = |Patch { tile, cells }| cells & !open[tile];
        let mut any_shared = 0;
        side.search.advance(|patch| {
            third[patch.tile] |= patch.cells;
            any_shared |= shared(patch);
        });
        if any_shared != 0 {
            let &patch = side.search.frontier().iter().find(|&&patch| shared(patch) != 0)?;
            return Some(tiling.cell(patch.tile, shared(patch).trailing_zeros() as usize));
        }
    }
}

impl Side {
    fn new(board: &Board, passable: Vec<u64>, movement: Movement, origin: Cell) -> Self {
        let mut thirds = [(); 3].map(|()| vec![0; passable.len()]);
        let (tile, bit) = Tiling::of(board).locate(origin);
        thirds[0][tile] = 1 << bit;
        Self { search: Search::new(board, passable, movement, origin), thirds }
    }

    /// Appends the landings from `at`, which is in the frontier, to the origin.
    fn walk_back(&self, tiling: Tiling, movement: Movement, mut at: Cell, path: &mut Vec<Cell>) {
        let nearby = Nearby::new(movement);
        let holds = |tiles: &[u64], cell| {
            let (tile, bit) = tiling.locate(cell);
            tiles[tile] >> bit & 1 != 0
        };
        let level = self.search.level();
        let third = |level: usize| &self.thirds[level % 3][..];
        let (mut same, mut after, mut before) = (third(level), third(level + 1), third(level + 2));
        path.extend((0..level).map(|_| {
            at = nearby
                .find(tiling, at, same, before)
                .or_else(|| move_back(movement, at, |to| holds(same, to), |to| holds(before, to)))
                .expect("every level is one move from the level before");
            (after, same, before) = (same, before, after);
            at
        }));
    }
}
