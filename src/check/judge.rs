//! The judges' formats: what each promises of its boards, and how it writes them and their answers.

use super::grid::{Grid, ends, is_wall, neighbour, walled};
use super::path;
use crate::format::format_spoj;
use crate::random::Random;
use crate::word::Word;
use crate::{Board, Cell, Movement, Piece, bfs, distances};
use std::ops::RangeInclusive;
use std::time::Duration;

pub(super) const NO_ROUTE: i32 = -1;

/// These three are SPOJ's.
pub(super) const MOST_BOARDS: usize = 30;
pub const TIME_LIMIT: Duration = Duration::from_millis(700);
pub const MEMORY_LIMIT_MB: u32 = 1536;

/// How a program gets a board, and what it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// SPOJ QUEEN.
    Spoj,
    /// One of its boards, with no count.
    Single,
    /// CSES Labyrinth.
    Cses,
    /// Baekjoon 2178.
    Digits,
    /// AtCoder ABC007 C.
    Atcoder,
    /// A function, which the page calls with the board of a `Single` input. What it returns is
    /// written as the moves or -1, and then each cell of its path, if any, as `row,col`.
    Call { is_square: bool, has_corner_ends: bool },
}

/// The formats of scripts, which a user can name.
impl Word for Format {
    const ALL: &[Self] = &[Self::Spoj, Self::Single, Self::Cses, Self::Digits, Self::Atcoder];
    const WORDS: &[&str] = &["spoj", "single", "cses", "digits", "atcoder"];

    fn word(self) -> &'static str {
        Self::ALL.iter().position(|&known| known == self).map_or("call", |at| Self::WORDS[at])
    }
}

impl Format {
    pub fn piece(self) -> Piece {
        if matches!(self, Self::Spoj | Self::Single) { Piece::Queen } else { Piece::Walker }
    }

    pub(super) fn most_boards(self) -> usize {
        if self == Self::Spoj { MOST_BOARDS } else { 1 }
    }

    fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Spoj | Self::Single => 2..=1000,
            Self::Cses => 1..=1000,
            Self::Digits | Self::Call { .. } => 2..=100,
            Self::Atcoder => 3..=50,
        }
    }

    /// The longest side of a board that is yet to be fitted.
    pub(super) fn longest_side(self) -> usize {
        self.sides().end() - if self == Self::Atcoder { 2 } else { 0 }
    }

    fn promises_route(self) -> bool {
        matches!(self, Self::Digits | Self::Atcoder)
    }

    pub(super) fn has_corner_ends(self) -> bool {
        matches!(self, Self::Digits | Self::Call { has_corner_ends: true, .. })
    }

    fn is_square(self) -> bool {
        matches!(self, Self::Call { is_square: true, .. })
    }

    /// Right programs rely on what a judge promises, so no verdict may rest on any other board.
    pub fn can_give(self, board: &Board, movement: Movement) -> bool {
        let (rows, cols) = (board.rows(), board.cols());
        let is_inside =
            |Cell { row, col }| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
        let mut cells = (0..rows * cols).map(|index| board.cell_at(index));
        (self != Self::Atcoder || cells.all(|cell| is_inside(cell) || is_wall(board, cell)))
            && (!self.has_corner_ends() || ends(board) == corners(board))
            && (!self.is_square() || rows == cols)
            && self.sides().contains(&rows)
            && self.sides().contains(&cols)
            && !(self.promises_route() && bfs(board, movement).moves.is_none())
    }

    /// A board like this one that the judge could give, if the piece allows one.
    pub(crate) fn fit(
        self,
        board: Board,
        movement: Movement,
        random: &mut Random,
    ) -> Option<Board> {
        let board = if self.is_square() { squared(&board) } else { board };
        let (start, finish) = if self.has_corner_ends() { corners(&board) } else { ends(&board) };
        if !self.promises_route() {
            return Some(match self.has_corner_ends() {
                true => Grid::of(&board).board(start, Some(finish)),
                false => board,
            });
        }
        let open = opened(Grid::of(&board), start, finish, movement, random)?;
        Some(if self == Self::Atcoder { walled(&open, true) } else { open })
    }

    pub(super) fn input(self, boards: &[Board]) -> String {
        let board = match (self, boards) {
            (Self::Spoj, _) | (_, []) => return format_spoj(boards),
            (_, [board, ..]) => board,
        };
        let (start, finish) = ends(board);
        let mut text = format!("{} {}\n", board.rows(), board.cols());
        if self == Self::Atcoder {
            for Cell { row, col } in [start, finish] {
                text += &format!("{} {}\n", row + 1, col + 1);
            }
        }
        let [floor, wall, first, last] = match self {
            Self::Cses => ['.', '#', 'A', 'B'],
            Self::Digits => ['1', '0', '1', '1'],
            Self::Atcoder => ['.', '#', '.', '.'],
            _ => ['.', 'X', 'S', 'F'],
        };
        for row in 0..board.rows() {
            text.extend((0..board.cols()).map(|col| match Cell::new(row, col) {
                cell if cell == start => first,
                cell if cell == finish => last,
                cell if is_wall(board, cell) => wall,
                _ => floor,
            }));
            text.push('\n');
        }
        text
    }

    /// A right output for one board, without its last newline.
    pub(super) fn output(self, board: &Board, movement: Movement, moves: i32) -> String {
        match self {
            Self::Digits => (moves + 1).to_string(),
            Self::Cses if moves == NO_ROUTE => "NO".into(),
            Self::Cses if path::has_letters(movement) => {
                format!("YES\n{moves}\n{}", path::letters(board))
            }
            Self::Cses => format!("YES\n{moves}"),
            _ => moves.to_string(),
        }
    }

    /// An output as SPOJ would have it: the moves or -1, and no path. What is no answer stays none.
    pub(super) fn as_moves(self, output: &str) -> String {
        let words: Vec<_> = output.split_whitespace().collect();
        match (self, &words[..]) {
            (Self::Digits, [word]) => match word.parse::<i32>() {
                Ok(cells) if cells.to_string() == *word => {
                    (i64::from(cells) - 1).max(NO_ROUTE.into()).to_string()
                }
                _ => output.into(),
            },
            (Self::Call { .. }, [moves, ..]) => (*moves).into(),
            (Self::Cses, ["NO"]) => NO_ROUTE.to_string(),
            (Self::Cses, ["YES", moves, ..]) if moves.parse::<u32>().is_ok() => (*moves).into(),
            (Self::Cses, [_, ..]) => "?".into(),
            _ => output.into(),
        }
    }

    /// What is wrong with the path of an output that has all its parts.
    pub(super) fn fault_of_path(
        self,
        board: &Board,
        movement: Movement,
        output: &str,
    ) -> Option<&'static str> {
        match (self, &output.split_whitespace().collect::<Vec<_>>()[..]) {
            (Self::Cses, ["YES", moves, path @ ..]) if moves.parse::<u32>().is_ok() => {
                path::fault_of_letters(board, movement, moves, path)
            }
            (Self::Call { .. }, [_, path @ ..]) => path::fault_of_cells(board, movement, path),
            _ => None,
        }
    }
}

fn corners(board: &Board) -> (Cell, Cell) {
    (Cell::new(0, 0), Cell::new(board.rows() - 1, board.cols() - 1))
}

/// With floor added below it or to its right.
fn squared(board: &Board) -> Board {
    let (side, (start, finish)) = (board.rows().max(board.cols()), ends(board));
    let is_wall = |cell| board.contains(cell) && is_wall(board, cell);
    Grid::new(side, side, |row, col| is_wall(Cell::new(row, col))).board(start, Some(finish))
}

/// Takes away walls that are one move from the start's side, until there is a route.
fn opened(
    mut grid: Grid,
    start: Cell,
    finish: Cell,
    movement: Movement,
    random: &mut Random,
) -> Option<Board> {
    loop {
        let board = grid.board(start, Some(finish));
        let moves = distances(&board, movement);
        if moves[board.index(finish)] != NO_ROUTE {
            return Some(board);
        }
        let is_next = |&index: &usize| {
            let mut near = movement
                .rays()
                .filter_map(|(step, _)| neighbour(&board, board.cell_at(index), step));
            is_wall(&board, board.cell_at(index))
                && near.any(|cell| moves[board.index(cell)] != NO_ROUTE)
        };
        let mut walls: Vec<_> = (0..moves.len()).filter(is_next).collect();
        random.shuffle(&mut walls);
        // Several at once, or a large board would be searched thousands of times.
        for &wall in walls.get(..=walls.len() / 16)? {
            grid.walls[wall] = false;
        }
    }
}
