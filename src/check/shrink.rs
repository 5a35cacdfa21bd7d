//! Makes a failing input smaller for as long as it still fails, and the judge could give it.

use super::grid::{Grid, ends};
use super::judge::Format;
use crate::{Board, Cell, Movement, bfs};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Past this many cells, there are too many pairs of a row and a column to try.
const MOST_CELLS_FOR_PAIRS: usize = 64;

/// Whether the boards still fail, or `None` to give up.
pub(super) type Test<'a> = &'a mut dyn FnMut(&[Board]) -> Option<bool>;

/// The smallest failing input that was found, and whether nothing more can go from it.
pub(super) fn shrink(
    boards: Vec<Board>,
    format: Format,
    movement: Movement,
    fails: Test,
) -> (Vec<Board>, bool) {
    let mut shrinker =
        Shrinker { boards, format, movement, fails, passed: HashSet::new(), changes: 0 };
    let is_minimal = shrinker.run().is_some();
    (shrinker.boards, is_minimal)
}

/// What can go, and from which board.
#[derive(Clone, Copy)]
enum Part {
    Boards,
    Rows(usize),
    Cols(usize),
    Walls(usize),
}

struct Shrinker<'a> {
    boards: Vec<Board>,
    format: Format,
    movement: Movement,
    fails: Test<'a>,
    /// Hashes of inputs that did not fail. Like rows give like inputs, so many come up again.
    passed: HashSet<u64>,
    changes: usize,
}

impl Shrinker<'_> {
    /// Cuts every kind of part into ever more pieces, so that a large board loses its complexity before
    /// single rows are tried.
    fn run(&mut self) -> Option<()> {
        let mut pieces = 2;
        while pieces < 2 * self.boards.len() {
            self.remove(Part::Boards, pieces)?;
            pieces *= 2;
        }
        pieces = 1;
        loop {
            let before = self.changes;
            let mut longest = self.remove(Part::Boards, usize::MAX)?;
            for index in 0..self.boards.len() {
                for part in [Part::Rows(index), Part::Cols(index), Part::Walls(index)] {
                    longest = longest.max(self.remove(part, pieces)?);
                }
                self.shorten_route(index, pieces)?;
            }
            if longest > 1 {
                pieces *= if self.changes == before { 2 } else { 1 };
            } else if self.changes == before && !self.remove_a_cross()? {
                return Some(());
            }
        }
    }

    /// Tries to do without each of about so many pieces. Returns the length of a piece.
    fn remove(&mut self, part: Part, pieces: usize) -> Option<usize> {
        let mut items = self.items(part);
        // Even lengths keep patterns that alternate.
        let length = items.len().div_ceil(pieces).next_power_of_two();
        let mut at = 0;
        while at < items.len() {
            let piece = &items[at..items.len().min(at + length)];
            if self.attempt(self.without(part, piece))? {
                items = self.items(part);
            } else {
                at += length;
            }
        }
        Some(length)
    }

    /// In rising order. The rows and columns of the ends must stay.
    fn items(&self, part: Part) -> Vec<usize> {
        let lines = |index: usize, count: usize, line: fn(Cell) -> usize| {
            let (start, finish) = ends(&self.boards[index]);
            (0..count).filter(|&at| at != line(start) && at != line(finish)).collect()
        };
        match part {
            Part::Boards => (0..self.boards.len()).collect(),
            Part::Rows(index) => lines(index, self.boards[index].rows(), |cell| cell.row),
            Part::Cols(index) => lines(index, self.boards[index].cols(), |cell| cell.col),
            Part::Walls(index) => {
                let cells = self.boards[index].cells();
                (0..cells.len()).filter(|&at| cells[at] != 0).collect()
            }
        }
    }

    fn without(&self, part: Part, gone: &[usize]) -> Vec<Board> {
        match part {
            Part::Boards => {
                kept(self.boards.len(), gone).iter().map(|&at| self.boards[at].clone()).collect()
            }
            Part::Rows(index) => self.with(index, crop(&self.boards[index], gone, &[])),
            Part::Cols(index) => self.with(index, crop(&self.boards[index], &[], gone)),
            Part::Walls(index) => {
                let mut grid = Grid::of(&self.boards[index]);
                gone.iter().for_each(|&at| grid.walls[at] = false);
                let (start, finish) = ends(&self.boards[index]);
                self.with(index, grid.board(start, Some(finish)))
            }
        }
    }

    /// Moves each end along the true route, which frees the rows and columns that it held.
    fn shorten_route(&mut self, index: usize, pieces: usize) -> Option<()> {
        for from_the_start in [false, true] {
            let path = bfs(&self.boards[index], self.movement).path;
            let moves = path.len().saturating_sub(1);
            let cut = (moves / (2 * pieces)).max(1);
            if cut < moves {
                let (start, finish) = if from_the_start { (cut, moves) } else { (0, moves - cut) };
                let board = Grid::of(&self.boards[index]).board(path[start], Some(path[finish]));
                self.attempt(self.with(index, board))?;
            }
        }
        Some(())
    }

    /// A row and a column at once, which keeps a diagonal whole.
    fn remove_a_cross(&mut self) -> Option<bool> {
        for index in 0..self.boards.len() {
            if self.boards[index].cells().len() > MOST_CELLS_FOR_PAIRS {
                continue;
            }
            for row in self.items(Part::Rows(index)) {
                for col in self.items(Part::Cols(index)) {
                    if self.attempt(self.with(index, crop(&self.boards[index], &[row], &[col])))? {
                        return Some(true);
                    }
                }
            }
        }
        Some(false)
    }

    fn with(&self, index: usize, board: Board) -> Vec<Board> {
        [&self.boards[..index], &[board], &self.boards[index + 1..]].concat()
    }

    /// Keeps `boards` if they still fail.
    fn attempt(&mut self, boards: Vec<Board>) -> Option<bool> {
        let content: Vec<_> =
            boards.iter().map(|board| (board.cols(), board.cells(), ends(board))).collect();
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(content);
        let can_give = |board| self.format.can_give(board, self.movement);
        if boards.is_empty() || !boards.iter().all(can_give) || self.passed.contains(&hash) {
            return Some(false);
        }
        let fails = (self.fails)(&boards)?;
        if fails {
            self.boards = boards;
            self.changes += 1;
        } else {
            self.passed.insert(hash);
        }
        Some(fails)
    }
}

fn kept(count: usize, gone: &[usize]) -> Vec<usize> {
    (0..count).filter(|at| gone.binary_search(at).is_err()).collect()
}

fn crop(board: &Board, gone_rows: &[usize], gone_cols: &[usize]) -> Board {
    let (rows, cols) = (kept(board.rows(), gone_rows), kept(board.cols(), gone_cols));
    let grid = Grid::new(rows.len(), cols.len(), |row, col| {
        board.cells()[rows[row] * board.cols() + cols[col]] != 0
    });
    let moved = |end: Cell| {
        let place = |lines: &[usize], line| lines.partition_point(|&other| other < line);
        Cell::new(place(&rows, end.row), place(&cols, end.col))
    };
    let (start, finish) = ends(board);
    grid.board(moved(start), Some(moved(finish)))
}
