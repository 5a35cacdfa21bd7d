//! The classic mistake that gives exactly a student's table.

use crate::check::mistake::Mistake;
use crate::check::model::Model;
use crate::{Board, Cell, Movement, Piece, distances};

/// About so many cells may be visited for each model.
const MOST_WORK: usize = 2_000_000;

/// What to mend, if another piece or a known mistake gives a table that `fits`.
pub(super) fn advice(
    board: &Board,
    start: Cell,
    movement: Movement,
    fits: impl Fn(&[i32]) -> bool,
) -> Option<String> {
    let is_walked = fits(&distances(board, Piece::Walker.into()));
    let rules = "If that is your piece, choose the walker under Rules.";
    match causes(board, start, movement, fits)[..] {
        [] if is_walked => {
            Some(format!("Your table is right for single steps in four directions. {rules}"))
        }
        [] => None,
        [only] if !is_walked => {
            Some(format!("A search with one mistake gives exactly your table. {}", only.advice()))
        }
        _ => Some("Several mistakes give this table. A larger board can tell them apart.".into()),
    }
}

fn causes(
    board: &Board,
    start: Cell,
    movement: Movement,
    fits: impl Fn(&[i32]) -> bool,
) -> Vec<Mistake> {
    let searches = MOST_WORK / (board.cells().len() * 2 * (board.rows() + board.cols()));
    // One board is too little to tell glaring mistakes from each other, or from chance.
    let is_tried = |model: &&Model| model.reads_the_ends() && !model.is_glaring();
    let mut found: Vec<Mistake> = Vec::new();
    for model in Model::all(movement).iter().filter(is_tried) {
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
