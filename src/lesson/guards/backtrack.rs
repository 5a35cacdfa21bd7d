//! The lessons of backtracking: in order, counting, shuffled, or shuffled with restarts.

use super::floor::Floor;
use super::lesson::{Action, Lesson, Search, Status};
use super::rows::{Habits, RowSearch};
use crate::lesson::{CodeLine, Counter, counter, line};
use crate::message::{Message, say};
use std::rc::Rc;

pub struct Backtracking(pub Habits);

impl Backtracking {
    pub const IN_ORDER: Self = Self(Habits { shuffles: false, restarts: false, counts: false });
    pub const COUNTING: Self = Self(Habits { counts: true, ..Self::IN_ORDER.0 });
    pub const SHUFFLED: Self = Self(Habits { shuffles: true, ..Self::IN_ORDER.0 });
    pub const RESTARTING: Self = Self(Habits { restarts: true, ..Self::SHUFFLED.0 });
}

impl Lesson for Backtracking {
    fn begin(&self, floor: Rc<Floor>, seed: u32) -> Box<dyn Search> {
        Box::new(RowSearch::new(floor, self.0, seed))
    }

    fn code(&self, now: &Status, along: &str) -> Vec<CodeLine> {
        let tries =
            if self.0.shuffles { say!("code.try-shuffled") } else { say!("code.try-in-order") };
        let mut lines = vec![
            line(0, say!("code.first-line", line = along), now.did(Action::Began)),
            line(0, tries, now.did(Action::Placed)),
            line(1, say!("code.place", line = along), now.did(Action::Placed)),
            line(0, say!("code.skip-line", line = along), now.did(Action::Skipped)),
            line(
                0,
                say!("code.undo-line", line = along),
                now.did(Action::Stuck) || now.did(Action::Backtracked),
            ),
        ];
        if self.0.restarts {
            lines.push(line(0, say!("code.restart"), now.did(Action::Restarted)));
        }
        if self.0.counts {
            lines.push(line(0, say!("code.count"), now.did(Action::Solved)));
        }
        let until =
            if self.0.counts { say!("code.until-tried") } else { say!("code.until-placed") };
        lines.push(line(0, until, now.ended));
        lines
    }

    fn tell(&self, now: &Status, line: &str, capped: bool) -> Message {
        let Status { steps, solutions, placed: guards, .. } = *now;
        match (now.action, now.cell) {
            _ if capped && self.0.counts => say!("placing.cut-short", steps, solutions),
            _ if capped => say!("placing.stalled", steps),
            (Action::Placed, Some(cell)) => say!("placing.placed", cell, guard = guards),
            (Action::Skipped, _) => say!("placing.skipped", line),
            (Action::Stuck, _) => say!("placing.dead-end", line),
            (Action::Backtracked, Some(cell)) => say!("placing.backtracked", line, cell),
            (Action::Solved, _) => say!("placing.solution", solutions, guards),
            (Action::Exhausted, _) => say!("placing.counted", solutions, guards),
            _ => say!("placing.restarted"),
        }
    }

    fn counters(&self, now: &Status) -> Vec<Counter> {
        let mut counters = vec![
            counter(say!("counter.steps"), now.steps),
            counter(say!("counter.placed"), now.placed as u64),
            counter(say!("counter.backtracks"), now.backtracks),
        ];
        if self.0.restarts {
            counters.push(counter(say!("counter.restarts"), now.restarts));
        }
        if self.0.counts {
            counters.push(counter(say!("counter.solutions"), now.solutions));
        }
        counters
    }

    fn counts(&self) -> bool {
        self.0.counts
    }
}
