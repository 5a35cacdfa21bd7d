//! Test boards: a pattern of walls, and a way to pick the two ends.

use super::grid::{Grid, cell_at};
use super::judge::Format;
use crate::board::WALL;
use crate::generate::maze;
use crate::random::Random;
use crate::{Board, Cell, Movement, distances};

#[derive(Clone, Copy)]
pub(super) enum Walls {
    /// Each cell is a wall with this chance in a hundred.
    Rubble(usize),
    /// Diagonal lines, crossed only through their corner gaps.
    Diagonals,
    /// Straight lines with a few gaps.
    Rooms,
    /// One corridor, to and fro.
    Snake,
    /// A snake that turns at every cell, which makes routes of a third of the cells.
    Zigzag,
    Maze,
}

#[derive(Clone, Copy)]
pub(super) enum Ends {
    Anywhere,
    /// The finish is as many moves away as any cell.
    Farthest,
    /// The same, from the top left.
    Longest,
    /// Two opposite corners.
    Corners,
    /// The finish is walled in, so a search covers all that it can reach.
    Sealed,
}

pub(super) struct BoardMaker {
    pub random: Random,
    pub movement: Movement,
}

impl BoardMaker {
    /// Each `stream` of a seed has boards of its own.
    pub fn new(seed: u32, stream: u32, movement: Movement) -> Self {
        Self { random: Random::new(u64::from(seed) << 32 | u64::from(stream)), movement }
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    /// A board of any kind.
    pub fn any(&mut self, rows: usize, cols: usize) -> Board {
        let walls = match self.random.below(16) {
            0 => Walls::Rubble(0),
            1 => Walls::Diagonals,
            2 | 3 => Walls::Rooms,
            4 => [Walls::Snake, Walls::Zigzag, Walls::Maze][self.random.below(3)],
            _ => Walls::Rubble(self.between(5, 55)),
        };
        let ends = match self.random.below(16) {
            0 => Ends::Sealed,
            1 | 2 => Ends::Corners,
            3..=8 => Ends::Anywhere,
            _ => Ends::Farthest,
        };
        self.board(rows, cols, walls, ends)
    }

    /// It needs two cells or more.
    pub fn board(&mut self, rows: usize, cols: usize, walls: Walls, ends: Ends) -> Board {
        let upright = if rows == cols { self.random.below(2) == 0 } else { rows > cols };
        let mut grid = match upright {
            true => self.grid(cols, rows, walls).transposed(),
            false => self.grid(rows, cols, walls),
        };
        let area = rows * cols;
        let start = match ends {
            Ends::Longest => 0,
            Ends::Corners => [0, cols - 1, area - cols, area - 1][self.random.below(4)],
            _ => self.random.below(area),
        };
        let anywhere = (start + self.between(1, area - 1)) % area;
        let finish = match ends {
            Ends::Anywhere | Ends::Sealed => anywhere,
            Ends::Corners => area - 1 - start,
            Ends::Farthest | Ends::Longest => self.farthest(&grid, start).unwrap_or(anywhere),
        };
        let (start, finish) = (cell_at(cols, start), cell_at(cols, finish));
        if matches!(ends, Ends::Sealed) {
            seal(&mut grid, finish, if self.movement.piece.leaps() { 2 } else { 1 });
        }
        grid.board(start, Some(finish))
    }

    /// Those of the boards that can be made into ones that the judge gives.
    pub fn fitted(&mut self, format: Format, boards: Vec<Board>) -> Vec<Board> {
        let fit = |board| format.fit(board, self.movement, &mut self.random);
        boards.into_iter().filter_map(fit).collect()
    }

    /// One of the cells that pass `test`, each as likely as another.
    pub fn pick(&mut self, area: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
        let passing: Vec<_> = (0..area).filter(|&index| test(index)).collect();
        passing.get(self.random.below(passing.len())).copied()
    }

    fn farthest(&mut self, grid: &Grid, start: usize) -> Option<usize> {
        let moves = distances(&grid.board(cell_at(grid.cols, start), None), self.movement);
        let most = moves.iter().copied().max().filter(|&most| most > 0)?;
        self.pick(moves.len(), |index| moves[index] == most)
    }

    /// Corridors run along the rows.
    fn grid(&mut self, rows: usize, cols: usize, walls: Walls) -> Grid {
        let gap = self.between(2, 3 + cols.isqrt());
        let random = &mut self.random;
        let turn = |band: usize| if band.is_multiple_of(2) { cols - 1 } else { 0 };
        match walls {
            Walls::Rubble(share) => Grid::new(rows, cols, |_, _| random.below(100) < share),
            Walls::Diagonals => Grid::new(rows, cols, |row, col| {
                (row + col) % gap == gap - 1 || random.below(10) == 0
            }),
            Walls::Rooms => Grid::new(rows, cols, |row, col| {
                (row % gap == gap - 1 || col % (gap + 1) == gap) && random.below(gap + 2) > 0
            }),
            Walls::Snake => Grid::new(rows, cols, |row, col| row % 2 == 1 && col != turn(row / 2)),
            Walls::Zigzag => Grid::new(rows, cols, |row, col| match col == turn(row / 3) {
                true => false,
                false => row % 3 != col % 2,
            }),
            Walls::Maze => {
                let cells = maze(rows, cols, random);
                Grid::new(rows, cols, |row, col| cells[row * cols + col] == WALL)
            }
        }
    }
}

fn seal(grid: &mut Grid, centre: Cell, thickness: usize) {
    let around =
        |at: usize, side: usize| at.saturating_sub(thickness)..side.min(at + thickness + 1);
    for row in around(centre.row, grid.rows) {
        grid.walls[row * grid.cols..][around(centre.col, grid.cols)].fill(true);
    }
}
