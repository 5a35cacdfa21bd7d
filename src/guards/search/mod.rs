//! The anytime search of one room of any shape.

mod floor;
mod matching;

use super::Guard;
use super::ledger::Ledger;
use super::shape::Shape;
use floor::Floor;
use std::rc::Rc;

/// Reports ever better placements and bounds to the ledger, until they meet.
pub(super) async fn solve(shape: Rc<Shape>, guard: Guard, _seed: u32, ledger: Rc<Ledger>) {
    let mut floor = Floor::new(&shape, guard, &ledger).await;
    let rooks = matching::most_rooks(&floor).await;
    floor.limit(rooks.len());
    let guards = if guard == Guard::Rook { rooks } else { floor.fill().await };
    floor.offer(&guards);
    ledger.end_fill().await;
    loop {
        ledger.spend(1_000_000).await;
    }
}
