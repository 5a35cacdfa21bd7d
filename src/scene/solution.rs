//! A document with its searches, and the answers that they give.

use super::guards::Guards;
use super::plan::Plan;
use super::routes::Routes;
use crate::Board;
use crate::document::{Document, Layer};
use crate::guards::Proof;
use crate::message::{Message, say};

pub struct Solution {
    pub document: Document,
    pub plan: Plan,
    pub routes: Routes,
    pub guards: Guards,
}

impl Solution {
    pub fn new(document: Document) -> Self {
        let (plan, mut routes, mut guards) =
            (Plan::of(&document), Routes::default(), Guards::default());
        routes.update(&document.board, &plan, false);
        guards.update(&document.board, &plan, false);
        Self { document, plan, routes, guards }
    }

    /// Solves again only what the change touches.
    pub fn update(&mut self, document: Document) {
        let (old, board) = (&self.document.board, &document.board);
        let same_terrain = board.cols() == old.cols() && board.cells() == old.cells();
        self.plan = Plan::of(&document);
        self.routes.update(board, &self.plan, same_terrain && board.start() == old.start());
        self.guards.update(board, &self.plan, same_terrain && board.pins() == old.pins());
        self.document = document;
    }

    pub fn board(&self) -> &Board {
        &self.document.board
    }

    pub fn route_answer(&self) -> Message {
        match self.routes.moves() {
            Some(moves) => say!("answer.moves", moves),
            None if self.board().start().is_none() => say!("answer.no-start"),
            None if self.board().finish().is_none() => say!("answer.no-finish"),
            None => say!("answer.no-route"),
        }
    }

    pub fn guard_answer(&self) -> Message {
        let (count, bound) = self.guards.planner.totals();
        match self.guards.rooms().len() {
            0 => say!("answer.no-floor"),
            _ => count_answer(count, bound, self.guards.total_cost_of_pins() > 0),
        }
    }

    /// A room's proof, where the `cover` layer asks for it.
    pub fn shown_proof(&self, room: usize) -> Option<Proof> {
        self.plan.shows(Layer::Cover).then(|| self.guards.planner.proof(room))?
    }
}

/// Only a count that meets its bound is ever called proved.
pub fn count_answer(count: usize, bound: usize, is_limited_by_pins: bool) -> Message {
    match (count == bound, is_limited_by_pins) {
        (true, false) => say!("answer.proved", count),
        (false, false) => say!("answer.open", count, bound),
        (true, true) => say!("answer.pinned", count),
        (false, true) => say!("answer.pinned-open", count, bound),
    }
}
