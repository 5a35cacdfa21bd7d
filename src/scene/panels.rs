//! The panels that explain a step: pseudocode, queue, counters, tree, and why a rectangle has its count.

use super::cover::tell_argument;
use super::guards::Room;
use super::step::Step;
use super::timeline::Act;
use crate::Cell;
use crate::document::Panel;
use crate::guards::{Proof, rectangle};
use crate::lesson::{CodeLine, Counter, Plot, Queue, Tree, counter, line};
use crate::message::{Message, say};
use serde::Serialize;

/// A room with one short side takes its guards from a square of this side.
const CUT_FROM: usize = 10;

/// Those that the options ask for.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Panels {
    /// The route's and the guards', as far as the view has them.
    pub code: Vec<Listing>,
    pub queue: Option<Queue>,
    pub counters: Vec<Counter>,
    pub plot: Option<Plot>,
    pub tree: Option<Tree>,
    pub why: Option<Why>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Listing {
    pub lines: Vec<CodeLine>,
    /// The search's or the guards'.
    pub act: Act,
    /// Whether this step belongs to it.
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Why {
    pub title: Message,
    pub reason: Message,
    pub diagram: Option<Cut>,
}

/// A room, and the square whose placement it takes its guards from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Cut {
    pub room: Room,
    pub side: usize,
    /// From the room's corner.
    pub guards: Vec<Cell>,
}

impl Panels {
    pub(super) fn of(step: &Step) -> Self {
        let (settings, mut panels) = (&step.plan.settings, Self::default());
        let wants = |panel| step.act != Act::Still && settings.panels.contains(&panel);
        let (guarding, has_guards) = (step.act == Act::Guards, settings.view.has_guards());
        if wants(Panel::Code) {
            let route = step.search.as_ref().map(|it| Listing {
                lines: it.code(),
                act: Act::Search,
                current: !guarding,
            });
            let guards = has_guards.then(|| Listing {
                lines: guard_code(step),
                act: Act::Guards,
                current: guarding,
            });
            panels.code = route.into_iter().chain(guards).collect();
        }
        if wants(Panel::Queue) {
            panels.queue = step.search.as_ref().and_then(|search| search.queue());
        }
        if wants(Panel::Counters) {
            panels.counters = counters(step);
            panels.plot = step.lesson.as_ref().filter(|_| !step.hidden).and_then(|it| it.plot());
        }
        if wants(Panel::Tree) && !step.hidden {
            panels.tree = step.lesson.as_ref().and_then(|lesson| lesson.tree());
        }
        if wants(Panel::Why) && has_guards && !step.hidden {
            panels.why = Some(why(step));
        }
        panels
    }
}

fn guard_code(step: &Step) -> Vec<CodeLine> {
    if let Some(lesson) = &step.lesson {
        return lesson.code();
    }
    let ended = step.revealed == step.guards.rooms().len();
    vec![
        line(0, say!("code.each-room"), step.revealed > 0 && !ended),
        line(1, say!("code.rectangle"), false),
        line(1, say!("code.search-more"), false),
        line(2, say!("code.search-bound"), false),
        line(0, say!("code.until-bound"), ended),
    ]
}

fn counters(step: &Step) -> Vec<Counter> {
    let unless_hidden = |name, value: Option<usize>| Counter {
        name,
        value: value.filter(|_| !step.hidden).map(|value| value as f64),
    };
    match (step.act, step.run(), &step.search) {
        (Act::Guards, Some(lesson), _) => lesson.counters(),
        (Act::Guards, ..) | (.., None) => {
            let (count, bound) = step.guards.planner.totals();
            vec![
                counter(say!("counter.rooms"), step.guards.rooms().len() as u64),
                unless_hidden(say!("counter.guards"), Some(count)),
                unless_hidden(say!("counter.bound"), Some(bound)),
            ]
        }
        (.., Some(search)) => {
            let is_lesson = step.routes.search(step.place.pane).is_lesson;
            let answer = is_lesson.then(|| unless_hidden(say!("counter.answer"), step.claim()));
            search.counters().into_iter().chain(answer).collect()
        }
    }
}

fn why(step: &Step) -> Why {
    let guards = step.guards;
    let (Some(room), Some((_, solution))) = (guards.lessons.room, &guards.lessons.explained) else {
        return Why { title: say!("panel.why"), reason: say!("why.no-room"), diagram: None };
    };
    let (room, count) = (guards.room(room), solution.guards.len());
    let line = if room.rows > room.cols { "column" } else { "row" };
    let from_corner = |it: &Cell| Cell::new(it.row - room.corner.row, it.col - room.corner.col);
    let standing = if room.index < step.revealed { step.guards_of(room.index) } else { Vec::new() };
    let standing: Vec<_> = standing.iter().map(from_corner).collect();
    let (reason, side, placed) = match &solution.case {
        rectangle::Case::Searched => {
            let reason = match guards.planner.proof(room.index) {
                Some(Proof::Search { argument, .. }) => tell_argument(argument, count),
                Some(Proof::Cover(_)) if count == room.rows.min(room.cols) => {
                    say!("why.lines", count, line)
                }
                _ => say!("why.searched", count),
            };
            (reason, 0, &standing)
        }
        // A lesson's placement is not cut from the square, so it shows without the rest of that.
        rectangle::Case::Cut(whole) => {
            let is_cut = solution.guards.iter().all(|guard| standing.contains(guard));
            (say!("why.cut", count, line), CUT_FROM, if is_cut { whole } else { &standing })
        }
        rectangle::Case::Square => (say!("why.square", count, line), count, &standing),
    };
    let title = say!("panel.why-room", rows = room.rows, cols = room.cols, count);
    Why { title, reason, diagram: Some(Cut { room, side, guards: placed.clone() }) }
}
