mod hunts;
mod pasted;
mod placement;
mod speed;
mod table;

use crate::{Board, Cell};
use std::collections::VecDeque;

const COMPASS: [(i32, i32); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A student's search, written apart from the models.
#[derive(Clone, Copy)]
struct Student {
    steps: [(i32, i32); 8],
    stops_at_visited: bool,
    refuses_gaps: bool,
    jumps: bool,
}

const RIGHT: Student =
    Student { steps: COMPASS, stops_at_visited: false, refuses_gaps: false, jumps: false };

impl Student {
    fn table(&self, board: &Board) -> Vec<Vec<i32>> {
        let (rows, cols) = (board.rows() as i32, board.cols() as i32);
        let is_wall = |row: i32, col: i32| board.cells()[(row * cols + col) as usize] == 1;
        let mut table = vec![vec![-1; board.cols()]; board.rows()];
        let start = board.start().unwrap();
        table[start.row][start.col] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            for (down, right) in self.steps {
                let (mut row, mut col) = (from.row as i32, from.col as i32);
                loop {
                    (row, col) = (row + down, col + right);
                    if row < 0 || col < 0 || row >= rows || col >= cols {
                        break;
                    }
                    let is_gap = is_wall(row - down, col) && is_wall(row, col - right);
                    let to = Cell::new(row as usize, col as usize);
                    if is_wall(row, col) && self.jumps {
                        continue;
                    } else if is_wall(row, col) || self.refuses_gaps && is_gap {
                        break;
                    } else if table[to.row][to.col] < 0 {
                        table[to.row][to.col] = table[from.row][from.col] + 1;
                        queue.push_back(to);
                    } else if self.stops_at_visited {
                        break;
                    }
                }
            }
        }
        table
    }

    fn answer(&self, board: &Board) -> i32 {
        let finish = board.finish().unwrap();
        self.table(board)[finish.row][finish.col]
    }
}
