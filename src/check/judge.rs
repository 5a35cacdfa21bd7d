//! What SPOJ QUEEN promises of its input, and what it allows a program.

use crate::Board;
use std::time::Duration;

pub(super) const MOST_BOARDS: usize = 30;
pub(super) const SHORTEST_SIDE: usize = 2;
pub(super) const LONGEST_SIDE: usize = 1000;
pub const TIME_LIMIT: Duration = Duration::from_millis(700);
pub const MEMORY_LIMIT_MB: u32 = 1536;

/// Right programs rely on the limits, so no verdict may rest on any other board.
pub(super) fn can_give(board: &Board) -> bool {
    [board.rows(), board.cols()].iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side))
}
