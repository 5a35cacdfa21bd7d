//! The colour of each cell in the frame shown, and what the front end draws over it.

use super::Scene;
use crate::Cell;
use crate::board::{DOOR, WALL};

/// Places in the palette, in the order of `www/figure/draw/palette.ts`.
mod colour {
    pub const FLOOR: usize = 0;
    pub const WALL: usize = 1;
    pub const DOOR: usize = 2;
    pub const FRONTIER: usize = 3;
    pub const ATTACKED: usize = 4;
    pub const WRONG: usize = 5;
    pub const GUARD: usize = 6;
    pub const PATH: usize = 7;
    pub const TINTS: std::ops::Range<usize> = 8..14;
    pub const RAMP: std::ops::Range<usize> = 14..78;
}

pub const PALETTE_SIZE: usize = colour::RAMP.end;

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
        let rgba = |colour: usize| palette[colour].to_le_bytes();
        let ramp_step =
            (colour::RAMP.len() - 1) as f32 / self.route.farthest.unwrap_or(0).max(1) as f32;
        let mut pixels = vec![[0; 4]; rows.div_ceil(stride) * window.width()];
        for (y, line) in pixels.chunks_mut(window.width()).enumerate() {
            // Each block is sampled at another offset, or whole walls would fall between samples.
            let (mut down, right) = (0, y % stride);
            for (x, pixel) in line.iter_mut().enumerate() {
                let row = corner.row + (y * stride + down).min(rows - 1);
                let col = corner.col + (x * stride + right).min(cols - 1);
                *pixel = rgba(self.colour(Cell::new(row, col), layers, ramp_step));
                down = if down + 1 == stride { 0 } else { down + 1 };
            }
        }
        let mut dot = |cell, colour| window.pixel(cell).map(|at| pixels[at] = rgba(colour));
        if layers.guards_as_pixels {
            for &cell in self.guards_within(window).iter().chain(self.board.pins()) {
                dot(cell, colour::GUARD);
            }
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

    #[inline(always)]
    fn colour(&self, cell: Cell, layers: Layers, ramp_step: f32) -> usize {
        let index = self.board.index(cell);
        let terrain = self.board.cells()[index];
        if terrain == WALL {
            return colour::WALL;
        }
        if self.is_attacked(index) {
            return colour::ATTACKED;
        }
        if layers.distances
            && !(layers.rooms && self.is_guarded(index))
            && let Some(reach) = self.route.reach(cell, index)
        {
            return if self.route.is_wrong(reach, index) {
                colour::WRONG
            } else if reach.frontier {
                colour::FRONTIER
            } else {
                let place = (reach.moves as i32 as f32 * ramp_step) as i32 as usize;
                colour::RAMP.start + place.min(colour::RAMP.len() - 1)
            };
        }
        if terrain == DOOR {
            colour::DOOR
        } else if layers.rooms {
            colour::TINTS.start
                + self.guards.rooms().room_of()[index] as usize % colour::TINTS.len()
        } else {
            colour::FLOOR
        }
    }

    #[inline(always)]
    fn is_attacked(&self, index: usize) -> bool {
        self.guards.attacked.get(index) == Some(&true)
    }

    #[inline(always)]
    fn is_guarded(&self, index: usize) -> bool {
        // A door's room is -1, so doors change with the first room.
        self.guards.revealed > 0
            && self.guards.rooms().room_of()[index] < self.guards.revealed as i32
    }

    /// Two numbers for each cell of the window: its distance so far or -1, and its marks.
    pub fn details(&self, window: Window) -> Vec<i32> {
        let mut details = Vec::new();
        let bit = |on: bool, mark: i32| if on { mark } else { 0 };
        for row in window.corner.row..window.corner.row + window.rows {
            for col in window.corner.col..window.corner.col + window.cols {
                let cell = Cell::new(row, col);
                let index = self.board.index(cell);
                let mut detail = [-1, bit(self.is_attacked(index), mark::ATTACKED)];
                if let Some(reach) = self.route.reach(cell, index) {
                    detail[0] = reach.moves as i32;
                    detail[1] |= self.route.lesson.as_ref().map_or(0, |run| run.flags(cell).into())
                        | bit(reach.frontier, mark::FRONTIER)
                        | bit(self.route.is_wrong(reach, index), mark::WRONG)
                        | bit(self.is_guarded(index), mark::GUARDED);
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
            guards.append(&mut self.guards.guards_in(room));
        }
        guards.retain(|&cell| window.pixel(cell).is_some());
        guards
    }
}
