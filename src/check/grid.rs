//! A board as the judge knows it: floor and walls, with a start and a finish.

use crate::board::{FLOOR, WALL};
use crate::{Board, Cell};

/// Rows down and columns right.
pub type Step = (i32, i32);

/// A board in the making. Its ends become floor when it is built.
#[derive(Clone)]
pub(super) struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub walls: Vec<bool>,
}

impl Grid {
    pub fn new(rows: usize, cols: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Self {
        let walls = (0..rows * cols).map(|index| is_wall(index / cols, index % cols)).collect();
        Self { rows, cols, walls }
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.rows(), board.cols(), |row, col| is_wall(board, Cell::new(row, col)))
    }

    pub fn transposed(&self) -> Self {
        Self::new(self.cols, self.rows, |row, col| self.walls[col * self.cols + row])
    }

    pub fn board(&self, start: Cell, finish: Option<Cell>) -> Board {
        let mut cells: Vec<_> =
            self.walls.iter().map(|&wall| if wall { WALL } else { FLOOR }).collect();
        for end in finish.into_iter().chain([start]) {
            cells[end.row * self.cols + end.col] = FLOOR;
        }
        Board::new(self.rows, self.cols, cells)
            .and_then(|board| board.with_markers(Some(start), finish, Vec::new()))
            .expect("the ends are two cells of the grid")
    }
}

/// With a wall along its top and its left, and with `all_round` along its other sides too.
pub(super) fn walled(board: &Board, all_round: bool) -> Board {
    let (more, (start, finish)) = (1 + usize::from(all_round), ends(board));
    let grid = Grid::new(board.rows() + more, board.cols() + more, |row, col| {
        neighbour(board, Cell::new(row, col), (-1, -1)).is_none_or(|cell| is_wall(board, cell))
    });
    let inward = |Cell { row, col }| Cell::new(row + 1, col + 1);
    grid.board(inward(start), Some(inward(finish)))
}

/// The start and the finish of a test board.
pub(super) fn ends(board: &Board) -> (Cell, Cell) {
    board.start().zip(board.finish()).expect("a test board has both ends")
}

pub(super) fn cell_at(cols: usize, index: usize) -> Cell {
    Cell::new(index / cols, index % cols)
}

pub(super) fn is_wall(board: &Board, cell: Cell) -> bool {
    board.cells()[board.index(cell)] == WALL
}

/// The cell one step on, if it is on the board.
pub(super) fn neighbour(board: &Board, from: Cell, (down, right): Step) -> Option<Cell> {
    let row = from.row.wrapping_add_signed(down as isize);
    let cell = Cell::new(row, from.col.wrapping_add_signed(right as isize));
    board.contains(cell).then_some(cell)
}

/// How many of the two cells beside a diagonal step are walls. Other steps have none beside them.
pub(super) fn walls_beside(board: &Board, from: Cell, to: Cell) -> usize {
    if from.row.abs_diff(to.row) != 1 || from.col.abs_diff(to.col) != 1 {
        return 0;
    }
    let sides = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
    sides.into_iter().filter(|&side| is_wall(board, side)).count()
}
