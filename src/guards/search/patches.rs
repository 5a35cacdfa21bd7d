//! Improves the guards of a large room a patch at a time.
//!
//! The guards in one window are lifted, and the tabu search fills the cells that this frees.
//! All other guards stay, so the work is local and no graph of the whole room is ever built.

use super::floor::{FREE, Floor, GUARDED};
use super::graph::Graph;
use super::tabu::Tabu;
use crate::random::Random;

/// The guards in an average window of the first pass over the room, and the tabu moves for each.
/// Both double with each pass, as far as `MAX_EFFORT` times: quick gains come first.
const WINDOW_GUARDS: usize = 40;
const MOVES_A_GUARD: usize = 16;
const MAX_EFFORT: usize = 4;
/// No more guards are lifted once a patch has this many cells.
const MAX_PATCH: usize = 2000;
/// One guard of a long corridor frees thousands of cells, of which a sample will do.
const MAX_FREED_A_GUARD: usize = 48;

pub struct Patches<'a> {
    floor: Floor<'a>,
    random: Random,
    /// The guards on the floor, without the pins.
    count: usize,
    /// The side of a window.
    side: usize,
    /// Where the next window ends. It may overhang the room.
    bottom: usize,
    right: usize,
    effort: usize,
    /// The work spent when the guards were last offered.
    offered_at: u64,
}

impl<'a> Patches<'a> {
    pub fn new(floor: Floor<'a>, count: usize, random: Random) -> Self {
        let side = window_side(&floor, count, 1);
        Self { floor, random, count, side, bottom: side, right: side, effort: 1, offered_at: 0 }
    }

    pub async fn improve_next(&mut self) {
        let (shape, ledger) = (self.floor.shape, self.floor.ledger);
        let (mut lifted, mut freed, mut patch) = (Vec::new(), Vec::new(), Vec::new());
        for row in self.bottom.saturating_sub(self.side)..self.bottom.min(shape.rows) {
            for col in self.right.saturating_sub(self.side)..self.right.min(shape.cols) {
                let place = self.floor.place(row, col);
                if self.floor.cells[place] == GUARDED && patch.len() < MAX_PATCH {
                    let start = freed.len();
                    self.floor.lift(place, &mut freed);
                    self.random.shuffle(&mut freed[start..]);
                    patch.extend_from_slice(
                        &freed[start..freed.len().min(start + MAX_FREED_A_GUARD)],
                    );
                    patch.push(place as u32);
                    lifted.push(place as u32);
                }
            }
            ledger.spend(10 + 2 * self.side).await;
        }
        let graph = Graph::new(&mut self.floor, patch).await;
        let mut tabu = Tabu::new(&graph, &lifted, self.random.next_u32());
        ledger.charge(1000 + 10 * freed.len() + 30 * graph.len());
        for _ in &lifted {
            ledger.spend(tabu.run(self.effort * MOVES_A_GUARD)).await;
        }
        self.count -= lifted.len();
        // The best of the patch, then any cell outside the sample that is still free.
        for &place in graph.places_in(&tabu.best).iter().chain(&freed) {
            if self.floor.cells[place as usize] == FREE {
                self.floor.put(place as usize);
                self.count += 1;
            }
        }
        self.move_window();

        // Listing the guards takes a scan of the whole room, so it waits until that is cheap.
        let total = self.count + shape.pins.len();
        let is_due = ledger.spent() - self.offered_at > 32 * shape.area as u64;
        if total > ledger.count() && (is_due || total == ledger.bound()) {
            self.floor.offer(&self.floor.find(GUARDED, usize::MAX).await);
            self.offered_at = ledger.spent();
        }
    }

    /// Windows tile the room in reading order, from random offsets, so that their seams move.
    fn move_window(&mut self) {
        let shape = self.floor.shape;
        if self.right < shape.cols {
            self.right += self.side;
            return;
        }
        self.right = 1 + self.random.below(self.side);
        if self.bottom < shape.rows {
            self.bottom += self.side;
            return;
        }
        self.effort = MAX_EFFORT.min(2 * self.effort);
        self.side = window_side(&self.floor, self.count, self.effort);
        self.bottom = 1 + self.random.below(self.side);
    }
}

fn window_side(floor: &Floor, count: usize, effort: usize) -> usize {
    let cells_a_guard = floor.shape.area / (count + floor.shape.pins.len());
    ((effort * WINDOW_GUARDS) as f64 * cells_a_guard as f64).sqrt() as usize
}
