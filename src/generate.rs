//! Random boards.

use crate::board::{DOOR, FLOOR, WALL, check_size};
use crate::random::Random;
use crate::word::words;
use crate::{Board, Error, Movement, distances};

const SMALLEST_ROOM: usize = 3;
const RUBBLE_PERCENT: usize = 22;

words! {
    Generator { Palace = "palace", Maze = "maze", Rubble = "rubble" }
}

/// The start is on the first floor cell, and the finish as many moves from it as any.
pub fn generate(generator: Generator, rows: usize, cols: usize, seed: u32) -> Result<Board, Error> {
    check_size(rows, cols)?;
    let mut site =
        Site { rows, cols, cells: vec![FLOOR; rows * cols], random: Random::new(seed.into()) };
    match generator {
        Generator::Palace if rows < 3 || cols < 3 => {}
        Generator::Palace => site.build_palace(),
        Generator::Maze => site.cells = maze(rows, cols, &mut site.random),
        Generator::Rubble => site.scatter_rubble(),
    }
    let board = Board::new(rows, cols, site.cells)?;
    let floor = |board: &Board, at: usize| board.cells()[at] == FLOOR;
    let start = (0..rows * cols).find(|&at| floor(&board, at)).map(|at| board.cell_at(at));
    let board = board.with_markers(start, None, Vec::new())?;
    let moves = distances(&board, Movement::default());
    let farthest = (0..rows * cols)
        .filter(|&at| floor(&board, at) && moves[at] > 0)
        .max_by_key(|&at| moves[at]);
    let finish = farthest.map(|at| board.cell_at(at));
    board.with_markers(start, finish, Vec::new())
}

struct Site {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    random: Random,
}

impl Site {
    fn build_palace(&mut self) {
        self.cells.fill(WALL);
        for row in self.cells.chunks_mut(self.cols).take(self.rows - 1).skip(1) {
            row[1..self.cols - 1].fill(FLOOR);
        }
        self.divide(self.cols + 1, [self.rows - 2, self.cols - 2]);
    }

    /// Splits a room again and again across its longer side, by a wall with a door.
    fn divide(&mut self, corner: usize, size: [usize; 2]) {
        let largest = (self.rows.max(self.cols) / 3).clamp(8, 30);
        let axis = usize::from(size[0] <= size[1]);
        let (length, width) = (size[axis], size[1 - axis]);
        let (along, across) = if axis == 0 { (self.cols, 1) } else { (1, self.cols) };
        // A wall that ended at a door would block it.
        let blocks = |first: usize| {
            [first - across, first + width * across].map(|end| self.cells[end]).contains(&DOOR)
        };
        let places = SMALLEST_ROOM..length.saturating_sub(SMALLEST_ROOM);
        let places: Vec<_> = places.filter(|at| !blocks(corner + at * along)).collect();
        if places.is_empty() || length <= largest - self.random.below(largest / 3) {
            return;
        }
        let at = places[self.random.below(places.len())];
        let first = corner + at * along;
        (0..width).for_each(|step| self.cells[first + step * across] = WALL);
        for _ in 0..width.div_ceil(largest) {
            self.cells[first + self.random.below(width) * across] = DOOR;
        }
        let cut = |length| if axis == 0 { [length, width] } else { [width, length] };
        self.divide(corner, cut(at));
        self.divide(first + along, cut(length - at - 1));
    }

    fn scatter_rubble(&mut self) {
        for (at, cell) in self.cells.iter_mut().enumerate() {
            let is_near_start = at % self.cols < 2 && at < 2 * self.cols;
            *cell = if self.random.below(100) < RUBBLE_PERCENT && !is_near_start {
                WALL
            } else {
                FLOOR
            };
        }
    }
}

/// The terrain of a maze that is dug depth first, which gives long winding passages.
pub(crate) fn maze(rows: usize, cols: usize, random: &mut Random) -> Vec<u8> {
    let mut cells = vec![WALL; rows * cols];
    cells[0] = FLOOR;
    let mut trail = vec![(0usize, 0usize)];
    while let Some(&(row, col)) = trail.last() {
        let (up, left) = (row.wrapping_sub(2), col.wrapping_sub(2));
        let mut ahead = [(row + 2, col), (up, col), (row, col + 2), (row, left)];
        random.shuffle(&mut ahead);
        let undug = |&(row, col): &_| row < rows && col < cols && cells[row * cols + col] == WALL;
        let Some((next_row, next_col)) = ahead.into_iter().find(undug) else {
            trail.pop();
            continue;
        };
        cells[next_row * cols + next_col] = FLOOR;
        cells[(row + next_row) / 2 * cols + (col + next_col) / 2] = FLOOR;
        trail.push((next_row, next_col));
    }
    cells
}
