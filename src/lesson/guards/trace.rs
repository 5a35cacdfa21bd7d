use super::anneal::Anneal;
use super::backtrack::Backtrack;
use super::good_seed::GoodSeed;
use super::{Method, Search, Status, Task};
use crate::Cell;

/// The work between two checkpoints, and so about the most that a seek replays.
const CHECKPOINT_GAP: u64 = 1 << 20;
/// The plot keeps between half this many samples and this many.
const MAX_SAMPLES: usize = 256;

/// One run of a search. It is recorded in slices, and shows any step recorded so far.
pub struct Trace {
    turned: bool,
    recorded: Box<dyn Search>,
    checkpoints: Vec<Box<dyn Search>>,
    shown: Box<dyn Search>,
    samples: Vec<Status>,
    sample_gap: u64,
}

impl Trace {
    pub fn new(room: Task, method: Method, seed: u32) -> Self {
        let turned = room.rows > room.cols;
        let task = if turned { Task { rows: room.cols, cols: room.rows, ..room } } else { room };
        let search: Box<dyn Search> = match method {
            Method::GoodSeed => Box::new(GoodSeed::new(task, seed)),
            Method::Anneal => Box::new(Anneal::new(task, seed)),
            _ => Box::new(Backtrack::new(task, method, seed)),
        };
        Self {
            turned,
            checkpoints: vec![search.checkpoint()],
            shown: search.checkpoint(),
            samples: vec![search.status()],
            sample_gap: 1,
            recorded: search,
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
        self.outcome().solved || self.recorded.is_capped()
    }

    /// The status at the last step recorded so far.
    pub fn outcome(&self) -> Status {
        self.recorded.status()
    }

    /// Evenly spaced steps of the run.
    pub fn samples(&self) -> &[Status] {
        &self.samples
    }

    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.outcome().steps);
        let after = self.checkpoints.partition_point(|search| search.status().steps <= step);
        let nearest = &self.checkpoints[after - 1];
        if !(nearest.status().steps..=step).contains(&self.shown.status().steps) {
            self.shown = nearest.checkpoint();
        }
        while self.shown.status().steps < step {
            self.shown.step();
        }
    }

    /// The status at the step shown, with cells counted from the room's top left.
    pub fn status(&self) -> Status {
        let status = self.shown.status();
        let upright = |cell: Option<Cell>| cell.map(|cell| self.upright(cell));
        Status { cell: upright(status.cell), other: upright(status.other), ..status }
    }

    pub fn guards(&self) -> Vec<Cell> {
        let mut guards = self.shown.guards();
        guards.iter_mut().for_each(|guard| *guard = self.upright(*guard));
        guards
    }

    fn upright(&self, cell: Cell) -> Cell {
        if self.turned { Cell::new(cell.col, cell.row) } else { cell }
    }
}
