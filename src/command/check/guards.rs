//! `queens-palace guards --check`: the verdict on a placement.

use super::json::{array, object};
use crate::check::guards::{faults, summary};
use crate::check::improvement::Improvement;
use crate::check::placement::Placed;
use crate::{Cell, GuardCheck, format_board};
use std::io::{self, Write};

const MOST_FAULTS: usize = 20;

/// The verdict, and how to fit more guards, or else the faults and the board with the guards at fault.
pub fn print(
    out: &mut impl Write,
    placed: &Placed,
    check: &GuardCheck,
    improvement: Option<Improvement>,
) -> io::Result<()> {
    writeln!(out, "{}", summary(check))?;
    if check.valid {
        return improvement.iter().try_for_each(|it| writeln!(out, "More fit. {}", it.sentence()));
    }
    let Placed { board, guards, .. } = placed;
    for fault in faults(check, board, MOST_FAULTS) {
        writeln!(out, "{fault}")?;
    }
    let mut text = format_board(board).replace('G', ".").into_bytes();
    let clashing = check.clashes.iter().flat_map(|(one, other)| [one, other]);
    let at_fault = clashing.chain(&check.misplaced).map(|cell| (cell, b'!'));
    for (cell, symbol) in guards.iter().map(|cell| (cell, b'G')).chain(at_fault) {
        text[cell.row * (board.cols() + 1) + cell.col] = symbol;
    }
    out.write_all(&text)?;
    writeln!(out)
}

/// The fields of `checkGuards` in solver.js.
pub fn print_json(out: &mut impl Write, check: &GuardCheck) -> io::Result<()> {
    let cell = |cell: &Cell| format!("[{},{}]", cell.row, cell.col);
    let verdict = object(&[
        ("valid", check.valid.to_string()),
        ("clashes", array(check.clashes.iter().map(|(one, other)| array([one, other].map(cell))))),
        ("misplaced", array(check.misplaced.iter().map(cell))),
        ("count", check.count.to_string()),
        ("best", check.best.to_string()),
        ("bound", check.bound.to_string()),
    ]);
    writeln!(out, "{verdict}")
}
