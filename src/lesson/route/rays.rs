//! Breadth-first search by rays. Its three variants differ only in where a ray ends.

use super::memory::{Cursor, Memory};
use super::{Algorithm, Case, Observer, Visit};
use std::ops::ControlFlow;

/// Casts every ray from the cell that has just left the queue.
#[inline(always)]
pub fn expand(
    memory: &mut Memory,
    cursor: &mut Cursor,
    observe: &mut impl Observer,
) -> ControlFlow<()> {
    for direction in 0..memory.directions.len() {
        let offset = memory.offset(direction);
        let mut at = cursor.current / 8;
        loop {
            at = at.wrapping_add_signed(offset);
            cursor.touched += 1;
            let case = enter(memory, cursor, at, direction);
            observe(Visit { case, at, direction }, cursor)?;
            if !matches!(case, Case::Passed | Case::New) {
                break;
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn enter(memory: &mut Memory, cursor: &mut Cursor, at: usize, direction: usize) -> Case {
    if memory.is_wall(at) {
        return Case::Blocked;
    }
    if memory.algorithm == Algorithm::Flags {
        let flag = &mut memory.flagged[8 * at + direction];
        if cursor.knows(*flag) {
            return Case::Swept;
        }
        cursor.stamp(flag);
    }
    if cursor.knows(memory.seen[at]) {
        let stops = memory.algorithm == Algorithm::StopAtVisited;
        return if stops { Case::Stopped } else { Case::Passed };
    }
    memory.discover(cursor, at, cursor.moves + 1);
    memory.push_back(cursor, 8 * at);
    Case::New
}
