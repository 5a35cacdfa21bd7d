//! Plain breadth-first search: every move is tried, so every ray runs to the wall.

use super::lesson::{Cue, Lesson, Look};
use super::rays::{self, Entry};
use super::run::{Flow, Run};
use crate::Movement;
use crate::lesson::CodeLine;
use crate::message::Message;

pub struct Bfs;

impl Lesson for Bfs {
    fn runs_to_walls(&self) -> bool {
        true
    }

    fn expand(&self, run: &mut Run) -> Flow {
        rays::cast(run, |run, at, _| Entry::Continue(rays::visit(run, at)))
    }

    fn code(&self, movement: Movement, cue: Cue) -> Vec<CodeLine> {
        rays::code(movement, cue, vec![rays::passing(movement, cue)])
    }

    fn tell(&self, look: Look) -> Message {
        rays::tell(look)
    }
}
