//! The program under test, and how its runs end.

use crate::{Board, Error};
use std::time::Duration;

/// The program under test, and whoever watches.
pub trait Subject {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Outcome, Error>;
    /// Hears what is going on, before each run.
    fn progress(&mut self, activity: &'static str, tally: &Tally);
    /// Hears that only the longest run is left, and that all before it were right.
    fn all_right(&mut self, tally: &Tally);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, such as "exited with status 1".
    Crashed(String),
    /// It was stopped for using more than so many MB.
    OutOfMemory(u32),
    TimedOut,
    /// It was stopped for printing far too much.
    Flooded,
}

impl Ending {
    /// Whether it ran out of time or memory.
    pub(super) fn is_excess(&self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory(_))
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub ending: Ending,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// False may also mean that it opened or mapped the input for itself.
    pub has_read: bool,
    pub time: Duration,
    pub processor_time: Duration,
}

impl Outcome {
    /// Its processor time. A stopped program's children are missing from that, so there the clock counts.
    pub fn cost(&self) -> Duration {
        if self.ending == Ending::TimedOut { self.time } else { self.processor_time }
    }
}

/// The runs that were right.
#[derive(Default)]
pub struct Tally {
    pub boards: usize,
    /// The rows and columns of the board with the most cells.
    pub largest: (usize, usize),
    pub slowest: Duration,
}

impl Tally {
    pub(super) fn add(&mut self, boards: &[Board], time: Duration) {
        self.boards += boards.len();
        self.slowest = self.slowest.max(time);
        for board in boards {
            if board.cells().len() > self.largest.0 * self.largest.1 {
                self.largest = (board.rows(), board.cols());
            }
        }
    }
}
