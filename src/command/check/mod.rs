//! `queens-palace check`: finds the bug in a search for the fewest moves.

pub(super) mod arguments;
pub(super) mod guards;
mod json;
mod process;
mod progress;
mod report;
mod tables;
#[cfg(test)]
mod tests;
mod usage;

use crate::check::detect::detect;
use crate::check::hunt::{Findings, Scope, Settings, hunt};
use crate::check::judge::Format;
use crate::check::speed::{Speed, editorial_search};
use crate::check::subject::{Outcome, Subject, Tally};
use crate::{Error, Movement, parse_boards};
use arguments::CheckArguments;
use process::Limits;
use progress::Progress;
use report::{Choice, Report};
use std::ffi::OsString;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;
use usage::{User, timed};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

struct Program<'a> {
    words: &'a [OsString],
    megabytes: u32,
    progress: Progress,
}

impl Subject for Program<'_> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Outcome, Error> {
        process::run(self.words, input, Limits { time: limit, megabytes: self.megabytes })
    }

    fn progress(&mut self, activity: &'static str, tally: &Tally) {
        self.progress.show(activity, tally);
    }

    fn all_right(&mut self, tally: &Tally) {
        self.progress.tell_right(tally);
    }
}

/// The exit status, and the text to print.
pub(super) fn check(arguments: &CheckArguments) -> Result<(ExitCode, String), Error> {
    process::catch_interrupts();
    let mut program = Program {
        words: &arguments.program,
        megabytes: arguments.memory_limit_mb,
        progress: Progress::new(),
    };
    let examined = examine(&mut program, arguments);
    program.progress.clear();
    if process::is_interrupted() {
        return Ok((ExitCode::from(INTERRUPTED), String::new()));
    }
    let (settings, choice, findings) = examined?;
    // The editorial and the judge are about a queen alone.
    let is_spoj = settings.format == Format::Spoj && settings.movement == Movement::default();
    let speed = is_spoj.then(|| speed_of(&findings)).flatten();
    let report =
        Report { findings: &findings, speed, settings, choice, playground: &arguments.playground };
    let text = if arguments.json { report.json() } else { report.text() };
    let status = if report.fault().is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    Ok((status, text + "\n"))
}

fn examine(
    program: &mut Program,
    arguments: &CheckArguments,
) -> Result<(Settings, Choice, Findings), Error> {
    let under = |format: Format| Settings {
        format,
        movement: Movement::new(
            arguments.movement.piece.unwrap_or(format.piece()),
            arguments.movement.range,
        ),
        seed: arguments.seed,
        time_limit: arguments.time_limit_ms.map(|ms| Duration::from_millis(ms.into())),
        scope: Scope::Full,
    };
    let (format, choice) = match arguments.format {
        Some(format) => (format, Choice::Given),
        None => {
            let limit = under(Format::Spoj).time_limit_for(&[]);
            let found = detect(program, &|format| under(format).movement, limit)?;
            (found.format, if found.is_sure { Choice::Found } else { Choice::Guessed })
        }
    };
    Ok((under(format), choice, hunt(program, under(format), None)?))
}

/// Times the editorial's search on the program's last input, unless that showed a bug.
fn speed_of(findings: &Findings) -> Option<Speed> {
    let (input, outcome) = findings.timed_run().ok()?;
    let text = input.text();
    let ((), editorial) = timed(User::Checker, || {
        for board in parse_boards(&text).iter().flatten() {
            black_box(editorial_search(board));
        }
    });
    Some(Speed { program: outcome.cost(), editorial })
}
