//! A student's own attempt at the route or at the guards.

use super::plan::Mode;
use super::solution::Solution;
use crate::Cell;
use crate::board::{FLOOR, WALL};
use crate::document::{Answers, View};
use crate::guards::conflicts_among;
use crate::message::{Message, say};
use crate::route::landings;
use crate::word::Word;
use serde::Serialize;

/// What comes of a student's pick, or of asking for a hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Response {
    Taken { attempt: Vec<Cell> },
    Refused { cell: Cell, remark: Message },
    Hint { cell: Cell, remark: Message },
    Nothing,
}

/// Whatever the puzzle is not about is empty, and outside a puzzle all of it is.
#[derive(Default)]
pub struct Attempt {
    /// The legal part of what the student has picked.
    pub cells: Vec<Cell>,
    /// The start, then those cells.
    pub path: Vec<Cell>,
    /// Where the piece may go next.
    pub landings: Vec<Cell>,
    /// The pins, then those cells.
    pub guards: Vec<Cell>,
    pub clashes: Vec<(Cell, Cell)>,
}

impl Attempt {
    /// After an edit, a route holds up to its first illegal move, and guards where they can stand.
    pub fn of(solution: &Solution) -> Self {
        let (board, settings) = (solution.board(), &solution.plan.settings);
        let (mut attempt, picked) = (Self::default(), settings.attempt.iter().copied());
        if solution.plan.is_puzzle_of(View::Route) {
            attempt.landings.extend(board.start());
            for cell in board.start().into_iter().chain(picked) {
                if !attempt.landings.contains(&cell) {
                    break;
                }
                attempt.path.push(cell);
                attempt.landings = match Some(cell) == board.finish() {
                    true => Vec::new(),
                    false => landings(board, settings.movement(), cell),
                };
            }
            attempt.cells.extend(attempt.path.iter().skip(1));
            if solution.plan.is_handed_in() {
                attempt.landings.clear();
            }
        } else if solution.plan.is_puzzle_of(View::Guards) {
            let mut is_free: Vec<_> = board.cells().iter().map(|&cell| cell == FLOOR).collect();
            board.pins().iter().for_each(|&pin| is_free[board.index(pin)] = false);
            let takes = |&cell: &Cell| {
                board.contains(cell) && std::mem::take(&mut is_free[board.index(cell)])
            };
            attempt.cells = picked.filter(takes).collect();
            attempt.guards = [board.pins(), &attempt.cells].concat();
            attempt.clashes =
                conflicts_among(solution.guards.rooms(), settings.guard, &attempt.guards);
        }
        attempt
    }

    fn has_arrived(&self, solution: &Solution) -> bool {
        !self.cells.is_empty() && self.path.last() == solution.board().finish().as_ref()
    }

    /// Whether it is as good as the answer.
    pub fn is_solved(&self, solution: &Solution) -> bool {
        let Solution { routes, guards, plan, .. } = solution;
        if plan.is_puzzle_of(View::Route) {
            return self.has_arrived(solution) && Some(self.cells.len()) == routes.moves();
        }
        !self.cells.is_empty()
            && self.clashes.is_empty()
            && guards.is_done()
            && self.guards.len() >= guards.planner.totals().0
    }

    /// Whether the answers are kept from the reader.
    pub fn hides_answers(&self, solution: &Solution) -> bool {
        solution.plan.settings.answers == Answers::Hidden && !self.is_solved(solution)
    }

    /// The cell must be on the board.
    pub fn pick(&self, solution: &Solution, cell: Cell) -> Response {
        let (board, plan, mut attempt) = (solution.board(), &solution.plan, self.cells.clone());
        let terrain = board.cells()[board.index(cell)];
        let refuse =
            |remark: Message| Response::Refused { cell, remark: remark.with("cell", cell) };
        match plan.settings.view {
            _ if plan.mode != Mode::Puzzle || plan.is_handed_in() => {
                return Response::Nothing;
            }
            View::Route if self.landings.contains(&cell) => attempt.push(cell),
            View::Route if terrain == WALL => return refuse(say!("refusal.wall")),
            View::Route if self.landings.is_empty() || self.path.last() == Some(&cell) => {
                return Response::Nothing;
            }
            View::Route => {
                return refuse(say!("refusal.out-of-reach", piece = plan.settings.piece.word()));
            }
            _ if attempt.contains(&cell) => attempt.retain(|&guard| guard != cell),
            _ if terrain != FLOOR => return refuse(say!("refusal.no-floor")),
            _ if board.pins().contains(&cell) => return refuse(say!("refusal.pinned")),
            _ => attempt.push(cell),
        }
        Response::Taken { attempt }
    }

    pub fn route_standing(&self, solution: &Solution) -> Vec<Message> {
        let (board, made, hidden) =
            (solution.board(), self.cells.len(), self.hides_answers(solution));
        if board.start().is_none() || board.finish().is_none() {
            return vec![say!("attempt.no-ends")];
        }
        match solution.routes.moves() {
            None if !hidden => vec![say!("step.no-route")],
            Some(moves) if self.has_arrived(solution) => vec![
                say!("attempt.arrived", made),
                match made == moves {
                    true => say!("attempt.shortest"),
                    false if hidden => say!("attempt.shorter-exists"),
                    false => say!("attempt.shorter", moves),
                },
            ],
            _ if made > 0 => vec![say!("attempt.moves", made)],
            _ => vec![say!("attempt.route", piece = solution.plan.settings.piece.word())],
        }
    }

    pub fn guard_standing(&self, solution: &Solution) -> Vec<Message> {
        let (planner, hidden) = (&solution.guards.planner, self.hides_answers(solution));
        let ((count, bound), placed, pairs) =
            (planner.totals(), self.guards.len(), self.clashes.len());
        let standing = match (placed, count == bound) {
            _ if planner.rooms().len() == 0 => say!("attempt.no-floor"),
            _ if !planner.conflicts().is_empty() => say!("attempt.pins-clash"),
            _ if pairs > 0 => say!("attempt.clashes", pairs),
            (0, _) if hidden => say!("attempt.guards"),
            _ if hidden => say!("attempt.placed", placed),
            (0, true) => say!("attempt.guards-proved", count),
            (0, false) => say!("attempt.guards-open", count),
            (_, true) => say!("attempt.placed-proved", placed, count),
            (_, false) => say!("attempt.placed-open", placed, count),
        };
        let praise = if placed > count { say!("attempt.beaten") } else { say!("attempt.matched") };
        if self.is_solved(solution) { vec![standing, praise] } else { vec![standing] }
    }
}
