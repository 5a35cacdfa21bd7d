//! Small boards on which each classic mistake shows, and shows differently from the others.

use super::boards::BoardMaker;
use super::grid::{Grid, cell_at, ends};
use super::input::{answer, complexity};
use super::judge::{Format, MOST_BOARDS};
use super::model::Model;
use super::shrink::shrink;
use crate::{Board, Cell, Movement, distances};

/// The square boards, and as many others after them.
pub(super) const HALF: usize = 4 * MOST_BOARDS;
const LONGEST_SIDE: usize = 10;
const TRAPS_EACH: usize = 5;
const TRIES_FOR_A_TRAP: usize = 60;

/// The simplest board, which shows whether a program reads and answers at all.
pub(super) fn first_board() -> Board {
    Grid::new(3, 3, |_, _| false).board(Cell::new(0, 0), Some(Cell::new(1, 2)))
}

/// The squares come first, before a program that swaps rows and columns loses its place.
pub(super) fn exam(seed: u32, movement: Movement) -> Vec<Board> {
    let mut maker = BoardMaker::new(seed, 0, movement);
    let mut models = Model::all(movement);
    // A glaring mistake needs no trap.
    models.retain(|model| !model.is_glaring());
    models.dedup_by_key(|model| model.mistake);
    let mut traps = Vec::new();
    for round in 0..TRAPS_EACH {
        for model in &models {
            let found = trap(&mut maker, model, round % 2 == 1);
            traps.extend(found.map(|board| match round {
                0 | 1 => smallest_trap(board, model, movement),
                _ => board,
            }));
        }
    }
    let mut boards = Vec::new();
    for is_square in [true, false] {
        let fits = |board: &&Board| (board.rows() == board.cols()) == is_square;
        let mut half: Vec<_> = traps.iter().filter(fits).take(HALF * 2 / 3).cloned().collect();
        while half.len() < HALF {
            half.push(any(&mut maker, is_square));
        }
        half.sort_by_key(complexity);
        // Small boards first, but in no order within a run: leftovers show after a larger board.
        half.chunks_mut(MOST_BOARDS).for_each(|run| maker.random.shuffle(run));
        boards.extend(half);
    }
    // A program that forgets nothing between boards answers these differently the second time.
    for place in (0..HALF).step_by(MOST_BOARDS / 2) {
        boards[place] = first_board();
    }
    for place in (MOST_BOARDS + 5..HALF).step_by(MOST_BOARDS / 3) {
        boards[place] = boards[place - MOST_BOARDS - 1].clone();
    }
    boards
}

/// The exam for a judge that gives one board at a time. Any first part of it is a fair sample.
pub(super) fn scattered(exam: &[Board]) -> Vec<Board> {
    /// It shares no factor with the exam's length.
    const STRIDE: usize = 67;
    (0..exam.len()).map(|index| exam[index * STRIDE % exam.len()].clone()).collect()
}

fn any(maker: &mut BoardMaker, is_square: bool) -> Board {
    let rows = maker.between(2, LONGEST_SIDE);
    let other = maker.between(2, LONGEST_SIDE - 1);
    maker.any(rows, if is_square { rows } else { other + usize::from(other >= rows) })
}

/// A board with its finish on a cell that the model gets wrong.
fn trap(maker: &mut BoardMaker, model: &Model, is_square: bool) -> Option<Board> {
    (0..TRIES_FOR_A_TRAP).find_map(|_| {
        let board = any(maker, is_square);
        let start = ends(&board).0;
        let (right, given) = (distances(&board, maker.movement), model.distances(&board, start));
        let finish = maker.pick(right.len(), |index| right[index] != given[index])?;
        Some(Grid::of(&board).board(start, Some(cell_at(board.cols(), finish))))
    })
}

/// A pasted output cannot be shrunk, so the exam brings the small boards with it.
fn smallest_trap(board: Board, model: &Model, movement: Movement) -> Board {
    let mut fails = |boards: &[Board]| {
        let board = &boards[0];
        Some(model.answer(board).is_some_and(|given| given != answer(board, movement)))
    };
    shrink(vec![board], Format::Spoj, movement, &mut fails).0.remove(0)
}
