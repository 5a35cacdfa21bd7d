//! The anytime search of one room of any shape.

mod anneal;
pub(super) mod bits;
mod block;
mod blocks;
mod branch;
mod cliques;
mod clusters;
mod costs;
mod fill;
pub(super) mod floor;
pub(super) mod graph;
mod matching;
mod merge;
mod numbering;
mod patches;
mod prover;
mod region;
mod relaxation;
mod sites;
mod tabu;
#[cfg(test)]
mod tests;
mod windows;

use super::Guard;
use super::ledger::Ledger;
use super::shape::Shape;
use crate::random::Random;
use blocks::Blocks;
use floor::{FREE, Floor};
use graph::{Graph, MAX_VERTICES};
use patches::Patches;
use prover::Prover;
use std::rc::Rc;

/// The rooks' bound is slow to find in a room of more guards than this, and soon beaten...
const MAX_MATCHED_GUARDS: usize = 20_000;
/// ...unless there are this many lines for each guard, so that a count of lines is no bound at all.
const MAX_LINES_A_GUARD: usize = 4;

/// The work, for each cell of a large room, that goes to its guards before any goes to its bound.
const HEAD_START: i64 = 100;

/// Reports ever better placements and bounds to the ledger, until they meet.
pub(super) async fn solve(shape: Rc<Shape>, guard: Guard, seed: u32, ledger: Rc<Ledger>) {
    let mut floor = Floor::new(&shape, guard, &ledger).await;
    if guard == Guard::Rook {
        let rooks = matching::most_rooks(&floor).await;
        floor.limit(rooks.len());
        return floor.offer(&rooks);
    }
    let lines = floor.fewest_lines().await;
    ledger.limit(lines);
    let mut filled = floor.clone();
    let mut guards = fill::top_up(&mut filled).await;
    if guards.len() <= MAX_MATCHED_GUARDS || lines > MAX_LINES_A_GUARD * guards.len() {
        // Every guard sees at least what a rook sees.
        floor.limit(matching::most_rooks(&floor).await.len());
    }
    let is_large = shape.area > MAX_VERTICES;
    if is_large && guards.len() < 2 * shape.rows.min(shape.cols) {
        let square = fill::from_square(&floor, seed).await;
        if square.1.len() > guards.len() {
            (filled, guards) = square;
        }
    }
    floor.offer(&guards);
    ledger.end_fill().await;

    let mut patches = Patches::new(filled, guards.len(), Random::new(!u64::from(seed)));
    let free = floor.find(FREE, MAX_VERTICES).await;
    if free.len() <= MAX_VERTICES {
        // This proves a room that its pins have filled, before a graph without vertices is used.
        floor.limit(free.len());
        let graph = Graph::new(&mut floor, free).await;
        return Prover::new(&floor, &graph, patches, Random::new(seed.into())).run().await;
    }
    let mut blocks = Blocks::new(floor, ledger.count(), Random::new(seed.into())).await;
    // Guards are worth more than a bound, so they get three fifths of the work, and six sevenths
    // while the bound stands still.
    let mut lead = 0;
    loop {
        let start = ledger.spent();
        if let Some(blocks) = blocks.as_mut().filter(|_| lead > HEAD_START * shape.area as i64) {
            let halves = if blocks.tighten(&mut patches).await { 3 } else { 12 };
            lead -= halves * (ledger.spent() - start) as i64 / 2;
        } else {
            patches.improve().await;
            lead += (ledger.spent() - start) as i64;
        }
    }
}
