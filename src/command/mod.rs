//! The `queens-palace` command. Not part of the library's interface.

mod ambiguity;
mod arguments;
mod attempts;
mod check;
mod import;
mod input;
mod movement;
mod placing;
mod print;
mod report;

use crate::check::improvement::Improvement;
use crate::document::{Reading, Settings};
use crate::guard_check::check_alone;
use crate::{Board, Error, Guarding, Movement, bfs};
use arguments::{Arguments, Common, GuardsArguments, RouteArguments, Task};
use check::arguments::CheckArguments;
use clap::Parser;
use import::ImportArguments;
use report::report;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

/// Answers wait in a buffer of this size, so that bad input further down prints none of them.
const HELD_OUTPUT: usize = 1 << 20;

enum Failure {
    Input(Error),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main() -> ExitCode {
    let task = Arguments::parse().task;
    let mut out = BufWriter::with_capacity(HELD_OUTPUT, io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let (outcome, source) = match &task {
        Task::Route(arguments) => {
            (route(arguments, &mut out), file(arguments.common.file.as_deref()))
        }
        Task::Guards(arguments) if arguments.check.is_some() => {
            (check_placements(arguments, &mut out, &mut status), None)
        }
        Task::Guards(arguments) => {
            (guards(arguments, &mut out), file(arguments.common.file.as_deref()))
        }
        Task::Import(arguments) => (import(arguments, &mut out), file(arguments.file.as_deref())),
        Task::Check(arguments) => (check_program(arguments, &mut out, &mut status), None),
    };
    // Dropping the buffer would print what it still holds.
    drop(out.into_parts());
    match outcome {
        Ok(()) => status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => status,
        Err(Failure::Output(error)) => {
            report(&format!("cannot write the output: {error}"));
            ExitCode::FAILURE
        }
        Err(Failure::Input(error)) => {
            let source = source.map(|path| format!("{}: ", path.display()));
            report(&format!("{}{error}", source.unwrap_or_default()));
            ExitCode::from(2)
        }
    }
}

fn route(arguments: &RouteArguments, out: &mut impl Write) -> Result<(), Failure> {
    let common = &arguments.common;
    let (mut first_unmarked, mut last_unmarked) = (None, None);
    for_each_figure(common, |number, mut figure| {
        let settings = figure.document.options.settings();
        let piece = arguments.movement.piece.unwrap_or(settings.piece);
        let movement = Movement::new(piece, arguments.movement.range.or(settings.range));
        figure.document.board = place_markers(figure.document.board, common, number)?;
        if let Some(cause) = ambiguity::doubt(&figure, last_unmarked.take().as_ref(), movement) {
            return Err(Error::text(format!("board {number}: {cause}")).into());
        }
        let board = figure.document.board;
        if board.start().is_none() || board.finish().is_none() {
            let missing = if board.start().is_none() { "start" } else { "finish" };
            first_unmarked.get_or_insert((number, missing));
            last_unmarked = Some(board.clone());
        }
        let print = if common.json { print::route_json } else { print::route };
        Ok(print(out, &bfs(&board, movement))?)
    })?;
    out.flush()?;
    if let Some((number, missing)) = first_unmarked {
        report(&format!("board {number} has no {missing}; give one with --{missing} ROW,COL"));
    }
    Ok(())
}

fn guards(arguments: &GuardsArguments, out: &mut impl Write) -> Result<(), Failure> {
    let common = &arguments.common;
    // A board may take a second, so all are checked before the first is solved.
    let mut problems = Vec::new();
    for_each_figure(common, |number, figure| {
        let guarding = guarding(arguments, figure.document.options.settings());
        problems.push((number, place_markers(figure.document.board, common, number)?, guarding));
        Ok(())
    })?;
    let started = Instant::now();
    for (number, board, guarding) in problems {
        let placement = placing::place(&board, &guarding, started)?;
        if common.json {
            print::placement_json(out, &placement)?;
        } else {
            if number > 1 {
                writeln!(out)?;
            }
            print::placement(out, &board, &placement)?;
        }
        out.flush()?;
        if let Some((one, other)) = placement.conflicts.first().filter(|_| !common.json) {
            let pins = format!("the pins at {one} and {other} see each other");
            report(&format!("board {number}: {pins}, so their room is solved without pins"));
        }
    }
    Ok(())
}

/// The flags, and below them the figure's options.
fn guarding(arguments: &GuardsArguments, settings: &Settings) -> Guarding {
    Guarding {
        guard: arguments.guard.unwrap_or(settings.guard),
        seed: arguments.seed.unwrap_or(settings.seed),
        work: arguments.work.or(settings.work.filter(|_| arguments.time_limit.is_none())),
        time_limit: arguments.time_limit,
    }
}

fn import(arguments: &ImportArguments, out: &mut impl Write) -> Result<(), Failure> {
    let bytes = input::read_all(file(arguments.file.as_deref()))?;
    out.write_all(import::import(arguments, &bytes)?.as_bytes())?;
    Ok(out.flush()?)
}

fn check_program(
    arguments: &CheckArguments,
    out: &mut impl Write,
    status: &mut ExitCode,
) -> Result<(), Failure> {
    let text;
    (*status, text) = check::check(arguments)?;
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

fn check_placements(
    arguments: &GuardsArguments,
    out: &mut impl Write,
    status: &mut ExitCode,
) -> Result<(), Failure> {
    let (mut is_first, started) = (true, Instant::now());
    for (placements, settings) in attempts::attempts(arguments)? {
        let guarding = guarding(arguments, &settings);
        // Many placements in one room need one search.
        for alike in placements.all.chunk_by(|one, other| one.board == other.board) {
            let room = alike[0].board.clone().with_markers(None, None, Vec::new())?;
            let most = placing::place(&room, &guarding, started)?;
            let best: Vec<_> = most.rooms.into_iter().flat_map(|room| room.guards).collect();
            for placed in alike {
                let verdict = check_alone(&room, &placed.guards, guarding.guard)
                    .beside(most.count, most.bound);
                if !verdict.valid {
                    *status = ExitCode::FAILURE;
                }
                if arguments.common.json {
                    check::guards::print_json(out, &verdict)?;
                    continue;
                }
                let improve = || Improvement::find(&room, guarding.guard, &placed.guards, &best);
                out.write_all(if std::mem::take(&mut is_first) { b"" } else { b"\n" })?;
                check::guards::print(out, placed, &verdict, verdict.valid.then(improve).flatten())?;
            }
            out.flush()?;
        }
        placements.note.iter().for_each(|note| report(note));
    }
    Ok(())
}

/// Hands over each board of the input as it is read, with its number from 1.
fn for_each_figure(
    common: &Common,
    mut visit: impl FnMut(usize, Reading) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut number = 0;
    let mut visit = |figure| {
        number += 1;
        visit(number, figure)
    };
    input::read_figures(file(common.file.as_deref()), common.legend.as_ref(), &mut visit)
}

/// `-` is standard input.
fn file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}

/// Applies `--start` and `--finish`. Like a drawing tool, each replaces a pin on its cell.
fn place_markers(board: Board, common: &Common, number: usize) -> Result<Board, Error> {
    if common.start.is_none() && common.finish.is_none() {
        return Ok(board);
    }
    let (start, finish) = (common.start.or(board.start()), common.finish.or(board.finish()));
    let mut pins = board.pins().to_vec();
    pins.retain(|&pin| Some(pin) != start && Some(pin) != finish);
    let size = (board.rows(), board.cols());
    board
        .with_markers(start, finish, pins)
        .map_err(|error| Error::board(format!("board {number} ({}×{}): {error}", size.0, size.1)))
}
