//! Breadth-first search, a level at a time and 64 cells at a time.

use super::slides::Slider;
use super::tile::Tiling;
use super::{Movement, leaps};
use crate::{Board, Cell};

/// The part of a level that lies in one tile.
#[derive(Clone, Copy)]
pub struct Patch {
    pub tile: usize,
    pub cells: u64,
}

pub struct Search {
    movement: Movement,
    /// The most cells of a slide, unless the board is too small for that to matter.
    range: Option<u32>,
    tiling: Tiling,
    /// For each tile, the floor and doors that no level holds yet.
    open: Vec<u64>,
    /// The cells that take exactly `level` moves.
    frontier: Vec<Patch>,
    level: usize,
    /// How often a move has entered a tile.
    visits: u64,
    // Working memory, kept from level to level.
    reached: Vec<u64>,
    touched: Vec<u32>,
    slider: Box<Slider>,
}

impl Search {
    /// A search at level 0. `open` comes from [`Tiling::passable`].
    pub fn new(board: &Board, mut open: Vec<u64>, movement: Movement, origin: Cell) -> Self {
        let tiling = Tiling::of(board);
        let (tile, bit) = tiling.locate(origin);
        open[tile] &= !(1 << bit);
        let longest_slide = board.rows().max(board.cols()) as u32 - 1;
        Self {
            movement,
            range: Some(movement.reach()).filter(|&reach| reach < longest_slide),
            tiling,
            open,
            frontier: vec![Patch { tile, cells: 1 << bit }],
            level: 0,
            visits: 0,
            reached: vec![0; tiling.count],
            touched: vec![0; tiling.count],
            slider: Slider::new(tiling),
        }
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Empty once the search has reached all that it can.
    pub fn frontier(&self) -> &[Patch] {
        &self.frontier
    }

    /// For each tile, the floor and doors that the search has not reached.
    pub fn open(&self) -> &[u64] {
        &self.open
    }

    /// Replaces the frontier with the next level, and shows each of its patches to `observe`.
    #[inline(always)]
    pub fn advance(&mut self, mut observe: impl FnMut(Patch)) {
        let count = self.make_moves();
        let open = &mut self.open[..];
        let reached = &mut self.reached[..open.len()];
        self.frontier.clear();
        self.frontier.extend(self.touched[..count].iter().map(|&tile| {
            let tile = tile as usize;
            let patch = Patch { tile, cells: std::mem::take(&mut reached[tile]) };
            open[tile] &= !patch.cells;
            observe(patch);
            patch
        }));
        self.level += 1;
    }

    /// Makes every move from the frontier. Returns the number of tiles that they reach.
    fn make_moves(&mut self) -> usize {
        let (frontier, piece) = (&self.frontier[..], self.movement.piece);
        let mut next = NextLevel {
            tiling: self.tiling,
            open: &self.open,
            reached: &mut self.reached[..self.open.len()],
            touched: &mut self.touched,
            count: 0,
            visits: 0,
        };
        match self.range {
            _ if piece.directions().is_empty() => {}
            Some(1) if piece.directions().len() == 8 => leaps::step(&mut next, frontier),
            range => self.slider.slide(&mut next, frontier, piece, range),
        }
        if piece.leaps() {
            leaps::leap(&mut next, frontier);
        }
        self.visits += u64::from(next.visits);
        next.count
    }
}

/// Collects the cells one move from the frontier. They stay open until the level is complete,
/// since another slide of the same level may have to pass over them.
pub struct NextLevel<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    reached: &'a mut [u64],
    /// The first `count` are the tiles with reached cells.
    touched: &'a mut [u32],
    count: usize,
    visits: u32,
}

impl NextLevel<'_> {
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
