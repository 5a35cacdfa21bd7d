//! What a search remembers, in a form that needs no undoing.
//!
//! A search only ever adds facts: this cell is seen, this flag is set. Each is stored as the time
//! at which it became true, so the one `Memory` of a finished run also holds every earlier moment
//! of it. A checkpoint is then just a `Cursor`, and a replay rewrites the same values.

use crate::board::WALL;
use crate::document::{Case, Tally};
use crate::lesson::Reach;
use crate::route::Step;
use crate::{Board, Cell};

type Time = u32;
/// A replay writes to it, and so changes nothing.
pub(super) type Fact = std::cell::Cell<u32>;

const WALL_TIME: Time = 0;
const START_TIME: Time = 1;
const NEVER: Time = Time::MAX;
/// Wide enough for a knight to land in.
const BORDER: usize = 2;

/// What a search keeps for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remembers {
    Cells,
    /// The same, with a stack for the queue.
    Stack,
    /// Also a flag for each direction.
    Flags,
    /// A state for each direction, in a deque.
    States,
}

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
    /// The cell on top of the stack. With a stack, `head` and `tail` only count pops and pushes.
    pub(super) top: usize,
    /// The state being expanded: eight times its cell, plus its direction.
    pub(super) current: usize,
    pub(super) tally: Tally,
    /// The distance of `current`.
    pub moves: usize,
    pub levels_done: usize,
    pub reached: usize,
    pub pushes: u64,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn stamp(&mut self, fact: &Fact) {
        self.now += 1;
        fact.set(self.now);
    }

    #[inline(always)]
    pub(super) fn knows(&self, fact: &Fact) -> bool {
        fact.get() <= self.now
    }

    pub fn queue_length(&self) -> usize {
        self.tail - self.head + usize::from(self.front.is_some())
    }

    pub fn times(&self, case: Case) -> u64 {
        self.tally[case as usize]
    }

    /// How often it has looked at a cell.
    #[inline(always)]
    pub fn touched(&self) -> u64 {
        let times = |case| self.tally[case as usize];
        times(Case::Blocked)
            + times(Case::Swept)
            + times(Case::Seen)
            + times(Case::New)
            + times(Case::Slide)
    }
}

/// Indexed by cells of the board inside a border of walls, or by their states.
pub(super) struct Memory {
    pub remembers: Remembers,
    /// Each step, and how often one move may repeat it.
    pub rays: Vec<(Step, u32)>,
    width: usize,
    pub queue: Vec<Fact>,
    pub seen: Vec<Fact>,
    pub first_moves: Vec<Fact>,
    /// The cell that was being expanded when this one was first seen.
    finder: Vec<Fact>,
    /// With a stack only: the cell under this one, and when this one was popped.
    pub below: Vec<Fact>,
    pub popped: Vec<Fact>,
    /// For each state: when its direction flag was set, or it was first queued.
    pub flagged: Vec<Fact>,
    /// With states only: when one went to the front, and when a cell's distance fell by one.
    pub promoted: Vec<Fact>,
    pub lowered: Vec<Fact>,
    /// The cell from which it fell.
    pub lowered_by: Vec<Fact>,
}

impl Memory {
    /// The memory and cursor with just the start in the queue.
    pub fn new(
        board: &Board,
        start: Cell,
        remembers: Remembers,
        rays: Vec<(Step, u32)>,
    ) -> (Self, Cursor) {
        let width = board.cols() + 2 * BORDER;
        let size = (board.rows() + 2 * BORDER) * width;
        let facts = |value: Time, count: usize| vec![Fact::new(value); count];
        let seen = facts(WALL_TIME, size);
        for (row, terrain) in board.cells().chunks(board.cols()).enumerate() {
            for (time, &cell) in seen[(row + BORDER) * width + BORDER..].iter().zip(terrain) {
                time.set(if cell == WALL { WALL_TIME } else { NEVER });
            }
        }
        let only = |kind| if remembers == kind { size } else { 0 };
        let (states, stacked) = (only(Remembers::States), only(Remembers::Stack));
        let memory = Self {
            remembers,
            rays,
            width,
            queue: facts(0, size.max(8 * states)),
            seen,
            first_moves: facts(0, size),
            finder: facts(0, size),
            below: facts(0, stacked),
            popped: facts(NEVER, stacked),
            flagged: facts(NEVER, 8 * (states + only(Remembers::Flags))),
            promoted: facts(NEVER, 8 * states),
            lowered: facts(NEVER, states),
            lowered_by: facts(0, states),
        };
        let at = memory.index(start);
        memory.seen[at].set(START_TIME);
        memory.flagged.iter().skip(8 * at).take(8).for_each(|flag| flag.set(START_TIME));
        let mut cursor =
            Cursor { now: START_TIME, top: at, level_end: 1, reached: 1, ..Cursor::default() };
        memory.push_back(&mut cursor, 8 * at);
        (memory, cursor)
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + BORDER) * self.width + cell.col + BORDER
    }

    /// Row and column on the board, which the border lies outside of.
    pub fn position(&self, at: usize) -> (i32, i32) {
        ((at / self.width) as i32 - BORDER as i32, (at % self.width) as i32 - BORDER as i32)
    }

    pub fn cell(&self, at: usize) -> Cell {
        let (row, col) = self.position(at);
        Cell::new(row as usize, col as usize)
    }

    #[inline(always)]
    pub fn offset(&self, direction: usize) -> isize {
        let (down, right) = self.rays[direction].0;
        down as isize * self.width as isize + right as isize
    }

    #[inline(always)]
    pub fn is_wall(&self, at: usize) -> bool {
        self.seen[at].get() == WALL_TIME
    }

    #[inline(always)]
    pub fn push_back(&self, cursor: &mut Cursor, state: usize) {
        self.queue[cursor.tail].set(state as u32);
        cursor.tail += 1;
        cursor.pushes += 1;
    }

    #[inline(always)]
    pub fn discover(&self, cursor: &mut Cursor, at: usize, moves: usize) {
        cursor.stamp(&self.seen[at]);
        cursor.reached += 1;
        self.first_moves[at].set(moves as u32);
        self.finder[at].set(cursor.current as u32 / 8);
    }

    /// The cell from which one move brought this one its distance. The start has none.
    pub fn parent(&self, cursor: &Cursor, at: usize) -> Option<usize> {
        let moves = self.reach(cursor, at).filter(|reach| reach.moves > 0)?.moves as usize;
        let is_lowered = moves < self.first_moves[at].get() as usize;
        let mut parent =
            if is_lowered { &self.lowered_by } else { &self.finder }[at].get() as usize;
        // A state is found by its neighbour, so its move began further back along that line.
        let back = parent.wrapping_sub(at);
        while self.moves(cursor, parent) >= moves {
            parent = parent.wrapping_add(back);
        }
        Some(parent)
    }

    #[inline(always)]
    pub fn moves(&self, cursor: &Cursor, at: usize) -> usize {
        let lowered = self.lowered.get(at).is_some_and(|time| cursor.knows(time));
        self.first_moves[at].get() as usize - usize::from(lowered)
    }

    #[inline(always)]
    pub fn reach(&self, cursor: &Cursor, at: usize) -> Option<Reach> {
        if self.is_wall(at) || !cursor.knows(&self.seen[at]) {
            return None;
        }
        let moves = self.moves(cursor, at);
        let waiting = match self.remembers {
            Remembers::States => moves > cursor.moves || cursor.times(Case::Dequeue) == 0,
            Remembers::Stack => !cursor.knows(&self.popped[at]),
            // Cells leave the queue in the order in which they were seen.
            _ => self.seen[at].get() > self.seen[cursor.current / 8].get(),
        };
        Some(Reach { moves: moves as u32, frontier: waiting })
    }

    /// Bit `d` is set if direction `d` has been flagged at this cell.
    pub fn flags(&self, cursor: &Cursor, at: usize) -> u8 {
        let times = self.flagged.get(8 * at..8 * at + self.rays.len()).unwrap_or_default();
        times.iter().rev().fold(0, |bits, time| bits << 1 | u8::from(cursor.knows(time)))
    }

    /// Whether a cheaper copy of this queued state has been to the front.
    pub fn is_stale(&self, cursor: &Cursor, state: u32) -> bool {
        self.promoted.get(state as usize).is_some_and(|time| cursor.knows(time))
    }
}
