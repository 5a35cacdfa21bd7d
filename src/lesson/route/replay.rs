use super::lesson::Lesson;
use super::memory::{Cursor, Memory, Remembers};
use super::run::{Flow, Observer, Run, Visit};
use crate::document::{Case, Grain, Moment};
use crate::lesson::{Queued, Ray, Reach};
use crate::route::Step;
use crate::{Board, Cell, Movement};

/// The cells touched between two checkpoints, and so the most that a seek replays.
const CHECKPOINT_GAP: u64 = 1 << 14;

/// A search at one step.
#[derive(Clone)]
pub struct State {
    pub cursor: Cursor,
    /// The cell being expanded, and the rays cast from it so far.
    pub current: Option<Cell>,
    pub rays: Vec<Ray>,
}

/// One run of a search. It is recorded in slices, and shows any step recorded so far.
pub struct Replay {
    pub lesson: &'static dyn Lesson,
    memory: Memory,
    cols: usize,
    recorded: Cursor,
    checkpoints: Vec<Cursor>,
}

fn step_of(grain: Grain, cursor: &Cursor) -> u64 {
    match grain {
        Grain::Level => cursor.levels_done as u64,
        Grain::Ray => cursor.times(Case::Dequeue),
        Grain::Cell => cursor.times(Case::Dequeue) + cursor.touched(),
    }
}

impl Replay {
    /// A search of states keeps about 120 bytes for each cell.
    pub const MAX_CELLS: usize = 2_000_000;
    /// About seven seconds, which searches side by side share.
    pub const MAX_LOOKS: u64 = 700_000_000;

    /// `None` if the board has no start.
    pub fn new(board: &Board, movement: Movement, lesson: &'static dyn Lesson) -> Option<Self> {
        Self::along(board, movement.rays().collect(), lesson)
    }

    pub(super) fn along(
        board: &Board,
        rays: Vec<(Step, u32)>,
        lesson: &'static dyn Lesson,
    ) -> Option<Self> {
        let (memory, first) = Memory::new(board, board.start()?, lesson.remembers(), rays);
        Some(Self { lesson, memory, cols: board.cols(), recorded: first, checkpoints: vec![first] })
    }

    /// Records until about `budget` more cells are touched. True when the search has ended.
    pub fn advance(&mut self, budget: u64) -> bool {
        let mut run = Run { memory: &self.memory, cursor: self.recorded, observer: None };
        let limit = run.cursor.touched().saturating_add(budget);
        while run.cursor.queue_length() > 0 {
            let _ = run.take_next(|run| self.lesson.expand(run));
            let touched = run.cursor.touched();
            if touched / CHECKPOINT_GAP >= self.checkpoints.len() as u64 {
                self.checkpoints.push(run.cursor);
            }
            if touched >= limit {
                break;
            }
        }
        self.recorded = run.cursor;
        self.is_complete()
    }

    pub fn is_complete(&self) -> bool {
        self.recorded.queue_length() == 0
    }

    /// The counters at the last step recorded so far.
    pub fn recorded(&self) -> &Cursor {
        &self.recorded
    }

    /// The last step recorded so far. Step 0 is before the search begins.
    pub fn last_step(&self, grain: Grain) -> u64 {
        step_of(grain, &self.recorded)
    }

    /// `distances` are the true ones, by which a ray is known to do harm.
    pub fn state(&self, grain: Grain, step: u64, distances: &[i32]) -> State {
        let step = step.min(self.last_step(grain));
        let mut visits: Vec<Visit> = Vec::new();
        let cursor =
            self.replay(&|cursor| step_of(grain, cursor) < step, true, &mut |visit, now| {
                if visit.case == Case::Dequeue {
                    visits.clear();
                } else {
                    visits.pop_if(|last| last.direction == visit.direction);
                    visits.push(visit);
                }
                halt_if(grain == Grain::Cell && step_of(grain, now) == step)
            });
        let ray = |&visit: &Visit| Ray {
            end: self.memory.position(visit.at),
            step: self.memory.rays[visit.direction].0,
            case: if self.harms(visit, &cursor, distances) { Case::Wrong } else { visit.case },
            given_up: visit.gives_up,
        };
        let current = (step > 0).then(|| self.memory.cell(cursor.current / 8));
        State { cursor, current, rays: visits.iter().map(ray).collect() }
    }

    #[inline(always)]
    pub fn reach(&self, cursor: &Cursor, cell: Cell) -> Option<Reach> {
        self.memory.reach(cursor, self.memory.index(cell))
    }

    /// Bit `d` stands for the piece's direction `d`.
    pub fn flags(&self, cursor: &Cursor, cell: Cell) -> u8 {
        self.memory.flags(cursor, self.memory.index(cell))
    }

    pub fn parent(&self, cursor: &Cursor, cell: Cell) -> Option<Cell> {
        Some(self.memory.cell(self.memory.parent(cursor, self.memory.index(cell))?))
    }

    /// Those at the places that are `wanted`, counted from the entry that will be taken next.
    pub fn waiting(&self, cursor: &Cursor, wanted: &mut dyn Iterator<Item = usize>) -> Vec<Queued> {
        let memory = &self.memory;
        if memory.remembers != Remembers::Stack {
            return wanted.filter_map(|place| self.queued(cursor, place)).collect();
        }
        let (mut at, mut depth) = (cursor.top, 0);
        let entry = |place| {
            while depth < place {
                (at, depth) = (memory.below[at].get() as usize, depth + 1);
            }
            Queued { cell: memory.cell(at), heading: None, moves: memory.moves(cursor, at) }
        };
        wanted.map(entry).collect()
    }

    fn queued(&self, cursor: &Cursor, place: usize) -> Option<Queued> {
        let Cursor { head, tail, front, level_end, levels_done, .. } = *cursor;
        let (state, moves) = match (front, place) {
            (Some(state), 0) => (state, levels_done),
            _ => {
                let index = head + place - usize::from(front.is_some());
                let state = self.memory.queue[..tail].get(index)?.get();
                (state as usize, levels_done + usize::from(index >= level_end))
            }
        };
        let heads = self.memory.remembers == Remembers::States && moves > 0;
        let heading = heads.then(|| self.memory.rays[state % 8].0);
        Some(Queued { cell: self.memory.cell(state / 8), heading, moves })
    }

    /// The step of a moment among those recorded so far. Its cell must be on the board.
    pub fn locate(&self, moment: Moment, grain: Grain, distances: &[i32]) -> Option<u64> {
        let memory = &self.memory;
        let mut times = 0;
        let during = match moment {
            Moment::Level(level) if memory.remembers != Remembers::Stack => {
                let is_before = |cursor: &Cursor| (cursor.levels_done as u64) < level;
                let ended = self.replay(&is_before, true, &mut |_, _| Flow::Continue(()));
                return (!is_before(&ended)).then(|| step_of(grain, &ended));
            }
            Moment::Reach(cell) if self.reach(&self.checkpoints[0], cell).is_some() => {
                return Some(0);
            }
            Moment::Reach(cell) => {
                let is_before = |cursor: &Cursor| self.reach(cursor, cell).is_none();
                self.find(&is_before, &mut |_, now| !is_before(now))?
            }
            Moment::Dequeue(cell) => self.find(
                &|cursor| self.reach(cursor, cell).is_none_or(|reach| reach.frontier),
                &mut |visit, _| visit.case == Case::Dequeue && visit.at == memory.index(cell),
            )?,
            Moment::Case(Case::Wrong, time) => {
                self.gets_any_wrong(distances).then_some(())?;
                self.find(&|_| false, &mut |visit, now| {
                    times += u64::from(self.harms(visit, now, distances));
                    times == time
                })?
            }
            Moment::Case(case, time) if self.recorded.times(case) >= time => self
                .find(&|cursor| cursor.times(case) < time, &mut |_, now| now.times(case) == time)?,
            _ => return None,
        };
        Some(step_of(grain, &during) + u64::from(grain == Grain::Level))
    }

    /// Whether the run so far has given some cell too high a distance.
    fn gets_any_wrong(&self, distances: &[i32]) -> bool {
        distances.iter().enumerate().any(|(at, &moves)| {
            let reach = self.reach(&self.recorded, Cell::new(at / self.cols, at % self.cols));
            reach.is_some_and(|reach| reach.moves as i32 != moves)
        })
    }

    /// Whether a ray that was given up would have brought some cell the distance that it never got.
    fn harms(&self, visit: Visit, now: &Cursor, distances: &[i32]) -> bool {
        if !visit.gives_up {
            return false;
        }
        let memory = &self.memory;
        let (offset, reach) = (memory.offset(visit.direction), memory.rays[visit.direction].1);
        let beyond = (1..=reach.min(1 << 16) as isize)
            .map(|steps| (now.current / 8).wrapping_add_signed(steps * offset))
            .take_while(|&at| !memory.is_wall(at));
        beyond.skip_while(|&at| at != visit.at).any(|at| {
            let Cell { row, col } = memory.cell(at);
            distances[row * self.cols + col] as usize == now.moves + 1
                && memory
                    .reach(&self.recorded, at)
                    .is_some_and(|got| got.moves as usize > now.moves + 1)
        })
    }

    /// The cursor just after the first step that is `wanted`, looked for from where `is_before` ends.
    fn find(
        &self,
        is_before: &dyn Fn(&Cursor) -> bool,
        wanted: &mut dyn FnMut(Visit, &Cursor) -> bool,
    ) -> Option<Cursor> {
        let mut found = false;
        let cursor = self.replay(is_before, false, &mut |visit, now| {
            found = wanted(visit, now);
            halt_if(found)
        });
        found.then_some(cursor)
    }

    /// Runs again from the last checkpoint that `is_before`, until the observer halts it, the
    /// record ends or, if `while_before`, the cursor is no longer before.
    fn replay(
        &self,
        is_before: &dyn Fn(&Cursor) -> bool,
        while_before: bool,
        observer: Observer,
    ) -> Cursor {
        let cursor =
            self.checkpoints[self.checkpoints.partition_point(is_before).saturating_sub(1)];
        let mut run = Run { memory: &self.memory, cursor, observer: Some(observer) };
        while run.cursor.times(Case::Dequeue) < self.recorded.times(Case::Dequeue)
            && (!while_before || is_before(&run.cursor))
            && run.take_next(|run| self.lesson.expand(run)).is_continue()
        {}
        run.cursor
    }
}

fn halt_if(halts: bool) -> Flow {
    if halts { Flow::Break(()) } else { Flow::Continue(()) }
}
