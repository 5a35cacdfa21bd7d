//! The guards' part of a scene: the best placement so far, and the search that is shown.

use crate::guards::{Planner, Rooms, WORK_PER_MS, conflicts_among, rectangle, sight};
use crate::lesson::guards::{Method, Task, Trace};
use crate::{Board, Cell, Guard};

/// A lesson's work in about a millisecond.
const SLICE: u64 = 150_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GuardSettings {
    pub guard: Guard,
    pub seed: u32,
    pub work: Option<u64>,
    /// `None` shows the best placement, room by room.
    pub method: Option<Method>,
    /// A cell of the room to teach on. Without it, the largest that is fit.
    pub room: Option<Cell>,
}

pub struct Lesson {
    pub room: usize,
    pub trace: Trace,
    subject: (Task, Method, u32),
}

pub struct GuardAct {
    pub settings: GuardSettings,
    pub planner: Planner,
    /// The unpinned rectangles of superqueens, which lessons can take.
    pub fit_rooms: Vec<usize>,
    /// The one of them that lessons are about.
    pub chosen_room: Option<usize>,
    pub lesson: Option<Lesson>,
    /// The user has stopped the search for better placements.
    pub stopped: bool,
    /// Rooms before this one have their guards in the frame shown.
    pub revealed: usize,
    /// For each cell, whether a guard of the lesson or the student sees it. Empty if none does.
    pub attacked: Vec<bool>,
    searched: bool,
}

impl GuardAct {
    pub fn new(board: &Board, settings: GuardSettings) -> Self {
        let mut act = Self {
            settings,
            planner: Planner::new(settings.guard, settings.seed),
            fit_rooms: Vec::new(),
            chosen_room: None,
            lesson: None,
            stopped: false,
            revealed: 0,
            attacked: Vec::new(),
            searched: false,
        };
        act.update(board, settings, false);
        act
    }

    /// `same_rooms` tells that the walls, doors and pins are as before.
    pub fn update(&mut self, board: &Board, settings: GuardSettings, same_rooms: bool) {
        let plan = |settings: GuardSettings| (settings.guard, settings.seed, settings.work);
        if plan(settings) != plan(self.settings) {
            *self = Self::new(board, settings);
            return;
        }
        if !same_rooms {
            self.planner.set_limit(settings.work);
            self.planner.set_board(board);
            (self.stopped, self.searched) = (false, false);
            self.find_fit_rooms(board);
        }
        self.settings = settings;
        self.choose_lesson();
    }

    pub fn rooms(&self) -> &Rooms {
        self.planner.rooms()
    }

    fn find_fit_rooms(&mut self, board: &Board) {
        let rooms = self.planner.rooms();
        let mut fit = vec![self.settings.guard == Guard::Superqueen; rooms.len()];
        for room in board.pins().iter().filter_map(|&pin| rooms.at(pin)) {
            fit[room] = false;
        }
        self.fit_rooms.clear();
        for room in (0..rooms.len()).filter(|&room| fit[room] && rooms.get(room).is_rectangle()) {
            self.fit_rooms.push(room);
        }
    }

    fn choose_lesson(&mut self) {
        let rooms = self.planner.rooms();
        let mut fit = self.fit_rooms.iter().copied();
        self.chosen_room = match self.settings.room {
            Some(cell) => fit.find(|&room| rooms.at(cell) == Some(room)),
            None => fit.rev().max_by_key(|&room| rooms.get(room).area()),
        };
        let earlier = self.lesson.take();
        let (Some(room), Some(method)) = (self.chosen_room, self.settings.method) else { return };
        let (rows, cols, seed) =
            (rooms.get(room).rows(), rooms.get(room).cols(), self.settings.seed);
        let task = Task { rows, cols, target: rectangle::solve(rows, cols, seed).guards.len() };
        let subject = (task, method, seed);
        let trace = match earlier {
            Some(lesson) if lesson.subject == subject => lesson.trace,
            _ => Trace::new(task, method, seed),
        };
        self.lesson = Some(Lesson { room, trace, subject });
    }

    pub fn advance(&mut self) -> bool {
        if !self.is_done() {
            self.searched = self.planner.advance(WORK_PER_MS);
        }
        self.lesson.as_mut().is_none_or(|lesson| lesson.trace.advance(SLICE)) && self.is_done()
    }

    /// Whether the placement is as good as it will get.
    pub fn is_done(&self) -> bool {
        self.searched || self.stopped && self.planner.filled()
    }

    pub fn keep_searching(&mut self) {
        // The reader has asked for more, however little `work` the author allowed.
        self.planner.set_limit(None);
        self.planner.keep_searching();
        (self.stopped, self.searched) = (false, false);
    }

    pub fn is_recorded(&self) -> bool {
        self.lesson.as_ref().is_none_or(|lesson| lesson.trace.is_complete())
    }

    pub fn steps(&self) -> u64 {
        match &self.lesson {
            // A lesson that is solved from the outset still needs a step to be seen at.
            Some(lesson) => lesson.trace.outcome().steps.max(1),
            None => self.rooms().len() as u64,
        }
    }

    pub fn seek(&mut self, board: &Board, step: Option<u64>) {
        self.attacked.clear();
        self.revealed = step.unwrap_or(0) as usize;
        if let (Some(lesson), Some(step)) = (&mut self.lesson, step) {
            lesson.trace.seek(step);
            self.revealed = self.rooms().len();
            self.shade(board, &self.lesson_guards());
        }
    }

    /// A cell of the lesson's room, as a cell of the board.
    pub fn on_board(&self, room: usize, cell: Cell) -> Cell {
        let corner = self.rooms().get(room).corner();
        Cell::new(corner.row + cell.row, corner.col + cell.col)
    }

    /// Visits the guards of a revealed room in the frame shown.
    pub fn each_guard(&self, room: usize, visit: &mut dyn FnMut(Cell)) {
        match &self.lesson {
            Some(lesson) if lesson.room == room => self.lesson_guards().into_iter().for_each(visit),
            _ => self.planner.guards(room).for_each(visit),
        }
    }

    fn lesson_guards(&self) -> Vec<Cell> {
        let Some(lesson) = &self.lesson else { return Vec::new() };
        let mut guards = lesson.trace.guards();
        guards.iter_mut().for_each(|guard| *guard = self.on_board(lesson.room, *guard));
        guards
    }

    /// The guards of the lesson that see each other, as annealing allows.
    pub fn lesson_clashes(&self) -> Vec<(Cell, Cell)> {
        let clash = self.lesson.as_ref().is_some_and(|lesson| lesson.trace.status().conflicts > 0);
        let guards = if clash && self.revealed > 0 { self.lesson_guards() } else { Vec::new() };
        conflicts_among(self.rooms(), self.settings.guard, &guards)
    }

    /// Marks every cell that these guards see.
    pub fn shade(&mut self, board: &Board, guards: &[Cell]) {
        let rooms = self.planner.rooms();
        self.attacked = vec![false; rooms.room_of().len()];
        for &guard in guards {
            let sight = sight(rooms, self.settings.guard, guard);
            for mut cell in sight.line_ends {
                while cell != guard {
                    self.attacked[board.index(cell)] = true;
                    cell = cell.towards(guard);
                }
            }
            for cell in sight.leaps {
                self.attacked[board.index(cell)] = true;
            }
        }
    }
}
