//! A negative index that ends in a crash, and so gives no answers to hold against a model.

use super::boards::BoardMaker;
use super::diagnosis::Diagnosis;
use super::grid::walled;
use super::mistake::Mistake;
use crate::{Board, Movement};

const TRIALS: usize = 20;

/// The board of the crash and others, each with a wall along its top and its left.
pub(super) fn trials(seed: u32, crashed: &Board, movement: Movement) -> Vec<Board> {
    let mut maker = BoardMaker::new(seed, 0, movement);
    let others = (0..TRIALS).map(|trial| maker.any(3 + trial % 4, 3 + trial % 5));
    [crashed.clone()].into_iter().chain(others).map(|board| walled(&board, false)).collect()
}

pub(super) fn diagnosis(board: &Board, movement: Movement) -> Diagnosis {
    let evidence = "It is right on boards with a wall along the top and the left, which fits this.";
    Diagnosis::tried(Mistake::NegativeIndex, evidence, board, movement)
}
