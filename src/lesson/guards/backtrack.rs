//! Backtracking, one row at a time: columns in order, shuffled, or shuffled with restarts.

use super::lesson::{Action, Lesson, Search, Status, Task};
use crate::Cell;
use crate::lesson::{CodeLine, Counter, counter, line};
use crate::message::{Message, say};
use crate::random::Random;

/// A restart comes after this many steps for each row of the room.
const PATIENCE: u64 = 10;

#[derive(Clone, Copy)]
pub struct Backtracking {
    shuffles: bool,
    restarts: bool,
}

impl Backtracking {
    pub const IN_ORDER: Self = Self { shuffles: false, restarts: false };
    pub const SHUFFLED: Self = Self { shuffles: true, restarts: false };
    pub const RESTARTING: Self = Self { shuffles: true, restarts: true };
}

impl Lesson for Backtracking {
    fn begin(&self, task: Task, seed: u32) -> Box<dyn Search> {
        Box::new(Backtrack::new(task, *self, seed))
    }

    fn code(&self, now: &Status, along: &str) -> Vec<CodeLine> {
        let tries =
            if self.shuffles { say!("code.try-shuffled") } else { say!("code.try-in-order") };
        let mut lines = vec![
            line(0, say!("code.first-line", line = along), now.did(Action::Began)),
            line(0, tries, now.did(Action::Placed)),
            line(1, say!("code.place", line = along), now.did(Action::Placed)),
            line(0, say!("code.skip-line", line = along), now.did(Action::Skipped)),
            line(0, say!("code.undo-line", line = along), now.did(Action::Backtracked)),
        ];
        if self.restarts {
            lines.push(line(0, say!("code.restart"), now.did(Action::Restarted)));
        }
        lines.push(line(0, say!("code.until-placed"), now.solved));
        lines
    }

    fn tell(&self, now: &Status, line: &str, capped: bool) -> Message {
        match (now.action, now.cell) {
            _ if capped => say!("placing.stalled", steps = now.steps),
            (Action::Placed, Some(cell)) => say!("placing.placed", cell, guard = now.placed),
            (Action::Skipped, _) => say!("placing.skipped", line),
            (Action::Backtracked, _) => say!("placing.backtracked", line),
            _ => say!("placing.restarted"),
        }
    }

    fn counters(&self, now: &Status) -> Vec<Counter> {
        let mut counters = vec![
            counter(say!("counter.steps"), now.steps),
            counter(say!("counter.guards"), now.placed as u64),
            counter(say!("counter.backtracks"), now.backtracks),
        ];
        if self.restarts {
            counters.push(counter(say!("counter.restarts"), now.restarts));
        }
        counters
    }
}

/// Where a row stands in its list of free columns. `order` seeds that list's shuffle.
#[derive(Clone, Copy, Default)]
struct Attempt {
    order: u32,
    tried: usize,
}

#[derive(Clone)]
pub struct Backtrack {
    task: Task,
    method: Backtracking,
    random: Random,
    /// For each decided row, its attempt and its guard's column.
    decided: Vec<(Attempt, Option<usize>)>,
    attempt: Attempt,
    /// The columns, then the falling diagonals, then the rising ones.
    taken_lines: Vec<bool>,
    status: Status,
}

impl Backtrack {
    pub fn new(task: Task, method: Backtracking, seed: u32) -> Self {
        let mut random = Random::new(seed.into());
        Self {
            task,
            method,
            attempt: Attempt { order: random.next_u32(), tried: 0 },
            random,
            decided: Vec::new(),
            taken_lines: vec![false; 3 * task.cols + 2 * task.rows],
            status: Status { seed, ..Status::default() },
        }
    }

    /// Decides the next row. False, with nothing changed, at a dead end.
    pub fn go_forward(&mut self) -> bool {
        let row = self.decided.len();
        let mut free = self.free_columns(row);
        self.status.work += self.task.cols as u64;
        if self.method.shuffles {
            Random::new(self.attempt.order.into()).shuffle(&mut free);
        }
        let column = free.get(self.attempt.tried).copied();
        let can_spare_row = self.task.rows - row > self.task.target - self.status.placed;
        if column.is_none() && !(self.attempt.tried == free.len() && can_spare_row) {
            return false;
        }
        self.decided.push((self.attempt, column));
        self.attempt = Attempt { order: self.random.next_u32(), tried: 0 };
        self.mark(row, column, true);
        self.status.action = if column.is_some() { Action::Placed } else { Action::Skipped };
        self.status.solved = self.status.placed == self.task.target;
        true
    }

    fn go_back(&mut self) {
        if let Some((attempt, column)) = self.decided.pop() {
            self.attempt = Attempt { tried: attempt.tried + 1, ..attempt };
            self.mark(self.decided.len(), column, false);
        }
    }

    fn free_columns(&self, row: usize) -> Vec<usize> {
        let above = |gap: usize| self.decided.get(row.wrapping_sub(gap)).and_then(|row| row.1);
        let leaps =
            |guard: Option<usize>, col, gap| guard.is_some_and(|at| at.abs_diff(col) == gap);
        let (one_above, two_above) = (above(1), above(2));
        let mut free = Vec::with_capacity(self.task.cols);
        for col in 0..self.task.cols {
            let [column, falling, rising] = self.lines(row, col);
            let in_line =
                self.taken_lines[column] | self.taken_lines[falling] | self.taken_lines[rising];
            if !in_line && !leaps(one_above, col, 2) && !leaps(two_above, col, 1) {
                free.push(col);
            }
        }
        free
    }

    #[inline(always)]
    fn lines(&self, row: usize, col: usize) -> [usize; 3] {
        let Task { rows, cols, .. } = self.task;
        [col, cols + rows + col - row, 2 * cols + rows + row + col]
    }

    fn mark(&mut self, row: usize, column: Option<usize>, taken: bool) {
        self.status.cell = Some(Cell::new(row, column.unwrap_or_default()));
        let Some(col) = column else { return };
        for line in self.lines(row, col) {
            self.taken_lines[line] = taken;
        }
        self.status.placed = if taken { self.status.placed + 1 } else { self.status.placed - 1 };
    }
}

impl Search for Backtrack {
    fn step(&mut self) {
        self.status.steps += 1;
        let patience = PATIENCE * self.task.rows as u64;
        if self.method.restarts && self.status.steps.is_multiple_of(patience) {
            while !self.decided.is_empty() {
                self.go_back();
            }
            self.attempt = Attempt { order: self.random.next_u32(), tried: 0 };
            self.status.restarts += 1;
            (self.status.action, self.status.cell) = (Action::Restarted, None);
        } else if !self.go_forward() {
            self.go_back();
            self.status.backtracks += 1;
            self.status.action = Action::Backtracked;
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn guards(&self) -> Vec<Cell> {
        let mut guards = Vec::new();
        for (row, &(_, column)) in self.decided.iter().enumerate() {
            if let Some(col) = column {
                guards.push(Cell::new(row, col));
            }
        }
        guards
    }

    fn checkpoint(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
