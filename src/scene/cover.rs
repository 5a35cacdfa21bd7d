//! Why a proved room holds no more guards: its cover, or what was searched.

use super::sight::Sight;
use super::step::Step;
use super::window::{CellWindow, Detail};
use crate::Cell;
use crate::document::Block;
use crate::guards::{self, Argument, Proof};
use crate::message::{Message, say};
use serde::Serialize;

const MOST_TINY_GROUPS: usize = 300;

/// Cells that can hold only one guard: a whole line, or else those listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Group {
    /// From 1, in its room.
    pub number: usize,
    pub line: Option<(Cell, Cell)>,
    pub cells: Vec<Cell>,
}

pub fn cover(step: &Step, window: CellWindow) -> Vec<Group> {
    let mut cover = Vec::new();
    for room in step.rooms_within(window) {
        let Some(Proof::Cover(groups)) = step.solution.shown_proof(room) else { continue };
        for (index, group) in groups.into_iter().enumerate() {
            let (line, mut cells) = match group {
                guards::Group::Line(first, last) => (Some((first, last)), Vec::new()),
                guards::Group::Clique(cells) => (None, cells),
                guards::Group::Pin(pin) => {
                    (None, Sight::of_guard(step.solution, pin).cells().chain([pin]).collect())
                }
            };
            cells.retain(|&cell| window.holds(cell));
            let crosses = line.is_some_and(|(from, to)| window.meets(Block::between(from, to)));
            if crosses || !cells.is_empty() {
                cover.push(Group { number: index + 1, line, cells });
            }
        }
    }
    // Among tiny cells, many groups would be a blur, and slow to draw.
    if window.detail == Detail::Pixels && cover.len() > MOST_TINY_GROUPS {
        cover.clear();
    }
    cover
}

/// `count` is the guards of the room.
pub fn tell_proof(proof: &Proof, count: usize) -> Vec<Message> {
    let &Proof::Search { argument, is_cover_impossible } = proof else {
        return vec![say!("proof.cover", count)];
    };
    let cover = if is_cover_impossible { say!("proof.no-cover") } else { say!("proof.none-found") };
    vec![cover.with("count", count), tell_argument(argument, count)]
}

pub fn tell_argument(argument: Argument, count: usize) -> Message {
    let told = match argument {
        Argument::Backtracking { placements } => say!("proof.backtracking", placements),
        Argument::Fractions => say!("proof.fractions"),
        Argument::Cases { cases } => say!("proof.cases", cases),
    };
    told.with("more", count + 1)
}
