//! What is wrong with the path that a program gives.

use super::grid::{ends, is_wall, neighbour};
use crate::route::landings;
use crate::{Board, Cell, Movement, Piece, bfs};

const LETTERS: [(char, (i32, i32)); 4] =
    [('L', (0, -1)), ('R', (0, 1)), ('U', (-1, 0)), ('D', (1, 0))];
const BACKWARDS: &str = "leads from the finish to the start";
const ASTRAY: &str = "does not lead from the start to the finish";

/// Only single steps in four directions have letters.
pub(super) fn has_letters(movement: Movement) -> bool {
    movement.rays().eq(Movement::from(Piece::Walker).rays())
}

/// A walker's shortest path.
pub(super) fn letters(board: &Board) -> String {
    let letter = |pair: &[Cell]| {
        let is_it = |(_, step): &&(char, _)| neighbour(board, pair[0], *step) == Some(pair[1]);
        LETTERS.iter().find(is_it).map(|&(letter, _)| letter)
    };
    bfs(board, Piece::Walker.into()).path.windows(2).filter_map(letter).collect()
}

/// `path` is the words after the count of `moves`.
pub(super) fn fault_of_letters(
    board: &Board,
    movement: Movement,
    moves: &str,
    path: &[&str],
) -> Option<&'static str> {
    let path = match path {
        [] | [_] if !has_letters(movement) => return None,
        [path] => path,
        [] => return Some("is missing"),
        _ => return Some("is not one word"),
    };
    let (start, finish) = ends(board);
    let leads_there = |letters: &mut dyn Iterator<Item = char>, sign: i32| {
        let mut at = Some(start);
        for letter in letters {
            let step = LETTERS.iter().find(|(known, _)| *known == letter);
            let go = |(from, &(_, (down, right))): (Cell, &(char, (i32, i32)))| {
                neighbour(board, from, (sign * down, sign * right))
            };
            at = at.zip(step).and_then(go).filter(|&cell| !is_wall(board, cell));
        }
        at == Some(finish)
    };
    Some(if leads_there(&mut path.chars(), 1) {
        (path.len().to_string() != moves)
            .then_some("has another length than the number before it")?
    } else if leads_there(&mut path.chars().rev(), 1) {
        "is backwards: it is right when read from its end"
    } else if leads_there(&mut path.chars().rev(), -1) {
        BACKWARDS
    } else {
        ASTRAY
    })
}

/// Each word of `path` is `row,col`.
pub(super) fn fault_of_cells(
    board: &Board,
    movement: Movement,
    path: &[&str],
) -> Option<&'static str> {
    let cell = |word: &&str| {
        let (row, col) = word.split_once(',')?;
        Some(Cell::new(row.parse().ok()?, col.parse().ok()?)).filter(|&it| board.contains(it))
    };
    let Some(cells) = path.iter().map(cell).collect::<Option<Vec<_>>>() else {
        return Some("leaves the board");
    };
    let is_move = |pair: &[Cell]| landings(board, movement, pair[0]).contains(&pair[1]);
    match (*cells.first()?, *cells.last()?) {
        (first, last) if (last, first) == ends(board) => Some(BACKWARDS),
        own if own != ends(board) => Some(ASTRAY),
        _ => (!cells.windows(2).all(is_move)).then_some("has a move that the piece cannot make"),
    }
}
