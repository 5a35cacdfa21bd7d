//! What holds for a scene at every step: its answers, its timeline and its notes.

use super::attempt::Attempt;
use super::guards::Room;
use super::notes::{Note, notes};
use super::plan::Mode;
use super::program::Programs;
use super::solution::Solution;
use super::timeline::{Located, Timeline};
use crate::Cell;
use crate::document::{Algorithm, Answers, Method, Moment, Panel, Settings, Value};
use crate::lesson::{Solutions, Trace};
use crate::message::{Message, say};
use serde::Serialize;

const ROOMS_OFFERED: usize = 100;
/// A note for each of hundreds of lost stops would bury the figure.
const MOST_LOST: usize = 3;

/// The right answers, even while a wrong algorithm is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Solved {
    /// Null without a route, a start or a finish.
    pub moves: Option<usize>,
    pub count: usize,
    pub bound: usize,
    /// Whether the guard search has ended.
    pub done: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub mode: Mode,
    pub settings: Settings,
    pub result: Solved,
    /// Changes whenever a count, a bound, a placement or a proof does.
    pub revision: u32,
    /// The share of the guard search's budget that is spent.
    pub progress: f64,
    /// The `work` that repeats what the reader's further searching has found.
    pub extended_work: Option<u64>,
    pub timeline: Timeline,
    pub panes: usize,
    pub hidden: bool,
    /// Whether the student's attempt is as good as the answer.
    pub solved: bool,
    pub attempt: Vec<Cell>,
    /// The answers, as far as the view has them.
    pub route: Option<Message>,
    pub guards: Option<Message>,
    /// What the search shown answers, where that is wrong.
    pub false_claim: Option<Message>,
    /// What a count has found.
    pub solutions: Option<(u64, Message)>,
    /// What must be said wherever the answers are.
    pub caveats: Vec<Message>,
    /// Where the figure shows something other than what its options ask for.
    pub notes: Vec<Note>,
    pub programs: Programs,
    /// The author's moments that do not happen.
    pub lost: Vec<Lost>,
    /// Where a room is to be picked: those that lessons can take, and the one chosen.
    pub rooms: Option<(Vec<Room>, Option<Room>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Lost {
    pub line: Option<u32>,
    pub message: Message,
}

impl Summary {
    pub(super) fn of(solution: &Solution, timeline: &Timeline, attempt: &Attempt) -> Self {
        let Solution { plan, routes, guards, .. } = solution;
        let (view, planner, hidden) =
            (plan.settings.view, &guards.planner, attempt.hides_answers(solution));
        let (count, bound) = planner.totals();
        let panes = routes.searches.len().max(guards.lessons.runs.len());
        let claim = routes.false_claim(solution.board(), 0).filter(|_| !hidden && panes == 1);
        let unless_hidden = |answer| if hidden { say!("answer.hidden") } else { answer };
        let programs = Programs::of(solution);
        let counted = guards.lessons.of_pane(0).1.and_then(Trace::solutions);
        Self {
            mode: plan.mode,
            settings: plan.settings.clone(),
            result: Solved { moves: routes.moves(), count, bound, done: guards.is_done() },
            revision: planner.revision().wrapping_add(guards.total_cost_of_pins() as u32) << 1
                | u32::from(guards.owes_proofs),
            progress: planner.progress(),
            extended_work: guards.extended_work,
            timeline: timeline.clone(),
            panes,
            hidden,
            solved: attempt.is_solved(solution),
            attempt: attempt.cells.clone(),
            route: view.has_route().then(|| unless_hidden(solution.route_answer())),
            guards: view.has_guards().then(|| unless_hidden(solution.guard_answer())),
            false_claim: claim.map(|claim| match routes.search(0).algorithm {
                Algorithm::Dfs => say!("answer.longer", claim),
                _ => say!("answer.claim", claim),
            }),
            caveats: if view.has_guards() { caveats(solution, hidden) } else { Vec::new() },
            solutions: counted
                .filter(|_| !hidden && panes == 1)
                .map(|it| tell_solutions(it, timeline.complete)),
            notes: notes(solution, &programs),
            programs,
            lost: lost_moments(solution, timeline),
            rooms: rooms_to_pick(solution),
        }
    }
}

fn caveats(Solution { guards, .. }: &Solution, hidden: bool) -> Vec<Message> {
    let clash =
        guards.planner.conflicts().first().map(|&(one, other)| say!("caveat.clash", one, other));
    let cost = Some(guards.total_cost_of_pins()).filter(|&cost| cost > 0 && !hidden);
    let pins = cost.map(|cost| say!("caveat.pins", count = guards.planner.totals().0 + cost));
    clash.into_iter().chain(pins).collect()
}

fn tell_solutions(
    Solutions { count: solutions, is_all }: Solutions,
    has_ended: bool,
) -> (u64, Message) {
    let told = match (is_all, has_ended) {
        (true, _) => say!("answer.solutions"),
        (false, true) => say!("answer.some-solutions"),
        (false, false) => say!("pane.searching"),
    };
    (solutions, told.with("solutions", solutions))
}

fn lost_moments(solution: &Solution, timeline: &Timeline) -> Vec<Lost> {
    let settings = &solution.plan.settings;
    // A puzzle has no timeline, and hidden answers keep the end of it back.
    if solution.plan.mode == Mode::Puzzle
        || settings.answers == Answers::Hidden
        || !timeline.complete
    {
        return Vec::new();
    }
    let options = [("step", settings.step), ("from", Some(settings.from)), ("to", settings.to)];
    let of_options = options.into_iter().filter_map(|(key, moment)| {
        let is_lost = |&moment: &Moment| match timeline.locate(solution, moment) {
            // A stretch may end later than the run does.
            Located::At { step, .. } => step > timeline.end && key != "to",
            located => located == Located::Never,
        };
        let moment = moment.filter(is_lost)?;
        Some(Lost { line: None, message: say!("lost.option", key, moment = &moment.write()[..]) })
    });
    let stops = solution.document.stops.iter().zip(&timeline.stops).enumerate();
    let of_stops = stops.filter(|(_, (_, step))| step.is_none()).map(|(index, (stop, _))| {
        let message = match timeline.locate(solution, stop.moment) {
            Located::At { step, .. } if step <= timeline.end => say!("lost.stop-outside"),
            _ => say!("lost.stop"),
        };
        let message = message.with("stop", index + 1).with("moment", &stop.moment.write()[..]);
        Lost { line: stop.line, message }
    });
    of_options.chain(of_stops).take(MOST_LOST).collect()
}

fn rooms_to_pick(solution: &Solution) -> Option<(Vec<Room>, Option<Room>)> {
    let Solution { plan, guards, .. } = solution;
    let explains = plan.settings.panels.contains(&Panel::Why) && plan.settings.view.has_guards();
    if plan.mode == Mode::Puzzle || !explains && plan.methods == [Method::Best] {
        return None;
    }
    let chosen = guards.lessons.room;
    let fit = guards.lessons.fit_rooms.iter().enumerate();
    let offered = fit.filter(|&(place, &room)| place < ROOMS_OFFERED || Some(room) == chosen);
    Some((
        offered.map(|(_, &room)| guards.room(room)).collect(),
        chosen.map(|room| guards.room(room)),
    ))
}
