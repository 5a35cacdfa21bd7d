//! A replayed guard lesson as a trace.

use super::lesson::{Action, Task};
use super::replay::{Replay, State};
use crate::Cell;
use crate::document::{Case, Grain, Moment};
use crate::lesson::{CodeLine, Counter, Placing, Plot, Still, Trace};
use crate::message::{Message, say};

/// A lesson's work in about a millisecond.
const SLICE: u64 = 150_000;

pub struct LessonTrace {
    pub replay: Replay,
    pub task: Task,
    /// The room's top left cell.
    pub corner: Cell,
}

impl Trace for LessonTrace {
    fn advance(&mut self) {
        self.replay.advance(SLICE);
    }

    fn is_complete(&self) -> bool {
        self.replay.is_complete()
    }

    /// A lesson that is solved from the outset still needs a step to be seen at.
    fn last_step(&self, _: Grain) -> u64 {
        self.replay.outcome().steps.max(1)
    }

    fn locate(&self, moment: Moment, _: Grain) -> Option<u64> {
        let Moment::Case(case, time) = moment else { return None };
        self.replay.locate(case, time)
    }

    fn still(&self, step: u64, _: Grain) -> Box<dyn Still + '_> {
        Box::new(LessonStep { trace: self, state: self.replay.state(step) })
    }
}

struct LessonStep<'a> {
    trace: &'a LessonTrace,
    state: State,
}

impl LessonStep<'_> {
    fn on_board(&self, Cell { row, col }: Cell) -> Cell {
        Cell::new(self.trace.corner.row + row, self.trace.corner.col + col)
    }

    fn is_stalled(&self) -> bool {
        let (replay, status) = (&self.trace.replay, self.state.status);
        !status.solved && replay.is_complete() && status.steps == replay.outcome().steps
    }
}

impl Still for LessonStep<'_> {
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        let status = self.state.status;
        (status.action.case(), status.cell.map(|cell| self.on_board(cell)))
    }

    fn names(&self) -> Vec<Moment> {
        self.state.case.iter().map(|&(case, time)| Moment::Case(case, time)).collect()
    }

    fn narration(&self) -> Option<Message> {
        let (LessonTrace { replay, task, .. }, mut status) = (self.trace, self.state.status);
        status.cell = self.event().1;
        Some(match status.action {
            _ if status.solved => replay.lesson.tell_solved(&status),
            Action::Began => {
                say!("placing.task", count = task.target, rows = task.rows, cols = task.cols)
            }
            _ => replay.lesson.tell(&status, replay.line(), self.is_stalled()),
        })
    }

    fn work(&self) -> Message {
        say!("pane.steps", steps = self.state.status.steps)
    }

    fn code(&self) -> Vec<CodeLine> {
        self.trace.replay.lesson.code(&self.state.status, self.trace.replay.line())
    }

    fn counters(&self) -> Vec<Counter> {
        self.trace.replay.lesson.counters(&self.state.status)
    }

    fn plot(&self) -> Option<Plot> {
        let (replay, target) = (&self.trace.replay, self.trace.task.target);
        let (samples, cools) = (replay.samples(), replay.lesson.cools());
        let time = |steps: u64| steps as f64 / replay.outcome().steps.max(1) as f64;
        let most = samples.iter().fold(1, |most, sample| most.max(sample.conflicts));
        let samples = samples.iter().map(|sample| match cools {
            true => (time(sample.steps), sample.conflicts as f64 / most as f64, sample.temperature),
            false => (time(sample.steps), sample.placed as f64 / target as f64, 1.0),
        });
        Some(Plot {
            legend: if cools { say!("panel.heat-plot") } else { say!("panel.guard-plot", target) },
            samples: samples.collect(),
            now: time(self.state.status.steps),
        })
    }

    fn placing(&self) -> Option<Placing> {
        let status = self.state.status;
        let is_about_cells = !status.solved && status.action != Action::Skipped;
        let touched = status.cell.into_iter().chain(status.other).filter(|_| is_about_cells);
        Some(Placing {
            guards: self.state.guards.iter().map(|&cell| self.on_board(cell)).collect(),
            touched: touched.map(|cell| self.on_board(cell)).collect(),
            conflicts: status.conflicts,
            solved: status.solved,
            stalled: self.is_stalled(),
        })
    }
}
