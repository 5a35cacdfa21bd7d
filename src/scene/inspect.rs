//! What there is to say and show of one cell.

use super::cover::tell_proof;
use super::routes::path_of;
use super::scenery::{Leg, legs_within};
use super::sight::Sight;
use super::solution::count_answer;
use super::step::Step;
use super::timeline::Act;
use super::window::CellWindow;
use crate::Cell;
use crate::board::{DOOR, WALL};
use crate::document::{AnnotationKind, Layer, View};
use crate::message::{Message, say};
use crate::word::Word;
use serde::Serialize;

/// Of a longer path to the cell, only the end is given.
const LONGEST_PATH: usize = 1500;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Inspection {
    pub cell: Cell,
    /// For the pointer.
    pub label: Option<Message>,
    /// All that pointing would show, for someone who cannot see it.
    pub description: Vec<Message>,
    /// Whether it waits in the queue.
    pub waits: bool,
    /// The search's own route to it. For a wrong search, and until the search comes, a shortest one.
    pub legs: Vec<Leg>,
    /// What the guard on it sees.
    pub sight: Option<Sight>,
}

impl Inspection {
    pub(super) fn of(step: &Step, cell: Cell) -> Self {
        let (board, view, guards) = (step.board, step.plan.settings.view, step.guards);
        let terrain = board.cells()[board.index(cell)];
        let mut description = vec![match terrain {
            WALL => say!("cell.wall"),
            DOOR => say!("cell.door"),
            _ => say!("cell.floor"),
        }];
        description.extend((board.start() == Some(cell)).then(|| say!("cell.start")));
        description.extend((board.finish() == Some(cell)).then(|| say!("cell.finish")));
        description.extend(step.attempt.landings.contains(&cell).then(|| say!("cell.in-reach")));

        let has_guard = !step.guards_within(CellWindow::around(cell)).is_empty();
        let sight = has_guard.then(|| Sight::of_guard(step.solution, cell));
        let tells = step.act != Act::Still && !step.hidden && terrain != WALL;
        let (mut label, mut legs) = (None, Vec::new());
        if tells && view.has_route() {
            let mut path = step.routes.path_to(board, cell);
            let moves = path.len().saturating_sub(1);
            description.extend((moves > 0).then(|| say!("cell.away", moves)));
            if let Some(search) = step.search.as_deref().filter(|it| it.reach(cell).is_some()) {
                let parent = search.parent(cell).filter(|_| step.plan.shows(Layer::Parents));
                description.extend(parent.map(|cell| say!("cell.parent", cell)));
                let own = path_of(search, cell);
                if own.len() == path.len() || step.is_depth_first() {
                    path = own;
                }
            }
            if sight.is_none() {
                legs = legs_within(&path[path.len().saturating_sub(LONGEST_PATH)..], None);
                label = board.start().map(|_| match path.len() {
                    0 => say!("cell.no-route"),
                    1 => say!("cell.start"),
                    cells if cells > moves + 1 => say!("pane.longer", moves = cells - 1),
                    _ => say!("answer.moves", moves),
                });
            }
        }
        if let Some(index) = guards.rooms().at(cell).filter(|_| tells && view.has_guards()) {
            let room = guards.room(index);
            let answer = count_answer(room.count, room.bound, guards.cost_of_pins(index) > 0);
            description.extend([say!("cell.room", room = index + 1), answer.clone()]);
            let proof = step.solution.shown_proof(index);
            description.extend(proof.iter().flat_map(|proof| tell_proof(proof, room.count)));
            if sight.is_some() || view == View::Guards {
                label = Some(answer);
            }
        }
        let mut covered = step.placing.iter().flat_map(|(_, placing)| &placing.covered);
        if let Some(&(_, guard)) = covered.find(|(seen, _)| *seen == cell) {
            label = Some(say!("cell.covered", cell = guard));
            description.extend(label.clone());
        }
        if let Some(sight) = &sight {
            let in_line = sight.cells().count() - sight.leaps.len();
            description.push(say!("cell.guard", cells = in_line, leaps = sight.leaps.len()));
        }
        for annotation in step.annotations() {
            let is_here = annotation.blocks.iter().any(|block| block.contains(cell));
            if is_here && annotation.kind == AnnotationKind::Mark {
                let colour = annotation.colour.word();
                description.push(match &annotation.label[..] {
                    "" => say!("cell.marked", colour),
                    label => say!("cell.labelled", colour, label),
                });
            }
        }
        let reach = step.search.as_ref().and_then(|search| search.reach(cell));
        let waits = reach.is_some_and(|reach| reach.frontier);
        Self { cell, label, description, waits, legs, sight }
    }
}
