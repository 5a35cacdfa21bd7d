//! A replayed route lesson as a trace.

use super::lesson::{Cue, Look};
use super::memory::Remembers;
use super::replay::{Replay, State};
use crate::document::{Case, Grain, Moment};
use crate::lesson::{CodeLine, Counter, Queue, Ray, Reach, Still, Trace, counter};
use crate::message::{Message, say};
use crate::{Cell, Movement};
use std::rc::Rc;

/// The cells that a lesson touches in about a millisecond.
const SLICE: u64 = 150_000;
/// The entries shown from each end of a queue.
const QUEUE_ENDS: usize = 12;
/// How many of a run's harmful rays are known by their count.
const MOST_NAMED_WRONG: u64 = 10;

pub struct LessonTrace {
    pub replay: Replay,
    pub movement: Movement,
    /// The true ones, by which a ray is known to do harm.
    pub distances: Rc<Vec<i32>>,
}

impl Trace for LessonTrace {
    fn advance(&mut self) {
        self.replay.advance(SLICE);
    }

    fn is_complete(&self) -> bool {
        self.replay.is_complete()
    }

    fn last_step(&self, grain: Grain) -> u64 {
        self.replay.last_step(grain)
    }

    fn locate(&self, moment: Moment, grain: Grain) -> Option<u64> {
        // Whether a ray did harm is known only at the end.
        self.is_complete().then(|| self.replay.locate(moment, grain, &self.distances))?
    }

    fn still(&self, step: u64, grain: Grain) -> Box<dyn Still + '_> {
        let state = self.replay.state(grain, step, &self.distances);
        Box::new(LessonStep { trace: self, state, step, grain })
    }
}

struct LessonStep<'a> {
    trace: &'a LessonTrace,
    state: State,
    step: u64,
    grain: Grain,
}

impl LessonStep<'_> {
    fn remembers(&self) -> Remembers {
        self.trace.replay.lesson.remembers()
    }

    /// The one ray that the step is about. Among all of a cell's rays, it is one that does harm.
    fn ray(&self) -> Option<&Ray> {
        match self.grain {
            Grain::Level => None,
            Grain::Ray => self.state.rays.iter().find(|ray| ray.case == Case::Wrong),
            Grain::Cell => self.state.rays.last(),
        }
    }
}

impl Still for LessonStep<'_> {
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        let cell = match (self.grain, self.ray()) {
            (Grain::Level, _) => None,
            (Grain::Cell, Some(&Ray { end: (row, col), .. })) => {
                row.try_into().ok().zip(col.try_into().ok()).map(|(row, col)| Cell::new(row, col))
            }
            _ => self.state.current,
        };
        let whole = if self.grain == Grain::Level { Case::Level } else { Case::Dequeue };
        (Some(self.ray().map_or(whole, |ray| ray.case)), cell)
    }

    fn names(&self) -> Vec<Moment> {
        if self.grain == Grain::Level {
            return Vec::new();
        }
        let (case, cell) = self.event();
        let case = case.unwrap_or(Case::Dequeue);
        let harms = if case == Case::Wrong { MOST_NAMED_WRONG } else { 0 };
        let mut names: Vec<_> = (1..=harms).map(|time| Moment::Case(case, time)).collect();
        names.extend(cell.map(if case == Case::New { Moment::Reach } else { Moment::Dequeue }));
        for case in [case, Case::Seen, Case::Swept] {
            let time = self.state.cursor.times(case);
            names.extend((time > 0).then_some(Moment::Case(case, time)));
        }
        names
    }

    fn narration(&self) -> Option<Message> {
        let (cell, cursor) = (self.state.current?, &self.state.cursor);
        let (moves, waiting) = (cursor.moves, cursor.queue_length());
        Some(match (self.ray(), self.grain, self.remembers()) {
            (Some(ray), ..) => self.trace.replay.lesson.tell(Look {
                case: ray.case,
                cell: Cell::new(ray.end.0 as usize, ray.end.1 as usize),
                step: ray.step,
                moves,
                movement: self.trace.movement,
            }),
            (_, Grain::Level, Remembers::States) => {
                say!("step.states-level", moves = self.step - 1, states = waiting)
            }
            (_, Grain::Level, _) => return None,
            (_, Grain::Ray, Remembers::States) => say!("step.state-expanded", cell, moves, waiting),
            (_, Grain::Ray, Remembers::Stack) => say!("step.pop-expanded", cell, moves, waiting),
            (_, Grain::Ray, _) => say!("step.expanded", cell, moves, waiting),
            (_, Grain::Cell, Remembers::States) => say!("step.state-dequeued", cell, moves),
            (_, Grain::Cell, Remembers::Stack) => say!("step.popped", cell, moves),
            (_, Grain::Cell, _) => say!("step.dequeued", cell, moves),
        })
    }

    fn work(&self) -> Message {
        say!("pane.looks", looks = self.state.cursor.touched())
    }

    fn code(&self) -> Vec<CodeLine> {
        let cue = match self.ray() {
            _ if self.step == 0 => Cue::Begin,
            _ if self.trace.is_complete() && self.step == self.trace.last_step(self.grain) => {
                Cue::End
            }
            Some(ray) => Cue::At(ray.case),
            None if self.grain == Grain::Cell => Cue::At(Case::Dequeue),
            None => Cue::Sweep,
        };
        self.trace.replay.lesson.code(self.trace.movement, cue)
    }

    fn counters(&self) -> Vec<Counter> {
        let cursor = &self.state.cursor;
        vec![
            counter(say!("counter.reached"), cursor.reached as u64),
            counter(say!("counter.touched"), cursor.touched()),
            counter(say!("counter.pushes"), cursor.pushes),
        ]
    }

    fn queue(&self) -> Option<Queue> {
        let (cursor, length) = (&self.state.cursor, self.state.cursor.queue_length());
        let title = match self.remembers() {
            Remembers::States => say!("panel.deque", length),
            Remembers::Stack => say!("panel.stack", length),
            _ => say!("panel.queue", length),
        };
        let front = length.min(QUEUE_ENDS);
        let mut places = (0..front).chain(length.saturating_sub(QUEUE_ENDS).max(front)..length);
        let entries = self.trace.replay.waiting(cursor, &mut places);
        Some(Queue { title, length, entries, is_stack: self.remembers() == Remembers::Stack })
    }

    #[inline(always)]
    fn reach(&self, cell: Cell) -> Option<Reach> {
        self.trace.replay.reach(&self.state.cursor, cell)
    }

    fn parent(&self, cell: Cell) -> Option<Cell> {
        self.trace.replay.parent(&self.state.cursor, cell)
    }

    fn claims_shortest(&self) -> bool {
        !matches!(self.remembers(), Remembers::States | Remembers::Stack)
    }

    fn flags(&self, cell: Cell) -> Option<u8> {
        let keeps_flags = matches!(self.remembers(), Remembers::Flags | Remembers::States);
        keeps_flags.then(|| self.trace.replay.flags(&self.state.cursor, cell))
    }

    fn rays(&self) -> Option<(Cell, &[Ray])> {
        Some((self.state.current.filter(|_| self.grain != Grain::Level)?, &self.state.rays))
    }
}
