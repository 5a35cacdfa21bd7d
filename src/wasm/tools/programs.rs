//! The checks of a program that runs in the page. The worker in `www/python` is their only caller.

use crate::check::answers::AnswerTables;
use crate::check::detect::detect;
use crate::check::hunt::{Failure, Fault, Scope, Settings, hunt};
use crate::check::input::Input;
use crate::check::judge::Format;
use crate::check::misstep::{Misstep, first_misstep};
use crate::check::piece::{Agreement, Probes, piece_with, survey_board};
use crate::check::queens::{QueensMark, mark_queens};
use crate::check::subject::{Ending, Outcome, Subject, Tally};
use crate::document::{Document, Options};
use crate::lesson::Recording;
use crate::random::Random;
use crate::wasm::convert::{read, write};
use crate::word::{Word, exactly, words};
use crate::{Board, Error, Guard, Movement, Piece};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The page counts a program's calls and turns of loops, each as a microsecond. So a slow device
/// does not make a right program look slow.
const LIMIT: Duration = Duration::from_secs(1);
const LIMIT_FOR_A_PROBE: Duration = Duration::from_millis(100);

#[wasm_bindgen(typescript_custom_section)]
const RUNNER: &str = "export interface Runner {
    run(input: string, mostTurns: number): Ran;
    progress(activity: string, boards: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Runner")]
    pub type Runner;

    #[wasm_bindgen(method, js_name = run)]
    fn run_once(this: &Runner, input: &str, most_turns: u32) -> JsValue;

    #[wasm_bindgen(method, js_name = progress)]
    fn tell(this: &Runner, activity: &str, boards: usize);
}

words! {
    End { Finished = "finished", Crashed = "crashed", Stopped = "stopped", Flooded = "flooded" }
}

#[derive(Deserialize, Tsify)]
pub struct Ran {
    end: End,
    output: String,
    /// The exception of a crash.
    error: String,
    turns: u32,
}

impl Subject for &Runner {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Outcome, Error> {
        let ran = Ts::<Ran>::new_unchecked(self.run_once(input, limit.as_micros() as u32));
        let Ran { end, output, error, turns } = read(&ran)?;
        let ending = match end {
            End::Finished => Ending::Finished,
            End::Crashed => Ending::Crashed(error.clone()),
            End::Stopped => Ending::TimedOut,
            End::Flooded => Ending::Flooded,
        };
        let time = Duration::from_micros(turns.into());
        Ok(Outcome { ending, output, errors: error, has_read: true, time, processor_time: time })
    }

    fn progress(&mut self, activity: &'static str, tally: &Tally) {
        self.tell(activity, tally.boards);
    }

    fn all_right(&mut self, _: &Tally) {}
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hunted {
    /// The boards that it got right.
    passed: usize,
    largest: (usize, usize),
    bug: Option<Bug>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bug {
    /// The last board of the input, and how many that has.
    board: Board,
    boards: usize,
    input: String,
    expected: String,
    got: String,
    is_slow: bool,
    is_nondeterministic: bool,
    diagnosis: Option<String>,
    mistake: Option<&'static str>,
    lesson: Option<Document>,
    answers: Option<AnswerTables>,
}

impl From<Failure> for Bug {
    fn from(
        Failure { fault, input, outcome, is_nondeterministic, diagnosis, answers, .. }: Failure,
    ) -> Self {
        let mistake = diagnosis.as_ref().map(|found| found.mistake.id());
        let (diagnosis, lesson) = diagnosis.map(|found| (found.text, found.lesson)).unzip();
        Self {
            board: input.boards[input.boards.len() - 1].clone(),
            boards: input.boards.len(),
            input: input.text(),
            expected: input.expected(),
            got: outcome.output,
            is_slow: fault == Fault::TooSlow,
            is_nondeterministic,
            diagnosis,
            mistake,
            lesson: lesson.flatten(),
            answers,
        }
    }
}

/// One format: its boards, its inputs and its verdicts.
#[wasm_bindgen]
pub struct Judge {
    format: Format,
    probes: Probes,
}

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(js_name = ofScript)]
    pub fn of_script(format: &str) -> Result<Judge, Error> {
        exactly("format", format).map(Self::of).map_err(Error::option)
    }

    #[wasm_bindgen(js_name = ofCall)]
    pub fn of_call(is_square: bool, has_corner_ends: bool) -> Judge {
        Self::of(Format::Call { is_square, has_corner_ends })
    }

    fn of(format: Format) -> Self {
        Self { format, probes: Probes::new(format) }
    }

    pub fn piece(&self) -> Ts<Piece> {
        write(&self.format.piece())
    }

    pub fn agreement(&self, mut runner: &Runner) -> Result<Ts<Agreement>, Error> {
        let is_call = matches!(self.format, Format::Call { .. });
        Ok(write(&self.probes.agreement(&mut runner, LIMIT_FOR_A_PROBE, is_call)?))
    }

    #[wasm_bindgen(js_name = surveyBoard)]
    pub fn survey_board(&self) -> Result<Ts<Board>, Error> {
        Ok(write(&survey_board(self.format).ok_or_else(unfit)?))
    }

    /// The board, or one like it that the judge can give.
    pub fn fit(&self, board: &Ts<Board>, rules: &Ts<Options>) -> Result<Ts<Board>, Error> {
        let (board, movement) = (with_ends(board)?, movement_of(rules)?);
        let fitted = match self.format.can_give(&board, movement) {
            true => Some(board),
            false => self.format.fit(board, movement, &mut Random::new(0)),
        };
        Ok(write(&fitted.filter(|it| self.format.can_give(it, movement)).ok_or_else(unfit)?))
    }

    pub fn input(&self, board: &Ts<Board>) -> Result<String, Error> {
        Ok(Input::new(self.format, vec![with_ends(board)?], Movement::default()).text())
    }

    pub fn accepts(
        &self,
        board: &Ts<Board>,
        rules: &Ts<Options>,
        output: &str,
    ) -> Result<bool, Error> {
        Ok(Input::new(self.format, vec![with_ends(board)?], movement_of(rules)?).accepts(output))
    }

    pub fn hunt(
        &self,
        mut runner: &Runner,
        rules: &Ts<Options>,
        suspect: Option<Ts<Board>>,
    ) -> Result<Ts<Hunted>, Error> {
        let (format, movement) = (self.format, movement_of(rules)?);
        let settings =
            Settings { format, movement, seed: 0, time_limit: Some(LIMIT), scope: Scope::Brief };
        let found = hunt(&mut runner, settings, suspect.as_ref().map(with_ends).transpose()?)?;
        let Tally { boards: passed, largest, .. } = found.tally;
        Ok(write(&Hunted { passed, largest, bug: found.result.err().map(Bug::from) }))
    }
}

fn with_ends(board: &Ts<Board>) -> Result<Board, Error> {
    Some(read(board)?)
        .filter(|board| board.start().is_some() && board.finish().is_some())
        .ok_or_else(|| Error::board("the board needs a start and a finish"))
}

fn movement_of(rules: &Ts<Options>) -> Result<Movement, Error> {
    Ok(read(rules)?.settings().movement())
}

fn unfit() -> Error {
    Error::board("no board of this size, with a route for this piece, fits the program's format")
}

/// The format that a script reads.
#[wasm_bindgen(js_name = detectFormat)]
pub fn detect_format(mut runner: &Runner) -> Result<Ts<FoundFormat>, Error> {
    let found = detect(&mut runner, &|format| format.piece().into(), LIMIT_FOR_A_PROBE)?;
    Ok(write(&FoundFormat { format: found.format.word(), is_sure: found.is_sure }))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FoundFormat {
    format: &'static str,
    is_sure: bool,
}

/// `moves` has the rows down and the columns right of each.
#[wasm_bindgen(js_name = pieceWith)]
pub fn piece_with_moves(moves: &[i32]) -> Option<Ts<Piece>> {
    let moves: Vec<_> = moves.as_chunks().0.iter().map(|&[down, right]| (down, right)).collect();
    piece_with(&moves).as_ref().map(write)
}

/// -1 without a route.
#[wasm_bindgen(js_name = fewestMoves)]
pub fn fewest_moves(board: &Ts<Board>, rules: &Ts<Options>) -> Result<i32, Error> {
    Ok(Input::new(Format::Single, vec![with_ends(board)?], movement_of(rules)?).answers[0])
}

#[wasm_bindgen(js_name = firstMisstep)]
pub fn first_misstep_in(
    board: &Ts<Board>,
    rules: &Ts<Options>,
    changes: &[i32],
    steps: u32,
) -> Result<Option<Ts<Misstep>>, Error> {
    let recording = Recording::read(read(board)?, changes, steps.into())?;
    Ok(first_misstep(&recording, movement_of(rules)?).as_ref().map(write))
}

#[wasm_bindgen(js_name = markQueens)]
pub fn mark_queens_of(
    side: usize,
    guard: &Ts<Guard>,
    output: &str,
    lists_all: bool,
) -> Result<Ts<QueensMark>, Error> {
    Ok(write(&mark_queens(side, read(guard)?, output, lists_all)?))
}
