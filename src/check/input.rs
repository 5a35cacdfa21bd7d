//! What one run of a program is given, and what it must print.

use super::judge::{Format, NO_ROUTE};
use crate::{Board, Movement, bfs};

#[derive(Clone)]
pub struct Input {
    pub format: Format,
    pub movement: Movement,
    pub boards: Vec<Board>,
    /// The fewest moves on each board.
    pub answers: Vec<i32>,
}

impl Input {
    pub fn new(format: Format, boards: Vec<Board>, movement: Movement) -> Self {
        let answers = boards.iter().map(|board| answer(board, movement)).collect();
        Self { format, movement, boards, answers }
    }

    pub fn text(&self) -> String {
        self.format.input(&self.boards)
    }

    /// A right output, without its last newline.
    pub fn expected(&self) -> String {
        let output = |(board, &moves)| self.format.output(board, self.movement, moves);
        self.boards.iter().zip(&self.answers).map(output).collect::<Vec<_>>().join("\n")
    }

    /// The answers as [`Self::as_moves`] gives them, one to a line.
    pub(super) fn moves(&self) -> String {
        self.answers.iter().map(i32::to_string).collect::<Vec<_>>().join("\n")
    }

    /// An output with each answer as a count of moves, or -1.
    pub fn as_moves(&self, output: &str) -> String {
        self.format.as_moves(output)
    }

    /// Like a judge, it takes any white space between the answers, and nothing else.
    pub fn accepts(&self, output: &str) -> bool {
        self.as_moves(output).split_whitespace().eq(self.moves().lines())
            && self.fault_of_path(output).is_none()
    }

    /// What is wrong with the path, in a format that has one.
    pub(super) fn fault_of_path(&self, output: &str) -> Option<&'static str> {
        self.format.fault_of_path(self.boards.first()?, self.movement, output)
    }

    /// The boards to which `output` gives a wrong answer. A missing one does not count.
    pub fn misjudged(&self, output: &str) -> Vec<usize> {
        let output = self.as_moves(output);
        let pairs = self.answers.iter().zip(output.split_whitespace()).enumerate();
        let wrong = pairs.filter(|(_, (answer, given))| answer.to_string() != *given);
        wrong.map(|(index, _)| index).collect()
    }

    /// The answer to its one board, if the output is one and no more. A right count needs its path.
    pub(super) fn only_answer(&self, output: &str) -> Option<i32> {
        let moves = self.as_moves(output).trim().parse().ok()?;
        (self.answers != [moves] || self.accepts(output)).then_some(moves)
    }
}

pub(super) fn answer(board: &Board, movement: Movement) -> i32 {
    bfs(board, movement).moves.map_or(NO_ROUTE, |moves| moves as i32)
}

/// Orders boards by how hard they are to take in: cells, then walls.
pub(super) fn complexity(board: &Board) -> (usize, usize) {
    (board.cells().len(), board.cells().iter().filter(|&&cell| cell != 0).count())
}
