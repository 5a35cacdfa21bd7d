//! The public way to place guards: options in, plain data out.

use super::{Guard, Planner, WORK_PER_MS};
use crate::clock::now;
use crate::{Board, Cell, Error};
use std::time::Duration;

/// The options of [`place_guards`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(exports, derive(tsify::Tsify), serde(default))]
#[non_exhaustive]
pub struct Guarding {
    pub guard: Guard,
    pub seed: u32,
    /// A repeatable budget for each room, of which a million is about a millisecond. With neither
    /// this nor a time limit, the rooms share about a second's worth.
    pub work: Option<u64>,
    /// A limit for the whole board, instead of `work`.
    #[cfg_attr(exports, serde(rename = "timeLimitMs"), tsify(type = "number"))]
    pub time_limit: Option<Duration>,
}

/// The guards of a board, and how far they are from the most possible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The guards in all rooms, pins included.
    pub count: usize,
    /// No placement that keeps the pins has more guards than this.
    pub bound: usize,
    /// Whether the count equals the bound.
    pub proved: bool,
    /// Passed back as [`Guarding::work`], it gives this placement again.
    pub work: u64,
    /// By first cell, in reading order.
    pub rooms: Vec<GuardedRoom>,
    /// Row-major: each cell's room, or -1.
    pub room_of: Vec<i32>,
    /// Pins that see each other. Their room is solved without pins. Past 100,000 pairs the list
    /// is thinned, and it ends at 200,000.
    pub conflicts: Vec<(Cell, Cell)>,
}

/// One room of a [`Placement`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GuardedRoom {
    pub guards: Vec<Cell>,
    pub bound: usize,
}

/// Places as many guards as it can in each room, so that none sees another.
///
/// It stops when every room is proved or the budget is spent. Rooks, and rectangles without
/// pins, are proved on any budget. Giving both `work` and `time_limit` is an error.
///
/// ```
/// use queens_palace::{Guard, Guarding, parse_board, place_guards};
///
/// let board = parse_board(
///     ".X..
///      ....
///      XX..
///      ....",
/// )?;
/// let mut guarding = Guarding::default();
/// guarding.guard = Guard::Rook;
/// let placement = place_guards(&board, &guarding)?;
/// assert_eq!((placement.count, placement.proved), (5, true));
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn place_guards(board: &Board, guarding: &Guarding) -> Result<Placement, Error> {
    place_guards_watched(board, guarding, &mut |_| {})
}

/// `watch` sees the search about once a millisecond.
pub(crate) fn place_guards_watched(
    board: &Board,
    guarding: &Guarding,
    watch: &mut dyn FnMut(&Planner),
) -> Result<Placement, Error> {
    let deadline = guarding.time_limit.map(|limit| now() + limit.as_secs_f64() * 1000.0);
    let mut planner = guarding.planner(board)?;
    while !planner.advance(WORK_PER_MS) {
        watch(&planner);
        if deadline.is_some_and(|deadline| now() >= deadline) && planner.filled() {
            break;
        }
    }
    let rooms: Vec<_> = (0..planner.rooms().len())
        .map(|room| GuardedRoom {
            guards: planner.guards(room).collect(),
            bound: planner.bound(room),
        })
        .collect();
    let (count, bound) = planner.totals();
    Ok(Placement {
        count,
        bound,
        proved: count == bound,
        work: planner.work(),
        rooms,
        room_of: planner.rooms().room_of().to_vec(),
        conflicts: planner.conflicts().to_vec(),
    })
}

impl Guarding {
    /// A planner for the board. Keeping a time limit is up to the caller.
    pub(crate) fn planner(&self, board: &Board) -> Result<Planner, Error> {
        if self.work.is_some() && self.time_limit.is_some() {
            return Err(Error::option("give work or a time limit, not both"));
        }
        let mut planner = Planner::new(self.guard, self.seed);
        planner.set_limit(self.work.or(self.time_limit.map(|_| u64::MAX)));
        planner.set_board(board);
        Ok(planner)
    }
}
