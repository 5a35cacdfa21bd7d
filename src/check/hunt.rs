//! Runs a program until it fails, then makes the failure small and looks for its cause.

use super::answers::{AnswerTables, MOST_CELLS};
use super::boards::BoardMaker;
use super::diagnosis::{Diagnosis, Reply, diagnose};
use super::exam::{exam, scattered};
use super::input::{Input, complexity};
use super::judge::Format;
use super::late::{self, late_marking};
use super::negative;
pub use super::plan::Scope;
use super::plan::{largest_input, plan};
use super::shrink::shrink;
use super::subject::{Ending, Outcome, Subject, Tally};
use crate::clock::Stopwatch;
use crate::{Board, Error, Movement};
use std::time::Duration;

/// The time limit is for this many cells, and grows for an input with more.
const FULL_BOARD: usize = 1_000_000;
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
/// No other judge's speed is estimated, so there a right program in a slow language has this more.
const TIME_FOR_A_FULL_BOARD: Duration = Duration::from_secs(8);
/// The judge allows less than a second, so waiting longer would tell nothing new.
const LONGEST_USUAL_RUN: Duration = Duration::from_secs(20);
const TIME_TO_SHRINK: Duration = Duration::from_secs(30);
const TIME_TO_DIAGNOSE: Duration = Duration::from_secs(30);
/// With one board to a run, the exam ends after this long. The rest is hardly needed.
const TIME_FOR_SINGLE_BOARDS: Duration = Duration::from_secs(6);
const TIME_TO_TABULATE: Duration = Duration::from_secs(20);
/// For each of the two steps that narrow down a delay.
const TIME_TO_LOOK_CLOSER: Duration = Duration::from_secs(6);
/// A program that takes too long on so few cells is in a loop, and not merely slow.
const FEW_CELLS: usize = 600;
/// From so many cells on, a right search in a slow language may run out of time.
const MANY_CELLS: usize = 10_000;
/// A failure that needs more boards than this is more than one board's leftovers.
const FEW_BOARDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong,
    Crashed,
    TooSlow,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub format: Format,
    pub movement: Movement,
    pub seed: u32,
    /// The user's own limit for one run, if they gave one.
    pub time_limit: Option<Duration>,
    pub scope: Scope,
}

impl Settings {
    pub fn time_limit_for(&self, boards: &[Board]) -> Duration {
        let millions = (cells(boards) / FULL_BOARD).max(1) as u32;
        match self.time_limit {
            Some(limit) => limit.saturating_mul(millions),
            None if self.format != Format::Spoj => {
                USUAL_TIME_LIMIT + TIME_FOR_A_FULL_BOARD * cells(boards) as u32 / FULL_BOARD as u32
            }
            None => (USUAL_TIME_LIMIT * millions).min(LONGEST_USUAL_RUN),
        }
    }
}

pub struct Failure {
    pub fault: Fault,
    pub input: Input,
    pub outcome: Outcome,
    /// Whether shrinking ran out of time.
    pub is_cut_short: bool,
    /// Whether it passed when it was given the same input again.
    pub is_nondeterministic: bool,
    pub diagnosis: Option<Diagnosis>,
    /// For a wrong answer on one board: its answers with the finish on each cell.
    pub answers: Option<AnswerTables>,
}

pub struct Findings {
    pub tally: Tally,
    /// The right run on the judge's largest input, or else the failure.
    pub result: Result<(Input, Outcome), Failure>,
    /// Whether it was never seen to read, and always printed the same.
    pub ignores_input: bool,
}

impl Findings {
    pub fn failure(&self) -> Option<&Failure> {
        self.result.as_ref().err()
    }

    /// The run that shows its speed, or else its bug. To be stopped on a large input, with no wrong
    /// answer so far, is no bug.
    pub fn timed_run(&self) -> Result<(&Input, &Outcome), &Failure> {
        let is_only_slow = |Failure { fault, input, outcome, .. }: &Failure| {
            *fault == Fault::TooSlow
                && self.tally.boards > 0
                && cells(&input.boards) >= MANY_CELLS
                && input.misjudged(&outcome.output).is_empty()
        };
        match &self.result {
            Ok((input, outcome)) => Ok((input, outcome)),
            Err(failure) if is_only_slow(failure) => Ok((&failure.input, &failure.outcome)),
            Err(bug) => Err(bug),
        }
    }
}

/// It begins with the `suspect`, such as the board of an earlier failure, if the judge can give that.
/// It is an error only if the program cannot be run.
pub fn hunt(
    subject: &mut dyn Subject,
    settings: Settings,
    suspect: Option<Board>,
) -> Result<Findings, Error> {
    let (tally, activity, first_output, heeds_input) = Default::default();
    let mut hunt = Hunt { subject, settings, tally, activity, first_output, heeds_input };
    let result = match hunt.first_failure(suspect)? {
        Some(failure) => Err(hunt.look_into(failure)?),
        None => hunt.time_largest_input()?,
    };
    Ok(Findings { tally: hunt.tally, result, ignores_input: !hunt.heeds_input })
}

struct Hunt<'a> {
    subject: &'a mut dyn Subject,
    settings: Settings,
    tally: Tally,
    activity: &'static str,
    first_output: Option<String>,
    heeds_input: bool,
}

impl Hunt<'_> {
    fn first_failure(&mut self, suspect: Option<Board>) -> Result<Option<Failure>, Error> {
        let Settings { seed, format, movement, scope, .. } = self.settings;
        if let Some(board) = suspect.filter(|board| format.can_give(board, movement)) {
            self.activity = "the board on which it failed";
            if let Some(failure) = self.test(&[board])? {
                return Ok(Some(failure));
            }
        }
        for (number, stage) in (1..).zip(plan(seed, format, movement, scope)) {
            self.activity = stage.name;
            let mut maker = BoardMaker::new(seed, number, movement);
            let started = Stopwatch::start();
            for run in (0..stage.runs).take_while(|_| started.elapsed() < stage.allowance) {
                let boards = (stage.make)(&mut maker, run);
                let boards = maker.fitted(format, boards);
                if !boards.is_empty()
                    && let Some(failure) = self.test(&boards)?
                {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    fn time_largest_input(&mut self) -> Result<Result<(Input, Outcome), Failure>, Error> {
        self.subject.all_right(&self.tally);
        self.activity = "timing the largest input";
        let Settings { seed, format, movement, scope, .. } = self.settings;
        let largest = largest_input(seed, format, movement, scope);
        let boards = BoardMaker::new(seed, 0, movement).fitted(format, largest);
        if boards.is_empty() {
            return Err(Error::option("this piece has no route on the boards of this format"));
        }
        let (input, outcome) = self.run(&boards, self.settings.time_limit)?;
        Ok(match self.mark(&input, &outcome) {
            Some(fault) => Err(self.look_into(Failure::new(fault, input, outcome))?),
            None => Ok((input, outcome)),
        })
    }

    fn look_into(&mut self, mut failure: Failure) -> Result<Failure, Error> {
        if failure.fault == Fault::TooSlow {
            failure = self.narrow_down_delay(failure)?;
        }
        let excess =
            if failure.outcome.ending.is_excess() { self.diagnose_excess(&failure)? } else { None };
        // Each run that fails so takes long.
        if failure.fault == Fault::TooSlow || excess.is_some() {
            failure.diagnosis = excess;
            return Ok(failure);
        }
        self.activity = "shrinking the failure";
        let input = &failure.input;
        let suspects =
            input.misjudged(&failure.outcome.output).into_iter().map(|index| &input.boards[index]);
        if let Some(smallest) = suspects.min_by_key(|board| complexity(board)).cloned() {
            let alone = self.test(&[smallest])?;
            failure = alone.filter(|alone| alone.fault == failure.fault).unwrap_or(failure);
        }
        // Each run takes long, and what is left stays too large to read, so only boards go.
        while failure.has_several_full_boards() {
            let boards = &failure.input.boards;
            match self.test(&boards[..boards.len().div_ceil(2)])? {
                Some(half) if half.fault == failure.fault => failure = half,
                _ => return Ok(failure),
            }
        }
        failure = self.shrink(failure, self.settings.time_limit, TIME_TO_SHRINK)?;
        for _ in 0..2 {
            failure.is_nondeterministic |= self.test(&failure.input.boards)?.is_none();
        }
        if !failure.is_nondeterministic && failure.outcome.ending != Ending::Flooded {
            failure.diagnosis = self.diagnose(&failure)?;
            if failure.diagnosis.is_none() && failure.fault == Fault::Crashed {
                failure.diagnosis = self.diagnose_crash(&failure)?;
            }
            failure.answers = self.tabulate(&failure)?;
        }
        Ok(failure)
    }

    /// Finds the one board of a slow run that is to blame, if there is one.
    fn narrow_down_delay(&mut self, failure: Failure) -> Result<Failure, Error> {
        // With no run that ended, nothing tells a hang from a slow start.
        if self.tally.boards == 0 || cells(&failure.input.boards) >= MANY_CELLS {
            return Ok(failure);
        }
        self.activity = "looking for the slow board";
        let started = Stopwatch::start();
        let mut alone = None;
        if failure.input.boards.len() > 1 {
            let mut boards = failure.input.boards.clone();
            boards.sort_by_key(complexity);
            while alone.is_none()
                && !boards.is_empty()
                && !self.is_past(started, TIME_TO_LOOK_CLOSER)
            {
                alone = self.test(&[boards.remove(0)])?;
            }
        }
        let failure = alone.unwrap_or(failure);
        if failure.input.boards.len() > 1 {
            return Ok(failure);
        }
        // Each hang costs a whole limit, so a short one finds the way and the real one confirms.
        let short_limit = (4 * self.tally.slowest).max(Duration::from_millis(100));
        let copy = Failure::new(failure.fault, failure.input.clone(), failure.outcome.clone());
        let limit = Some(short_limit.min(self.settings.time_limit_for(&[])));
        let small = self.shrink(copy, limit, TIME_TO_LOOK_CLOSER)?;
        Ok(self.test(&small.input.boards)?.unwrap_or(failure))
    }

    fn shrink(
        &mut self,
        mut failure: Failure,
        limit: Option<Duration>,
        allowance: Duration,
    ) -> Result<Failure, Error> {
        let (started, Settings { format, movement, .. }) = (Stopwatch::start(), self.settings);
        let boards = failure.input.boards.clone();
        let mut error = None;
        let (_, is_minimal) = shrink(boards, format, movement, &mut |boards| {
            if self.is_past(started, allowance) {
                return None;
            }
            let found =
                self.test_within(boards, limit).map_err(|cause| error = Some(cause)).ok()?;
            let alike = found.filter(|found| found.fault == failure.fault);
            Some(alike.map(|smaller| failure = smaller).is_some())
        });
        error.map_or(Ok(Failure { is_cut_short: !is_minimal, ..failure }), Err)
    }

    fn diagnose(&mut self, failure: &Failure) -> Result<Option<Diagnosis>, Error> {
        let Settings { seed, format, movement, time_limit, .. } = self.settings;
        let case = &failure.input.boards;
        if case.len() > FEW_BOARDS {
            return Ok(None);
        }
        self.activity = "looking for the cause";
        let exam = exam(seed, movement);
        let is_single = format.most_boards() == 1;
        let exam = if is_single { scattered(&exam) } else { exam };
        let exam = BoardMaker::new(seed, 0, movement).fitted(format, exam);
        let mut runs: Vec<&[Board]> = exam.chunks(format.most_boards()).collect();
        if case.len() > 1 {
            runs.extend(case.chunks(1));
        }
        let started = Stopwatch::start();
        let mut replies = Vec::new();
        for boards in runs {
            if is_single
                && replies.len() >= exam.len() / 4
                && self.is_past(started, TIME_FOR_SINGLE_BOARDS)
            {
                break;
            }
            let (input, outcome) = self.run(boards, time_limit)?;
            if outcome.ending == Ending::TimedOut || started.elapsed() > TIME_TO_DIAGNOSE {
                return Ok(None);
            }
            replies.push(Reply::new(input, &outcome.output));
        }
        let case = Reply::new(failure.input.clone(), &failure.outcome.output);
        Ok(diagnose(&case, &replies, movement))
    }

    /// A search that marks too late runs out of time or memory, but only where shortest routes abound.
    fn diagnose_excess(&mut self, failure: &Failure) -> Result<Option<Diagnosis>, Error> {
        let Settings { seed, format, movement, .. } = self.settings;
        let is_suspect =
            |board: &&Board| board.cells().len() < MANY_CELLS && late::explodes(board, movement);
        let Some(board) = failure.input.boards.iter().find(is_suspect) else { return Ok(None) };
        let limit = Some(self.settings.time_limit_for(&[]).min(USUAL_TIME_LIMIT));
        for (trial, should_fail) in late::trials() {
            let trial = BoardMaker::new(seed, 0, movement).fitted(format, vec![trial]);
            if trial.is_empty() || self.run(&trial, limit)?.1.ending.is_excess() != should_fail {
                return Ok(None);
            }
        }
        Ok(Some(late_marking(board, movement)))
    }

    /// A ray that goes on at negative indices runs off the far side, unless a wall ends it first.
    fn diagnose_crash(&mut self, failure: &Failure) -> Result<Option<Diagnosis>, Error> {
        let Settings { seed, format, movement, time_limit, .. } = self.settings;
        let trials = negative::trials(seed, &failure.input.boards[0], movement);
        if !trials.iter().all(|board| format.can_give(board, movement)) {
            return Ok(None);
        }
        for boards in trials.chunks(format.most_boards()) {
            let (input, outcome) = self.run(boards, time_limit)?;
            if outcome.ending != Ending::Finished || !input.accepts(&outcome.output) {
                return Ok(None);
            }
        }
        Ok(Some(negative::diagnosis(&failure.input.boards[0], movement)))
    }

    fn tabulate(&mut self, failure: &Failure) -> Result<Option<AnswerTables>, Error> {
        let Settings { format, movement, time_limit, .. } = self.settings;
        let board = match &failure.input.boards[..] {
            [board] if failure.fault == Fault::Wrong && board.cells().len() <= MOST_CELLS => board,
            _ => return Ok(None),
        };
        self.activity = "moving the finish to each cell";
        let (started, mut error) = (Stopwatch::start(), None);
        let answers = AnswerTables::of(board, format, movement, &mut |board| {
            if started.elapsed() > TIME_TO_TABULATE {
                return None;
            }
            self.run(&[board], time_limit).map_err(|cause| error = Some(cause)).ok()
        });
        error.map_or(Ok(answers), Err)
    }

    fn is_past(&self, started: Stopwatch, allowance: Duration) -> bool {
        started.elapsed() > self.settings.scope.allows(allowance)
    }

    fn test(&mut self, boards: &[Board]) -> Result<Option<Failure>, Error> {
        self.test_within(boards, self.settings.time_limit)
    }

    fn test_within(
        &mut self,
        boards: &[Board],
        limit: Option<Duration>,
    ) -> Result<Option<Failure>, Error> {
        let (input, outcome) = self.run(boards, limit)?;
        Ok(self.mark(&input, &outcome).map(|fault| Failure::new(fault, input, outcome)))
    }

    fn mark(&mut self, input: &Input, outcome: &Outcome) -> Option<Fault> {
        match outcome.ending {
            Ending::Finished if input.accepts(&outcome.output) => {
                self.tally.add(&input.boards, outcome.time);
                None
            }
            Ending::Finished | Ending::Flooded => Some(Fault::Wrong),
            Ending::Crashed(_) | Ending::OutOfMemory(_) => Some(Fault::Crashed),
            Ending::TimedOut => Some(Fault::TooSlow),
        }
    }

    fn run(
        &mut self,
        boards: &[Board],
        limit: Option<Duration>,
    ) -> Result<(Input, Outcome), Error> {
        self.subject.progress(self.activity, &self.tally);
        let input = Input::new(self.settings.format, boards.to_vec(), self.settings.movement);
        let limit = Settings { time_limit: limit, ..self.settings }.time_limit_for(boards);
        let outcome = self.subject.run(&input.text(), limit)?;
        let first_output = self.first_output.get_or_insert_with(|| outcome.output.clone());
        self.heeds_input |= outcome.has_read || *first_output != outcome.output;
        Ok((input, outcome))
    }
}

impl Failure {
    fn new(fault: Fault, input: Input, outcome: Outcome) -> Self {
        let (is_cut_short, is_nondeterministic) = Default::default();
        Self {
            fault,
            input,
            outcome,
            is_cut_short,
            is_nondeterministic,
            diagnosis: None,
            answers: None,
        }
    }

    pub fn has_several_full_boards(&self) -> bool {
        cells(&self.input.boards) >= 2 * FULL_BOARD
    }

    pub fn is_hang(&self) -> bool {
        let boards = &self.input.boards;
        self.fault == Fault::TooSlow && boards.len() == 1 && cells(boards) <= FEW_CELLS
    }
}

fn cells(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.cells().len()).sum()
}
