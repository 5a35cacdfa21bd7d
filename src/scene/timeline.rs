//! The steps of a scene, and the way from a moment to its step and back.

use super::plan::Mode;
use super::solution::Solution;
use crate::document::{Answers, Case, Grain, Layer, Moment};
use crate::lesson::Trace;
use crate::word::words;
use serde::Serialize;

const MOST_CROWDS: usize = 32;

words! {
    Act {
        /// A diagram, or a student's attempt: no search is shown.
        Still = "still",
        Search = "search",
        /// From the finish back along the parents.
        Trace = "trace",
        Walk = "walk",
        Guards = "guards",
    }
}

/// The steps `after + 1` to `after + steps`. Step 0, before all parts, is the bare board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Part {
    pub act: Act,
    pub after: u64,
    pub steps: u64,
    /// How finely a lesson steps. `None` for levels of the fast search, moves and rooms.
    pub grain: Option<Grain>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Timeline {
    /// Those that have any steps.
    pub parts: Vec<Part>,
    /// The last step of the whole run.
    pub end: u64,
    /// The stretch that `from` and `to` offer.
    pub first: u64,
    pub last: u64,
    /// False while a lesson is being recorded, and so more steps are to come.
    pub complete: bool,
    /// Whether some of those steps will be on offer.
    pub grows: bool,
    /// The step of each stop, if it has one within the stretch.
    pub stops: Vec<Option<u64>>,
    /// Where a few rooms are filled one at a step: about how many guards land in each.
    pub crowds: Vec<usize>,
}

/// Where a moment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Located {
    At {
        step: u64,
        stop: Option<usize>,
    },
    /// It may yet be recorded.
    Pending,
    Never,
}

impl Timeline {
    fn part(&self, act: Act) -> Option<&Part> {
        self.parts.iter().find(|part| part.act == act)
    }

    /// How many steps of an act have been made by `step`.
    pub(super) fn made(&self, act: Act, step: u64) -> u64 {
        self.part(act).map_or(0, |part| step.saturating_sub(part.after).min(part.steps))
    }

    fn step_in(&self, act: Act, step: u64) -> Option<u64> {
        self.part(act).filter(|part| step <= part.steps).map(|part| part.after + step)
    }

    fn add(&mut self, act: Act, steps: u64, grain: Option<Grain>) {
        if steps > 0 {
            self.parts.push(Part { act, after: self.end, steps, grain });
            self.end += steps;
        }
    }

    pub(super) fn of(solution: &Solution) -> Self {
        let Solution { plan, routes, guards, document } = solution;
        let (settings, grain) = (&plan.settings, plan.settings.grain);
        // The walk and the guards are the answers.
        let tells = settings.answers == Answers::Shown || plan.mode == Mode::Puzzle;
        let mut timeline = Self { complete: routes.is_recorded(), ..Self::default() };
        if settings.view.has_route() {
            let steps = routes.searches.iter().map(|search| search.trace.last_step(grain));
            let teaches = routes.searches.iter().any(|search| search.is_lesson);
            timeline.add(Act::Search, steps.max().unwrap_or(0), teaches.then_some(grain));
            if timeline.complete && tells {
                let longest = routes.searches.iter().map(|search| search.path.len()).max();
                let moves = longest.unwrap_or(0).saturating_sub(1) as u64;
                timeline.add(Act::Trace, if plan.shows(Layer::Parents) { moves } else { 0 }, None);
                timeline.add(Act::Walk, moves, None);
            }
        }
        if settings.view.has_guards() && timeline.complete && tells {
            let rooms = guards.rooms();
            let steps = guards.lessons.runs.iter().map(|(_, trace)| {
                trace.as_ref().map_or(rooms.len() as u64, |trace| trace.last_step(grain))
            });
            let teaches = guards.lessons.replays().next().is_some();
            timeline.add(Act::Guards, steps.max().unwrap_or(0), teaches.then_some(Grain::Cell));
            timeline.complete = guards.lessons.are_recorded();
            if !teaches && rooms.len() <= MOST_CROWDS {
                let rooms = (0..rooms.len()).map(|room| rooms.get(room));
                timeline.crowds = rooms.map(|room| room.rows().min(room.cols())).collect();
            }
        }

        let bound = |moment| match moment {
            Moment::End => None,
            _ => timeline.step_of(solution, own_moment(solution, moment)?),
        };
        let (from, to) = (bound(settings.from), settings.to.and_then(bound));
        timeline.last = to.unwrap_or(u64::MAX).min(timeline.end);
        timeline.first = from.unwrap_or(if settings.from == Moment::End { u64::MAX } else { 0 });
        timeline.first = timeline.first.min(timeline.last);
        timeline.grows = !timeline.complete && to.is_none_or(|to| timeline.end < to);
        if timeline.complete {
            let offered = |moment| match timeline.locate(solution, moment) {
                Located::At { step, .. } if (timeline.first..=timeline.last).contains(&step) => {
                    Some(step)
                }
                _ => None,
            };
            timeline.stops = document.stops.iter().map(|stop| offered(stop.moment)).collect();
        }
        timeline
    }

    /// A step's number is taken as it is, even past the end.
    pub(super) fn locate(&self, solution: &Solution, moment: Moment) -> Located {
        let step = match own_moment(solution, moment) {
            None => return Located::Never,
            Some(Moment::Start) => Some(self.first),
            Some(Moment::End) => (!self.grows).then_some(self.last),
            Some(moment) => self.step_of(solution, moment),
        };
        let stop = if let Moment::Stop(stop) = moment { Some(stop as usize - 1) } else { None };
        match step {
            Some(step) => Located::At { step, stop },
            None if self.complete => Located::Never,
            None => Located::Pending,
        }
    }

    /// Of searches side by side, the first in which the moment happens gives its step.
    fn step_of(&self, solution: &Solution, moment: Moment) -> Option<u64> {
        let (guards, grain) = (&solution.guards, solution.plan.settings.grain);
        match moment {
            Moment::Step(step) => Some(step),
            Moment::Start => Some(0),
            Moment::End => Some(self.end),
            Moment::Case(Case::Trace, count) => self.step_in(Act::Trace, count),
            Moment::Move(count) => self.step_in(Act::Walk, count),
            Moment::Room(room) if guards.lessons.replays().count() < guards.lessons.runs.len() => {
                self.step_in(Act::Guards, room).filter(|_| room <= guards.rooms().len() as u64)
            }
            Moment::Reach(cell) | Moment::Dequeue(cell) if !solution.board().contains(cell) => None,
            _ => {
                let searches = solution.routes.searches.iter().map(|it| (Act::Search, &*it.trace));
                let mut traces = searches
                    .chain(guards.lessons.replays().map(|it| (Act::Guards, it as &dyn Trace)));
                traces.find_map(|(act, trace)| self.step_in(act, trace.locate(moment, grain)?))
            }
        }
    }
}

/// For a stop, the moment that it is at.
fn own_moment(solution: &Solution, moment: Moment) -> Option<Moment> {
    let Moment::Stop(stop) = moment else { return Some(moment) };
    Some(solution.document.stops.get(usize::try_from(stop - 1).ok()?)?.moment)
}
