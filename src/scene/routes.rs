//! The route's part of a scene: the true distances, and the searches that are shown.

use super::plan::Plan;
use crate::document::{Algorithm, Grain};
use crate::lesson::route::{LessonTrace, LevelTrace, Replay, lesson_of, looks_to_walls};
use crate::lesson::{Still, Trace};
use crate::message::{Message, say};
use crate::route::{distances_into, path_to};
use crate::word::Word;
use crate::{Board, Cell, Movement};
use std::iter::successors;
use std::rc::Rc;

/// One pane's search.
pub struct Search {
    pub algorithm: Algorithm,
    pub trace: Box<dyn Trace>,
    /// False for the fast search, which goes by levels at any grain and is always right.
    pub is_lesson: bool,
    /// Why the algorithm that was asked for is not the one shown.
    pub refusal: Option<Message>,
    /// How many cells it gets wrong, once it has ended.
    pub wrong: usize,
    /// The route that it has found, once it has ended.
    pub path: Vec<Cell>,
}

impl Search {
    /// Follows the parents back from the finish. A run that keeps none is given the `true_path`.
    fn find_path(&mut self, true_path: &[Cell]) {
        self.path.clear();
        let (Some(&finish), true) = (true_path.last(), self.trace.is_complete()) else { return };
        if self.is_lesson {
            self.path = path_of(&*at_end(&*self.trace), finish);
        }
        if self.path.first() != true_path.first() {
            self.path = true_path.to_vec();
        }
    }
}

/// The cell's parents from the start on, and then the cell.
pub fn path_of(search: &dyn Still, cell: Cell) -> Vec<Cell> {
    let mut path: Vec<_> = successors(Some(cell), |&cell| search.parent(cell)).collect();
    path.reverse();
    path
}

fn at_end(trace: &dyn Trace) -> Box<dyn Still + '_> {
    trace.still(trace.last_step(Grain::Ray), Grain::Ray)
}

#[derive(Default)]
pub struct Routes {
    movement: Movement,
    pub distances: Rc<Vec<i32>>,
    /// The greatest distance; -1 without a start.
    pub farthest: i32,
    /// A shortest route.
    pub path: Vec<Cell>,
    /// Never empty after an update.
    pub searches: Vec<Search>,
}

impl Routes {
    /// `same_search` tells that the walls and the start are as before.
    pub fn update(&mut self, board: &Board, plan: &Plan, same_search: bool) {
        if !same_search || plan.settings.movement() != self.movement {
            // Freed first, so that old and new traces of a large board never coexist.
            self.searches.clear();
            self.movement = plan.settings.movement();
            distances_into(board, self.movement, Rc::make_mut(&mut self.distances));
            self.farthest = self.distances.iter().fold(-1, |most, &moves| most.max(moves));
        }
        if !self.searches.iter().map(|search| &search.algorithm).eq(&plan.algorithms) {
            self.searches.clear();
            // An author's `work` takes a share of the figure's time too.
            let shares = plan.algorithms.len() + usize::from(plan.settings.work.is_some());
            self.searches =
                plan.algorithms.iter().map(|&it| self.begin(board, it, shares)).collect();
        }
        self.path = board.finish().map(|finish| self.path_to(board, finish)).unwrap_or_default();
        self.searches.iter_mut().for_each(|search| search.find_path(&self.path));
    }

    fn begin(&self, board: &Board, algorithm: Algorithm, shares: usize) -> Search {
        let (movement, distances) = (self.movement, self.distances.clone());
        let lesson = lesson_of(algorithm);
        let refusal = lesson.and_then(|lesson| {
            let (algorithm, piece) = (algorithm.word(), movement.piece.word());
            if !lesson.takes(movement.piece.into()) {
                Some(say!("note.no-piece", algorithm, piece))
            } else if !lesson.takes(movement) {
                Some(say!("note.no-range", algorithm))
            } else if board.cells().len() > Replay::MAX_CELLS {
                Some(say!("note.too-large", algorithm, cells = Replay::MAX_CELLS))
            } else {
                let steps = Replay::MAX_LOOKS / shares as u64;
                let is_long =
                    lesson.runs_to_walls() && looks_to_walls(board, movement, &distances) > steps;
                is_long.then(|| say!("note.too-long", steps))
            }
        });
        let replay =
            lesson.filter(|_| refusal.is_none()).and_then(|it| Replay::new(board, movement, it));
        let is_lesson = replay.is_some();
        let trace: Box<dyn Trace> = match replay {
            Some(replay) => Box::new(LessonTrace { replay, movement, distances }),
            None => Box::new(LevelTrace::new(distances, board.cols(), movement, self.farthest)),
        };
        Search { algorithm, trace, is_lesson, refusal, wrong: 0, path: Vec::new() }
    }

    /// Puts a run that was recorded elsewhere in the place of the search. No route is walked after it.
    pub fn show(&mut self, trace: Box<dyn Trace>) {
        let search = &mut self.searches[0];
        (search.trace, search.is_lesson, search.path) = (trace, true, Vec::new());
    }

    pub fn path_to(&self, board: &Board, target: Cell) -> Vec<Cell> {
        path_to(board, self.movement, &self.distances, target)
    }

    /// A shortest route: one that a search has found, if any has, so that the panes agree.
    pub fn shortest(&self) -> &[Cell] {
        let mut found = self.searches.iter().map(|search| &search.path);
        found.find(|path| path.len() == self.path.len()).unwrap_or(&self.path)
    }

    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub fn search(&self, pane: usize) -> &Search {
        self.searches.get(pane).unwrap_or(&self.searches[0])
    }

    pub fn advance(&mut self, board: &Board) -> bool {
        if let Some(search) = self.searches.iter_mut().find(|search| !search.trace.is_complete()) {
            search.trace.advance();
            if search.trace.is_complete() {
                search.wrong = count_wrong(&*search.trace, &self.distances, board.cols());
                search.find_path(&self.path);
            }
        }
        self.is_recorded()
    }

    pub fn is_recorded(&self) -> bool {
        self.searches.iter().all(|search| search.trace.is_complete())
    }

    /// A finished search's answer, where that is not the true one.
    pub fn false_claim(&self, board: &Board, pane: usize) -> Option<usize> {
        let end = at_end(&*Some(self.search(pane)).filter(|search| search.wrong > 0)?.trace);
        Some(end.reach(board.finish()?)?.moves as usize)
            .filter(|&claim| Some(claim) != self.moves())
    }
}

/// The cells to which a run has given a distance that is not the true one.
fn count_wrong(trace: &dyn Trace, distances: &[i32], cols: usize) -> usize {
    let end = at_end(trace);
    let (mut reaches, mut wrong) = (vec![None; cols], 0);
    for (row, truth) in distances.chunks(cols).enumerate() {
        end.reach_along(Cell::new(row, 0), 1, &mut reaches);
        let pairs = reaches.iter().zip(truth);
        wrong += pairs
            .filter(|&(reach, &moves)| reach.is_some_and(|it| it.moves as i32 != moves))
            .count();
    }
    wrong
}
