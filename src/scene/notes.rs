//! Where a figure cannot run the lesson that its options ask for.

use super::guards::MOST_WORK;
use super::plan::Mode;
use super::program::{LONGEST_WRITTEN_SIDE, Programs};
use super::solution::Solution;
use crate::document::{Algorithm, Answers, Language, Method, Panel};
use crate::lesson::guards::{Task, lesson_of};
use crate::message::{Message, say};
use crate::word::Word;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Note {
    /// The option that asks for it.
    pub key: &'static str,
    pub cause: Message,
    /// What is shown in its place, if anything is.
    pub instead: Option<Message>,
}

pub fn notes(solution: &Solution, programs: &Programs) -> Vec<Note> {
    let Solution { plan, routes, .. } = solution;
    let key = if plan.algorithms.len() > 1 { "compare" } else { "algorithm" };
    let refusals = routes.searches.iter().filter_map(|search| search.refusal.clone());
    let mut notes: Vec<_> =
        refusals.map(|cause| Note { key, cause, instead: Some(say!("instead.fast")) }).collect();
    notes.extend(room_note(solution));
    if solution.guards.is_overworked {
        notes.push(Note {
            key: "work",
            cause: say!("note.too-much-work", work = MOST_WORK),
            instead: None,
        });
    }
    if notes.is_empty() {
        notes.extend(listing_note(solution, programs));
    }
    let has_tree = !matches!(plan.methods[0], Method::Best | Method::GoodSeed | Method::Anneal);
    let wants_tree = plan.settings.panels.contains(&Panel::Tree) && plan.settings.view.has_guards();
    if wants_tree && !has_tree && plan.mode != Mode::Puzzle {
        notes.push(Note { key: "panels", cause: say!("note.no-tree"), instead: None });
    }
    notes
}

fn room_note(Solution { plan, guards, .. }: &Solution) -> Option<Note> {
    let lessons = plan.methods.iter().filter_map(|&method| Some((method, lesson_of(method)?)));
    let (method, lesson) = lessons.max_by_key(|(_, lesson)| lesson.needs_rectangle())?;
    let (method, cells) = (method.word(), Task::MAX_IRREGULAR);
    let asked = plan.settings.room.map(|cell| (cell, guards.rooms().at(cell)));
    let cause = match asked {
        Some((_, room)) if room.is_some() && room == guards.lessons.room => return None,
        None if guards.lessons.room.is_some() => return None,
        Some((cell, None)) => say!("note.not-a-room", cell),
        _ if guards.rooms().len() == 0 => say!("step.no-floor"),
        _ if (0..guards.rooms().len())
            .any(|it| guards.rooms().get(it).area() > Task::MAX_PLAIN) =>
        {
            say!("note.too-large", algorithm = method, cells = Task::MAX_PLAIN)
        }
        Some((cell, _)) if lesson.needs_rectangle() => say!("note.other-room", method, cell),
        _ if lesson.needs_rectangle() => say!("note.no-room", method),
        _ => say!("note.large-room", method, cells),
    };
    let key = match asked {
        Some(_) => "room",
        None if plan.methods.len() > 1 => "compare",
        None => "method",
    };
    let has_room = guards.lessons.room.is_some();
    Some(Note {
        key,
        cause,
        instead: Some(if has_room { say!("instead.room") } else { say!("instead.best") }),
    })
}

fn listing_note(Solution { plan, guards, .. }: &Solution, programs: &Programs) -> Option<Note> {
    let settings = &plan.settings;
    let is_asked = settings.listing != Language::Pseudocode && settings.code.0.is_empty();
    if !is_asked || matches!(plan.mode, Mode::Diagram | Mode::Puzzle) {
        return None;
    }
    let cause = match (plan.algorithms[0], plan.methods[0]) {
        (_, Method::Backtrack | Method::Count)
            if programs.guards.is_none() && settings.answers == Answers::Shown =>
        {
            // A room's count decides its program, and may not be known yet.
            guards.lessons.are_recorded().then_some(())?;
            say!("note.large-listing", side = LONGEST_WRITTEN_SIDE)
        }
        (Algorithm::Fast, Method::Best) => say!("note.no-listing"),
        (Algorithm::States, _) => say!("note.no-listing"),
        (algorithm, _) if algorithm != Algorithm::Fast && programs.route.is_none() => {
            say!("attempt.no-ends")
        }
        (_, Method::Best | Method::Backtrack | Method::Count) => return None,
        _ => say!("note.no-listing"),
    };
    Some(Note { key: "listing", cause, instead: Some(say!("instead.pseudocode")) })
}
