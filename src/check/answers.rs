//! A program's answers with the finish on each cell in turn, and what the first wrong one shows.
//!
//! It rests on nothing but the program's output, so it explains a bug that no model has.

use super::excerpt::excerpt;
use super::grid::{Grid, ends, is_wall, neighbour};
use super::input::{Input, answer};
use super::judge::{Format, NO_ROUTE};
use super::subject::{Ending, Outcome};
use crate::route::landings;
use crate::text::counted;
use crate::{Board, Cell, Movement, distances};

/// Each cell costs a run.
pub(super) const MOST_CELLS: usize = 600;

/// Runs the program on a board, or gives `None` to give up.
type Run<'a> = &'a mut dyn FnMut(Board) -> Option<(Input, Outcome)>;

#[derive(serde::Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct AnswerTables {
    /// Row-major, with -1 for no route. `None` is a wall, an unusable answer, or a cell on which the
    /// judge would not put the finish.
    pub given: Vec<Option<i32>>,
    /// The true ones, with `None` on walls and where the judge would not put the finish.
    pub right: Vec<Option<i32>>,
    /// One sentence about the first wrong cell.
    pub explanation: String,
}

impl AnswerTables {
    pub(super) fn of(board: &Board, format: Format, movement: Movement, run: Run) -> Option<Self> {
        let (start, grid, truth) = (ends(board).0, Grid::of(board), distances(board, movement));
        let (mut given, mut right) = (vec![None; truth.len()], vec![None; truth.len()]);
        (given[board.index(start)], right[board.index(start)]) = (Some(0), Some(0));
        let mut wrong = Vec::new();
        for (index, &moves) in truth.iter().enumerate() {
            let finish = board.cell_at(index);
            if finish == start || is_wall(board, finish) {
                continue;
            }
            // Where the finish is always the last cell, the board is cut off there.
            let cut = || {
                Grid::new(finish.row + 1, finish.col + 1, |row, col| {
                    is_wall(board, Cell::new(row, col))
                })
            };
            let moved = match format.has_corner_ends() {
                true => cut().board(start, Some(finish)),
                false => grid.board(start, Some(finish)),
            };
            if format.can_give(&moved, movement) && answer(&moved, movement) == moves {
                let (input, outcome) = run(moved)?;
                let has_ended = outcome.ending == Ending::Finished;
                given[index] = input.only_answer(&outcome.output).filter(|_| has_ended);
                right[index] = Some(moves);
                wrong.extend((given[index] != right[index]).then_some((finish, input, outcome)));
            }
        }
        // A search comes to the nearest first, so that one may have caused the rest.
        let level = |cell: Cell| {
            let counts = [given[board.index(cell)], right[board.index(cell)]];
            counts.into_iter().flatten().filter(|&moves| moves > 0).min().unwrap_or(i32::MAX)
        };
        let (cell, input, outcome) = wrong.iter().min_by_key(|(cell, ..)| level(*cell))?;
        let explanation = match given[board.index(*cell)] {
            Some(moves) if moves > 0 || moves == NO_ROUTE => {
                // A cell that was not asked for is taken to be right.
                let is_unasked = |at: usize| right[at].is_none() && truth[at] != NO_ROUTE;
                let whole: Vec<_> = (0..truth.len())
                    .map(|at| if is_unasked(at) { Some(truth[at]) } else { given[at] })
                    .collect();
                Table { board, movement, given: &whole }.explain(
                    *cell,
                    moves,
                    truth[board.index(*cell)],
                )
            }
            _ => format!("With the finish at {cell}, {}.", unusable(input, outcome)),
        };
        Some(Self { given, right, explanation })
    }
}

fn unusable(input: &Input, outcome: &Outcome) -> String {
    let shown = |text: &str| excerpt(&text.split_whitespace().collect::<Vec<_>>().join(" "), 40);
    let path_fault = input.fault_of_path(&outcome.output);
    match (&outcome.ending, path_fault) {
        (Ending::Crashed(cause), _) => format!("it crashes, with {cause}"),
        (Ending::TimedOut | Ending::Flooded | Ending::OutOfMemory(_), _) => {
            "it does not end".into()
        }
        (_, Some(fault)) if matches!(input.format, Format::Call { .. }) => {
            format!("it returns a path that {fault}")
        }
        (_, Some(fault)) => format!("it prints \"{}\", whose path {fault}", shown(&outcome.output)),
        _ if outcome.output.trim().is_empty() => "it prints nothing".into(),
        _ => format!(
            "it prints \"{}\" and not \"{}\"",
            shown(&outcome.output),
            shown(&input.expected())
        ),
    }
}

struct Table<'a> {
    board: &'a Board,
    movement: Movement,
    given: &'a [Option<i32>],
}

impl Table<'_> {
    /// Every nearer cell is right.
    fn explain(&self, cell: Cell, given: i32, right: i32) -> String {
        let says = match given {
            NO_ROUTE => format!("It finds no route to {cell}"),
            _ => format!("It answers {given} for {cell}"),
        };
        let truth = match right {
            NO_ROUTE => "has no route".into(),
            _ => format!("is {} away", counted(right as usize, "move")),
        };
        let lacks = right != NO_ROUTE && (given == NO_ROUTE || given > right);
        let cause =
            if lacks { self.lacking(cell, given, right) } else { self.invented(cell, given) };
        format!(
            "{says}, which {truth}{}.",
            cause.map(|cause| format!(": {cause}")).unwrap_or_default()
        )
    }

    fn has(&self, cell: Cell, moves: i32) -> bool {
        self.given[self.board.index(cell)] == Some(moves)
    }

    fn lacking(&self, cell: Cell, given: i32, right: i32) -> Option<String> {
        let near = landings(self.board, self.movement, cell);
        let nearer = near.iter().filter(|&&from| self.has(from, right - 1));
        let from = nearer.min_by_key(|&&from| from.manhattan(cell))?;
        // With no other way in, it has made that move, and has miscounted.
        let has_other_way =
            given == NO_ROUTE || near.iter().any(|&other| self.has(other, given - 1));
        Some(match has_other_way {
            true => format!("it lacks the move from {from} to {cell}"),
            false => {
                format!("it counts {} for the one move from {from} to {cell}", given - right + 1)
            }
        })
    }

    fn invented(&self, cell: Cell, moves: i32) -> Option<String> {
        let board = self.board;
        let cells = (0..self.given.len()).map(|index| board.cell_at(index));
        let origins: Vec<_> = cells.filter(|&from| self.has(from, moves - 1)).collect();
        let how = |from: Cell| {
            self.wall_between(from, cell)
                .map(|wall| format!(", through the wall at {wall}"))
                .or_else(|| self.wraps(from, cell).then(|| ", over the edge of the board".into()))
        };
        let from =
            origins.iter().copied().min_by_key(|&from| (how(from).is_none(), from.manhattan(cell)));
        let bare =
            Grid::new(board.rows(), board.cols(), |_, _| false).board(ends(board).0, Some(cell));
        if from.and_then(how).is_none() && answer(&bare, self.movement) == moves {
            return Some("it gets there through a wall".into());
        }
        let from = from?;
        Some(format!("it invents a move from {from} to {cell}{}", how(from).unwrap_or_default()))
    }

    /// The first wall in the way of a slide that would else be a move.
    fn wall_between(&self, from: Cell, to: Cell) -> Option<Cell> {
        self.movement.rays().find_map(|(step, reach)| {
            let line = std::iter::successors(Some(from), |&at| neighbour(self.board, at, step));
            let line: Vec<_> = line.take((reach as usize).saturating_add(1)).collect();
            let before = &line[..line.iter().position(|&at| at == to)?];
            before.iter().copied().find(|&at| is_wall(self.board, at))
        })
    }

    /// Whether one step leads there if the board's edges are joined, as a negative index joins them.
    fn wraps(&self, from: Cell, to: Cell) -> bool {
        let round =
            |at: usize, by: i32, side: usize| (at as i32 + by).rem_euclid(side as i32) as usize;
        self.movement.rays().any(|((down, right), _)| {
            Cell::new(
                round(from.row, down, self.board.rows()),
                round(from.col, right, self.board.cols()),
            ) == to
        })
    }
}
