//! One step of a scene, as plain data.

use super::narration::{heading, narrate};
use super::panels::Panels;
use super::scenery::Scenery;
use super::step::Step;
use super::timeline::Act;
use super::window::CellWindow;
use crate::Cell;
use crate::document::{Annotation, Case};
use crate::message::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Frame {
    pub step: u64,
    pub act: Act,
    /// What this step did, and where if that was one cell.
    pub case: Option<Case>,
    pub cell: Option<Cell>,
    /// Whether the route search has come to the finish, or to its end.
    pub routed: bool,
    /// The solutions that a count has found so far.
    pub solutions: u64,
    pub narration: Vec<Message>,
    /// In a comparison: this pane's search, its answer so far and its work so far.
    pub heading: Vec<Message>,
    pub panels: Panels,
    /// The figure's own, then the stop's.
    pub annotations: Vec<Annotation>,
    /// What lies in the window, if one was given.
    pub scenery: Option<Scenery>,
}

impl Frame {
    pub(super) fn of(step: &Step, window: Option<CellWindow>) -> Self {
        let (case, cell) = step.event();
        Self {
            step: step.place.step,
            act: step.act,
            case,
            cell: cell.filter(|&cell| step.board.contains(cell)),
            routed: step.act != Act::Search || step.is_exhausted || step.claim().is_some(),
            solutions: step.placing.as_ref().map_or(0, |(_, placing)| placing.solutions),
            narration: narrate(step),
            heading: heading(step),
            panels: Panels::of(step),
            annotations: step.annotations().cloned().collect(),
            scenery: window.map(|window| Scenery::of(step, window)),
        }
    }
}
