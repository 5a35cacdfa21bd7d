//! The fast search as a trace. Its distances say all: step `n` finds the cells `n` moves away.

use crate::document::{Case, Grain, Moment};
use crate::lesson::{CodeLine, Counter, Queue, Reach, Still, Trace, counter, line};
use crate::message::{Message, say};
use crate::route::move_back;
use crate::{Cell, Movement};
use std::rc::Rc;

pub struct LevelTrace {
    distances: Rc<Vec<i32>>,
    cols: usize,
    movement: Movement,
    /// The level that finds nothing, or 0 without a start.
    last: u64,
}

impl LevelTrace {
    /// `farthest` is the greatest of the distances.
    pub fn new(distances: Rc<Vec<i32>>, cols: usize, movement: Movement, farthest: i32) -> Self {
        Self { distances, cols, movement, last: (farthest + 1) as u64 }
    }

    /// As unsigned, the -1 of an unreachable cell is beyond every level.
    #[inline(always)]
    fn moves(&self, cell: Cell) -> u32 {
        self.distances[cell.row * self.cols + cell.col] as u32
    }
}

impl Trace for LevelTrace {
    fn last_step(&self, _: Grain) -> u64 {
        self.last
    }

    fn locate(&self, moment: Moment, _: Grain) -> Option<u64> {
        let step = match moment {
            Moment::Level(level) => return Some(level),
            Moment::Reach(cell) => self.moves(cell).into(),
            Moment::Dequeue(cell) => u64::from(self.moves(cell)) + 1,
            _ => return None,
        };
        Some(step).filter(|&step| step <= self.last)
    }

    fn still(&self, step: u64, _: Grain) -> Box<dyn Still + '_> {
        Box::new(Level { trace: self, level: step as u32 })
    }
}

struct Level<'a> {
    trace: &'a LevelTrace,
    level: u32,
}

impl Level<'_> {
    /// The cells that are reached, and those of them in the frontier.
    fn census(&self) -> (u32, u32) {
        let count = |(reached, waiting): (u32, u32), &moves: &i32| {
            let moves = moves as u32;
            (reached + u32::from(moves <= self.level), waiting + u32::from(moves == self.level))
        };
        self.trace.distances.iter().fold((0, 0), count)
    }
}

impl Still for Level<'_> {
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        (Some(Case::Level), None)
    }

    fn work(&self) -> Message {
        say!("pane.levels", levels = u64::from(self.level))
    }

    fn code(&self) -> Vec<CodeLine> {
        let begins = self.level == 0;
        let ends = !begins && u64::from(self.level) == self.trace.last;
        let sweeps = !begins && !ends;
        vec![
            line(0, say!("code.frontier-start"), begins),
            line(0, say!("code.each-move"), sweeps),
            line(1, say!("code.slide-frontier"), sweeps),
            line(2, say!("code.by-words"), sweeps),
            line(1, say!("code.frontier-new"), sweeps),
            line(0, say!("code.until-frontier-empty"), ends),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        let (reached, waiting) = self.census();
        vec![
            counter(say!("counter.reached"), reached.into()),
            counter(say!("counter.frontier"), waiting.into()),
        ]
    }

    fn queue(&self) -> Option<Queue> {
        let length = self.census().1 as usize;
        Some(Queue {
            title: say!("panel.frontier", length),
            length,
            entries: Vec::new(),
            is_stack: false,
        })
    }

    #[inline(always)]
    fn reach(&self, cell: Cell) -> Option<Reach> {
        let moves = self.trace.moves(cell);
        (moves <= self.level).then_some(Reach { moves, frontier: moves == self.level })
    }

    fn parent(&self, cell: Cell) -> Option<Cell> {
        let LevelTrace { distances, cols, movement, .. } = self.trace;
        let moves = self.reach(cell).filter(|reach| reach.moves > 0)?.moves;
        let is_at = |moves: u32| {
            move |cell: Cell| {
                cell.col < *cols
                    && cell.row < distances.len() / cols
                    && self.trace.moves(cell) == moves
            }
        };
        move_back(*movement, cell, is_at(moves), is_at(moves - 1))
    }
}
