//! 0-1 BFS over (cell, direction): sliding on is free, and a turn costs a move.

use super::memory::{Cursor, Memory};
use super::{Case, Observer, Visit};
use std::ops::ControlFlow;

/// Offers each neighbour of the state that has just left the deque.
#[inline(always)]
pub fn expand(
    memory: &mut Memory,
    cursor: &mut Cursor,
    observe: &mut impl Observer,
) -> ControlFlow<()> {
    for direction in 0..memory.directions.len() {
        let at = (cursor.current / 8).wrapping_add_signed(memory.offset(direction));
        cursor.touched += 1;
        // At the start the piece is at rest, so every direction costs a move.
        let slides_on = cursor.moves > 0 && direction == cursor.current % 8;
        let case = if memory.is_wall(at) {
            Case::Blocked
        } else if slides_on {
            slide_on(memory, cursor, at, 8 * at + direction)
        } else {
            turn(memory, cursor, at, 8 * at + direction)
        };
        observe(Visit { case, at, direction }, cursor)?;
    }
    ControlFlow::Continue(())
}

fn turn(memory: &mut Memory, cursor: &mut Cursor, at: usize, state: usize) -> Case {
    if cursor.knows(memory.flagged[state]) {
        return Case::Swept;
    }
    cursor.stamp(&mut memory.flagged[state]);
    if !cursor.knows(memory.seen[at]) {
        memory.discover(cursor, at, cursor.moves + 1);
    }
    memory.push_back(cursor, state);
    Case::New
}

fn slide_on(memory: &mut Memory, cursor: &mut Cursor, at: usize, state: usize) -> Case {
    // A state queued before this level began costs no more than this one.
    if memory.flagged[state] <= cursor.level_began || cursor.knows(memory.promoted[state]) {
        return Case::Swept;
    }
    cursor.stamp(&mut memory.promoted[state]);
    if !cursor.knows(memory.flagged[state]) {
        cursor.stamp(&mut memory.flagged[state]);
    }
    if !cursor.knows(memory.seen[at]) {
        memory.discover(cursor, at, cursor.moves);
    } else if memory.moves(cursor, at) > cursor.moves {
        cursor.stamp(&mut memory.lowered[at]);
    }
    cursor.front = Some(state);
    cursor.pushes += 1;
    Case::Continued
}

/// Whether a cheaper copy of this queued state has been to the front.
pub fn is_stale(memory: &Memory, cursor: &Cursor, state: u32) -> bool {
    memory.promoted.get(state as usize).is_some_and(|&time| cursor.knows(time))
}
