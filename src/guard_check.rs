//! Judges a placement of guards.

use crate::guards::{Rooms, conflicts_among};
use crate::{Board, Cell, Error, Guard, Guarding, place_guards};

/// The verdict on a placement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(exports, derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct GuardCheck {
    /// Whether there are neither clashes nor misplaced guards.
    pub valid: bool,
    /// The pairs that see each other, in reading order. Past 100,000 pairs the list is thinned.
    pub clashes: Vec<(Cell, Cell)>,
    /// Guards on a wall, in a door, or on the cell of another guard.
    pub misplaced: Vec<Cell>,
    /// The guards that were given.
    pub count: usize,
    /// The most guards of a valid placement that is known: the solver's, or this one.
    pub best: usize,
    /// No placement has more guards than this.
    pub bound: usize,
}

/// Whether `guards` is a valid placement, and how far it is from the best.
///
/// The board's pins play no part; to check them, give them as the guards. `guarding` names the
/// kind of guard, and limits the search for `best`. A guard off the board is an error.
///
/// ```
/// use queens_palace::{Cell, Guarding, check_guards, parse_board};
///
/// let board = parse_board("G.../..G./..../....")?;
/// let check = check_guards(&board, board.pins(), &Guarding::default())?;
/// assert_eq!(check.clashes, [(Cell::new(0, 0), Cell::new(1, 2))]);
///
/// let check = check_guards(&board, &[Cell::new(0, 0)], &Guarding::default())?;
/// assert_eq!((check.valid, check.count, check.best), (true, 1, 2));
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn check_guards(
    board: &Board,
    guards: &[Cell],
    guarding: &Guarding,
) -> Result<GuardCheck, Error> {
    if let Some(stray) = guards.iter().find(|&&guard| !board.contains(guard)) {
        let (rows, cols) = (board.rows(), board.cols());
        return Err(Error::board(format!(
            "the guard at {stray} is outside the {rows}×{cols} board"
        )));
    }
    let most = place_guards(&board.clone().with_markers(None, None, Vec::new())?, guarding)?;
    Ok(check_alone(board, guards, guarding.guard).beside(most.count, most.bound))
}

/// The faults of guards that are all on the board, without a search for a better placement.
pub(crate) fn check_alone(board: &Board, guards: &[Cell], guard: Guard) -> GuardCheck {
    let rooms = Rooms::label(board);
    let mut sorted = guards.to_vec();
    sorted.sort_unstable();
    let (mut standing, mut misplaced) = (Vec::new(), Vec::new());
    for guard in sorted {
        let has_room = rooms.at(guard).is_some() && standing.last() != Some(&guard);
        if has_room { &mut standing } else { &mut misplaced }.push(guard);
    }
    let mut clashes = conflicts_among(&rooms, guard, &standing);
    clashes.sort_unstable();
    let valid = clashes.is_empty() && misplaced.is_empty();
    let count = guards.len();
    GuardCheck {
        valid,
        clashes,
        misplaced,
        count,
        best: if valid { count } else { 0 },
        bound: usize::MAX,
    }
}

impl GuardCheck {
    /// With what a search has found.
    pub(crate) fn beside(self, best: usize, bound: usize) -> Self {
        Self { best: self.best.max(best), bound: self.bound.min(bound), ..self }
    }
}
