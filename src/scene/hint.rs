//! Hints. Following them always leads to the answer.

use super::attempt::{Attempt, Response};
use super::solution::Solution;
use crate::Cell;
use crate::guards::{Planner, WORK_PER_MS};
use crate::message::{Message, say};
use crate::route::{distances, landings};

/// The search for one way to complete a room.
const COMPLETION_WORK: u64 = 10 * WORK_PER_MS;
/// How many of a room's latest guards are each tried as the one that spoils it.
const MOST_SUSPECTS: usize = 8;

fn hint(cell: Cell, remark: Message) -> Response {
    Response::Hint { cell, remark: remark.with("cell", cell) }
}

pub fn route_hint(solution: &Solution, attempt: &Attempt) -> Option<Response> {
    // Every move can be made backwards, so the search may begin at the finish.
    let (board, movement) = (solution.board(), solution.plan.settings.movement());
    let reversed = board.clone().with_markers(board.finish(), None, Vec::new()).ok()?;
    let left = distances(&reversed, movement);
    let left_from = |cell: Cell| usize::try_from(left[board.index(cell)]).ok();
    let best_of = |cells: &[Cell]| cells.iter().filter_map(|&at| Some((left_from(at)?, at))).min();
    let start = *attempt.path.first()?;
    let Some(fewest) = left_from(start) else {
        return board.finish().map(|_| hint(start, say!("step.no-route")));
    };
    let is_lost = |&made: &usize| left_from(attempt.path[made]) != fewest.checked_sub(made);
    if let Some(made) = (1..attempt.path.len()).find(is_lost) {
        let (_, cell) = best_of(&landings(board, movement, attempt.path[made - 1]))?;
        return Some(hint(cell, say!("hint.lost", made)));
    }
    let (rest, cell) = best_of(&attempt.landings)?;
    let hidden = attempt.hides_answers(solution);
    Some(hint(cell, if hidden { say!("hint.try") } else { say!("hint.move", moves = rest + 1) }))
}

/// A placement that hints have been steering towards. It is kept, or a short search might later
/// disown a guard that it had itself suggested.
#[derive(Default)]
pub struct Goal(Vec<Cell>);

impl Goal {
    /// A room that is spoilt comes first, then one that is unfinished. A full one is left alone.
    pub fn hint(&mut self, solution: &Solution, attempt: &Attempt) -> Option<Response> {
        let (planner, hidden) = (&solution.guards.planner, attempt.hides_answers(solution));
        let is_seen =
            |&&guard: &&Cell| attempt.clashes.iter().any(|pair| pair.0 == guard || pair.1 == guard);
        if !attempt.clashes.is_empty() {
            return Some(hint(*attempt.cells.iter().rfind(is_seen)?, say!("hint.seen")));
        }
        let mut in_room = vec![Vec::new(); planner.rooms().len()];
        for &guard in &attempt.guards {
            in_room[planner.rooms().at(guard)?].push(guard);
        }
        let mut next = None;
        for (room, guards) in in_room.iter().enumerate() {
            let count = planner.count(room);
            if guards.len() >= count {
                continue;
            }
            let Some(goal) = self.completion(solution, room, guards) else {
                let remark = if hidden { say!("hint.remove") } else { say!("hint.spoils", count) };
                return Some(hint(self.guard_to_remove(solution, room, guards)?, remark));
            };
            next = next.or(goal.into_iter().find(|guard| !guards.contains(guard)));
        }
        let count = planner.totals().0;
        Some(hint(next?, if hidden { say!("hint.try") } else { say!("hint.guard", count) }))
    }

    /// The guard without which the room can be completed, or else one that the best placement lacks.
    fn guard_to_remove(
        &mut self,
        solution: &Solution,
        room: usize,
        guards: &[Cell],
    ) -> Option<Cell> {
        let best: Vec<_> = solution.guards.planner.guards(room).collect();
        let own =
            || guards.iter().rev().copied().filter(|it| !solution.board().pins().contains(it));
        let single = own().take(MOST_SUSPECTS).find(|suspect| {
            let others: Vec<_> = guards.iter().copied().filter(|guard| guard != suspect).collect();
            self.completion(solution, room, &others).is_some()
        });
        single.or_else(|| own().find(|guard| !best.contains(guard)))
    }

    /// A placement of the room's best count that has these guards.
    fn completion(
        &mut self,
        solution: &Solution,
        room: usize,
        guards: &[Cell],
    ) -> Option<Vec<Cell>> {
        let (best, settings) = (&solution.guards.planner, &solution.plan.settings);
        let is_here = |cell: &Cell| best.rooms().at(*cell) == Some(room);
        let completes = |placement: &Vec<Cell>| {
            placement.len() >= best.count(room) && guards.iter().all(|it| placement.contains(it))
        };
        let kept = self.0.iter().copied().filter(is_here).collect();
        if let Some(known) = [kept, best.guards(room).collect()].into_iter().find(completes) {
            return Some(known);
        }
        let board = solution.guards.board_of(solution.board(), &[room]);
        let mut planner = Planner::new(settings.guard, settings.seed);
        planner.set_limit(Some(COMPLETION_WORK));
        planner.set_board(&board.with_markers(None, None, guards.to_vec()).ok()?);
        while !planner.advance(WORK_PER_MS) {}
        let found = Some(planner.guards(0).collect()).filter(completes)?;
        self.0.retain(|guard| !is_here(guard));
        self.0.extend(&found);
        Some(found)
    }
}
