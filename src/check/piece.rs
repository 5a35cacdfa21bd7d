//! Finds the piece that a program is written for, from its answers or from the moves that it makes.

use super::boards::{BoardMaker, Ends, Walls};
use super::grid::{Grid, Step, ends};
use super::input::{Input, answer};
use super::judge::Format;
use super::subject::{Ending, Subject};
use crate::Piece::{self, *};
use crate::{Board, Cell, Error, Movement};
use std::time::Duration;

/// Of two that agree alike, the first is taken.
const PIECES: [Piece; 7] = [Walker, Knight, King, Rook, Queen, Superqueen, Bishop];
const PROBES: usize = 16;
/// A program that answers none of so many, or hangs on so many, is not asked further.
const FIRST_PROBES: usize = 3;
const SIDES: [usize; 4] = [4, 5, 5, 6];

/// Small squares, each with the answer for every piece.
pub struct Probes(Vec<(Input, [i32; PIECES.len()])>);

/// How a program's answers to the probes agree with a piece.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Agreement {
    pub piece: Piece,
    /// Whether it agrees best when 1 is taken from each answer.
    pub counts_cells: bool,
    /// The share of the piece's routes that it gets right, and of the probes where it finds one.
    pub right: f64,
    pub answered: f64,
}

impl Probes {
    pub fn new(format: Format) -> Self {
        let mut maker = BoardMaker::new(0, 0, Walker.into());
        let mut probes = Vec::new();
        while probes.len() < PROBES {
            let side = SIDES[probes.len() % SIDES.len()];
            let board = maker.board(side, side, Walls::Rubble(25), Ends::Anywhere);
            let Some(board) = maker.fitted(format, vec![board]).pop() else { continue };
            let answers = PIECES.map(|piece| answer(&board, piece.into()));
            // The usual pieces have a route, and their answers differ.
            let [walker, knight, king, rook, queen, ..] = answers;
            let differs =
                knight > 0 && rook > 0 && walker > rook && (walker > king || king > queen);
            // On half of them, a program that sees no walls is wrong.
            let (start, finish) = ends(&board);
            if differs && (probes.len() % 2 == 0 || walker as usize > start.manhattan(finish)) {
                probes.push((Input::new(format, vec![board], Walker.into()), answers));
            }
        }
        Self(probes)
    }

    /// The piece that it agrees with best. `may_count_cells` is for a program without a judge.
    pub fn agreement(
        &self,
        subject: &mut dyn Subject,
        limit: Duration,
        may_count_cells: bool,
    ) -> Result<Agreement, Error> {
        let (mut given, mut hangs) = (Vec::new(), 0);
        for (input, _) in &self.0 {
            let outcome = subject.run(&input.text(), limit)?;
            let moves = input.as_moves(&outcome.output).trim().parse::<i32>().ok();
            given.push(moves.filter(|&moves| moves > 0 && outcome.ending == Ending::Finished));
            let is_mute = given.len() >= FIRST_PROBES && given.iter().all(Option::is_none);
            hangs += usize::from(outcome.ending.is_excess());
            if hangs == FIRST_PROBES || is_mute && outcome.ending != Ending::Finished {
                break;
            }
        }
        let agreement = |(at, extra): (usize, i32)| {
            let routes = self.0.iter().filter(|(_, all)| all[at] > 0).count();
            let pairs = given.iter().zip(&self.0);
            let right = pairs.filter(|(given, (_, all))| **given == Some(all[at] + extra)).count();
            let answered = given.iter().flatten().count();
            Agreement {
                piece: PIECES[at],
                counts_cells: extra > 0,
                right: right as f64 / routes.max(answered).max(1) as f64,
                answered: answered as f64 / PROBES as f64,
            }
        };
        let ways = (0..=i32::from(may_count_cells))
            .flat_map(|extra| (0..PIECES.len()).map(move |at| (at, extra)));
        let best =
            ways.map(agreement).reduce(|best, it| if it.right > best.right { it } else { best });
        Ok(best.expect("there are pieces"))
    }
}

/// The piece with the fewest moves that has nearly all of these.
pub fn piece_with(moves: &[Step]) -> Option<Piece> {
    let has = |piece: Piece, &(down, right): &Step| {
        Movement::from(piece).rays().any(|(step, reach)| {
            let length = down.abs().max(right.abs()) / step.0.abs().max(step.1.abs());
            length as u32 <= reach && (step.0 * length, step.1 * length) == (down, right)
        })
    };
    let fits = |&piece: &Piece| {
        10 * moves.iter().filter(|step| has(piece, step)).count() > 9 * moves.len()
    };
    [Walker, Knight, Bishop, King, Rook, Queen, Superqueen].into_iter().find(fits)
}

/// A board on which a run shows which index is the row: no turn or mirror leaves it the same.
pub fn survey_board(format: Format) -> Option<Board> {
    const WALLS: [(usize, usize); 9] =
        [(0, 4), (1, 4), (2, 4), (2, 5), (3, 0), (4, 2), (4, 3), (5, 6), (6, 1)];
    let grid = Grid::new(7, 7, |row, col| WALLS.contains(&(row, col)));
    let board = grid.board(Cell::new(2, 1), Some(Cell::new(0, 6)));
    BoardMaker::new(0, 0, Walker.into()).fitted(format, vec![board]).pop()
}
