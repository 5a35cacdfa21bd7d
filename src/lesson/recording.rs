//! The run of a student's program, as a list of what each step changed on the board.

use super::panels::{Queue, Queued};
use super::trace::{Ray, Reach, Still, Trace};
use crate::document::{Case, Grain, Moment};
use crate::message::{Message, say};
use crate::{Board, Cell, Error};
use std::collections::VecDeque;
use std::rc::Rc;

/// So many entries of the queue are given from each of its ends.
const QUEUE_END: usize = 8;

/// `www/python/harness/changes.py` numbers these in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The table has the cell as visited.
    Mark,
    Unmark,
    /// The cell joins the queue.
    Push,
    /// It leaves the queue: the oldest of its entries, or the newest.
    Dequeue,
    Pop,
    /// It becomes the present cell.
    Take,
    /// The search looks at it from the present cell.
    Look,
    /// A queen is put on it, or taken from it.
    Place,
    Lift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub step: u64,
    pub deed: Deed,
    pub cell: Cell,
    /// The moves that the program has taken to the cell, where that is known.
    pub moves: Option<u32>,
}

/// Its changes are in the order of their steps, and their cells are on its board.
#[derive(Clone)]
pub struct Recording {
    pub board: Rc<Board>,
    pub changes: Rc<[Change]>,
    pub steps: u64,
}

impl Recording {
    /// Four numbers for each change: its step, its deed, its cell's index, and its moves or -1.
    pub fn read(board: Board, numbers: &[i32], steps: u64) -> Result<Self, Error> {
        use Deed::*;
        let deeds = [Mark, Unmark, Push, Dequeue, Pop, Take, Look, Place, Lift];
        let change = |&[step, deed, index, moves]: &[i32; 4]| {
            Some(Change {
                step: step.try_into().ok()?,
                deed: *deeds.get(deed as usize)?,
                cell: board.cells().get(index as usize).map(|_| board.cell_at(index as usize))?,
                moves: moves.try_into().ok(),
            })
        };
        let changes: Option<Rc<[_]>> = numbers.as_chunks().0.iter().map(change).collect();
        let changes = changes.filter(|all| all.is_sorted_by_key(|change| change.step));
        let changes = changes.ok_or_else(|| Error::option("the recording is damaged"))?;
        Ok(Self { board: Rc::new(board), changes, steps })
    }

    /// Whether its numbers are meant as distances from the start.
    pub fn counts_from_start(&self) -> bool {
        let first = self.changes.iter().find(|change| change.deed == Deed::Take);
        first.is_none_or(|change| Some(change.cell) == self.board.start())
    }

    pub fn until(&self, step: u64) -> &[Change] {
        &self.changes[..self.changes.partition_point(|change| change.step <= step)]
    }

    pub fn queens(&self, step: u64) -> Vec<Cell> {
        let mut queens = Vec::new();
        for change in self.until(step) {
            match change.deed {
                Deed::Place => queens.push(change.cell),
                Deed::Lift => queens.retain(|&cell| cell != change.cell),
                _ => {}
            }
        }
        queens
    }
}

impl Trace for Recording {
    fn last_step(&self, _: Grain) -> u64 {
        self.steps
    }

    fn locate(&self, _: Moment, _: Grain) -> Option<u64> {
        None
    }

    fn still(&self, step: u64, _: Grain) -> Box<dyn Still + '_> {
        let mut state = State {
            recording: self,
            marks: vec![None; self.board.cells().len()],
            waiting: vec![None; self.board.cells().len()],
            queue: VecDeque::new(),
            is_stack: false,
            present: None,
            look: None,
        };
        self.until(step).iter().for_each(|change| state.apply(change));
        for entry in &state.queue {
            state.waiting[self.board.index(entry.cell)].get_or_insert(entry.moves as u32);
        }
        let is_removal = |change: &&Change| matches!(change.deed, Deed::Dequeue | Deed::Pop);
        state.is_stack =
            self.changes.iter().find(is_removal).is_some_and(|it| it.deed == Deed::Pop);
        Box::new(state)
    }
}

struct State<'a> {
    recording: &'a Recording,
    /// For each cell, its moves in the table, and in the queue.
    marks: Vec<Option<u32>>,
    waiting: Vec<Option<u32>>,
    queue: VecDeque<Queued>,
    is_stack: bool,
    present: Option<Cell>,
    look: Option<Ray>,
}

impl State<'_> {
    fn apply(&mut self, &Change { deed, cell, moves, .. }: &Change) {
        let (index, moves) = (self.recording.board.index(cell), moves.unwrap_or(0));
        let is_it = |entry: &Queued| entry.cell == cell;
        match deed {
            Deed::Mark => self.marks[index] = Some(moves),
            Deed::Unmark => self.marks[index] = None,
            Deed::Push => {
                self.queue.push_back(Queued { cell, heading: None, moves: moves as usize })
            }
            Deed::Dequeue | Deed::Pop => {
                let mut entries = self.queue.iter();
                let at = if deed == Deed::Pop {
                    entries.rposition(is_it)
                } else {
                    entries.position(is_it)
                };
                at.and_then(|at| self.queue.remove(at));
            }
            Deed::Take => (self.present, self.look) = (Some(cell), None),
            Deed::Look => self.look = self.present.and_then(|from| ray(from, cell)),
            Deed::Place | Deed::Lift => {}
        }
    }
}

/// A slide, or else a leap.
fn ray(from: Cell, to: Cell) -> Option<Ray> {
    let end = (to.row as i32, to.col as i32);
    let (down, right) = (end.0 - from.row as i32, end.1 - from.col as i32);
    let is_slide = down == 0 || right == 0 || down.abs() == right.abs();
    let step = if is_slide { (down.signum(), right.signum()) } else { (down, right) };
    (from != to).then_some(Ray { end, step, case: Case::Seen, given_up: false })
}

impl Still for State<'_> {
    fn work(&self) -> Message {
        say!("pane.searching")
    }

    fn queue(&self) -> Option<Queue> {
        self.recording.changes.iter().find(|change| change.deed == Deed::Push)?;
        let (length, is_stack) = (self.queue.len(), self.is_stack);
        let ends = (0..length).filter(|&at| at < QUEUE_END || at + QUEUE_END >= length);
        let entries = ends.map(|at| self.queue[if is_stack { length - 1 - at } else { at }]);
        let title = if is_stack { say!("panel.stack") } else { say!("panel.queue") };
        Some(Queue {
            title: title.with("length", length),
            length,
            entries: entries.collect(),
            is_stack,
        })
    }

    fn reach(&self, cell: Cell) -> Option<Reach> {
        let index = self.recording.board.index(cell);
        let (marked, waiting) = (self.marks[index], self.waiting[index]);
        Some(Reach { moves: marked.or(waiting)?, frontier: waiting.is_some() })
    }

    fn claims_shortest(&self) -> bool {
        let is_numbered = |change: &Change| change.moves.is_some_and(|moves| moves > 0);
        self.recording.changes.iter().any(is_numbered) && self.recording.counts_from_start()
    }

    fn rays(&self) -> Option<(Cell, &[Ray])> {
        Some((self.present?, self.look.as_slice()))
    }
}
