use super::lesson::{Lesson, Search, Status, Task};
use crate::Cell;
use crate::document::{Case, Tally};
use std::cell::RefCell;

/// The work between two checkpoints, and so about the most that a seek replays.
const CHECKPOINT_GAP: u64 = 1 << 20;
/// The plot keeps between half this many samples and this many.
const MAX_SAMPLES: usize = 256;

/// A search at one step, with cells counted from the room's top left.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub status: Status,
    pub guards: Vec<Cell>,
    /// The step's case, and for which time it happens.
    pub case: Option<(Case, u64)>,
}

struct Run {
    search: Box<dyn Search>,
    tally: Tally,
}

impl Run {
    fn step(&mut self) {
        self.search.step();
        if let Some(case) = self.search.status().action.case() {
            self.tally[case as usize] += 1;
        }
    }

    fn steps(&self) -> u64 {
        self.search.status().steps
    }

    fn checkpoint(&self) -> Self {
        Self { search: self.search.checkpoint(), tally: self.tally }
    }
}

/// One run of a search. It is recorded in slices, and shows any step recorded so far.
pub struct Replay {
    pub lesson: &'static dyn Lesson,
    turned: bool,
    recorded: Run,
    checkpoints: Vec<Run>,
    /// Where the last replay ended, so that playing forwards need not begin at a checkpoint.
    latest: RefCell<Run>,
    samples: Vec<Status>,
    sample_gap: u64,
}

impl Replay {
    pub fn new(room: Task, lesson: &'static dyn Lesson, seed: u32) -> Self {
        let turned = room.rows > room.cols;
        let task = if turned { Task { rows: room.cols, cols: room.rows, ..room } } else { room };
        let run = Run { search: lesson.begin(task, seed), tally: Tally::default() };
        Self {
            lesson,
            turned,
            checkpoints: vec![run.checkpoint()],
            latest: run.checkpoint().into(),
            samples: vec![run.search.status()],
            sample_gap: 1,
            recorded: run,
        }
    }

    /// Records about `budget` more work. True when the search is solved or capped.
    pub fn advance(&mut self, budget: u64) -> bool {
        let limit = self.outcome().work.saturating_add(budget);
        while !self.is_complete() && self.outcome().work < limit {
            self.recorded.step();
            let status = self.outcome();
            if status.work / CHECKPOINT_GAP >= self.checkpoints.len() as u64 {
                self.checkpoints.push(self.recorded.checkpoint());
            }
            if status.steps.is_multiple_of(self.sample_gap) {
                self.samples.push(status);
            }
            if self.samples.len() > MAX_SAMPLES {
                self.sample_gap *= 2;
                self.samples.retain(|sample| sample.steps.is_multiple_of(self.sample_gap));
            }
        }
        self.is_complete()
    }

    pub fn is_complete(&self) -> bool {
        self.outcome().solved || self.recorded.search.is_capped()
    }

    /// The status at the last step recorded so far.
    pub fn outcome(&self) -> Status {
        self.recorded.search.status()
    }

    /// Evenly spaced steps of the run.
    pub fn samples(&self) -> &[Status] {
        &self.samples
    }

    /// What the search takes one at a time. A tall room is searched lying down.
    pub fn line(&self) -> &'static str {
        if self.turned { "column" } else { "row" }
    }

    pub fn state(&self, step: u64) -> State {
        let step = step.min(self.outcome().steps);
        let nearest =
            &self.checkpoints[self.checkpoints.partition_point(|run| run.steps() <= step) - 1];
        let mut run = self.latest.borrow_mut();
        if !(nearest.steps()..=step).contains(&run.steps()) {
            *run = nearest.checkpoint();
        }
        while run.steps() < step {
            run.step();
        }
        let upright = |cell: Cell| if self.turned { Cell::new(cell.col, cell.row) } else { cell };
        let status = run.search.status();
        let (cell, other) = (status.cell.map(upright), status.other.map(upright));
        State {
            status: Status { cell, other, ..status },
            guards: run.search.guards().into_iter().map(upright).collect(),
            case: status.action.case().map(|case| (case, run.tally[case as usize])),
        }
    }

    /// The step at which a case happens for the given time, among those recorded so far.
    pub fn locate(&self, case: Case, time: u64) -> Option<u64> {
        let is_before = |run: &Run| run.tally[case as usize] < time;
        if is_before(&self.recorded) {
            return None;
        }
        let mut run =
            self.checkpoints[self.checkpoints.partition_point(is_before) - 1].checkpoint();
        while is_before(&run) {
            run.step();
        }
        Some(run.steps())
    }
}
