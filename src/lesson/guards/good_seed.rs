//! Tries one seed after another until the shuffled search meets no dead end, then replays it.

use super::backtrack::Backtracking;
use super::floor::Floor;
use super::lesson::{Action, Lesson, Search, Status};
use super::rows::RowSearch;
use crate::Cell;
use crate::lesson::{CodeLine, Counter, counter, line};
use crate::message::{Message, say};
use std::rc::Rc;

const MAX_SEEDS: u64 = 20_000;
/// In a large room each seed is dear, so fewer are tried.
const MAX_WORK: u64 = 300_000_000;

pub struct SeedHunt;

impl Lesson for SeedHunt {
    fn needs_rectangle(&self) -> bool {
        true
    }

    fn begin(&self, floor: Rc<Floor>, seed: u32) -> Box<dyn Search> {
        Box::new(GoodSeed::new(floor, seed))
    }

    fn code(&self, now: &Status, along: &str) -> Vec<CodeLine> {
        let replays = now.did(Action::Placed) || now.did(Action::Skipped) || now.ended;
        vec![
            line(0, say!("code.each-seed"), now.did(Action::Began)),
            line(1, say!("code.fill-at-random", line = along), false),
            line(1, say!("code.next-seed"), now.did(Action::SeedFailed)),
            line(1, say!("code.keep-seed"), now.did(Action::SeedFound)),
            line(0, say!("code.replay-seed"), replays),
        ]
    }

    fn tell(&self, now: &Status, line: &str, capped: bool) -> Message {
        let seed = &now.seed.to_string()[..];
        match now.action {
            _ if capped => say!("placing.no-seed", seeds = now.restarts),
            Action::SeedFailed => say!("placing.seed-failed", seed, guards = now.placed),
            Action::SeedFound => say!("placing.seed-found", seed),
            _ => Backtracking::SHUFFLED.tell(now, line, false),
        }
    }

    fn tell_solved(&self, now: &Status) -> Message {
        say!("placing.solved-by-seed", seed = &now.seed.to_string()[..], guards = now.placed)
    }

    fn counters(&self, now: &Status) -> Vec<Counter> {
        let mut counters = Backtracking::SHUFFLED.counters(now);
        counters.pop();
        counters.push(counter(say!("counter.seeds-failed"), now.restarts));
        counters
    }
}

#[derive(Clone)]
struct GoodSeed {
    floor: Rc<Floor>,
    next_seed: u32,
    /// The latest failure at its dead end, or the replay.
    run: RowSearch,
    found: bool,
    status: Status,
}

impl GoodSeed {
    pub fn new(floor: Rc<Floor>, seed: u32) -> Self {
        let run = RowSearch::new(floor.clone(), Backtracking::SHUFFLED.0, seed);
        Self { floor, next_seed: seed, status: run.status(), run, found: false }
    }

    fn try_next_seed(&mut self) {
        let fresh = RowSearch::new(self.floor.clone(), Backtracking::SHUFFLED.0, self.next_seed);
        self.next_seed = self.next_seed.wrapping_add(1);
        self.run = fresh.clone();
        while !self.run.is_full() && self.run.go_forward() {}
        self.status.work += self.run.status().work;
        self.found = self.run.is_full();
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
