//! The judges' formats: what each promises of its boards, and how it writes them and their answers.

use super::grid::{Grid, ends, is_wall, neighbour};
use crate::format::format_spoj;
use crate::random::Random;
use crate::word::words;
use crate::{Board, Cell, Movement, Piece, bfs, distances};
use std::ops::RangeInclusive;
use std::time::Duration;

pub(super) const NO_ROUTE: i32 = -1;

/// These three are SPOJ's.
pub(super) const MOST_BOARDS: usize = 30;
pub const TIME_LIMIT: Duration = Duration::from_millis(700);
pub const MEMORY_LIMIT_MB: u32 = 1536;

const LETTERS: [(char, (i32, i32)); 4] =
    [('L', (0, -1)), ('R', (0, 1)), ('U', (-1, 0)), ('D', (1, 0))];

words! {
    /// How a program reads a board, and what it prints.
    Format {
        /// SPOJ QUEEN.
        Spoj = "spoj",
        /// One of its boards, with no count.
        Single = "single",
        /// CSES Labyrinth.
        Cses = "cses",
        /// Baekjoon 2178.
        Digits = "digits",
        /// AtCoder ABC007 C.
        Atcoder = "atcoder",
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
            Self::Digits => 2..=100,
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

    /// Right programs rely on what a judge promises, so no verdict may rest on any other board.
    pub(super) fn can_give(self, board: &Board, movement: Movement) -> bool {
        let (rows, cols) = (board.rows(), board.cols());
        let is_inside =
            |Cell { row, col }| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
        let has_shape = match self {
            Self::Digits => ends(board) == corners(board),
            Self::Atcoder => {
                let mut cells = (0..rows * cols).map(|index| board.cell_at(index));
                cells.all(|cell| is_inside(cell) || is_wall(board, cell))
            }
            _ => true,
        };
        has_shape
            && self.sides().contains(&rows)
            && self.sides().contains(&cols)
            && !(self.promises_route() && bfs(board, movement).moves.is_none())
    }

    /// A board like this one that the judge could give, if the piece allows one.
    pub(super) fn fit(
        self,
        board: Board,
        movement: Movement,
        random: &mut Random,
    ) -> Option<Board> {
        if !self.promises_route() {
            return Some(board);
        }
        let (start, finish) = if self == Self::Digits { corners(&board) } else { ends(&board) };
        let open = opened(Grid::of(&board), start, finish, movement, random)?;
        if self == Self::Digits {
            return Some(open);
        }
        let walled = Grid::new(open.rows() + 2, open.cols() + 2, |row, col| {
            neighbour(&open, Cell::new(row, col), (-1, -1)).is_none_or(|cell| is_wall(&open, cell))
        });
        let inward = |Cell { row, col }| Cell::new(row + 1, col + 1);
        Some(walled.board(inward(start), Some(inward(finish))))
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
            Self::Cses if spells_paths(movement) => {
                let path = bfs(board, movement).path;
                let letter = |pair: &[Cell]| {
                    let is_it =
                        |(_, step): &&(char, _)| neighbour(board, pair[0], *step) == Some(pair[1]);
                    LETTERS.iter().find(is_it).map(|&(letter, _)| letter)
                };
                format!("YES\n{moves}\n{}", path.windows(2).filter_map(letter).collect::<String>())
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
                path_fault(board, movement, moves, path)
            }
            _ => None,
        }
    }
}

fn corners(board: &Board) -> (Cell, Cell) {
    (Cell::new(0, 0), Cell::new(board.rows() - 1, board.cols() - 1))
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

/// Only single steps in four directions have letters.
fn spells_paths(movement: Movement) -> bool {
    movement.rays().eq(Movement::from(Piece::Walker).rays())
}

fn path_fault(
    board: &Board,
    movement: Movement,
    moves: &str,
    path: &[&str],
) -> Option<&'static str> {
    let path = match path {
        [] | [_] if !spells_paths(movement) => return None,
        [path] => path,
        [] => return Some("is missing"),
        _ => return Some("is not one word"),
    };
    let (start, finish) = ends(board);
    let leads_there = |letters: &mut dyn Iterator<Item = char>, sign: i32| {
        let mut at = Some(start);
        for letter in letters {
            let step = LETTERS.iter().find(|(known, _)| *known == letter);
            let go = |(from, &(_, (down, right))): (Cell, &(char, (i32, i32)))| {
                neighbour(board, from, (sign * down, sign * right))
            };
            at = at.zip(step).and_then(go).filter(|&cell| !is_wall(board, cell));
        }
        at == Some(finish)
    };
    Some(if leads_there(&mut path.chars(), 1) {
        (path.len().to_string() != moves)
            .then_some("has another length than the number before it")?
    } else if leads_there(&mut path.chars().rev(), 1) {
        "is backwards: it is right when read from its end"
    } else if leads_there(&mut path.chars().rev(), -1) {
        "leads from the finish to the start"
    } else {
        "does not lead from the start to the finish"
    })
}
