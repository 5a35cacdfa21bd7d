//! Shares a budget among the rooms of a board, in slices, and keeps results across edits.
//!
//! The search goes in rounds. Each takes every unproved shape to the same amount of work, and
//! only then publishes. So whenever it is stopped, one figure reproduces all that it shows.

use super::catalogue::Catalogue;
use super::conflicts::Conflicts;
use super::proof::Proof;
use super::rectangle::Rectangles;
use super::{Guard, Rooms};
use crate::{Board, Cell};

/// The work of about a millisecond in wasm.
pub(crate) const WORK_PER_MS: u64 = 1_000_000;
/// The budget of a whole board, when there is none for each room.
const BOARD_BUDGET: u64 = 1050 * WORK_PER_MS;
/// The work that a round adds to each room. It starts small, for boards of very many rooms, and
/// doubles until it is worth loading a room's search into the processor's cache.
const FIRST_ROUND: u64 = 10_000;
const SHORTEST_ROUND: u64 = 200_000;
const LONGEST_ROUND: u64 = 20 * WORK_PER_MS;
/// Paused searches may hold about this many bytes. Any others are dropped, and replayed.
const MEMORY_LIMIT: u64 = 160 << 20;
/// More than a slice allocates.
const HEADROOM: usize = 4 << 20;

pub(crate) struct Planner {
    guard: Guard,
    seed: u32,
    rooms: Rooms,
    conflicts: Vec<(Cell, Cell)>,
    catalogue: Catalogue,
    rectangles: Rectangles,
    /// The budget of each room, if the board does not share one.
    limit: Option<u64>,
    schedule: Schedule,
    revision: u32,
}

#[derive(Default)]
struct Schedule {
    /// The jobs in this round, of which the first `finished` have reached `target`.
    queue: Vec<u32>,
    finished: usize,
    /// The work for each room at the end of this round. The round of first fills has 0.
    target: u64,
    /// The same for the last complete round.
    reached: Option<u64>,
    /// What `reached` was when the budget was granted.
    granted_at: u64,
    /// The work that all rooms have done on this budget, since their first fills.
    used: u64,
    /// The bytes of the searches that finished this round, kept or not.
    memory: u64,
}

impl Default for Planner {
    fn default() -> Self {
        Self::new(Guard::default(), 0)
    }
}

impl Planner {
    pub fn new(guard: Guard, seed: u32) -> Self {
        Self {
            guard,
            seed,
            rooms: Rooms::default(),
            conflicts: Vec::new(),
            catalogue: Catalogue::default(),
            rectangles: Rectangles::new(guard, seed),
            limit: None,
            schedule: Schedule::default(),
            revision: 0,
        }
    }

    /// Rooms with an unchanged shape and pins keep their guards. New ones wait for `advance`.
    pub fn set_board(&mut self, board: &Board) {
        // Freed first, so that the new labels can take its place in memory.
        self.rooms = Rooms::default();
        self.rooms = Rooms::label(board);
        let conflicts = Conflicts::among(&self.rooms, self.guard, board.pins());
        self.catalogue.update(&self.rooms, board.pins(), &conflicts.in_room);
        self.conflicts = conflicts.pairs;
        self.revision = self.revision.wrapping_add(1);
        self.reschedule(None);
    }

    /// Sets the budget of each room, or with `None` shares about a second among them all.
    pub fn set_limit(&mut self, limit: Option<u64>) {
        if limit != self.limit {
            self.limit = limit;
            self.wake(None);
        }
    }

    /// Grants the unproved rooms a further budget.
    pub fn keep_searching(&mut self) {
        let open = self.catalogue.jobs.iter().filter(|job| !job.is_proved());
        self.wake(open.map(|job| job.searched()).min().filter(|_| self.filled()));
    }

    /// Does about `slice` work, and tells whether all is proved or the budget is spent.
    pub fn advance(&mut self, slice: u64) -> bool {
        if cfg!(target_arch = "wasm32") {
            // Each growth of wasm memory can cost a garbage collection, and the allocator grows it
            // a page at a time. Asking for a large block, and freeing it, grows it once instead.
            std::hint::black_box(Vec::<u8>::with_capacity(HEADROOM));
        }
        let mut left = slice.max(1);
        while left > 0 && !self.schedule.queue.is_empty() {
            left = left.saturating_sub(self.step(left));
        }
        self.schedule.queue.is_empty()
    }

    /// Does about `slice` work on the proofs of the rooms that are proved so far, and tells
    /// whether each has its [`Self::proof`].
    pub fn explain(&mut self, slice: u64) -> bool {
        let mut left = slice.max(1);
        for job in &mut self.catalogue.jobs {
            while job.is_proved() && job.proof().is_none() {
                if left == 0 {
                    return false;
                }
                left = left.saturating_sub(job.explain(self.guard, left));
            }
        }
        true
    }

    /// Why a room holds no more guards, once it is proved and [`Self::explain`] has come to it.
    pub fn proof(&self, room: usize) -> Option<Proof> {
        Some(self.catalogue.job_of(room).proof()?.moved_to(self.rooms.get(room).corner()))
    }

    /// The share of the budget that is spent: 1 when `advance` has nothing to do.
    pub fn progress(&self) -> f64 {
        let Schedule { ref queue, granted_at, used, .. } = self.schedule;
        let (spent, budget) = match self.limit {
            _ if queue.is_empty() => return 1.0,
            Some(limit) => (self.work() - granted_at, limit.max(1)),
            None => (used, BOARD_BUDGET),
        };
        spent.min(budget) as f64 / budget as f64
    }

    /// The work of all rooms together, if those that are still open use their whole budget. Until
    /// the usual budget is spent it is 0, since many a room is proved by then.
    pub fn forecast(&self) -> u64 {
        let Schedule { ref queue, used, target, .. } = self.schedule;
        let left = self.limit.unwrap_or(0).saturating_sub(target);
        if used < BOARD_BUDGET {
            0
        } else {
            left.saturating_mul(queue.len() as u64).saturating_add(used)
        }
    }

    /// Whether every room has its first placement.
    pub fn filled(&self) -> bool {
        self.schedule.reached.is_some() || self.catalogue.jobs.iter().all(|job| job.is_filled())
    }

    /// The budget for each room that gives these results, unless an edit kept older ones.
    pub fn work(&self) -> u64 {
        self.schedule.reached.unwrap_or(0)
    }

    /// Changes whenever a count, a bound or a placement does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// The guards in a room, pins included: 0 until it is filled.
    pub fn count(&self, room: usize) -> usize {
        self.catalogue.job_of(room).guards.len()
    }

    pub fn bound(&self, room: usize) -> usize {
        self.catalogue.job_of(room).bound
    }

    /// The count and the bound of the whole board.
    pub fn totals(&self) -> (usize, usize) {
        (0..self.rooms.len()).fold((0, 0), |(count, bound), room| {
            (count + self.count(room), bound + self.bound(room))
        })
    }

    pub fn guards(&self, room: usize) -> impl Iterator<Item = Cell> {
        let corner = self.rooms.get(room).corner();
        self.catalogue.job_of(room).guards.iter().map(move |spot| spot.on_board(corner))
    }

    /// The pins that see each other. Their rooms are solved without pins.
    pub fn conflicts(&self) -> &[(Cell, Cell)] {
        &self.conflicts
    }

    fn wake(&mut self, reached: Option<u64>) {
        for job in &mut self.catalogue.jobs {
            job.rested = false;
        }
        self.reschedule(reached);
    }

    /// Starts a budget, from the first fills or from the work that the rooms have `reached`.
    fn reschedule(&mut self, reached: Option<u64>) {
        let mut queue = Vec::new();
        for (index, job) in self.catalogue.jobs.iter().enumerate() {
            if !job.rested && !job.is_proved() {
                queue.push(index as u32);
            }
        }
        let target = reached.unwrap_or(0);
        self.schedule =
            Schedule { queue, target, reached, granted_at: target, ..Schedule::default() };
    }

    /// Moves the round on by at most about `slice`, and returns the work done.
    fn step(&mut self, slice: u64) -> u64 {
        let schedule = &mut self.schedule;
        let Some(&index) = schedule.queue.get(schedule.finished) else { return self.end_round() };
        let job = &mut self.catalogue.jobs[index as usize];
        let mut work = 100;
        if job.shape.is_bare_rectangle() {
            work += job.fill_rectangle(&mut self.rectangles);
            self.revision = self.revision.wrapping_add(1);
        } else if !job.has_reached(schedule.target) {
            let done = job.run(self.guard, self.seed, schedule.target, slice);
            schedule.used += if job.is_filled() { done } else { 0 };
            return work + done;
        }
        if !job.is_filled() && job.publish() {
            self.revision = self.revision.wrapping_add(1);
        }
        let is_first_held = schedule.memory == 0;
        schedule.memory += job.memory();
        if schedule.memory > MEMORY_LIMIT && !is_first_held {
            job.drop_search();
        }
        schedule.finished += 1;
        work
    }

    /// Publishes the round's results and plans the next. Returns the work done.
    fn end_round(&mut self) -> u64 {
        let (schedule, jobs) = (&mut self.schedule, &mut self.catalogue.jobs);
        let end = schedule.target;
        schedule.queue.retain(|&index| {
            let job = &mut jobs[index as usize];
            self.revision = self.revision.wrapping_add(job.publish().into());
            !job.is_proved()
        });
        let open = schedule.queue.len() as u64;
        let left = match self.limit {
            Some(limit) => limit.saturating_sub(end - schedule.granted_at),
            None => BOARD_BUDGET.saturating_sub(schedule.used) / open.max(1),
        };
        // Short rounds lose little when stopped; long ones waste less on replays.
        let replays = schedule.memory > MEMORY_LIMIT && open > 1;
        let length = if replays { end } else { (end / 16).min(LONGEST_ROUND) };
        schedule.target += length.max(end.clamp(FIRST_ROUND, SHORTEST_ROUND)).min(left);
        (schedule.reached, schedule.finished, schedule.memory) = (Some(end), 0, 0);
        if left == 0 {
            for index in schedule.queue.drain(..) {
                jobs[index as usize].rested = true;
            }
        }
        50 * open
    }
}
