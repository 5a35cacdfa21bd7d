//! The loop of breadth-first search, with a stack for its queue. Its routes are often long.

use super::lesson::{Cue, Lesson, Look};
use super::memory::Remembers;
use super::rays::{self, Entry};
use super::run::{Flow, Run};
use crate::Movement;
use crate::document::Case;
use crate::lesson::CodeLine;
use crate::message::{Message, say};

pub struct Dfs;

impl Lesson for Dfs {
    fn remembers(&self) -> Remembers {
        Remembers::Stack
    }

    fn runs_to_walls(&self) -> bool {
        true
    }

    fn expand(&self, run: &mut Run) -> Flow {
        rays::cast(run, |run, at, _| {
            let case = rays::visit(run, at);
            if case == Case::New {
                run.memory.below[at].set(run.cursor.top as u32);
                run.cursor.top = at;
            }
            Entry::Continue(case)
        })
    }

    fn code(&self, movement: Movement, cue: Cue) -> Vec<CodeLine> {
        let mut lines = rays::code(movement, cue, vec![rays::passing(movement, cue)]);
        if let [start, take, .., new, until] = &mut lines[..] {
            (start.text, take.text) = (say!("code.stack-start"), say!("code.pop-cell"));
            (new.text, until.text) = (say!("code.push-new"), say!("code.until-stack-empty"));
        }
        lines
    }

    fn tell(&self, look: Look) -> Message {
        match look.case {
            Case::New => say!("look.pushed", cell = look.cell, moves = look.moves + 1),
            _ => rays::tell(look),
        }
    }
}
