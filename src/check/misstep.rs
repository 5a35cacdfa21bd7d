//! The first step at which a recorded search goes wrong.

use super::judge::NO_ROUTE;
use crate::board::WALL;
use crate::lesson::{Change, Deed, Recording};
use crate::route::landings;
use crate::text::counted;
use crate::{Cell, Movement, distances};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Misstep {
    pub step: u64,
    pub cell: Cell,
    pub sentence: String,
}

/// A number that the search later mends is no misstep, and nor is a cell that it later reaches in time.
pub fn first_misstep(recording: &Recording, movement: Movement) -> Option<Misstep> {
    recording.board.start().filter(|_| recording.counts_from_start())?;
    let truth = distances(&recording.board, movement);
    let mut marks = vec![None; truth.len()];
    // A search that unmarks may try a cell by many routes, and keeps the best.
    let is_retry = recording.changes.iter().any(|it| it.deed == Deed::Unmark);
    for change in recording.changes.iter().filter(|change| change.deed == Deed::Mark) {
        let best: &mut Option<Change> = &mut marks[recording.board.index(change.cell)];
        if best.is_none_or(|best| !is_retry || change.moves < best.moves) {
            *best = Some(*change);
        }
    }
    let search = Search { recording, movement, truth, marks };
    [search.marked_column(), search.skip(), search.wrong_mark(), search.early_end()]
        .into_iter()
        .flatten()
        .min_by_key(|it| it.step)
}

struct Search<'a> {
    recording: &'a Recording,
    movement: Movement,
    truth: Vec<i32>,
    /// The mark that counts for each cell.
    marks: Vec<Option<Change>>,
}

impl Search<'_> {
    fn truth(&self, cell: Cell) -> i32 {
        self.truth[self.recording.board.index(cell)]
    }

    fn is_wrong(&self, mark: &Change) -> bool {
        let truth = self.truth(mark.cell);
        mark.moves.map_or(truth == NO_ROUTE, |moves| moves as i32 != truth)
    }

    /// What rows that are one list do.
    fn marked_column(&self) -> Option<Misstep> {
        self.recording.changes.chunk_by(|one, next| one.step == next.step).find_map(|changes| {
            let marks: Vec<_> = changes.iter().filter(|it| it.deed == Deed::Mark).collect();
            let &&Change { step, cell, .. } = marks.get(1)?;
            let sentence =
                format!("This one line marks {} cells of column {}.", marks.len(), cell.col);
            (marks.iter().all(|it| it.cell.col == cell.col)).then_some(Misstep {
                step,
                cell,
                sentence,
            })
        })
    }

    fn wrong_mark(&self) -> Option<Misstep> {
        let board = &self.recording.board;
        // Some right programs come back to the start once, since its mark looks like floor.
        let is_wrong = |mark: &&Change| self.is_wrong(mark) && Some(mark.cell) != board.start();
        let marks = self.marks.iter().flatten().filter(is_wrong);
        let &Change { step, cell, moves, .. } = marks.min_by_key(|mark| mark.step)?;
        let sentence = match (self.truth(cell), moves) {
            _ if board.cells()[board.index(cell)] == WALL => {
                format!("It enters the wall at {cell}.")
            }
            (NO_ROUTE, _) | (_, None) => format!("It reaches {cell}, which has no route."),
            (truth, Some(moves)) => format!(
                "It reaches {cell} in {}, but that cell is {} away.",
                counted(moves as usize, "move"),
                counted(truth as usize, "move")
            ),
        };
        Some(Misstep { step, cell, sentence })
    }

    /// It ends with cells still waiting, and has not come within a move of the finish.
    fn early_end(&self) -> Option<Misstep> {
        let Recording { board, changes, steps } = self.recording;
        let cell = board.finish().filter(|&finish| self.truth(finish) > 0)?;
        let near = landings(board, self.movement, cell);
        let is_close =
            |it: &Change| it.cell == cell || it.deed == Deed::Take && near.contains(&it.cell);
        let count = |deeds: &[Deed]| changes.iter().filter(|it| deeds.contains(&it.deed)).count();
        let waiting = count(&[Deed::Push]).saturating_sub(count(&[Deed::Dequeue, Deed::Pop]));
        let sentence = format!("It ends here, with {} still waiting.", counted(waiting, "cell"));
        (waiting > 0 && !changes.iter().any(is_close)).then_some(Misstep {
            step: *steps,
            cell,
            sentence,
        })
    }

    /// The first cell that the search is done with, though a cell one move on stays unreached.
    fn skip(&self) -> Option<Misstep> {
        let Recording { board, changes, steps } = self.recording;
        let mark = |cell: Cell| self.marks[board.index(cell)];
        let turns: Vec<_> = changes.chunk_by(|_, next| next.deed != Deed::Take).collect();
        turns.iter().enumerate().find_map(|(count, turn)| {
            let from = Some(turn[0]).filter(|it| it.deed == Deed::Take)?.cell;
            let is_last = count + 1 == turns.len();
            let is_near_finish = |finish| from == finish || landings(board, self.movement, from).contains(&finish);
            if is_last && board.finish().is_some_and(is_near_finish) {
                return None;
            }
            let is_skipped = |&cell: &Cell| {
                let is_met = |it: &Change| it.cell == cell && it.deed != Deed::Look;
                self.truth(cell) == self.truth(from) + 1
                    && mark(cell).is_none_or(|mark| self.is_wrong(&mark))
                    // In a recursion, the turn goes on when the call returns.
                    && !turns[count..].iter().filter(|it| it[0].cell == from).any(|it| it.iter().any(is_met))
                    && (mark(cell).is_some() || !changes.iter().any(is_met))
            };
            let skipped = landings(board, self.movement, from).into_iter().filter(is_skipped);
            let cell = skipped.min_by_key(|cell| cell.manhattan(from))?;
            let is_on_way = |it: &&Change| {
                it.deed == Deed::Look && (it.cell == cell || is_between(from, it.cell, cell))
            };
            let missed = format!("{cell}, which is one move from {from}");
            Some(match turn.iter().rfind(is_on_way) {
                Some(look) if look.cell == cell => {
                    Misstep { step: (look.step + 1).min(*steps), cell, sentence: format!("It skips {missed}.") }
                }
                Some(look) => Misstep {
                    step: (look.step + 1).min(*steps),
                    cell,
                    sentence: format!("It stops at {}, and so skips {missed}.", look.cell),
                },
                None => Misstep {
                    step: turn.last()?.step,
                    cell,
                    sentence: format!("It never looks at {missed}."),
                },
            })
        })
    }
}

fn is_between(from: Cell, cell: Cell, to: Cell) -> bool {
    let (down, right) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    (down == 0 || right == 0 || down == right) && from.line_to(to).any(|it| it == cell)
}
