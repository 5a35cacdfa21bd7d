//! What one figure shows: a board, its answers, and the frame at any step of its timeline.

mod guard_act;
mod paint;
mod route_act;

pub use guard_act::{GuardAct, GuardSettings, Lesson};
pub use paint::{Layers, PALETTE_SIZE, Window};
pub use route_act::{RouteAct, RouteSettings};

use crate::{Board, Cell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Both,
    Route,
    Guards,
}

/// How many steps each part of the timeline has. Step 0, before them all, is the bare board.
#[derive(Clone, Copy, Default)]
pub struct Timeline {
    pub search: u64,
    pub walk: u64,
    pub guards: u64,
    /// False while a lesson is being recorded, and so more steps are to come.
    pub complete: bool,
}

pub struct Scene {
    pub board: Board,
    pub route: RouteAct,
    pub guards: GuardAct,
    view: View,
}

impl Scene {
    pub fn new(board: Board, view: View, route: RouteSettings, guards: GuardSettings) -> Self {
        let (route, guards) = (RouteAct::new(&board, route), GuardAct::new(&board, guards));
        Self { board, route, guards, view }
    }

    /// Solves again only what the change touches.
    pub fn update(
        &mut self,
        board: Board,
        view: View,
        route: RouteSettings,
        guards: GuardSettings,
    ) {
        let old = &self.board;
        let same_terrain = board.cols() == old.cols() && board.cells() == old.cells();
        self.route.update(&board, route, same_terrain && board.start() == old.start());
        self.guards.update(&board, guards, same_terrain && board.pins() == old.pins());
        (self.board, self.view) = (board, view);
    }

    /// Does about a millisecond of the work that remains. True when there is none.
    pub fn advance(&mut self) -> bool {
        self.route.advance() & self.guards.advance()
    }

    pub fn timeline(&self) -> Timeline {
        let mut timeline = Timeline { complete: true, ..Timeline::default() };
        if self.view != View::Guards {
            timeline.search = self.route.search_steps();
            timeline.complete = self.route.is_recorded();
            if !timeline.complete {
                return timeline;
            }
            timeline.walk = self.route.moves().unwrap_or(0) as u64;
        }
        if self.view != View::Route {
            timeline.guards = self.guards.steps();
            timeline.complete = self.guards.is_recorded();
        }
        timeline
    }

    pub fn seek(&mut self, step: u64) {
        let Timeline { search, walk, guards, .. } = self.timeline();
        self.route.seek((self.view != View::Guards).then_some(step.min(search)));
        let guard_step = step.saturating_sub(search + walk).min(guards);
        self.guards
            .seek(&self.board, (guard_step > 0 || self.view == View::Guards).then_some(guard_step));
    }

    /// Shows no search at all, only what a student's own guards see.
    pub fn attempt(&mut self, guards: &[Cell]) {
        self.route.seek(None);
        self.guards.seek(&self.board, None);
        self.guards.shade(&self.board, guards);
    }
}
