//! Places guards, and on a terminal shows how far that is, once the command has worked for a second.

use crate::guards::{Planner, place_guards_watched};
use crate::text::counted;
use crate::{Board, Error, Guarding, Placement};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const QUIET: Duration = Duration::from_secs(1);
const REDRAW_AFTER: Duration = Duration::from_millis(200);

/// `started` is when the command began its first board.
pub fn place(board: &Board, guarding: &Guarding, started: Instant) -> Result<Placement, Error> {
    let (is_terminal, begun) = (io::stderr().is_terminal(), Instant::now());
    let (mut due, mut width) = (started + QUIET, 0);
    let placement = place_guards_watched(board, guarding, &mut |planner: &Planner| {
        if !is_terminal || Instant::now() < due {
            return;
        }
        let by_time = guarding.time_limit.map(|limit| begun.elapsed().div_duration_f64(limit));
        let (percent, (count, bound)) =
            (100.0 * by_time.unwrap_or(planner.progress()).min(1.0), planner.totals());
        let line = match planner.filled() {
            true => format!("{percent:.0}% searched: {}, at most {bound}", counted(count, "guard")),
            false => format!("filling the rooms: {}", counted(count, "guard")),
        };
        // Spaces rub out the last line, since not every console knows escape codes.
        let _ = write!(io::stderr(), "\r{line:width$}");
        (due, width) = (Instant::now() + REDRAW_AFTER, width.max(line.len()));
    });
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
    placement
}
