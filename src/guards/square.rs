//! n superqueens on n×n, in time near n: a random greedy start, then swaps that repair it.

use super::{Guard, backtrack};
use crate::Error;
use crate::random::Random;

/// The smallest square, past 1×1, that holds a superqueen in every row.
pub(super) const SMALLEST_FULL: usize = 10;
pub(crate) const MAX_SUPERQUEENS: usize = 1_000_000;
pub(crate) const MAX_COUNTED: usize = 16;

/// Columns tried for a row before the greedy start leaves it to the repair.
const GREEDY_TRIES: usize = 64;
/// Swaps tried before the repair starts afresh, beyond a few for each row.
const PATIENCE: usize = 800;

/// Places `n` superqueens on n×n, for n from 1 to 1,000,000: the column in each row.
///
/// There is no such placement for n from 2 to 9.
///
/// ```
/// use queens_palace::superqueens;
///
/// assert_eq!(superqueens(9, 0)?, None);
/// assert_eq!(superqueens(1000, 0)?.map(|columns| columns.len()), Some(1000));
/// # Ok::<(), queens_palace::Error>(())
/// ```
pub fn superqueens(n: usize, seed: u32) -> Result<Option<Vec<u32>>, Error> {
    check_side(n, MAX_SUPERQUEENS)?;
    Ok((n == 1 || n >= SMALLEST_FULL).then(|| full_square(n, seed)))
}

/// Counts the ways to place `n` superqueens on n×n, for n from 1 to 16.
///
/// ```
/// assert_eq!(queens_palace::count_superqueens(10), Ok(4));
/// ```
pub fn count_superqueens(n: usize) -> Result<u64, Error> {
    check_side(n, MAX_COUNTED)?;
    Ok(backtrack::count_squares(n).into())
}

fn check_side(n: usize, most: usize) -> Result<(), Error> {
    if (1..=most).contains(&n) {
        return Ok(());
    }
    Err(Error::option(format!("n must be an integer from 1 to {most}")))
}

/// The column in each row of a square that has a full placement.
pub(super) fn full_square(n: usize, seed: u32) -> Vec<u32> {
    if n <= backtrack::MAX_WIDTH {
        // So few placements exist that the repair would wander for long.
        let columns = backtrack::most_guards(Guard::Superqueen, n, n, seed);
        return columns.iter().map(|col| col.unwrap_or_default()).collect();
    }
    let mut random = Random::new(seed.into());
    loop {
        let mut square = Square {
            columns: (0..n as u32).collect(),
            falling: vec![0; 2 * n],
            rising: vec![0; 2 * n],
        };
        let suspects = square.start(&mut random);
        if square.repair(suspects, &mut random) {
            return square.columns;
        }
    }
}

/// A permutation, so that only diagonals and leaps can clash.
struct Square {
    columns: Vec<u32>,
    /// The guards on each diagonal.
    falling: Vec<u8>,
    rising: Vec<u8>,
}

impl Square {
    /// Fills the rows in turn, and returns those that found no safe column.
    fn start(&mut self, random: &mut Random) -> Vec<usize> {
        let n = self.columns.len();
        let mut suspects = Vec::new();
        for row in 0..n {
            let safe = (0..GREEDY_TRIES.min(2 * (n - row))).any(|_| {
                self.columns.swap(row, row + random.below(n - row));
                self.clashes(row, row) == 0
            });
            if !safe {
                suspects.push(row);
            }
            self.tally(row, 1);
        }
        suspects
    }

    /// Swaps suspects with random rows unless that adds clashes. Every clash involves a suspect.
    fn repair(&mut self, mut suspects: Vec<usize>, random: &mut Random) -> bool {
        let n = self.columns.len();
        for _ in 0..PATIENCE + 8 * n {
            if suspects.is_empty() {
                return true;
            }
            let slot = random.below(suspects.len());
            let (row, other) = (suspects[slot], random.below(n));
            let clashes = self.lift(row);
            if clashes == 0 {
                suspects.swap_remove(slot);
            } else if other != row {
                let before = clashes + self.lift(other);
                self.columns.swap(row, other);
                let other_clashes = self.clashes(other, n);
                if self.clashes(row, n) + other_clashes > before {
                    self.columns.swap(row, other);
                } else if !suspects.contains(&other) && other_clashes > 0 {
                    suspects.push(other);
                }
                self.tally(other, 1);
            }
            self.tally(row, 1);
        }
        false
    }

    /// Takes a row's guard off its diagonals, and counts its clashes.
    fn lift(&mut self, row: usize) -> u32 {
        self.tally(row, -1);
        self.clashes(row, self.columns.len())
    }

    #[inline(always)]
    fn diagonals(&self, row: usize) -> (usize, usize) {
        let col = self.columns[row] as usize;
        (row + self.columns.len() - col, row + col)
    }

    fn tally(&mut self, row: usize, change: i8) {
        let (falling, rising) = self.diagonals(row);
        self.falling[falling] = self.falling[falling].wrapping_add_signed(change);
        self.rising[rising] = self.rising[rising].wrapping_add_signed(change);
    }

    /// How many guards in the first `placed` rows see the untallied guard of `row`.
    #[inline(always)]
    fn clashes(&self, row: usize, placed: usize) -> u32 {
        let (falling, rising) = self.diagonals(row);
        let leap = |other: usize, across: u32| {
            u32::from(other < placed && self.columns[other].abs_diff(self.columns[row]) == across)
        };
        u32::from(self.falling[falling])
            + u32::from(self.rising[rising])
            + leap(row.wrapping_sub(1), 2)
            + leap(row.wrapping_sub(2), 1)
            + leap(row + 1, 2)
            + leap(row + 2, 1)
    }
}
