//! 0-1 BFS over (cell, direction): sliding on is free, and a turn costs a move.

use super::lesson::{Cue, Lesson, Look};
use super::memory::Remembers;
use super::run::{Flow, Run, Visit};
use crate::Movement;
use crate::document::Case;
use crate::lesson::{CodeLine, line};
use crate::message::{Message, say};

pub struct States;

impl Lesson for States {
    fn takes(&self, movement: Movement) -> bool {
        movement.rays().all(|(_, reach)| reach == u32::MAX) && movement.range.is_none()
    }

    fn remembers(&self) -> Remembers {
        Remembers::States
    }

    fn expand(&self, run: &mut Run) -> Flow {
        for direction in 0..run.memory.rays.len() {
            let at = (run.cursor.current / 8).wrapping_add_signed(run.memory.offset(direction));
            // At the start the piece is at rest, so every direction costs a move.
            let slides_on = run.cursor.moves > 0 && direction == run.cursor.current % 8;
            let case = if run.memory.is_wall(at) {
                Case::Blocked
            } else if slides_on {
                slide_on(run, at, 8 * at + direction)
            } else {
                turn(run, at, 8 * at + direction)
            };
            run.report(Visit { case, at, direction, gives_up: false })?;
        }
        Flow::Continue(())
    }

    fn code(&self, _: Movement, cue: Cue) -> Vec<CodeLine> {
        vec![
            line(0, say!("code.deque-start"), cue == Cue::Begin),
            line(0, say!("code.take-state"), cue == Cue::At(Case::Dequeue)),
            line(1, say!("code.each-neighbour"), cue == Cue::Sweep),
            line(2, say!("code.wall-skip"), cue == Cue::At(Case::Blocked)),
            line(2, say!("code.state-known"), cue == Cue::At(Case::Swept)),
            line(2, say!("code.state-slide"), cue == Cue::At(Case::Slide)),
            line(2, say!("code.state-turn"), cue == Cue::At(Case::New)),
            line(0, say!("code.until-deque-empty"), cue == Cue::End),
        ]
    }

    fn tell(&self, look: Look) -> Message {
        let (cell, heading) = (look.cell, look.heading());
        match look.case {
            Case::Swept => say!("look.state-known", cell, heading),
            Case::Slide => say!("look.state-slide", cell, heading, moves = look.moves),
            Case::New => say!("look.state-turn", cell, heading, moves = look.moves + 1),
            _ => say!("look.step-blocked", heading),
        }
    }
}

fn turn(Run { memory, cursor, .. }: &mut Run, at: usize, state: usize) -> Case {
    if cursor.knows(&memory.flagged[state]) {
        return Case::Swept;
    }
    cursor.stamp(&memory.flagged[state]);
    if !cursor.knows(&memory.seen[at]) {
        memory.discover(cursor, at, cursor.moves + 1);
    }
    memory.push_back(cursor, state);
    Case::New
}

fn slide_on(Run { memory, cursor, .. }: &mut Run, at: usize, state: usize) -> Case {
    // A state queued before this level began costs no more than this one.
    if memory.flagged[state].get() <= cursor.level_began || cursor.knows(&memory.promoted[state]) {
        return Case::Swept;
    }
    cursor.stamp(&memory.promoted[state]);
    if !cursor.knows(&memory.flagged[state]) {
        cursor.stamp(&memory.flagged[state]);
    }
    if !cursor.knows(&memory.seen[at]) {
        memory.discover(cursor, at, cursor.moves);
    } else if memory.moves(cursor, at) > cursor.moves {
        cursor.stamp(&memory.lowered[at]);
        memory.lowered_by[at].set(cursor.current as u32 / 8);
    }
    cursor.front = Some(state);
    cursor.pushes += 1;
    Case::Slide
}
