use super::attempt::{Attempt, Response};
use super::frame::Frame;
use super::hint::{Goal, route_hint};
use super::inspect::Inspection;
use super::plan::Mode;
use super::solution::Solution;
use super::step::{Place, Step};
use super::summary::Summary;
use super::timeline::{Act, Located, Timeline};
use super::window::CellWindow;
use crate::document::{Case, Document, Moment, View};
use crate::lesson::{Still, Trace};
use crate::{Board, Cell};

/// A document that is being solved. The methods that take `&self` change nothing.
pub struct Scene {
    solution: Solution,
    timeline: Timeline,
    attempt: Attempt,
    goal: Goal,
}

impl Scene {
    pub fn new(document: Document) -> Self {
        let solution = Solution::new(document);
        let (timeline, attempt) = (Timeline::of(&solution), Attempt::of(&solution));
        Self { solution, timeline, attempt, goal: Goal::default() }
    }

    /// Solves again only what the change touches.
    pub fn update(&mut self, document: Document) {
        if document.board != *self.board()
            || document.options.settings().guard != self.solution.plan.settings.guard
        {
            self.goal = Goal::default();
        }
        self.solution.update(document);
        (self.timeline, self.attempt) = (Timeline::of(&self.solution), Attempt::of(&self.solution));
    }

    /// Shows a finished route search that was recorded elsewhere. No update may follow.
    pub(super) fn show_run(&mut self, trace: Box<dyn Trace>) {
        self.solution.routes.show(trace);
        self.solution.plan.mode = Mode::Lesson;
        self.timeline = Timeline::of(&self.solution);
    }

    /// Does about a millisecond of the work that remains. True when there is none.
    ///
    /// Guards that the view does not show are searched for only if `all`.
    pub fn advance(&mut self, all: bool) -> bool {
        let Solution { routes, guards, plan, document } = &mut self.solution;
        let guards_wanted = all || plan.settings.view.has_guards();
        let target = guards.lessons.target();
        let done = routes.advance(&document.board) & (!guards_wanted || guards.advance());
        if !self.timeline.complete || guards.lessons.target() != target {
            self.timeline = Timeline::of(&self.solution);
        }
        done
    }

    /// Stops the search for better placements, or grants it more work.
    pub fn search(&mut self, on: bool) {
        self.solution.guards.search(on);
    }

    pub fn hint(&mut self) -> Response {
        let hint = match self.solution.plan.settings.view {
            _ if self.solution.plan.mode != Mode::Puzzle => None,
            View::Route => route_hint(&self.solution, &self.attempt),
            _ => self.goal.hint(&self.solution, &self.attempt),
        };
        hint.unwrap_or(Response::Nothing)
    }

    pub fn board(&self) -> &Board {
        self.solution.board()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.solution, &self.timeline, &self.attempt)
    }

    pub fn frame(&self, place: Place, window: Option<CellWindow>) -> Frame {
        Frame::of(&self.step(place), window)
    }

    /// The cell must be on the board.
    pub fn inspect(&self, place: Place, cell: Cell) -> Inspection {
        Inspection::of(&self.step(place), cell)
    }

    /// What would come of a student's picking a cell, which must be on the board.
    pub fn pick(&self, cell: Cell) -> Response {
        self.attempt.pick(&self.solution, cell)
    }

    pub fn locate(&self, moment: Moment) -> Located {
        self.timeline.locate(&self.solution, moment)
    }

    /// The name for a step that is most likely to outlast an edit, a new grain or a new release.
    pub fn moment_at(&self, step: u64) -> Moment {
        let shown = self.step(Place { step, ..Place::default() });
        let made = self.timeline.made(shown.act, step);
        let mut names = vec![Moment::Start, Moment::End];
        names.extend(shown.run().map(Still::names).unwrap_or_default());
        names.push(match shown.act {
            Act::Trace => Moment::Case(Case::Trace, made),
            Act::Walk => Moment::Move(made),
            Act::Guards => Moment::Room(made),
            Act::Search | Act::Still => Moment::Level(made),
        });
        let is_here = |&name: &Moment| self.locate(name) == Located::At { step, stop: None };
        names.into_iter().find(is_here).unwrap_or(Moment::Step(step))
    }

    pub(super) fn step(&self, place: Place) -> Step<'_> {
        Step::at(&self.solution, &self.timeline, &self.attempt, place)
    }
}
