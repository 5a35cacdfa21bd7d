//! A scene at one place on its timeline. Every part of a frame is made from this.

use super::attempt::Attempt;
use super::guards::Guards;
use super::plan::{Mode, Plan};
use super::routes::Routes;
use super::solution::Solution;
use super::timeline::{Act, Timeline};
use super::window::CellWindow;
use crate::document::{Algorithm, Annotation, Case, Layer, View};
use crate::lesson::{Placing, Still, Trace};
use crate::{Board, Cell};
use serde::Deserialize;

/// A step, in one of the searches that stand side by side, and the stop that the reader is at.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Place {
    pub step: u64,
    pub pane: usize,
    pub stop: Option<usize>,
    /// Where the reader has just drawn. The narration is then about the room there.
    #[cfg_attr(page_exports, tsify(optional))]
    pub drawn: Option<Cell>,
}

pub struct Step<'a> {
    pub solution: &'a Solution,
    pub board: &'a Board,
    pub plan: &'a Plan,
    pub routes: &'a Routes,
    pub guards: &'a Guards,
    pub attempt: &'a Attempt,
    /// Whether the answers are kept from the reader.
    pub hidden: bool,
    pub place: Place,
    pub act: Act,
    /// How many steps of that act this pane has made.
    pub made: u64,
    /// Whether this pane's run makes this step. Of runs side by side, one may have ended.
    pub is_running: bool,
    /// The route search, if one is shown, and whether it has come to its end.
    pub search: Option<Box<dyn Still + 'a>>,
    pub is_exhausted: bool,
    /// That search's own route, and how many of its moves are traced back, and walked.
    pub path: &'a [Cell],
    pub traced: usize,
    pub walked: usize,
    /// The guard lesson, if there is one. Its code and plot are shown before it begins.
    pub lesson: Option<Box<dyn Still + 'a>>,
    /// Once it has begun: its room, and what it has placed there.
    pub placing: Option<(usize, Placing)>,
    /// Rooms before this one have their guards.
    pub revealed: usize,
}

impl<'a> Step<'a> {
    pub fn at(
        solution: &'a Solution,
        timeline: &Timeline,
        attempt: &'a Attempt,
        place: Place,
    ) -> Self {
        let Solution { plan, routes, guards, document } = solution;
        let (view, grain) = (plan.settings.view, plan.settings.grain);
        let (step, hidden) = (place.step.min(timeline.end), attempt.hides_answers(solution));
        let act = match (plan.mode, view) {
            (Mode::Diagram | Mode::Puzzle, _) => Act::Still,
            (_, View::Guards) => Act::Guards,
            _ => timeline
                .parts
                .iter()
                .rfind(|part| part.after < step)
                .map_or(Act::Search, |part| part.act),
        };
        let made = |part| if act == Act::Still { 0 } else { timeline.made(part, step) };

        let search = &*routes.search(place.pane).trace;
        let (searched, last) = (made(Act::Search), search.last_step(grain));
        let searches = act != Act::Still && view.has_route();
        let path = &routes.search(place.pane).path[..];
        let moves = path.len().saturating_sub(1) as u64;
        let lesson = guards.lessons.of_pane(place.pane).1;
        let lesson_steps = lesson.map_or(guards.rooms().len() as u64, |it| it.last_step(grain));
        let placed = made(Act::Guards).min(lesson_steps);
        let lesson = lesson.map(|trace| trace.still(placed, grain));
        let placing = lesson.as_ref().filter(|_| act == Act::Guards && !hidden);
        let placing = placing.and_then(|lesson| Some((guards.lessons.room?, lesson.placing()?)));
        let own_steps = match act {
            Act::Search => last,
            Act::Guards => lesson_steps,
            Act::Trace | Act::Walk => moves,
            Act::Still => u64::MAX,
        };
        Self {
            solution,
            board: &document.board,
            plan,
            routes,
            guards,
            attempt,
            hidden,
            place: Place { step, ..place },
            act,
            made: made(act).min(own_steps),
            is_running: made(act) <= own_steps,
            search: searches.then(|| search.still(searched.min(last), grain)),
            is_exhausted: searches && searched >= last && search.is_complete(),
            path,
            traced: made(Act::Trace).min(moves) as usize,
            walked: made(Act::Walk).min(moves) as usize,
            revealed: if placing.is_some() { guards.rooms().len() } else { placed as usize },
            lesson,
            placing,
        }
    }

    /// The run that this step belongs to.
    pub fn run(&self) -> Option<&dyn Still> {
        match self.act {
            Act::Search => self.search.as_deref(),
            Act::Guards => self.lesson.as_deref().filter(|_| self.placing.is_some()),
            Act::Still | Act::Trace | Act::Walk => None,
        }
    }

    /// What this step did, and where if that was one cell. A run that has ended does nothing.
    pub fn event(&self) -> (Option<Case>, Option<Cell>) {
        match (self.act, self.run()) {
            (Act::Still, _) => (None, None),
            _ if !self.is_running => (None, None),
            _ if self.made == 0 => (Some(Case::Start), None),
            (Act::Trace, _) => (Some(Case::Trace), Some(self.traced_path()[0])),
            (Act::Walk, _) => (Some(Case::Move), Some(self.path[self.walked])),
            (_, Some(run)) => run.event(),
            (_, None) => (Some(Case::Room), None),
        }
    }

    /// The end of the route, as far as it has been traced back.
    pub fn traced_path(&self) -> &[Cell] {
        &self.path[self.path.len().saturating_sub(self.traced + 1)..]
    }

    /// The distance that the search shown has given the finish so far.
    pub fn claim(&self) -> Option<usize> {
        let finish = self.board.finish().filter(|_| !self.hidden)?;
        Some(self.search.as_ref()?.reach(finish)?.moves as usize)
    }

    /// Whether a distance that is not the true one is to be shown as a mistake.
    pub fn marks_mistakes(&self) -> bool {
        let is_final = self.search.as_ref().is_some_and(|search| search.claims_shortest());
        is_final && !self.hidden && self.routes.search(self.place.pane).is_lesson
    }

    pub fn is_depth_first(&self) -> bool {
        let search = self.routes.search(self.place.pane);
        search.is_lesson && search.algorithm == Algorithm::Dfs
    }

    /// Once the guards begin, the whole board drops its distances, since theirs is another question.
    pub fn shows_search(&self) -> bool {
        self.revealed == 0 || !self.plan.shows(Layer::Rooms) && !self.plan.shows(Layer::Cover)
    }

    /// The figure's own, then the stop's.
    pub fn annotations(&self) -> impl Iterator<Item = &Annotation> {
        let document = &self.solution.document;
        let stop = self.place.stop.and_then(|stop| document.stops.get(stop));
        document.annotations.iter().chain(stop.into_iter().flat_map(|stop| &stop.annotations))
    }

    /// What the guard lesson has placed, if it is in this room.
    pub fn placing_in(&self, room: usize) -> Option<&Placing> {
        self.placing.as_ref().filter(|(own, _)| *own == room).map(|(_, placing)| placing)
    }

    /// The pins that stand, and those that are set aside.
    pub fn pins_within(&self, window: CellWindow) -> (Vec<Cell>, Vec<Cell>) {
        let view = self.plan.settings.view;
        let pins = if view == View::Route { &[] } else { self.board.pins() };
        let stands = |&pin: &Cell| {
            let room = self.guards.rooms().at(pin);
            !view.has_guards() || room.is_none_or(|room| !self.guards.sets_pins_aside(room))
        };
        pins.iter().copied().filter(|&pin| window.holds(pin)).partition(stands)
    }

    /// The rooms with their guards in place whose bounding boxes meet the window.
    pub fn rooms_within(&self, window: CellWindow) -> impl Iterator<Item = usize> {
        (0..self.revealed).filter(move |&room| window.meets(self.guards.bounds_of(room)))
    }

    /// Those of a room that is revealed.
    pub fn guards_of(&self, room: usize) -> Vec<Cell> {
        match self.placing_in(room) {
            Some(placing) => placing.guards.clone(),
            None => self.guards.planner.guards(room).collect(),
        }
    }

    /// The pins of the rooms that are not revealed. A revealed room's guards include its pins.
    pub fn waiting_pins(&self, window: CellWindow) -> Vec<Cell> {
        let mut pins = self.pins_within(window).0;
        pins.retain(|&pin| self.guards.rooms().at(pin) >= Some(self.revealed));
        pins
    }

    pub fn guards_within(&self, window: CellWindow) -> Vec<Cell> {
        let mut guards = self.waiting_pins(window);
        guards.extend(self.attempt.guards.iter().skip(self.board.pins().len()));
        for room in self.rooms_within(window) {
            guards.extend(self.guards_of(room));
        }
        guards.retain(|&guard| window.holds(guard));
        guards
    }
}
