//! What a search remembers, in a form that needs no undoing.
//!
//! A search only ever adds facts: this cell is seen, this flag is set. Each is stored as the time
//! at which it became true, so the one `Memory` of a finished run also holds every earlier moment
//! of it. A checkpoint is then just a `Cursor`, and a replay rewrites the same values.

use super::Algorithm;
use crate::board::WALL;
use crate::{Board, Cell};

pub type Time = u32;
const WALL_TIME: Time = 0;
const START_TIME: Time = 1;
const NEVER: Time = Time::MAX;

/// A search's registers. With the `Memory`, its whole state.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub(super) now: Time,
    pub(super) head: usize,
    pub(super) tail: usize,
    pub(super) level_end: usize,
    pub(super) level_began: Time,
    /// A state at the front of the deque. It is always taken next, so there is at most one.
    pub(super) front: Option<usize>,
    /// The state being expanded: eight times its cell, plus its direction.
    pub(super) current: usize,
    /// The distance of `current`.
    pub moves: usize,
    pub levels_done: usize,
    pub dequeues: u64,
    pub touched: u64,
    pub pushes: u64,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn stamp(&mut self, fact: &mut Time) {
        self.now += 1;
        *fact = self.now;
    }

    #[inline(always)]
    pub(super) fn knows(&self, fact: Time) -> bool {
        fact <= self.now
    }

    pub fn queue_length(&self) -> usize {
        self.tail - self.head + usize::from(self.front.is_some())
    }
}

/// A cell that a search has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub moves: usize,
    /// Still to be expanded.
    pub frontier: bool,
}

/// Indexed by cells of the board inside a border of walls, or by their states.
pub(super) struct Memory {
    pub algorithm: Algorithm,
    pub directions: &'static [(i32, i32)],
    pub width: usize,
    pub queue: Vec<u32>,
    pub seen: Vec<Time>,
    pub first_moves: Vec<u32>,
    /// For each state: when its direction flag was set, or it was first queued.
    pub flagged: Vec<Time>,
    /// `States` only: when a state went to the front, and when a cell's distance fell by one.
    pub promoted: Vec<Time>,
    pub lowered: Vec<Time>,
}

impl Memory {
    /// The memory and cursor with just the start in the queue.
    pub fn new(
        board: &Board,
        start: Cell,
        algorithm: Algorithm,
        directions: &'static [(i32, i32)],
    ) -> (Self, Cursor) {
        let width = board.cols() + 2;
        let size = (board.rows() + 2) * width;
        let mut seen = vec![WALL_TIME; size];
        for (row, terrain) in board.cells().chunks(board.cols()).enumerate() {
            for (time, &cell) in seen[(row + 1) * width + 1..].iter_mut().zip(terrain) {
                *time = if cell == WALL { WALL_TIME } else { NEVER };
            }
        }
        let by_state = algorithm == Algorithm::States;
        let flags = by_state || algorithm == Algorithm::Flags;
        let facts = |needed: bool, count: usize| vec![NEVER; if needed { count } else { 0 }];
        let mut memory = Self {
            algorithm,
            directions,
            width,
            queue: vec![0; if by_state { 8 * size } else { size }],
            seen,
            first_moves: vec![0; size],
            flagged: facts(flags, 8 * size),
            promoted: facts(by_state, 8 * size),
            lowered: facts(by_state, size),
        };
        let at = memory.index(start);
        memory.seen[at] = START_TIME;
        if flags {
            memory.flagged[8 * at..8 * at + 8].fill(START_TIME);
        }
        let mut cursor = Cursor { now: START_TIME, level_end: 1, ..Cursor::default() };
        memory.push_back(&mut cursor, 8 * at);
        (memory, cursor)
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    /// Row and column on the board: -1 or one past the end in the border.
    pub fn position(&self, at: usize) -> (i32, i32) {
        ((at / self.width) as i32 - 1, (at % self.width) as i32 - 1)
    }

    #[inline(always)]
    pub fn offset(&self, direction: usize) -> isize {
        let (down, right) = self.directions[direction];
        down as isize * self.width as isize + right as isize
    }

    #[inline(always)]
    pub fn is_wall(&self, at: usize) -> bool {
        self.seen[at] == WALL_TIME
    }

    #[inline(always)]
    pub fn push_back(&mut self, cursor: &mut Cursor, state: usize) {
        self.queue[cursor.tail] = state as u32;
        cursor.tail += 1;
        cursor.pushes += 1;
    }

    #[inline(always)]
    pub fn discover(&mut self, cursor: &mut Cursor, at: usize, moves: usize) {
        cursor.stamp(&mut self.seen[at]);
        self.first_moves[at] = moves as u32;
    }

    #[inline(always)]
    pub fn moves(&self, cursor: &Cursor, at: usize) -> usize {
        let lowered = self.lowered.get(at).is_some_and(|&time| cursor.knows(time));
        self.first_moves[at] as usize - usize::from(lowered)
    }

    #[inline(always)]
    pub fn reach(&self, cursor: &Cursor, at: usize) -> Option<Reach> {
        if self.is_wall(at) || !cursor.knows(self.seen[at]) {
            return None;
        }
        let moves = self.moves(cursor, at);
        let waiting = match self.algorithm {
            Algorithm::States => moves > cursor.moves || cursor.dequeues == 0,
            // Cells leave the queue in the order in which they were seen.
            _ => self.seen[at] > self.seen[cursor.current / 8],
        };
        Some(Reach { moves, frontier: waiting })
    }

    /// Bit `d` is set if direction `d` has been flagged at this cell.
    pub fn flags(&self, cursor: &Cursor, at: usize) -> u8 {
        let times = self.flagged.get(8 * at..8 * at + self.directions.len()).unwrap_or_default();
        times.iter().rev().fold(0, |bits, &time| bits << 1 | u8::from(cursor.knows(time)))
    }
}
