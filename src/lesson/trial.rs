//! Whole runs of the teaching algorithms, measured for the playground's charts.

use super::guards::{self, Task};
use super::route;
use crate::document::{Algorithm, Method};
use crate::guards::rectangle;
use crate::word::Word;
use crate::{Board, Cell, Error, Guard, Movement, bfs};
use serde::Serialize;

/// The work between two looks at the clock.
const SLICE: u64 = 100_000;

/// What a route search has done so far. The fast one counts in tiles.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct RouteEffort {
    pub done: bool,
    pub moves: Option<usize>,
    pub touched: u64,
    pub pushes: u64,
}

pub enum RouteTrial {
    Ended(RouteEffort),
    Running(Box<route::Replay>, Option<Cell>),
}

impl RouteTrial {
    /// `None` if the algorithm does not take this piece or range.
    pub fn new(
        board: &Board,
        movement: Movement,
        algorithm: Algorithm,
    ) -> Result<Option<Self>, Error> {
        let Some(lesson) = route::lesson_of(algorithm) else {
            let tiles = crate::route::effort(board, movement);
            let (touched, pushes) = (tiles.tiles_touched, tiles.tiles_queued);
            let moves = bfs(board, movement).moves;
            return Ok(Some(Self::Ended(RouteEffort { done: true, moves, touched, pushes })));
        };
        if board.cells().len() > route::Replay::MAX_CELLS {
            let name = algorithm.word();
            return Err(Error::limit(format!("the {name} lesson takes at most 2,000,000 cells")));
        }
        if !lesson.takes(movement) {
            return Ok(None);
        }
        let trace = route::Replay::new(board, movement, lesson);
        let trace = trace.ok_or_else(|| Error::board("the board has no start"))?;
        Ok(Some(Self::Running(trace.into(), board.finish())))
    }

    /// Does a slice of the work, and tells whether that was all.
    pub fn advance(&mut self) -> bool {
        match self {
            Self::Ended(_) => true,
            Self::Running(trace, _) => trace.advance(SLICE),
        }
    }

    pub fn effort(&self) -> RouteEffort {
        match self {
            Self::Ended(effort) => *effort,
            Self::Running(trace, finish) => {
                let cursor = trace.recorded();
                let moves =
                    finish.and_then(|finish| Some(trace.reach(cursor, finish)?.moves as usize));
                let (touched, pushes) = (cursor.touched(), cursor.pushes);
                RouteEffort { done: trace.is_complete(), moves, touched, pushes }
            }
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct GuardEffort {
    pub solved: bool,
    pub work: u64,
    pub seed: u32,
}

/// One method on one square room.
pub struct GuardTrial(guards::Replay);

impl GuardTrial {
    pub fn new(side: usize, method: Method, seed: u32) -> Result<Self, Error> {
        let lesson = guards::lesson_of(method)
            .ok_or_else(|| Error::option("the best method is no lesson"))?;
        let target = rectangle::solve(side, side, seed).guards.len();
        let task = Task::rectangle(side, side, target, Guard::Superqueen);
        Ok(Self(guards::Replay::new(task, Cell::new(0, 0), lesson, seed)))
    }

    /// Does a slice of the work, and tells whether that was all.
    pub fn advance(&mut self) -> bool {
        self.0.record(SLICE)
    }

    pub fn effort(&self) -> GuardEffort {
        let guards::Status { ended: solved, work, seed, .. } = self.0.outcome();
        GuardEffort { solved, work, seed }
    }
}
