//! Breadth-first search, a level at a time and 64 cells at a time.

use super::frontier::{NextLevel, Patch};
use super::slides::Slider;
use super::sweep::sweep;
use super::tile::Tiling;
use super::{Movement, leaps};
use crate::{Board, Cell};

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
        let mut next =
            NextLevel::new(self.tiling, &self.open, &mut self.reached, &mut self.touched);
        match self.range {
            _ if piece.directions().is_empty() => {}
            Some(1) if piece.directions().len() == 8 => leaps::step(&mut next, frontier),
            range => {
                if !self.slider.slide(&mut next, frontier, piece, range) {
                    next = sweep(next, frontier, piece);
                }
            }
        }
        if piece.leaps() {
            leaps::leap(&mut next, frontier);
        }
        self.visits += u64::from(next.visits);
        next.count
    }
}
