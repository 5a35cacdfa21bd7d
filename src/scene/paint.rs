//! The colour of each cell in the frame shown, and what the front end draws over it.

use super::Scene;
use crate::Cell;
use crate::board::WALL;
use std::hint::select_unpredictable as select;

/// Places in the palette, in the order of `www/figure/draw/palette.ts`.
mod colour {
    pub const FLOOR: u32 = 0;
    pub const WALL: u32 = 1;
    pub const DOOR: u32 = 2;
    pub const FRONTIER: u32 = 3;
    pub const ATTACKED: u32 = 4;
    pub const WRONG: u32 = 5;
    /// A guard too small to draw is its crown's colour, which no wall has.
    pub const CROWN: u32 = 6;
    pub const PATH: u32 = 7;
    pub const TINTS: std::ops::Range<u32> = 8..14;
    pub const RAMP: std::ops::Range<u32> = 14..78;
}

pub const PALETTE_SIZE: usize = colour::RAMP.end as usize;

/// A search of fewer moves uses only the light end of the ramp.
const SHORTEST_RAMP: usize = 5;

/// The bits of a cell's marks above its eight direction flags.
mod mark {
    pub const FRONTIER: i32 = 1 << 8;
    pub const WRONG: i32 = 1 << 9;
    pub const ATTACKED: i32 = 1 << 10;
    /// Its room's guards have come, and its tint has replaced the distance.
    pub const GUARDED: i32 = 1 << 11;
}

/// The part of the board in view. Zoomed far out, one pixel stands for `stride`² cells.
#[derive(Clone, Copy)]
pub struct Window {
    pub corner: Cell,
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
}

impl Window {
    pub fn width(&self) -> usize {
        self.cols.div_ceil(self.stride)
    }

    fn pixel(&self, cell: Cell) -> Option<usize> {
        let row = cell.row.checked_sub(self.corner.row).filter(|&row| row < self.rows)?;
        let col = cell.col.checked_sub(self.corner.col).filter(|&col| col < self.cols)?;
        Some(row / self.stride * self.width() + col / self.stride)
    }
}

#[derive(Clone, Copy)]
pub struct Layers {
    pub distances: bool,
    pub rooms: bool,
    /// Guards, and this many cells of the path, are too small or too many to draw as shapes.
    pub guards_as_pixels: bool,
    pub path_as_pixels: usize,
}

impl Scene {
    /// One RGBA pixel for each cell of the window, or each block of cells.
    pub fn paint(&self, window: Window, layers: Layers, palette: &[u32]) -> Vec<[u8; 4]> {
        let Window { corner, rows, cols, stride } = window;
        let rgba = |colour: u32| palette[colour as usize].to_le_bytes();
        let mut pixels = vec![[0; 4]; rows.div_ceil(stride) * window.width()];
        let mut colours = vec![0; cols];
        for (y, line) in pixels.chunks_mut(window.width()).enumerate() {
            // Blocks are sampled at shifting offsets, or whole walls would fall between samples.
            let shift = y % stride;
            let row = (y * stride + shift).min(rows - 1);
            self.colour_row(Cell::new(corner.row + row, corner.col), layers, &mut colours);
            for (x, pixel) in line.iter_mut().enumerate() {
                *pixel = rgba(colours[(x * stride + shift).min(cols - 1)]);
            }
        }
        let mut dot = |cell, colour| window.pixel(cell).map(|at| pixels[at] = rgba(colour));
        if layers.guards_as_pixels {
            let mut guard = |cell| _ = dot(cell, colour::CROWN);
            self.rooms_within(window).for_each(|room| self.guards.each_guard(room, &mut guard));
            self.board.pins().iter().copied().for_each(guard);
        }
        let path = &self.route.path[..layers.path_as_pixels.min(self.route.path.len())];
        for pair in path.windows(2) {
            let mut cell = pair[0];
            while cell != pair[1] {
                cell = cell.towards(pair[1]);
                dot(cell, colour::PATH);
            }
        }
        pixels
    }

    /// Colours the cells from `first` rightwards, one layer after another. Walls and distances
    /// are close to random, so each layer chooses its colour without a branch.
    fn colour_row(&self, first: Cell, layers: Layers, colours: &mut [u32]) {
        let cells = self.board.index(first)..self.board.index(first) + colours.len();
        let rooms = &self.guards.rooms().room_of()[cells.clone()];
        for (colour, &room) in colours.iter_mut().zip(rooms) {
            let tint = colour::TINTS.start + room as u32 % colour::TINTS.len() as u32;
            *colour = select(room < 0, colour::DOOR, select(layers.rooms, tint, colour::FLOOR));
        }
        let all_guarded = layers.rooms && self.guards.revealed == self.guards.rooms().len();
        if layers.distances && !all_guarded {
            self.colour_distances(first, layers.rooms, colours);
        }
        let attacked = self.guards.attacked.get(cells.clone()).unwrap_or_default();
        for (colour, &attacked) in colours.iter_mut().zip(attacked) {
            *colour = select(attacked, colour::ATTACKED, *colour);
        }
        for (colour, &terrain) in colours.iter_mut().zip(&self.board.cells()[cells]) {
            *colour = select(terrain == WALL, colour::WALL, *colour);
        }
    }

    fn colour_distances(&self, first: Cell, yields_to_rooms: bool, colours: &mut [u32]) {
        const FRACTION_BITS: u32 = 24;
        let last = colour::RAMP.len() as u32 - 1;
        let farthest = self.route.farthest.unwrap_or(0).max(SHORTEST_RAMP) as u32;
        let rise = (last << FRACTION_BITS) / farthest;
        let ramp =
            |moves: u32| colour::RAMP.start + ((moves.min(farthest) * rise) >> FRACTION_BITS);
        let guarded_below = if yields_to_rooms { self.guarded_below() } else { i32::MIN };
        let origin = self.board.index(first);
        let cells = colours.iter_mut().zip(&self.guards.rooms().room_of()[origin..]);
        if let Some(level) = self.route.fast_level() {
            for ((colour, &room), &moves) in cells.zip(&self.route.distances[origin..]) {
                // As unsigned, the -1 of an unreachable cell is beyond every level.
                let shade = select(moves as u32 == level, colour::FRONTIER, ramp(moves as u32));
                *colour = select((moves as u32 <= level) & (room >= guarded_below), shade, *colour);
            }
            return;
        }
        for (offset, (colour, _)) in cells.enumerate().filter(|cell| *cell.1.1 >= guarded_below) {
            let (cell, index) = (Cell::new(first.row, first.col + offset), origin + offset);
            *colour = match self.route.reach(cell, index) {
                Some(reach) if self.route.is_wrong(reach, index) => colour::WRONG,
                Some(reach) if reach.frontier => colour::FRONTIER,
                Some(reach) => ramp(reach.moves as u32),
                None => continue,
            };
        }
    }

    /// Rooms below this number have their guards. A door's is -1, so doors go with the first room.
    fn guarded_below(&self) -> i32 {
        if self.guards.revealed > 0 { self.guards.revealed as i32 } else { i32::MIN }
    }

    /// Two numbers for each cell of the window: its distance so far or -1, and its marks.
    pub fn details(&self, window: Window) -> Vec<i32> {
        let mut details = Vec::new();
        let bit = |on: bool, mark: i32| if on { mark } else { 0 };
        for row in window.corner.row..window.corner.row + window.rows {
            for col in window.corner.col..window.corner.col + window.cols {
                let cell = Cell::new(row, col);
                let index = self.board.index(cell);
                let mut detail =
                    [-1, bit(self.guards.attacked.get(index) == Some(&true), mark::ATTACKED)];
                if let Some(reach) = self.route.reach(cell, index) {
                    detail[0] = reach.moves as i32;
                    detail[1] |= self.route.lesson.as_ref().map_or(0, |run| run.flags(cell).into())
                        | bit(reach.frontier, mark::FRONTIER)
                        | bit(self.route.is_wrong(reach, index), mark::WRONG)
                        | bit(
                            self.guards.rooms().room_of()[index] < self.guarded_below(),
                            mark::GUARDED,
                        );
                }
                details.extend_from_slice(&detail);
            }
        }
        details
    }

    /// The rooms with their guards in place whose bounding boxes meet the window.
    pub fn rooms_within(&self, window: Window) -> impl Iterator<Item = usize> {
        let meets = |from: usize, length, other: usize, other_length| {
            from < other + other_length && other < from + length
        };
        (0..self.guards.revealed).filter(move |&room| {
            let room = self.guards.rooms().get(room);
            meets(room.corner().row, room.rows(), window.corner.row, window.rows)
                && meets(room.corner().col, room.cols(), window.corner.col, window.cols)
        })
    }

    pub fn guards_within(&self, window: Window) -> Vec<Cell> {
        let mut guards = Vec::new();
        for room in self.rooms_within(window) {
            self.guards.each_guard(room, &mut |cell| {
                if window.pixel(cell).is_some() {
                    guards.push(cell);
                }
            });
        }
        guards
    }
}
