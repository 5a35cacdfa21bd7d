//! Backtracking, one row at a time. Where walls split a row, each stretch of it has its own turn.

use super::floor::{Floor, Stretch};
use super::lesson::{Action, MAX_STEPS, Search, Status};
use crate::Cell;
use crate::lesson::{Node, Tree};
use crate::random::Random;
use std::rc::Rc;

/// A restart comes after this many tries for each row of the room.
const PATIENCE: u64 = 10;
/// A count makes this many steps in a room of up to `COUNTED_SIDE`, and fewer in a longer one.
const MAX_COUNTING_STEPS: u64 = 3_000_000;
const COUNTED_SIDE: u64 = 20;
/// The most levels of the tree that are shown, and the most siblings with short names and long.
const TREE_LEVELS: usize = 10;
const SIBLINGS: [usize; 2] = [10, 7];

#[derive(Clone, Copy)]
pub struct Habits {
    pub shuffles: bool,
    pub restarts: bool,
    pub counts: bool,
}

/// A guard's cell, or none for a row that stays empty.
#[derive(Clone, Copy)]
struct Choice {
    cell: Option<Cell>,
    step: u64,
    solutions_before: u64,
}

/// A row that the search has come to.
#[derive(Clone, Copy)]
struct Level {
    /// Seeds the shuffle of its free cells.
    order: u32,
    /// Where its choices begin in `tried`, and how many it has in all.
    first: usize,
    choices: usize,
}

#[derive(Clone)]
pub struct RowSearch {
    floor: Rc<Floor>,
    habits: Habits,
    random: Random,
    /// The rows that are decided, and the one below them.
    decided: Vec<Level>,
    level: Level,
    /// The choices that those rows have made, row after row. A decided row's last one stands.
    tried: Vec<Choice>,
    taken_lines: Vec<bool>,
    /// The steps that placed, skipped, lifted or restarted.
    tries: u64,
    last_solution: Vec<Cell>,
    status: Status,
}

impl RowSearch {
    pub fn new(floor: Rc<Floor>, habits: Habits, seed: u32) -> Self {
        let mut random = Random::new(seed.into());
        let mut search = Self {
            habits,
            level: Level { order: random.next_u32(), first: 0, choices: 0 },
            random,
            decided: Vec::new(),
            tried: Vec::new(),
            taken_lines: vec![false; floor.line_count],
            tries: 0,
            last_solution: Vec::new(),
            status: Status { seed, ..Status::default() },
            floor: floor.clone(),
        };
        floor.pins.iter().for_each(|&pin| search.mark(pin, true));
        search
    }

    pub fn is_full(&self) -> bool {
        self.status.placed >= self.floor.target
    }

    /// Makes the next choice in the present row. False, with nothing changed, if it has none.
    pub fn go_forward(&mut self) -> bool {
        let mut free = self.free_cells();
        if self.habits.shuffles {
            Random::new(self.level.order.into()).shuffle(&mut free);
        }
        let rows_left = self.floor.stretches.len() - self.decided.len();
        let can_spare_row = rows_left > self.floor.target - self.status.placed;
        let (made, choices) =
            (self.tried.len() - self.level.first, free.len() + usize::from(can_spare_row));
        if made == choices {
            return false;
        }
        let cell = free.get(made).copied();
        let Status { steps: step, solutions: solutions_before, .. } = self.status;
        self.tried.push(Choice { cell, step, solutions_before });
        self.decided.push(Level { choices, ..self.level });
        self.enter_row();
        cell.into_iter().for_each(|cell| self.mark(cell, true));
        self.status.cell = cell;
        self.status.action = if cell.is_some() { Action::Placed } else { Action::Skipped };
        true
    }

    fn enter_row(&mut self) {
        self.level = Level { order: self.random.next_u32(), first: self.tried.len(), choices: 0 };
    }

    /// Lifts the latest guard, if there is one. To stay empty is a row's last choice.
    fn go_back(&mut self) -> Option<Cell> {
        loop {
            let above = self.decided.pop()?;
            self.tried.truncate(self.level.first);
            self.level = above;
            if let Some(cell) = self.tried.last()?.cell {
                self.mark(cell, false);
                return Some(cell);
            }
        }
    }

    fn backtrack(&mut self) {
        self.status.cell = self.go_back();
        if self.status.cell.is_some() {
            self.status.backtracks += 1;
            self.status.action = Action::Backtracked;
        } else {
            self.status.placed = self.last_solution.len();
            (self.status.action, self.status.ended) = (Action::Exhausted, true);
        }
    }

    fn restart(&mut self) {
        while self.go_back().is_some() {}
        self.tried.clear();
        self.enter_row();
        self.status.restarts += 1;
        self.status.action = Action::Restarted;
    }

    /// Where each row's choices end in `tried`, from the top row to the last that is decided.
    fn ends(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.decided.iter().chain([&self.level]).map(|level| level.first).filter(|&end| end > 0)
    }

    /// The guards that the search has placed, from the top.
    fn standing(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.ends().filter_map(|end| self.tried[end - 1].cell)
    }

    fn free_cells(&mut self) -> Vec<Cell> {
        let (floor, Stretch { row, cols }) =
            (&self.floor, &self.floor.stretches[self.decided.len()]);
        self.status.work += cols.len() as u64;
        let near: Vec<_> =
            self.standing().rev().take_while(|guard| guard.row + 2 >= *row).collect();
        let mut free = Vec::new();
        for col in cols.clone() {
            let cell = Cell::new(*row, col);
            let [_, down, falling, rising] = floor.lines(cell);
            let in_line =
                self.taken_lines[down] | self.taken_lines[falling] | self.taken_lines[rising];
            if !in_line
                && !floor.is_near_pin(cell)
                && !near.iter().any(|&guard| floor.leaps(guard, cell))
            {
                free.push(cell);
            }
        }
        free
    }

    fn mark(&mut self, guard: Cell, taken: bool) {
        for line in self.floor.lines(guard) {
            self.taken_lines[line] = taken;
        }
        self.status.placed = if taken { self.status.placed + 1 } else { self.status.placed - 1 };
    }

    fn nodes(&self, depth: usize, level: &Level, end: usize) -> Vec<Node> {
        let most = SIBLINGS[usize::from(self.floor.cols > 10)];
        let first = level.first.max(end.saturating_sub(most));
        let node = |at: usize| {
            let Choice { cell, step, solutions_before } = self.tried[at];
            let next = self.tried[..end].get(at + 1);
            let stands = next.is_none() && depth < self.decided.len();
            let is_leaf = depth + 1 == self.decided.len()
                && matches!(self.status.action, Action::Stuck | Action::Solved);
            Node {
                cell,
                step,
                across: ((at - first) as f64 + 0.5) / level.choices.min(most) as f64,
                stands,
                spent: !stands || is_leaf,
                solutions: next.map_or(self.status.solutions, |it| it.solutions_before)
                    - solutions_before,
            }
        };
        (first..end).map(node).collect()
    }
}

impl Search for RowSearch {
    fn step(&mut self) {
        self.status.steps += 1;
        self.status.cell = None;
        let before = self.status.action;
        if self.is_full() && before != Action::Solved {
            self.last_solution = self.guards();
            self.status.solutions += 1;
            (self.status.action, self.status.ended) = (Action::Solved, !self.habits.counts);
            return;
        }
        let patience = PATIENCE * self.floor.stretches.len() as u64;
        if self.habits.restarts && (self.tries + 1).is_multiple_of(patience) {
            self.restart();
        } else if matches!(before, Action::Stuck | Action::Solved) {
            self.backtrack();
        } else if !self.go_forward() {
            if self.tried.len() == self.level.first {
                self.status.action = Action::Stuck;
                return;
            }
            self.backtrack();
        }
        self.tries += 1;
    }

    fn status(&self) -> Status {
        self.status
    }

    /// A count ends with its last solution on the board.
    fn guards(&self) -> Vec<Cell> {
        if self.status.action == Action::Exhausted {
            return self.last_solution.clone();
        }
        self.floor.pins.iter().copied().chain(self.standing()).collect()
    }

    fn checkpoint(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }

    fn row(&self) -> Vec<Cell> {
        let is_past = self.status.action == Action::Skipped;
        let Stretch { row, cols } =
            &self.floor.stretches[self.decided.len() - usize::from(is_past)];
        cols.clone().map(|col| Cell::new(*row, col)).collect()
    }

    fn tree(&self) -> Option<Tree> {
        let depth = self.decided.len() + usize::from(self.tried.len() > self.level.first);
        let above = depth.saturating_sub(TREE_LEVELS);
        let level = |depth: usize| self.decided.get(depth).unwrap_or(&self.level);
        let levels = (above..depth).map(|depth| {
            let end =
                if depth < self.decided.len() { level(depth + 1).first } else { self.tried.len() };
            self.nodes(depth, level(depth), end)
        });
        Some(Tree {
            height: self.floor.stretches.len().min(TREE_LEVELS),
            above,
            levels: levels.collect(),
        })
    }

    fn is_capped(&self) -> bool {
        let counting = MAX_COUNTING_STEPS * COUNTED_SIDE
            / COUNTED_SIDE.max(self.floor.rows.max(self.floor.cols) as u64);
        self.status.steps >= if self.habits.counts { counting } else { MAX_STEPS }
    }
}
