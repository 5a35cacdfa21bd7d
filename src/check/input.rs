//! What one run of a program is given, and what it must print.

use crate::format::format_spoj;
use crate::{Board, Movement, bfs};

pub(super) const NO_ROUTE: i32 = -1;

#[derive(Clone)]
pub struct Input {
    pub boards: Vec<Board>,
    /// The fewest moves on each board.
    pub answers: Vec<i32>,
}

impl Input {
    pub fn new(boards: Vec<Board>, movement: Movement) -> Self {
        let answers = boards.iter().map(|board| answer(board, movement)).collect();
        Self { boards, answers }
    }

    pub fn text(&self) -> String {
        format_spoj(&self.boards)
    }

    /// The right output, without its last newline.
    pub fn expected(&self) -> String {
        self.answers.iter().map(i32::to_string).collect::<Vec<_>>().join("\n")
    }

    /// Like the judge, it takes any white space between the answers, and nothing else.
    pub fn accepts(&self, output: &str) -> bool {
        output.split_whitespace().eq(self.expected().lines())
    }

    /// The boards to which `output` gives a wrong answer. A missing one does not count.
    pub fn misjudged<'a>(&'a self, output: &'a str) -> impl Iterator<Item = usize> + 'a {
        let pairs = self.answers.iter().zip(output.split_whitespace()).enumerate();
        pairs.filter(|(_, (answer, given))| answer.to_string() != *given).map(|(index, _)| index)
    }
}

pub(super) fn answer(board: &Board, movement: Movement) -> i32 {
    bfs(board, movement).moves.map_or(NO_ROUTE, |moves| moves as i32)
}

/// Orders boards by how hard they are to take in: cells, then walls.
pub(super) fn complexity(board: &Board) -> (usize, usize) {
    (board.cells().len(), board.cells().iter().filter(|&&cell| cell != 0).count())
}
