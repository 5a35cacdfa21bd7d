//! One route, by two searches that grow from its ends until they meet.

use super::Movement;
use super::path::move_back;
use super::search::{Patch, Search};
use super::tile::Tiling;
use crate::{Board, Cell};

/// A search, and enough of its past to walk back to its origin.
struct Side {
    search: Search,
    /// For each tile, the cells of the levels 0, 1 and 2 modulo 3. That tells apart all that is
    /// one move from a cell: the level before, its own and the one after.
    thirds: Vec<[u64; 3]>,
}

/// The start, then each landing on a shortest route. Empty if there is none.
pub fn shortest_path(board: &Board, movement: Movement, start: Cell, finish: Cell) -> Vec<Cell> {
    let tiling = Tiling::of(board);
    let passable = tiling.passable(board);
    let mut sides = [start, finish].map(|origin| {
        let mut thirds = vec![[0; 3]; tiling.count];
        let (tile, bit) = tiling.locate(origin);
        thirds[tile][0] = 1 << bit;
        Side { search: Search::new(board, passable.clone(), movement, origin), thirds }
    });
    let Some((tile, bit)) = meet(&mut sides) else { return Vec::new() };
    let middle = tiling.cell(tile, bit);
    let mut path = Vec::with_capacity(sides[0].search.level() + sides[1].search.level() + 1);
    sides[0].walk_back(tiling, movement, middle, &mut path);
    path.reverse();
    path.push(middle);
    sides[1].walk_back(tiling, movement, middle, &mut path);
    path
}

/// The tile and bit of a cell in both frontiers. Levels are whole, so the first is on a shortest
/// route.
fn meet([first, second]: &mut [Side; 2]) -> Option<(usize, usize)> {
    let (mut side, mut other) = (first, second);
    loop {
        if side.search.frontier().len() > other.search.frontier().len() {
            std::mem::swap(&mut side, &mut other);
        }
        if side.search.frontier().is_empty() {
            return None;
        }
        let third = (side.search.level() + 1) % 3;
        let (thirds, open) = (&mut side.thirds[..], other.search.open());
        let mut meeting = None;
        side.search.advance(|Patch { tile, cells }| {
            thirds[tile][third] |= cells;
            let shared = cells & !open[tile];
            if shared != 0 {
                meeting = Some((tile, shared.trailing_zeros() as usize));
            }
        });
        if meeting.is_some() {
            return meeting;
        }
    }
}

impl Side {
    /// Appends the landings from `at`, which is in the frontier, to the origin.
    fn walk_back(&self, tiling: Tiling, movement: Movement, mut at: Cell, path: &mut Vec<Cell>) {
        let holds = |third: usize, cell| {
            let (tile, bit) = tiling.locate(cell);
            self.thirds[tile][third] >> bit & 1 != 0
        };
        for level in (1..=self.search.level()).rev() {
            let (same, before) = (level % 3, (level - 1) % 3);
            at = move_back(movement, at, |cell| holds(same, cell), |cell| holds(before, cell))
                .expect("every level is one move from the level before");
            path.push(at);
        }
    }
}
