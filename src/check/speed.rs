//! A program's processor time beside that of the editorial's search.
//!
//! The judge's tests and its machine are not public, so its limit cannot be applied here. But it
//! accepts the editorial's search, and that can be timed on the same input and the same machine.

use crate::board::WALL;
use crate::{Board, Cell};
use std::time::Duration;

/// Plain C++ versions of the editorial's search stay within this many times its time.
const USUAL_RATIO: f64 = 5.0;
const HOPELESS_RATIO: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Accepted,
    Doubtful,
    TooSlow,
}

#[derive(Clone, Copy)]
pub struct Speed {
    pub program: Duration,
    pub editorial: Duration,
}

impl Speed {
    pub fn ratio(&self) -> f64 {
        self.program.div_duration_f64(self.editorial.max(Duration::from_millis(1)))
    }

    /// What the judge would say.
    pub fn outlook(&self) -> Outlook {
        match self.ratio() {
            ..=USUAL_RATIO => Outlook::Accepted,
            ..=HOPELESS_RATIO => Outlook::Doubtful,
            _ => Outlook::TooSlow,
        }
    }
}

/// The editorial's search for a queen: a ray ends where an earlier one went the same way.
pub fn editorial_search(board: &Board) -> Option<usize> {
    const EVERY_WAY: u8 = u8::MAX;
    // A border that counts as swept saves a test at each step.
    let width = board.cols() + 2;
    let index = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
    let mut flags = vec![EVERY_WAY; (board.rows() + 2) * width];
    for (row, cells) in flags.chunks_mut(width).skip(1).zip(board.cells().chunks(board.cols())) {
        for (flag, &cell) in row[1..].iter_mut().zip(cells) {
            *flag = if cell == WALL { EVERY_WAY } else { 0 };
        }
    }
    let (start, finish, down) = (index(board.start()?), index(board.finish()?), width as isize);
    let steps = [1, -1, down, -down, down + 1, -down - 1, down - 1, 1 - down];
    flags[start] = EVERY_WAY;
    let (mut level, mut next, mut moves) = (vec![start], Vec::new(), 0);
    while !level.is_empty() {
        moves += 1;
        for &from in &level {
            for (way, step) in steps.into_iter().enumerate() {
                let mut at = from.wrapping_add_signed(step);
                while flags[at] >> way & 1 == 0 {
                    if at == finish {
                        return Some(moves);
                    } else if flags[at] == 0 {
                        next.push(at);
                    }
                    flags[at] |= 1 << way;
                    at = at.wrapping_add_signed(step);
                }
            }
        }
        level.clear();
        std::mem::swap(&mut level, &mut next);
    }
    None
}
