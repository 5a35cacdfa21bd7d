//! The classic mistake that gives exactly a student's table.

use crate::check::mistake::Mistake;
use crate::check::model::Model;
use crate::{Board, Cell, Movement};

/// About so many cells may be visited for each model.
const MOST_WORK: usize = 2_000_000;

/// Each mistake with which a search gives a table that `fits`.
pub(super) fn causes(
    board: &Board,
    start: Cell,
    movement: Movement,
    fits: impl Fn(&[i32]) -> bool,
) -> Vec<Mistake> {
    let searches = MOST_WORK / (board.cells().len() * 2 * (board.rows() + board.cols()));
    let mut found: Vec<Mistake> = Vec::new();
    for model in Model::all(movement).iter().filter(|model| model.reads_the_ends()) {
        // The searches that mind the order of directions lose the same routes.
        let is_known = found.iter().any(|known| {
            known.id() == model.mistake.id()
                || *known == Mistake::StopsAtVisited && model.minds_order()
        });
        if !is_known
            && model.orders().take(searches).any(|model| fits(&model.distances(board, start)))
        {
            found.push(model.mistake);
        }
    }
    found
}
