//! The cells of one level, tile by tile.

use super::tile::Tiling;

/// The part of a level that lies in one tile.
#[derive(Clone, Copy)]
pub struct Patch {
    pub tile: usize,
    pub cells: u64,
}

/// Collects the cells one move from the frontier. They stay open until the level is complete,
/// since another slide of the same level may have to pass over them.
pub struct NextLevel<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    reached: &'a mut [u64],
    /// The first `count` are the tiles with reached cells.
    touched: &'a mut [u32],
    pub count: usize,
    pub visits: u32,
}

impl<'a> NextLevel<'a> {
    #[inline(always)]
    pub fn new(
        tiling: Tiling,
        open: &'a [u64],
        reached: &'a mut [u64],
        touched: &'a mut [u32],
    ) -> Self {
        Self { tiling, open, reached: &mut reached[..open.len()], touched, count: 0, visits: 0 }
    }

    /// Whether no open cell is left to reach.
    pub fn has_all(&self) -> bool {
        self.open.iter().eq(self.reached.iter())
    }

    /// Adds the open ones among `cells`.
    #[inline(always)]
    pub fn reach(&mut self, tile: usize, cells: u64) {
        let cells = cells & self.open[tile];
        self.add(tile, cells, cells != 0);
    }

    /// Adds `cells`, which are open and not none.
    #[inline(always)]
    pub fn reach_open(&mut self, tile: usize, cells: u64) {
        self.add(tile, cells, true);
    }

    #[inline(always)]
    pub fn add(&mut self, tile: usize, cells: u64, any: bool) {
        self.visits += 1;
        let before = self.reached[tile];
        self.reached[tile] = before | cells;
        // Always written and sometimes kept: a branch here could not be predicted.
        self.touched[self.count] = tile as u32;
        self.count += usize::from(any & (before == 0));
    }
}
