//! What a run shows beside the board.

use crate::Cell;
use crate::message::Message;
use serde::Serialize;

/// A line of pseudocode.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct CodeLine {
    pub indent: u8,
    pub text: Message,
    pub lit: bool,
}

pub fn line(indent: u8, text: Message, lit: bool) -> CodeLine {
    CodeLine { indent, text, lit }
}

/// A figure of the counters' panel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Counter {
    pub name: Message,
    pub value: Option<f64>,
}

pub fn counter(name: Message, value: u64) -> Counter {
    Counter { name, value: Some(value as f64) }
}

/// An entry of the queue. Only a state has a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Queued {
    pub cell: Cell,
    pub heading: Option<(i32, i32)>,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Queue {
    pub title: Message,
    pub length: usize,
    /// The entries at its front, then those at its back.
    pub entries: Vec<Queued>,
    /// Then its front is its top.
    pub is_stack: bool,
}

/// The part of a search tree that is near the present path.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Tree {
    /// The most levels that it shows at any step.
    pub height: usize,
    /// How many levels above these are left out.
    pub above: usize,
    /// Each level's choices so far. The last of them is the parent of the next level.
    pub levels: Vec<Vec<Node>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Node {
    /// None is the choice to leave a row empty.
    pub cell: Option<Cell>,
    /// The step that made this choice.
    pub step: u64,
    /// Its place among its siblings, from 0 to 1.
    pub across: f64,
    /// Whether the choice still stands.
    pub stands: bool,
    /// Whether all below it has been tried.
    pub spent: bool,
    pub solutions: u64,
}

/// A guard lesson's whole run, with each axis from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Plot {
    pub legend: Message,
    /// The time, the solid line and the dashed line.
    pub samples: Vec<(f64, f64, f64)>,
    pub now: f64,
}
