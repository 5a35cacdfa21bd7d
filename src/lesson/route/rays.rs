//! What the searches by rays share. They differ in where a ray ends.

use super::lesson::{Cue, Look};
use super::run::{Flow, Run, Visit};
use crate::document::Case;
use crate::lesson::{CodeLine, line};
use crate::message::{Message, say};
use crate::{Board, Movement};
use std::ops::ControlFlow::{self, Break, Continue};

/// What a ray found in a cell, and whether it goes on.
pub(super) type Entry = ControlFlow<Case, Case>;

/// Casts every ray from the cell that has just left the queue. `enter` gets each open cell.
#[inline(always)]
pub(super) fn cast(run: &mut Run, enter: impl Fn(&mut Run, usize, usize) -> Entry) -> Flow {
    let memory = run.memory;
    for (direction, &(_, reach)) in memory.rays.iter().enumerate() {
        let offset = memory.offset(direction);
        let mut at = run.cursor.current / 8;
        for _ in 0..reach {
            at = at.wrapping_add_signed(offset);
            let entry =
                if memory.is_wall(at) { Break(Case::Blocked) } else { enter(run, at, direction) };
            let (Break(case) | Continue(case)) = entry;
            let gives_up = entry.is_break() && case != Case::Blocked;
            run.report(Visit { case, at, direction, gives_up })?;
            if entry.is_break() {
                break;
            }
        }
    }
    Continue(())
}

/// How many open cells a search looks at, if each ray of each cell that it reaches runs to the wall.
pub fn looks_to_walls(board: &Board, movement: Movement, distances: &[i32]) -> u64 {
    let (cols, count) = (board.cols() as isize, distances.len());
    let mut looks = 0;
    // Opposite rays look at equally many cells, so only those that lead back are followed.
    for ((down, right), reach) in movement.rays().filter(|&(step, _)| step < (0, 0)) {
        let mut lengths = vec![0; count];
        for at in (0..count).filter(|&at| distances[at] >= 0) {
            let next = at.wrapping_add_signed(down as isize * cols + right as isize);
            let is_inside = (0..cols).contains(&(at as isize % cols + right as isize));
            if is_inside && distances.get(next).is_some_and(|&moves| moves >= 0) {
                lengths[at] = reach.min(lengths[next] + 1);
                looks += 2 * u64::from(lengths[at]);
            }
        }
    }
    looks
}

/// Gives a new cell its distance and queues it.
#[inline(always)]
pub(super) fn visit(run: &mut Run, at: usize) -> Case {
    let Run { memory, cursor, .. } = run;
    if cursor.knows(&memory.seen[at]) {
        return Case::Seen;
    }
    memory.discover(cursor, at, cursor.moves + 1);
    memory.push_back(cursor, 8 * at);
    Case::New
}

/// Whether a move is ever more than one step.
pub(super) fn slides(movement: Movement) -> bool {
    movement.rays().any(|(_, reach)| reach > 1)
}

/// The listing of a search, around its own lines for a cell that is no wall.
pub(super) fn code(movement: Movement, cue: Cue, own: Vec<CodeLine>) -> Vec<CodeLine> {
    let (leaps, slides) = (movement.piece.leaps(), slides(movement));
    let each = match movement.range.filter(|_| slides) {
        _ if movement.piece.directions().is_empty() => say!("code.each-leap"),
        _ if leaps => say!("code.each-direction-and-leap"),
        _ if !slides => say!("code.each-neighbour"),
        Some(range) => say!("code.each-direction-within", range = u64::from(range.get())),
        None => say!("code.each-direction"),
    };
    let blocked = if slides { say!("code.wall-stop") } else { say!("code.wall-skip") };
    let mut lines = vec![
        line(0, say!("code.queue-start"), cue == Cue::Begin),
        line(0, say!("code.take-cell"), cue == Cue::At(Case::Dequeue)),
        line(1, each, cue == Cue::Sweep),
        line(2, blocked, cue == Cue::At(Case::Blocked)),
    ];
    lines.extend(own);
    lines.push(line(2, say!("code.new"), cue == Cue::At(Case::New)));
    lines.push(line(0, say!("code.until-queue-empty"), cue == Cue::End));
    lines
}

/// The line for a cell that has its distance, in a search that goes on past it.
pub(super) fn passing(movement: Movement, cue: Cue) -> CodeLine {
    let text = if slides(movement) { say!("code.seen-pass") } else { say!("code.seen-skip") };
    line(2, text, cue == Cue::At(Case::Seen))
}

/// The cases that all of them tell alike.
pub(super) fn tell(look: Look) -> Message {
    let (cell, heading) = (look.cell, look.heading());
    match look.case {
        Case::New => say!("look.new", cell, moves = look.moves + 1),
        Case::Blocked if look.is_leap() => say!("look.leap-blocked"),
        Case::Blocked if look.is_single() => say!("look.step-blocked", heading),
        Case::Blocked => say!("look.blocked", heading),
        _ if look.is_single() => say!("look.seen", cell),
        _ => say!("look.passed", cell, heading),
    }
}
