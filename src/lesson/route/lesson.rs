use super::memory::Remembers;
use super::run::{Flow, Run};
use crate::document::Case;
use crate::lesson::CodeLine;
use crate::message::Message;
use crate::route::Step;
use crate::{Cell, Movement};

/// One teaching algorithm: what it does, and how it is told.
pub trait Lesson {
    /// Whether it can search for this piece and range.
    fn takes(&self, _: Movement) -> bool {
        true
    }

    fn remembers(&self) -> Remembers {
        Remembers::Cells
    }

    /// Whether no ray ends early, so that its work grows faster than the board.
    fn runs_to_walls(&self) -> bool {
        false
    }

    /// Works on the entry that has just left the queue, and reports each cell that it looks at.
    fn expand(&self, run: &mut Run) -> Flow;

    fn code(&self, movement: Movement, cue: Cue) -> Vec<CodeLine>;

    fn tell(&self, look: Look) -> Message;
}

/// Where in its pseudocode a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Begin,
    /// A step of many looks.
    Sweep,
    At(Case),
    End,
}

/// One look at a cell.
#[derive(Clone, Copy)]
pub struct Look {
    pub case: Case,
    /// Of no meaning if the look was blocked.
    pub cell: Cell,
    pub step: Step,
    /// The distance of the cell that it comes from.
    pub moves: usize,
    pub movement: Movement,
}

impl Look {
    pub fn is_leap(self) -> bool {
        (self.step.0 * self.step.1).abs() == 2
    }

    /// Whether one move goes no further than this one step.
    pub fn is_single(self) -> bool {
        self.is_leap() || self.movement.reach() == 1
    }

    pub fn heading(self) -> &'static str {
        const HEADINGS: [[&str; 3]; 3] = [
            ["up-left", "up", "up-right"],
            ["left", "", "right"],
            ["down-left", "down", "down-right"],
        ];
        HEADINGS[(self.step.0.signum() + 1) as usize][(self.step.1.signum() + 1) as usize]
    }
}
