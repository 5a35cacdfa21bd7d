//! Breadth-first search, a level at a time and 64 cells at a time.

use super::slides::Spills;
use super::tile::Tiling;
use super::{Movement, leaps, ranged, slides};
use crate::{Board, Cell};

#[derive(Clone, Copy)]
struct Tile {
    /// The floor and doors that no finished level holds.
    open: u64,
    /// The open cells that the level under way has reached.
    reached: u64,
}

/// The part of a level that lies in one tile.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub tile: usize,
    pub cells: u64,
}

pub struct Search {
    movement: Movement,
    /// The most cells of a slide, unless the board is too small for that to matter.
    range: Option<u32>,
    tiling: Tiling,
    tiles: Vec<Tile>,
    touched: Vec<u32>,
    spills: Box<Spills>,
    /// The cells that take exactly `level` moves.
    frontier: Vec<Patch>,
    level: usize,
}

impl Search {
    /// A search at level 0. `passable` comes from [`Tiling::passable`].
    pub fn new(board: &Board, passable: &[u64], movement: Movement, origin: Cell) -> Self {
        let tiling = Tiling::of(board);
        let mut tiles: Vec<_> = passable.iter().map(|&open| Tile { open, reached: 0 }).collect();
        let (tile, bit) = tiling.locate(origin);
        tiles[tile].open &= !(1 << bit);
        let longest_slide = board.rows().max(board.cols()) as u32 - 1;
        Self {
            movement,
            range: Some(movement.reach()).filter(|&reach| reach < longest_slide),
            tiling,
            tiles,
            touched: vec![0; tiling.count],
            spills: Box::default(),
            frontier: vec![Patch { tile, cells: 1 << bit }],
            level: 0,
        }
    }

    pub fn level(&self) -> usize {
        self.level
    }

    /// Empty once the search has reached all that it can.
    pub fn frontier(&self) -> &[Patch] {
        &self.frontier
    }

    /// The floor and doors of a tile that the search has not reached.
    #[inline(always)]
    pub fn open(&self, tile: usize) -> u64 {
        self.tiles[tile].open
    }

    /// Replaces the frontier with the next level.
    pub fn advance(&mut self) {
        let Self { tiling, tiles, touched, frontier, spills, .. } = self;
        let mut next = NextLevel { tiling: *tiling, tiles, touched, count: 0 };
        let piece = self.movement.piece;
        match self.range {
            _ if piece.directions().is_empty() => {}
            None => slides::slide(&mut next, frontier, piece, spills),
            Some(1) if piece.directions().len() == 8 => leaps::step(&mut next, frontier),
            Some(range) => ranged::slide(&mut next, frontier, piece, range as i32),
        }
        if piece.leaps() {
            leaps::leap(&mut next, frontier);
        }
        let count = next.count;
        frontier.clear();
        frontier.extend(touched[..count].iter().map(|&index| {
            let tile = &mut tiles[index as usize];
            let cells = std::mem::take(&mut tile.reached);
            tile.open &= !cells;
            Patch { tile: index as usize, cells }
        }));
        self.level += 1;
    }
}

/// Collects the cells one move from the frontier. They stay open until the level is complete,
/// since another slide of the same level may have to pass over them.
pub struct NextLevel<'a> {
    pub tiling: Tiling,
    tiles: &'a mut [Tile],
    /// The first `count` are the tiles with reached cells.
    touched: &'a mut [u32],
    count: usize,
}

impl NextLevel<'_> {
    #[inline(always)]
    pub fn open(&self, tile: usize) -> u64 {
        self.tiles[tile].open
    }

    /// Adds the open ones among `cells`.
    #[inline(always)]
    pub fn reach(&mut self, index: usize, cells: u64) {
        let tile = &mut self.tiles[index];
        let (before, cells) = (tile.reached, cells & tile.open);
        tile.reached |= cells;
        // Always written and sometimes kept: a branch here could not be predicted.
        self.touched[self.count] = index as u32;
        self.count += usize::from((before == 0) & (cells != 0));
    }
}
