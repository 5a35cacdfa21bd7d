//! What brought a step about, and in what order, for a picture that moves into it.

use super::sight::Sight;
use super::step::Step;
use super::timeline::Act;
use super::window::{Bytes, CellWindow};
use crate::Cell;
use crate::board::WALL;
use crate::document::{Case, Grain};
use crate::lesson::{Ray, Still};
use serde::Serialize;
use std::collections::BinaryHeap;

/// A window of more cells goes from still to still.
const MOST_CELLS: usize = 40_000;
/// More rays or sweeps than these could not be followed, so only their cells tell of them.
const MOST_CASTS: usize = 400;
const MOST_SWEEPS: usize = 150;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Cause {
    /// A ray runs one cell in a beat. A guard lands and sweeps its lines in one.
    pub beats: usize,
    /// Row-major, over the window: when a ray or a guard comes to each cell, from 1 as the first
    /// beat begins to 255 as the last ends. 0 where none does.
    pub arrivals: Bytes,
    /// The rays of a whole level: just enough of them to bring each new cell.
    pub casts: Vec<Cast>,
    /// The guards that land, in order.
    pub sweeps: Vec<Sight>,
}

/// A ray from the old frontier, over new cells only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Cast {
    pub from: Cell,
    pub step: (i32, i32),
    pub length: usize,
    /// Whether a wall or the edge ends it.
    pub blocked: bool,
}

impl Cast {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.length).map(move |count| ahead(self.from, self.step, count))
    }
}

/// It may be off the board.
fn ahead(from: Cell, (down, right): (i32, i32), count: usize) -> Cell {
    let go = |from: usize, by: i32| from.wrapping_add_signed(by as isize * count as isize);
    Cell::new(go(from.row, down), go(from.col, right))
}

impl Cause {
    /// Only the first to come to a cell counts.
    fn arrive(&mut self, window: CellWindow, cell: Cell, beat: f32) {
        if let Some(at) = window.pixel(cell).filter(|&at| self.arrivals.0[at] == 0) {
            self.arrivals.0[at] = 1 + (254.0 * beat / self.beats as f32) as u8;
        }
    }

    fn run(&mut self, window: CellWindow, cast: Cast) {
        for (index, cell) in cast.cells().enumerate() {
            self.arrive(window, cell, index as f32 + 1.0);
        }
    }

    pub(super) fn of(step: &Step, window: CellWindow) -> Option<Self> {
        if !window.moving || window.stride > 1 || window.rows * window.cols > MOST_CELLS {
            return None;
        }
        let arrivals = Bytes(vec![0; window.rows * window.cols]);
        let mut cause = Self { beats: 1, arrivals, ..Self::default() };
        let (case, cell) = step.event();
        match (step.act, step.run().and_then(Still::rays)) {
            _ if step.made == 0 || !step.is_running => {}
            (Act::Search, None) => cause.cast_level(step, window),
            (Act::Search, Some(_)) if step.plan.settings.grain == Grain::Cell => {
                cell.into_iter().for_each(|cell| cause.arrive(window, cell, 1.0));
            }
            (Act::Search, Some((from, rays))) => {
                let casts = rays.iter().map(|&Ray { end, step, .. }| {
                    let (down, right) = (end.0 - from.row as i32, end.1 - from.col as i32);
                    let length = down.abs().max(right.abs()) / step.0.abs().max(step.1.abs());
                    Cast { from, step, length: length as usize, blocked: false }
                });
                cause.beats = casts.clone().fold(1, |most, cast| most.max(cast.length));
                casts.for_each(|cast| cause.run(window, cast));
            }
            (Act::Guards, _) if step.placing.is_some() => {
                cause.land(step, cell.filter(|_| case == Some(Case::Place)).as_slice(), window);
            }
            (Act::Guards, _) => {
                let guards = step.guards.planner.guards(step.revealed - 1);
                cause.land(
                    step,
                    &guards.filter(|&it| window.holds(it)).collect::<Vec<_>>(),
                    window,
                );
            }
            _ => {}
        }
        Some(cause)
    }

    /// Long rays that cross no other are chosen first, so that a room is swept from one side.
    fn cast_level(&mut self, shown: &Step, window: CellWindow) {
        let (board, level) = (shown.board, shown.made as u32);
        let moves_to =
            |cell: Cell| Some(window.pixel(cell).and(shown.search.as_ref())?.reach(cell)?.moves);
        let (mut rays, mut longest) = (Vec::new(), BinaryHeap::new());
        for from in window.cells().filter(|&cell| moves_to(cell) == Some(level - 1)) {
            for (step, reach) in shown.plan.settings.movement().rays() {
                let is_new = |&count: &usize| moves_to(ahead(from, step, count)) == Some(level);
                let length = (1..=reach as usize).take_while(is_new).count();
                let beyond = ahead(from, step, length + 1);
                let is_shut = !board.contains(beyond) || board.cells()[board.index(beyond)] == WALL;
                let blocked = is_shut && length < reach as usize;
                if length > 0 {
                    longest.push((length, rays.len()));
                    rays.push(Cast { from, step, length, blocked });
                }
            }
        }
        self.beats = longest.peek().map_or(1, |&(length, _)| length);
        let rays: Vec<_> = std::iter::from_fn(|| longest.pop()).map(|(_, at)| rays[at]).collect();
        for may_cross in [false, true] {
            for &cast in &rays {
                let pixels = cast.cells().filter_map(|cell| window.pixel(cell));
                let brought = pixels.filter(|&at| self.arrivals.0[at] == 0).count();
                if brought == cast.length || may_cross && brought > 0 {
                    self.run(window, cast);
                    self.casts.push(cast);
                }
            }
        }
        if self.casts.len() > MOST_CASTS {
            self.casts.clear();
        }
    }

    fn land(&mut self, step: &Step, guards: &[Cell], window: CellWindow) {
        /// The share of its beat that a guard takes to come down.
        const FALL: f32 = 0.3;
        self.beats = guards.len().max(1);
        for (beat, &guard) in guards.iter().enumerate() {
            let (sight, landed) = (Sight::of_guard(step.solution, guard), beat as f32 + FALL);
            self.arrive(window, guard, landed);
            for &end in &sight.lines {
                let length = guard.line_to(end).count() as f32;
                for (count, cell) in (1..).zip(guard.line_to(end)) {
                    self.arrive(window, cell, landed + (1.0 - FALL) * count as f32 / length);
                }
            }
            sight.leaps.iter().for_each(|&leap| self.arrive(window, leap, landed + FALL));
            if guards.len() <= MOST_SWEEPS {
                self.sweeps.push(sight);
            }
        }
    }
}
