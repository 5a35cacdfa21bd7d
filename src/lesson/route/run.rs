use super::memory::{Cursor, Memory, Remembers};
use crate::document::Case;
use std::ops::ControlFlow;

/// An observer may halt a search at any step.
pub type Flow = ControlFlow<()>;

/// One step, as a search reports it. `at` indexes the bordered grid.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub case: Case,
    pub at: usize,
    pub direction: usize,
    /// The search chose to look no further this way.
    pub gives_up: bool,
}

pub(super) type Observer<'a> = &'a mut dyn FnMut(Visit, &Cursor) -> Flow;

/// A search under way. While it is merely recorded, nobody observes it.
pub struct Run<'a> {
    pub(super) memory: &'a Memory,
    pub(super) cursor: Cursor,
    pub(super) observer: Option<Observer<'a>>,
}

impl Run<'_> {
    #[inline(always)]
    pub(super) fn report(&mut self, visit: Visit) -> Flow {
        self.cursor.tally[visit.case as usize] += 1;
        match &mut self.observer {
            Some(observe) => observe(visit, &self.cursor),
            None => Flow::Continue(()),
        }
    }

    /// Takes one entry from the queue, and has it expanded.
    #[inline(always)]
    pub(super) fn take_next(&mut self, expand: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let (memory, cursor) = (self.memory, &mut self.cursor);
        if memory.remembers == Remembers::Stack {
            let top = cursor.top;
            cursor.stamp(&memory.popped[top]);
            (cursor.head, cursor.top) = (cursor.head + 1, memory.below[top].get() as usize);
            (cursor.current, cursor.moves) = (8 * top, memory.moves(cursor, top));
        } else {
            cursor.current = cursor.front.take().unwrap_or_else(|| {
                cursor.head += 1;
                memory.queue[cursor.head - 1].get() as usize
            });
            cursor.moves = cursor.levels_done;
        }
        let at = cursor.current / 8;
        self.report(Visit { case: Case::Dequeue, at, direction: 0, gives_up: false })?;
        expand(self)?;
        let cursor = &mut self.cursor;
        if cursor.front.is_none() {
            while cursor.head < cursor.tail
                && memory.is_stale(cursor, memory.queue[cursor.head].get())
            {
                cursor.head += 1;
            }
            if cursor.head >= cursor.level_end {
                cursor.levels_done += 1;
                cursor.level_end = cursor.tail;
                cursor.level_began = cursor.now;
            }
        }
        Flow::Continue(())
    }
}
