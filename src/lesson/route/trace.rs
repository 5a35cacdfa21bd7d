use super::memory::{Cursor, Memory, Reach};
use super::{Algorithm, Case, Observer, Visit, rays, states};
use crate::{Board, Cell, Piece};
use std::ops::ControlFlow;

/// The cells touched between two checkpoints, and so the most that a seek replays.
const CHECKPOINT_GAP: u64 = 1 << 16;

/// How much of a search one step covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Level,
    /// One dequeued cell, with all its rays.
    Ray,
    Cell,
}

impl Grain {
    #[inline(always)]
    fn step_of(self, cursor: &Cursor) -> u64 {
        match self {
            Self::Level => cursor.levels_done as u64,
            Self::Ray => cursor.dequeues,
            Self::Cell => cursor.dequeues + cursor.touched,
        }
    }
}

/// A ray as far as it has run: its last cell (perhaps a wall, or off the board) and the case there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub end: (i32, i32),
    pub direction: usize,
    pub case: Case,
}

/// One run of a search. It is recorded in slices, and shows any step recorded so far.
pub struct Trace {
    memory: Memory,
    recorded: Cursor,
    checkpoints: Vec<Cursor>,
    shown: Cursor,
    rays: Vec<Ray>,
}

impl Trace {
    /// `None` if the board has no start.
    pub fn new(board: &Board, piece: Piece, algorithm: Algorithm) -> Option<Self> {
        Self::along(board, piece.directions(), algorithm)
    }

    pub(super) fn along(
        board: &Board,
        directions: &'static [(i32, i32)],
        algorithm: Algorithm,
    ) -> Option<Self> {
        let (memory, first) = Memory::new(board, board.start()?, algorithm, directions);
        Some(Self { memory, recorded: first, checkpoints: vec![first], shown: first, rays: vec![] })
    }

    /// Records until about `budget` more cells are touched. True when the search has ended.
    pub fn advance(&mut self, budget: u64) -> bool {
        let mut cursor = self.recorded;
        let limit = cursor.touched.saturating_add(budget);
        while cursor.queue_length() > 0 && cursor.touched < limit {
            let _ = take_next(&mut self.memory, &mut cursor, &mut |_, _: &Cursor| {
                ControlFlow::Continue(())
            });
            if cursor.touched / CHECKPOINT_GAP >= self.checkpoints.len() as u64 {
                self.checkpoints.push(cursor);
            }
        }
        self.recorded = cursor;
        self.is_complete()
    }

    pub fn is_complete(&self) -> bool {
        self.recorded.queue_length() == 0
    }

    /// The last step recorded so far. Step 0 is before the search begins.
    pub fn last_step(&self, grain: Grain) -> u64 {
        grain.step_of(&self.recorded)
    }

    pub fn seek(&mut self, grain: Grain, step: u64) {
        let step = step.min(self.last_step(grain));
        let before = self.checkpoints.partition_point(|cursor| grain.step_of(cursor) < step);
        let mut cursor = self.checkpoints[before.saturating_sub(1)];
        let mut visits: Vec<Visit> = Vec::new();
        while grain.step_of(&cursor) < step {
            visits.clear();
            let _ =
                take_next(&mut self.memory, &mut cursor, &mut |visit: Visit, cursor: &Cursor| {
                    if visit.case != Case::Dequeued {
                        visits.pop_if(|last| last.direction == visit.direction);
                        visits.push(visit);
                    }
                    match grain == Grain::Cell && grain.step_of(cursor) == step {
                        true => ControlFlow::Break(()),
                        false => ControlFlow::Continue(()),
                    }
                });
        }
        self.shown = cursor;
        self.rays.clear();
        for Visit { case, at, direction } in visits {
            self.rays.push(Ray { end: self.memory.position(at), direction, case });
        }
    }

    /// The counters at the step shown.
    pub fn cursor(&self) -> &Cursor {
        &self.shown
    }

    /// The cell being expanded at the step shown.
    pub fn current(&self) -> Option<Cell> {
        (self.shown.dequeues > 0).then(|| self.cell_of(self.shown.current))
    }

    /// The rays cast from the current cell so far.
    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }

    #[inline(always)]
    pub fn reach(&self, cell: Cell) -> Option<Reach> {
        self.memory.reach(&self.shown, self.memory.index(cell))
    }

    pub fn flags(&self, cell: Cell) -> u8 {
        self.memory.flags(&self.shown, self.memory.index(cell))
    }

    /// The entry at a place in the queue: its cell, its direction (`States` only), its distance.
    pub fn queued(&self, place: usize) -> Option<(Cell, usize, usize)> {
        let Cursor { head, tail, front, level_end, levels_done, .. } = self.shown;
        let (state, moves) = match (front, place) {
            (Some(state), 0) => (state, levels_done),
            _ => {
                let index = head + place - usize::from(front.is_some());
                let state = *self.memory.queue[..tail].get(index)?;
                (state as usize, levels_done + usize::from(index >= level_end))
            }
        };
        Some((self.cell_of(state), state % 8, moves))
    }

    fn cell_of(&self, state: usize) -> Cell {
        let (row, col) = self.memory.position(state / 8);
        Cell::new(row as usize, col as usize)
    }
}

/// Takes one entry from the queue and expands it.
#[inline(always)]
fn take_next(
    memory: &mut Memory,
    cursor: &mut Cursor,
    observe: &mut impl Observer,
) -> ControlFlow<()> {
    cursor.current = cursor.front.take().unwrap_or_else(|| {
        cursor.head += 1;
        memory.queue[cursor.head - 1] as usize
    });
    cursor.moves = cursor.levels_done;
    cursor.dequeues += 1;
    observe(Visit { case: Case::Dequeued, at: cursor.current / 8, direction: 0 }, cursor)?;
    match memory.algorithm {
        Algorithm::States => states::expand(memory, cursor, observe)?,
        _ => rays::expand(memory, cursor, observe)?,
    }
    if cursor.front.is_none() {
        while cursor.head < cursor.tail
            && states::is_stale(memory, cursor, memory.queue[cursor.head])
        {
            cursor.head += 1;
        }
        if cursor.head >= cursor.level_end {
            cursor.levels_done += 1;
            cursor.level_end = cursor.tail;
            cursor.level_began = cursor.now;
        }
    }
    ControlFlow::Continue(())
}
