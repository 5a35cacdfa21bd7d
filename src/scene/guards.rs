//! The guards' part of a scene: the best placement so far, and the searches that are shown.

use super::guard_lessons::Lessons;
use super::plan::Plan;
use crate::board::{FLOOR, WALL};
use crate::document::{Block, Layer, Panel};
use crate::guards::{Planner, Rooms, WORK_PER_MS};
use crate::{Board, Cell, Guard};
use serde::Serialize;

/// Five to eight seconds in wasm, by the size of the rooms.
pub const MOST_WORK: u64 = 4_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Room {
    pub index: usize,
    /// Its first cell in reading order.
    pub first: Cell,
    pub corner: Cell,
    pub rows: usize,
    pub cols: usize,
    pub count: usize,
    pub bound: usize,
}

/// What a placement depends on, beside the board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Request {
    guard: Guard,
    seed: u32,
    work: Option<u64>,
}

impl Request {
    fn planner(self) -> Planner {
        let mut planner = Planner::new(self.guard, self.seed);
        planner.set_limit(self.work);
        planner
    }
}

#[derive(Default)]
pub struct Guards {
    request: Request,
    pub planner: Planner,
    /// The rooms that keep their pins, solved without them.
    unpinned: Planner,
    /// The rooms whose pins stand, and those whose pins see each other. Both are in order.
    pinned_rooms: Vec<usize>,
    clashing_rooms: Vec<usize>,
    pub lessons: Lessons,
    /// The budget for each room that repeats what the reader's further searching has found.
    pub extended_work: Option<u64>,
    /// Whether the `work` of all rooms comes to more than a figure in a post may take.
    pub is_overworked: bool,
    extending: bool,
    stopped: bool,
    searched: bool,
    /// Whether proofs are wanted that have not been sought yet.
    pub owes_proofs: bool,
    wants_proofs: bool,
}

impl Guards {
    /// `same_rooms` tells that the walls, doors and pins are as before.
    pub fn update(&mut self, board: &Board, plan: &Plan, mut same_rooms: bool) {
        let settings = &plan.settings;
        let request = Request { guard: settings.guard, seed: settings.seed, work: settings.work };
        if request != self.request {
            let (planner, unpinned) = (request.planner(), request.planner());
            (*self, same_rooms) = (Self { request, planner, unpinned, ..Self::default() }, false);
        }
        if !same_rooms {
            self.planner.set_limit(request.work);
            self.planner.set_board(board);
            (self.extending, self.stopped, self.searched) = (false, false, false);
            self.is_overworked = false;
            self.sort_rooms(board);
        }
        self.lessons.update(board, plan, &self.planner, &self.pinned_rooms);
        self.wants_proofs = settings.view.has_guards()
            && (settings.layers.contains(&Layer::Cover) || settings.panels.contains(&Panel::Why));
        self.owes_proofs = self.wants_proofs;
    }

    pub fn rooms(&self) -> &Rooms {
        self.planner.rooms()
    }

    pub fn room(&self, index: usize) -> Room {
        let room = self.rooms().get(index);
        Room {
            index,
            first: room.first(),
            corner: room.corner(),
            rows: room.rows(),
            cols: room.cols(),
            count: self.planner.count(index),
            bound: self.planner.bound(index),
        }
    }

    pub fn bounds_of(&self, index: usize) -> Block {
        let room = self.rooms().get(index);
        let Cell { row, col } = room.corner();
        Block(room.corner(), Cell::new(row + room.rows() - 1, col + room.cols() - 1))
    }

    /// Whether a room's pins see each other, so that it is solved without them.
    pub fn sets_pins_aside(&self, room: usize) -> bool {
        self.clashing_rooms.binary_search(&room).is_ok()
    }

    /// How many more guards a room is known to take without its pins.
    pub fn cost_of_pins(&self, room: usize) -> usize {
        // Walling other rooms in keeps these in their order.
        let free = self.pinned_rooms.binary_search(&room).map_or(0, |at| self.unpinned.count(at));
        free.saturating_sub(self.planner.count(room))
    }

    pub fn total_cost_of_pins(&self) -> usize {
        self.pinned_rooms.iter().map(|&room| self.cost_of_pins(room)).sum()
    }

    /// The board with nothing but the floor of these rooms, which are in order.
    pub fn board_of(&self, board: &Board, rooms: &[usize]) -> Board {
        let mut kept = vec![WALL; self.rooms().len() + 1];
        rooms.iter().for_each(|&room| kept[room + 1] = FLOOR);
        let cells = self.rooms().room_of().iter().map(|&room| kept[(room + 1) as usize]).collect();
        Board::new(board.rows(), board.cols(), cells)
            .unwrap_or_else(|error| unreachable!("it has the board's size: {error}"))
    }

    fn sort_rooms(&mut self, board: &Board) {
        let rooms = self.planner.rooms();
        let mut has_pin = vec![false; rooms.len()];
        let mut clashes = has_pin.clone();
        for room in board.pins().iter().filter_map(|&pin| rooms.at(pin)) {
            has_pin[room] = true;
        }
        for room in self.planner.conflicts().iter().filter_map(|pair| rooms.at(pair.0)) {
            clashes[room] = true;
        }
        let such = |test: &dyn Fn(usize) -> bool| (0..rooms.len()).filter(|&at| test(at)).collect();
        self.clashing_rooms = such(&|room| clashes[room]);
        self.pinned_rooms = such(&|room| has_pin[room] && !clashes[room]);
        if self.pinned_rooms.is_empty() {
            self.unpinned = self.request.planner();
        } else {
            self.unpinned.set_board(&self.board_of(board, &self.pinned_rooms));
        }
    }

    pub fn advance(&mut self) -> bool {
        if !self.is_done() {
            self.searched = self.planner.advance(WORK_PER_MS);
            // A round may overshoot a little.
            let forecast = self.planner.forecast().saturating_add(self.unpinned.forecast());
            self.is_overworked |= forecast > MOST_WORK + MOST_WORK / 50 && !self.extending;
            if self.extending {
                self.extended_work = self.extended_work.max(Some(self.planner.work()));
            }
        }
        self.owes_proofs =
            self.wants_proofs && !(self.is_done() && self.planner.explain(WORK_PER_MS));
        let unpinned = &mut self.unpinned;
        let is_compared = self.pinned_rooms.is_empty()
            || self.stopped && unpinned.filled()
            || unpinned.advance(WORK_PER_MS);
        self.lessons.advance(&self.planner, self.is_done());
        self.lessons.are_recorded() && is_compared && self.is_done() && !self.owes_proofs
    }

    /// Whether the placement is as good as it will get.
    pub fn is_done(&self) -> bool {
        self.searched || self.stopped && self.planner.filled()
    }

    pub fn search(&mut self, on: bool) {
        self.stopped = !on;
        if on {
            // The reader has asked for more, however little `work` the author allowed.
            self.planner.set_limit(None);
            self.planner.keep_searching();
            (self.extending, self.searched, self.is_overworked) = (true, false, false);
        }
    }
}
