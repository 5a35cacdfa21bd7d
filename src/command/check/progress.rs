//! What a check is doing, on standard error: one live line on a terminal, a log elsewhere.

use crate::check::subject::Tally;
use crate::text::counted;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW_AFTER: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    is_live: bool,
    activity: &'static str,
    drawn: Instant,
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_live: io::stderr().is_terminal(), activity: "", drawn: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, activity: &'static str, tally: &Tally) {
        let is_due = self.is_live && self.drawn.elapsed() > REDRAW_AFTER;
        if activity == self.activity && !is_due {
            return;
        }
        let line = format!("{} right; now {activity}", counted(tally.boards, "board"));
        // Spaces rub out the last line, since not every console knows escape codes.
        print(&if self.is_live { format!("\r{line:0$}", self.width) } else { format!("{line}\n") });
        (self.activity, self.drawn, self.width) = (activity, Instant::now(), line.chars().count());
    }

    /// This line stays, also on a terminal.
    pub fn tell_right(&self, tally: &Tally) {
        self.clear();
        print(&format!(
            "The answers are right on all {} so far.\n",
            counted(tally.boards, "board")
        ));
    }

    pub fn clear(&self) {
        if self.is_live {
            print(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}

fn print(text: &str) {
    // Nobody may be reading.
    let _ = io::stderr().write_all(text.as_bytes());
}
