//! The room that a scene's guard lessons are about, and their runs in it.

use super::plan::Plan;
use crate::document::{Method, Panel};
use crate::guards::{Planner, rectangle};
use crate::lesson::Trace;
use crate::lesson::guards::{Replay, Task, lesson_of};
use crate::{Board, Cell, Guard};

/// A plain rectangle of this many cells is preferred to a larger room of another shape.
const ROOMY: usize = 16;

#[derive(Default)]
pub struct Lessons {
    /// The rooms that all of them can take, in order, and the one that they do.
    pub fit_rooms: Vec<usize>,
    pub room: Option<usize>,
    /// Each pane's method, and its run unless it is the best placement, shown room by room.
    pub runs: Vec<(Method, Option<Replay>)>,
    /// For the why panel: the size of a plain rectangle of superqueens, and its solution.
    pub explained: Option<((usize, usize), rectangle::Solution)>,
    seed: u32,
}

impl Lessons {
    /// `pinned` are the rooms whose pins stand, in order.
    pub fn update(&mut self, board: &Board, plan: &Plan, planner: &Planner, pinned: &[usize]) {
        let (settings, rooms) = (&plan.settings, planner.rooms());
        let is_pinned = |room: usize| pinned.binary_search(&room).is_ok();
        let is_plain = |room: usize| rooms.get(room).is_rectangle() && !is_pinned(room);
        let size = |room: usize| (rooms.get(room).rows(), rooms.get(room).cols());
        let lessons: Vec<_> = plan.methods.iter().filter_map(|&it| lesson_of(it)).collect();
        let explains = settings.panels.contains(&Panel::Why) && settings.guard == Guard::Superqueen;
        let takes_any = !lessons.is_empty() && !lessons.iter().any(|it| it.needs_rectangle());
        let fits = |&room: &usize| {
            let most = match is_plain(room) {
                true if lessons.is_empty() => usize::MAX,
                true => Task::MAX_PLAIN,
                false => usize::from(takes_any) * Task::MAX_IRREGULAR,
            };
            size(room).0 * size(room).1 <= most
        };
        let wanted = if explains || !lessons.is_empty() { rooms.len() } else { 0 };
        self.fit_rooms = (0..wanted).filter(fits).collect();
        let rank = |&room: &usize| {
            let area = rooms.get(room).area();
            (area >= ROOMY && is_plain(room), area)
        };
        let asked = settings.room.and_then(|cell| rooms.at(cell));
        self.room = asked
            .filter(|room| self.fit_rooms.binary_search(room).is_ok())
            .or_else(|| self.fit_rooms.iter().copied().rev().max_by_key(rank));

        self.seed = settings.seed;
        let earlier = self.explained.take();
        self.explained = self.room.filter(|&room| explains && is_plain(room)).map(|room| {
            let (rows, cols) = size(room);
            let earlier = earlier.filter(|(known, _)| *known == (rows, cols));
            earlier.unwrap_or_else(|| ((rows, cols), rectangle::solve(rows, cols, self.seed)))
        });

        let task = self.room.map(|room| {
            let (corner, (rows, cols)) = (rooms.get(room).corner(), size(room));
            let mut task = Task::rectangle(rows, cols, planner.count(room), settings.guard);
            if !is_plain(room) {
                let cell = |at| Cell::new(corner.row + at / cols, corner.col + at % cols);
                task.open = (0..rows * cols).map(|at| rooms.at(cell(at)) == Some(room)).collect();
                let pins = board
                    .pins()
                    .iter()
                    .filter(|&&pin| is_pinned(room) && rooms.at(pin) == Some(room));
                task.pins =
                    pins.map(|pin| Cell::new(pin.row - corner.row, pin.col - corner.col)).collect();
            }
            (task, corner)
        });
        let present = self.replays().next().map(|replay| (&replay.task, replay.corner));
        if present != task.as_ref().map(|(task, corner)| (task, *corner))
            || !self.runs.iter().map(|(method, _)| method).eq(&plan.methods)
        {
            let begin = |method| {
                let (task, corner) = task.clone()?;
                Some(Replay::new(task, corner, lesson_of(method)?, self.seed))
            };
            self.runs = plan.methods.iter().map(|&method| (method, begin(method))).collect();
        }
    }

    /// The lessons aim at the best count, so they wait until the planner has settled on it.
    pub fn advance(&mut self, planner: &Planner, is_planned: bool) {
        let Some(room) = self.room else { return };
        let (target, mut may_run) = (planner.count(room), is_planned);
        may_run |= target > 0 && target == planner.bound(room);
        for replay in self.runs.iter_mut().filter_map(|(_, replay)| replay.as_mut()) {
            if replay.task.target != target {
                let task = Task { target, ..replay.task.clone() };
                *replay = Replay::new(task, replay.corner, replay.lesson, self.seed);
            }
            if may_run && !replay.is_complete() {
                replay.advance();
                may_run = false;
            }
        }
    }

    pub fn of_pane(&self, pane: usize) -> (Method, Option<&Replay>) {
        let (method, replay) = self.runs.get(pane).unwrap_or(&self.runs[0]);
        (*method, replay.as_ref())
    }

    pub fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.runs.iter().filter_map(|(_, replay)| replay.as_ref())
    }

    pub fn are_recorded(&self) -> bool {
        self.replays().all(Replay::is_complete)
    }

    /// Changes whenever the runs begin again for a better count.
    pub fn target(&self) -> Option<usize> {
        self.replays().next().map(|replay| replay.task.target)
    }
}
