//! Simulated annealing. Every guard has its own row and column, and a step offers one swap.

use super::floor::Floor;
use super::lesson::{Action, Lesson, Search, Status};
use crate::lesson::{CodeLine, Counter, counter, line};
use crate::message::{Message, say};
use crate::random::Random;
use crate::{Cell, Guard};
use std::rc::Rc;

const HOT: f64 = 1.0;
const COLD: f64 = 0.08;
/// The temperature falls by a factor of e in this many steps for each guard.
const COOLING_STEPS: f64 = 40.0;
/// How many guards are drawn in search of one that has a conflict.
const DRAWS: usize = 4;

pub struct Annealing;

impl Lesson for Annealing {
    fn needs_rectangle(&self) -> bool {
        true
    }

    fn begin(&self, floor: Rc<Floor>, seed: u32) -> Box<dyn Search> {
        Box::new(Anneal::new(&floor, seed))
    }

    fn code(&self, now: &Status, along: &str) -> Vec<CodeLine> {
        vec![
            line(0, say!("code.one-to-a-line"), now.did(Action::Began)),
            line(0, say!("code.swap", line = along), false),
            line(1, say!("code.keep-swap"), now.did(Action::Improved)),
            line(1, say!("code.chance-swap"), now.did(Action::Worsened)),
            line(1, say!("code.undo-swap"), now.did(Action::Rejected)),
            line(1, say!("code.cool"), false),
            line(0, say!("code.until-no-conflict"), now.ended),
        ]
    }

    fn tell(&self, now: &Status, _: &str, capped: bool) -> Message {
        let conflicts = now.conflicts;
        match now.action {
            _ if capped => say!("placing.stalled", steps = now.steps),
            Action::Improved => say!("placing.improved", conflicts),
            Action::Worsened => say!("placing.worsened", conflicts),
            _ => say!("placing.rejected", conflicts),
        }
    }

    fn counters(&self, now: &Status) -> Vec<Counter> {
        let mut counters = vec![
            counter(say!("counter.steps"), now.steps),
            counter(say!("counter.conflicts"), now.conflicts as u64),
            Counter { name: say!("counter.temperature"), value: Some(now.temperature) },
        ];
        if now.restarts > 0 {
            counters.push(counter(say!("counter.reheats"), now.restarts));
        }
        counters
    }

    fn cools(&self) -> bool {
        true
    }
}

#[derive(Clone)]
struct Anneal {
    /// Permutations of the rows and of the columns. Their first `placed` pairs are the guards.
    lines: [Vec<u16>; 2],
    guard: Guard,
    random: Random,
    status: Status,
}

impl Anneal {
    pub fn new(floor: &Floor, seed: u32) -> Self {
        let mut random = Random::new(seed.into());
        let mut lines = [floor.rows, floor.cols].map(|count| (0..count as u16).collect::<Vec<_>>());
        lines.iter_mut().for_each(|order| random.shuffle(order));
        let status = Status { placed: floor.target, temperature: HOT, seed, ..Status::default() };
        let mut anneal = Self { lines, guard: floor.guard, random, status };
        let ends: usize = (0..floor.target).map(|guard| anneal.conflicts_of(guard)).sum();
        anneal.status.conflicts = ends / 2;
        anneal
    }

    fn cell(&self, guard: usize) -> Option<Cell> {
        let [rows, cols] = &self.lines;
        (guard < self.status.placed).then(|| Cell::new(rows[guard].into(), cols[guard].into()))
    }

    fn conflicts_of(&mut self, guard: usize) -> usize {
        let Some(cell) = self.cell(guard) else { return 0 };
        let [rows, cols] = &self.lines;
        let others = rows[..self.status.placed].iter().zip(cols);
        self.status.work += self.status.placed as u64;
        others
            .filter(|&(&row, &col)| clash(self.guard, cell, Cell::new(row.into(), col.into())))
            .count()
    }

    /// The conflicts of two guards. One between them counts twice, but a swap leaves it as it is.
    fn conflicts_of_pair(&mut self, first: usize, second: usize) -> usize {
        self.conflicts_of(first) + self.conflicts_of(second)
    }

    fn draw_troubled_guard(&mut self) -> usize {
        for _ in 1..DRAWS {
            let guard = self.random.below(self.status.placed);
            if self.conflicts_of(guard) > 0 {
                return guard;
            }
        }
        self.random.below(self.status.placed)
    }
}

/// Whether two guards that share no row or column see each other.
#[inline(always)]
fn clash(guard: Guard, first: Cell, second: Cell) -> bool {
    let (down, across) = (first.row.abs_diff(second.row), first.col.abs_diff(second.col));
    guard != Guard::Rook && down != 0 && down == across
        || guard == Guard::Superqueen && down * across == 2
}

/// e to the power of `-x`, by arithmetic that rounds alike on every platform.
fn decay(x: f64) -> f64 {
    (0..8).fold(1.0 / (1.0 + x / 256.0), |value, _| value * value)
}

impl Search for Anneal {
    fn step(&mut self) {
        self.status.steps += 1;
        if self.status.conflicts == 0 {
            let (action, ended, solutions) = (Action::Solved, true, 1);
            self.status =
                Status { action, ended, solutions, cell: None, other: None, ..self.status };
            return;
        }
        let has_spare_rows = self.lines[0].len() > self.status.placed;
        let axis = if has_spare_rows { self.random.below(2) } else { 1 };
        let first = self.draw_troubled_guard();
        let count = self.lines[axis].len();
        let second = (first + 1 + self.random.below(count - 1)) % count;

        let before = self.conflicts_of_pair(first, second);
        self.lines[axis].swap(first, second);
        let after = self.conflicts_of_pair(first, second);
        let chance = decay(after.saturating_sub(before) as f64 / self.status.temperature);
        if f64::from(self.random.next_u32()) <= chance * f64::from(u32::MAX) {
            self.status.conflicts = self.status.conflicts + after - before;
            self.status.action = if after > before { Action::Worsened } else { Action::Improved };
        } else {
            self.lines[axis].swap(first, second);
            self.status.action = Action::Rejected;
        }

        (self.status.cell, self.status.other) = (self.cell(first), self.cell(second));
        self.status.temperature *= 1.0 - 1.0 / (COOLING_STEPS * self.status.placed as f64);
        if self.status.temperature < COLD {
            self.status.temperature = HOT;
            self.status.restarts += 1;
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn guards(&self) -> Vec<Cell> {
        (0..self.status.placed).filter_map(|guard| self.cell(guard)).collect()
    }

    fn checkpoint(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
