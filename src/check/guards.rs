//! The verdict on a placement of guards, in words.

use crate::board::{DOOR, WALL};
use crate::guards::LISTED_IN_FULL;
use crate::text::{counted, grouped};
use crate::{Board, Cell, GuardCheck};

/// The verdict in one line, such as `valid, 4 of 5`.
pub fn summary(check: &GuardCheck) -> String {
    let GuardCheck { count, best, bound, .. } = check;
    if check.valid {
        let open = if best < bound { format!(" known, at most {bound}") } else { String::new() };
        return format!("valid, {count} of {best}{open}");
    }
    let mut faults = Vec::new();
    if !check.clashes.is_empty() {
        let verb = if check.clashes.len() == 1 { "sees" } else { "see" };
        faults.push(format!(
            "{}{} {verb} each other",
            at_least(check),
            counted(check.clashes.len(), "pair")
        ));
    }
    if !check.misplaced.is_empty() {
        faults.push(format!("{} misplaced", counted(check.misplaced.len(), "guard")));
    }
    format!("not valid: {}", faults.join(", "))
}

/// A line for each misplaced guard, then for each clash, and a count of those past `most`.
pub fn faults(check: &GuardCheck, board: &Board, most: usize) -> Vec<String> {
    let misplaced = check.misplaced.iter().map(|&guard| {
        let place = match board.cells()[board.index(guard)] {
            WALL => "is on a wall",
            DOOR => "is in a door",
            _ => "is given twice",
        };
        format!("{guard} {place}")
    });
    let clashes = check.clashes.iter().map(|&(one, other)| {
        let how = match (one.row.abs_diff(other.row), one.col.abs_diff(other.col)) {
            (0, _) => "along their row",
            (_, 0) => "along their column",
            (down, across) if down == across => "along a diagonal",
            _ => "across a knight's leap",
        };
        format!("{one} and {other} see each other {how}")
    });
    let others = (check.misplaced.len() + check.clashes.len()).saturating_sub(most);
    let rest = (others > 0).then(|| format!("and {}{} more", at_least(check), grouped(others)));
    let is_leap = |&(one, other): &(Cell, Cell)| {
        one.row.abs_diff(other.row) * one.col.abs_diff(other.col) == 2
    };
    let has_only_leaps =
        !check.valid && check.misplaced.is_empty() && check.clashes.iter().all(is_leap);
    let hint = has_only_leaps.then(|| {
        "These guards also see like knights. With the guard \"queen\", this placement is valid."
            .into()
    });
    misplaced.chain(clashes).take(most).chain(rest).chain(hint).collect()
}

/// A long list of clashes is thinned.
fn at_least(check: &GuardCheck) -> &'static str {
    if check.clashes.len() >= LISTED_IN_FULL { "at least " } else { "" }
}
