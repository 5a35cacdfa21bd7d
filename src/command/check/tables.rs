//! A program's answers for each cell, beside the true ones.

use super::json::array;
use crate::Board;
use crate::board::WALL;
use crate::check::answers::AnswerTables;

/// Two tables that are wider than this together stand one above the other.
const WIDEST: usize = 100;

pub(super) fn json(board: &Board, answers: &AnswerTables) -> String {
    let number = |moves: &Option<i32>| moves.map_or("null".into(), |moves| moves.to_string());
    array(answers.given.chunks(board.cols()).map(|row| array(row.iter().map(number))))
}

pub(super) fn text(board: &Board, AnswerTables { given, right, .. }: &AnswerTables) -> String {
    let entry = |table: &[Option<i32>], index: usize| match (table[index], right[index]) {
        _ if board.cells()[index] == WALL => "X".into(),
        (_, None) => ".".into(),
        (None, _) => "?".into(),
        (Some(moves), _) => moves.to_string(),
    };
    let cells = || 0..given.len();
    let width =
        cells().map(|at| entry(given, at).len().max(entry(right, at).len())).max().unwrap_or(1);
    let lines = |title: &str, table: &[Option<i32>]| -> Vec<String> {
        let star = |at: usize| if table[at] == right[at] { ' ' } else { '*' };
        let entries: Vec<_> =
            cells().map(|at| format!("{:>width$}{}", entry(table, at), star(at))).collect();
        let rows = entries.chunks(board.cols()).map(|row| row.join(" ").trim_end().to_owned());
        [title.to_owned()].into_iter().chain(rows).collect()
    };
    let (own, truth) = (lines("its answers", given), lines("the true ones", right));
    let column = own.iter().map(String::len).max().unwrap_or(0) + 5;
    let tables: Vec<_> = match 2 * column > WIDEST {
        true => [own, truth].concat(),
        false => {
            own.iter().zip(&truth).map(|(own, truth)| format!("{own:column$}{truth}")).collect()
        }
    };
    format!(
        "With the finish on each cell in turn, and a star where it is wrong:\n{}",
        tables.join("\n")
    )
}
