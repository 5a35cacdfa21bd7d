use super::floor::{Floor, Task};
use super::lesson::{Action, Lesson, Search, Status};
use crate::Cell;
use crate::document::{Case, Tally};
use crate::lesson::Tree;
use std::cell::RefCell;
use std::rc::Rc;

/// The most work and steps between two checkpoints, and so about the most that a seek replays.
const CHECKPOINT_WORK: u64 = 1 << 20;
const CHECKPOINT_STEPS: u64 = 1 << 13;
/// The plot keeps between half this many samples and this many.
const MAX_SAMPLES: usize = 256;

/// A search at one step, with its cells on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub status: Status,
    pub guards: Vec<Cell>,
    /// For which time the step's case happens.
    pub time: u64,
    /// At a dead end: each cell of the row, and the nearest guard that sees it.
    pub covered: Vec<(Cell, Cell)>,
    /// The row that is left empty.
    pub skipped: Vec<Cell>,
    /// Whether two of the guards stand in one row, with a wall between them.
    pub shares_row: bool,
    pub tree: Option<Tree>,
}

struct Run {
    search: Box<dyn Search>,
    tally: Tally,
}

impl Run {
    fn step(&mut self) {
        self.search.step();
        self.tally[self.search.status().action.case() as usize] += 1;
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
    pub task: Task,
    /// The top left of the room's bounding box.
    pub corner: Cell,
    floor: Rc<Floor>,
    recorded: Run,
    checkpoints: Vec<Run>,
    /// Where the last replay ended, so that playing forwards need not begin at a checkpoint.
    latest: RefCell<Run>,
    samples: Vec<Status>,
    sample_gap: u64,
}

impl Replay {
    pub fn new(task: Task, corner: Cell, lesson: &'static dyn Lesson, seed: u32) -> Self {
        let floor = Rc::new(Floor::of(&task));
        let run = Run { search: lesson.begin(floor.clone(), seed), tally: Tally::default() };
        Self {
            lesson,
            task,
            corner,
            floor,
            checkpoints: vec![run.checkpoint()],
            latest: run.checkpoint().into(),
            samples: vec![run.search.status()],
            sample_gap: 1,
            recorded: run,
        }
    }

    /// Records about `budget` more work. True when the search has ended or is capped.
    pub fn record(&mut self, budget: u64) -> bool {
        let limit = self.outcome().work.saturating_add(budget);
        while !self.is_recorded() && self.outcome().work < limit {
            self.recorded.step();
            let status = self.outcome();
            let due = status.work / CHECKPOINT_WORK + status.steps / CHECKPOINT_STEPS;
            if due >= self.checkpoints.len() as u64 {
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
        self.is_recorded()
    }

    pub fn is_recorded(&self) -> bool {
        self.outcome().ended || self.recorded.search.is_capped()
    }

    /// The status at the last step recorded so far.
    pub fn outcome(&self) -> Status {
        self.recorded.search.status()
    }

    /// Evenly spaced steps of the run.
    pub fn samples(&self) -> &[Status] {
        &self.samples
    }

    /// What the search takes one at a time.
    pub fn line(&self) -> &'static str {
        match self.task.is_turned() {
            true => "column",
            false if self.floor.is_split => "stretch",
            false => "row",
        }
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
        let (search, status) = (&run.search, run.search.status());
        let (mut guards, mut tree) = (search.guards(), search.tree());
        let row_if = |action| if status.action == action { search.row() } else { Vec::new() };
        let skipped = row_if(Action::Skipped).into_iter().map(|cell| self.on_board(cell)).collect();
        let covered = row_if(Action::Stuck).into_iter().filter_map(|cell| {
            let seers = guards.iter().filter(|&&guard| self.floor.sees(guard, cell));
            let nearest = seers.min_by_key(|guard| guard.manhattan(cell))?;
            Some((self.on_board(cell), self.on_board(*nearest)))
        });
        let covered = covered.collect();
        let mut is_taken = vec![false; self.floor.rows];
        let shares_row =
            guards.iter().any(|guard| std::mem::replace(&mut is_taken[guard.row], true));
        let nodes = tree.iter_mut().flat_map(|tree| &mut tree.levels).flatten();
        for cell in nodes.flat_map(|node| &mut node.cell).chain(&mut guards) {
            *cell = self.on_board(*cell);
        }
        let [cell, other] =
            [status.cell, status.other].map(|it| it.map(|cell| self.on_board(cell)));
        let time = run.tally[status.action.case() as usize];
        State {
            status: Status { cell, other, ..status },
            guards,
            time,
            covered,
            skipped,
            shares_row,
            tree,
        }
    }

    fn on_board(&self, cell: Cell) -> Cell {
        let Cell { row, col } = self.task.turn(cell);
        Cell::new(self.corner.row + row, self.corner.col + col)
    }

    /// The step at which a case happens for the given time, among those recorded so far.
    pub fn step_of(&self, case: Case, time: u64) -> Option<u64> {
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
