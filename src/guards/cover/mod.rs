//! Looks for a cover of a proved room: as many groups as guards, each with room for only one.
//!
//! Each group of such a cover holds exactly one of the guards, so the groups grow from them.

mod cliques;
mod lines;
#[cfg(test)]
mod tests;

use super::Guard;
use super::ledger::Ledger;
use super::proof::{Argument, Group, Proof};
use super::search::floor::Floor;
use super::shape::{Shape, Spot};
use crate::Cell;
use cliques::Missing;
use std::rc::Rc;

/// The proof of a largest placement, whose pins come first. `argument` is how it was proved.
pub(super) async fn explain(
    shape: Rc<Shape>,
    guard: Guard,
    guards: Vec<Spot>,
    argument: Argument,
    ledger: Rc<Ledger>,
) -> Proof {
    if shape.is_bare_rectangle() && guards.len() == shape.rows.min(shape.cols) {
        ledger.charge(20 * guards.len());
        return Proof::Cover(guards.iter().map(|&spot| long_line(&shape, spot)).collect());
    }
    let mut floor = Floor::new(&shape, guard, &ledger).await;
    let unpinned = &guards[shape.pins.len()..];
    let places: Vec<_> = unpinned.iter().map(|spot| floor.place(spot.row(), spot.col())).collect();
    let found = match lines::cover(&floor, &places).await {
        Some(lines) => Ok(lines),
        None => cliques::cover(&mut floor, &places).await,
    };
    match found {
        Ok(groups) => {
            let pins = shape.pins.iter().map(|pin| Group::Pin(pin.cell()));
            Proof::Cover(pins.chain(groups).collect())
        }
        Err(why) => {
            Proof::Search { argument, is_cover_impossible: matches!(why, Missing::Impossible) }
        }
    }
}

/// The row through a cell of a rectangle, or its column if that is longer.
fn long_line(shape: &Shape, spot: Spot) -> Group {
    if shape.rows <= shape.cols {
        Group::Line(Cell::new(spot.row(), 0), Cell::new(spot.row(), shape.cols - 1))
    } else {
        Group::Line(Cell::new(0, spot.col()), Cell::new(shape.rows - 1, spot.col()))
    }
}
