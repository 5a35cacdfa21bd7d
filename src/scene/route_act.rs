//! The route's part of a scene: the true distances, and the search that is shown.

use crate::lesson::route::{Algorithm, Grain, Reach, Trace, refusal};
use crate::route::{distances_into, path_to};
use crate::{Board, Cell, Movement};

/// The cells that a lesson touches in about a millisecond.
const SLICE: u64 = 150_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RouteSettings {
    pub movement: Movement,
    /// `None` shows the fast search, level by level.
    pub algorithm: Option<Algorithm>,
    pub grain: Grain,
}

pub struct RouteAct {
    pub settings: RouteSettings,
    pub distances: Vec<i32>,
    /// The greatest distance; `None` without a start.
    pub farthest: Option<usize>,
    pub path: Vec<Cell>,
    pub lesson: Option<Trace>,
    /// Why the algorithm that was asked for is not the one shown.
    pub refusal: Option<&'static str>,
    shown: Option<u64>,
}

impl RouteAct {
    pub fn new(board: &Board, settings: RouteSettings) -> Self {
        let mut act = Self {
            settings,
            distances: Vec::new(),
            farthest: None,
            path: Vec::new(),
            lesson: None,
            refusal: None,
            shown: None,
        };
        act.update(board, settings, false);
        act
    }

    /// `same_search` tells that the walls and the start are as before.
    pub fn update(&mut self, board: &Board, settings: RouteSettings, same_search: bool) {
        let RouteSettings { movement, algorithm, .. } = settings;
        let same_distances = same_search && movement == self.settings.movement;
        if !same_distances {
            distances_into(board, movement, &mut self.distances);
            let farthest = self.distances.iter().fold(-1, |most, &moves| most.max(moves));
            self.farthest = farthest.try_into().ok();
        }
        if !same_distances || algorithm != self.settings.algorithm {
            // Freed first, so that two traces of a large board never coexist.
            self.lesson = None;
            self.refusal = algorithm.and_then(|_| refusal(board, movement));
            if let (Some(algorithm), None) = (algorithm, self.refusal) {
                self.lesson = Trace::new(board, movement.piece, algorithm);
            }
        }
        self.settings = settings;
        self.path = board.finish().map(|finish| self.path_to(board, finish)).unwrap_or_default();
    }

    pub fn path_to(&self, board: &Board, target: Cell) -> Vec<Cell> {
        path_to(board, self.settings.movement, &self.distances, target)
    }

    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub fn advance(&mut self) -> bool {
        self.lesson.as_mut().is_none_or(|lesson| lesson.advance(SLICE))
    }

    pub fn is_recorded(&self) -> bool {
        self.lesson.as_ref().is_none_or(Trace::is_complete)
    }

    pub fn search_steps(&self) -> u64 {
        match &self.lesson {
            Some(lesson) => lesson.last_step(self.settings.grain),
            // The last level is the one that finds nothing.
            None => self.farthest.map_or(0, |farthest| farthest as u64 + 1),
        }
    }

    pub fn seek(&mut self, step: Option<u64>) {
        self.shown = step;
        if let (Some(lesson), Some(step)) = (&mut self.lesson, step) {
            lesson.seek(self.settings.grain, step);
        }
    }

    /// The level shown, if the search shown is the fast one.
    pub fn fast_level(&self) -> Option<u32> {
        self.shown.filter(|_| self.lesson.is_none()).map(|level| level as u32)
    }

    /// What the search shown knows of a cell, which is at `index` on the board.
    #[inline(always)]
    pub fn reach(&self, cell: Cell, index: usize) -> Option<Reach> {
        let level = self.shown? as usize;
        match &self.lesson {
            Some(lesson) => lesson.reach(cell),
            None => {
                // As unsigned, the -1 of an unreachable cell is beyond every level.
                let moves = self.distances[index] as u32 as usize;
                (moves <= level).then_some(Reach { moves, frontier: moves == level })
            }
        }
    }

    #[inline(always)]
    pub fn is_wrong(&self, reach: Reach, index: usize) -> bool {
        // `States` also holds distances that are too high, but only until it settles them.
        self.settings.algorithm == Some(Algorithm::StopAtVisited)
            && reach.moves as i32 != self.distances[index]
    }

    /// How many cells the step shown has reached, has in its frontier, and has wrong.
    pub fn census(&self, board: &Board) -> [usize; 3] {
        let mut counts = [0; 3];
        for row in 0..board.rows() {
            for col in 0..board.cols() {
                let index = row * board.cols() + col;
                if let Some(reach) = self.reach(Cell::new(row, col), index) {
                    counts[0] += 1;
                    counts[1] += usize::from(reach.frontier);
                    counts[2] += usize::from(self.is_wrong(reach, index));
                }
            }
        }
        counts
    }
}
