//! Tries one seed after another until the shuffled search meets no dead end, then replays it.

use super::backtrack::Backtrack;
use super::{Action, Method, Search, Status, Task};
use crate::Cell;

const MAX_SEEDS: u64 = 20_000;
/// In a large room each seed is dear, so fewer are tried.
const MAX_WORK: u64 = 300_000_000;

#[derive(Clone)]
pub struct GoodSeed {
    task: Task,
    next_seed: u32,
    /// The latest failure at its dead end, or the replay.
    run: Backtrack,
    found: bool,
    status: Status,
}

impl GoodSeed {
    pub fn new(task: Task, seed: u32) -> Self {
        let run = Backtrack::new(task, Method::Shuffle, seed);
        Self { task, next_seed: seed, status: run.status(), run, found: false }
    }

    fn try_next_seed(&mut self) {
        let fresh = Backtrack::new(self.task, Method::Shuffle, self.next_seed);
        self.next_seed = self.next_seed.wrapping_add(1);
        self.run = fresh.clone();
        while !self.run.status().solved && self.run.go_forward() {}
        self.status.work += self.run.status().work;
        self.found = self.run.status().solved;
        if self.found {
            self.run = fresh;
        } else {
            self.status.restarts += 1;
        }
    }
}

impl Search for GoodSeed {
    fn step(&mut self) {
        let (action, cell) = if self.found {
            self.run.step();
            (self.run.status().action, self.run.status().cell)
        } else {
            self.try_next_seed();
            (if self.found { Action::SeedFound } else { Action::SeedFailed }, None)
        };
        let Status { steps, restarts, work, .. } = self.status;
        self.status =
            Status { action, cell, steps: steps + 1, restarts, work, ..self.run.status() };
    }

    fn status(&self) -> Status {
        self.status
    }

    fn guards(&self) -> Vec<Cell> {
        self.run.guards()
    }

    fn checkpoint(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }

    fn is_capped(&self) -> bool {
        !self.found && (self.status.restarts >= MAX_SEEDS || self.status.work >= MAX_WORK)
    }
}
