//! A replayed guard lesson as a trace.

use super::lesson::Action;
use super::replay::{Replay, State};
use crate::Cell;
use crate::document::{Case, Grain, Moment};
use crate::lesson::{CodeLine, Counter, Placing, Plot, Solutions, Still, Trace, Tree};
use crate::message::{Message, say};

/// A lesson's work in about a millisecond.
const SLICE: u64 = 100_000;

impl Trace for Replay {
    fn advance(&mut self) {
        self.record(SLICE);
    }

    fn is_complete(&self) -> bool {
        self.is_recorded()
    }

    fn last_step(&self, _: Grain) -> u64 {
        self.outcome().steps
    }

    fn locate(&self, moment: Moment, _: Grain) -> Option<u64> {
        let Moment::Case(case, time) = moment else { return None };
        self.step_of(case, time)
    }

    fn solutions(&self) -> Option<Solutions> {
        let outcome = self.outcome();
        self.lesson
            .counts()
            .then_some(Solutions { count: outcome.solutions, is_all: outcome.ended })
    }

    fn still(&self, step: u64, _: Grain) -> Box<dyn Still + '_> {
        Box::new(LessonStep { replay: self, state: self.state(step) })
    }
}

struct LessonStep<'a> {
    replay: &'a Replay,
    state: State,
}

impl LessonStep<'_> {
    fn is_stalled(&self) -> bool {
        let (replay, status) = (self.replay, self.state.status);
        !status.ended && replay.is_complete() && status.steps == replay.outcome().steps
    }

    /// Says so where one guard to a row is not enough.
    fn remark(&self, is_solved: bool) -> Option<Message> {
        let task = &self.replay.task;
        if task.target > task.rows && (is_solved || self.state.status.did(Action::Began)) {
            return Some(say!("placing.needs-two"));
        }
        (is_solved && self.state.shares_row).then(|| say!("placing.has-two"))
    }
}

impl Still for LessonStep<'_> {
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        (Some(self.state.status.action.case()), self.state.status.cell)
    }

    fn names(&self) -> Vec<Moment> {
        let State { status, time, .. } = self.state;
        (time > 0).then(|| Moment::Case(status.action.case(), time)).into_iter().collect()
    }

    fn narration(&self) -> Option<Message> {
        let (Replay { lesson, task, .. }, status) = (self.replay, &self.state.status);
        Some(match status.action {
            Action::Solved if status.ended => lesson.tell_solved(status),
            Action::Began => {
                say!("placing.task", count = task.target, rows = task.rows, cols = task.cols)
            }
            _ => lesson.tell(status, self.replay.line(), self.is_stalled()),
        })
    }

    fn work(&self) -> Message {
        say!("pane.steps", steps = self.state.status.steps)
    }

    fn code(&self) -> Vec<CodeLine> {
        self.replay.lesson.code(&self.state.status, self.replay.line())
    }

    fn counters(&self) -> Vec<Counter> {
        self.replay.lesson.counters(&self.state.status)
    }

    fn plot(&self) -> Option<Plot> {
        let (replay, target) = (self.replay, self.replay.task.target);
        let (samples, cools) = (replay.samples(), replay.lesson.cools());
        let time = |steps: u64| steps as f64 / replay.outcome().steps.max(1) as f64;
        let most = samples.iter().fold(1, |most, sample| most.max(sample.conflicts));
        let samples = samples.iter().map(|sample| match cools {
            true => (time(sample.steps), sample.conflicts as f64 / most as f64, sample.temperature),
            false => (time(sample.steps), sample.placed as f64 / target.max(1) as f64, 1.0),
        });
        Some(Plot {
            legend: if cools { say!("panel.heat-plot") } else { say!("panel.guard-plot", target) },
            samples: samples.collect(),
            now: time(self.state.status.steps),
        })
    }

    fn tree(&self) -> Option<Tree> {
        self.state.tree.clone()
    }

    fn placing(&self) -> Option<Placing> {
        let status = self.state.status;
        let solved = matches!(status.action, Action::Solved | Action::Exhausted);
        Some(Placing {
            guards: self.state.guards.clone(),
            touched: status
                .cell
                .into_iter()
                .chain(status.other)
                .chain(self.state.skipped.clone())
                .collect(),
            conflicts: status.conflicts,
            covered: self.state.covered.clone(),
            solved,
            solutions: status.solutions,
            remark: self.remark(solved),
            stalled: self.is_stalled(),
        })
    }
}
