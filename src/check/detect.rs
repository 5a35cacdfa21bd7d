//! Finds the format that a program reads, by giving it a few tiny boards in each.

use super::boards::BoardMaker;
use super::input::{Input, answer};
use super::judge::Format;
use super::subject::{Ending, Outcome, Subject, Tally};
use crate::word::Word;
use crate::{Board, Error, Movement, Piece};
use std::collections::BTreeSet;
use std::time::Duration;

const PROBES: usize = 4;
/// A wrong format may send a program into a loop, so it gets this long, or a few times its usual time.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected {
    pub format: Format,
    /// False if its answers hardly depend on the board in any format.
    pub is_sure: bool,
}

/// How well a program takes a format. One with a bug is wrong, but it still counts something.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Only one format has the words YES and NO.
    says_yes: bool,
    /// Its different counts above 0. One that is right for some piece counts twice.
    variety: usize,
    counts: usize,
    clean_endings: usize,
}

impl Fit {
    fn of(runs: &[(Input, Outcome)]) -> Self {
        let (mut fit, mut given, mut right) = (Self::default(), BTreeSet::new(), BTreeSet::new());
        for (Input { format, boards, .. }, Outcome { output, ending, .. }) in runs {
            fit.clean_endings += usize::from(*ending == Ending::Finished);
            fit.says_yes |= *format == Format::Cses && output.contains("YES");
            let Some(count) = last_number(output).filter(|&count| count > 0) else { continue };
            let moves = count - i32::from(*format == Format::Digits);
            let is_right =
                Piece::ALL.iter().any(|&piece| answer(&boards[0], piece.into()) == moves);
            fit.counts += 1;
            given.insert(count);
            right.extend(is_right.then_some(count));
        }
        Self { variety: given.len() + right.len(), ..fit }
    }

    fn is_telling(self) -> bool {
        self.says_yes || self.variety > 2
    }
}

/// `movement` gives the rules under a format. Of formats that fit alike, the first is taken.
pub fn detect(
    subject: &mut dyn Subject,
    movement: &dyn Fn(Format) -> Movement,
    time_limit: Duration,
) -> Result<Detected, Error> {
    let (mut best, mut slowest) = ((Fit::default(), Format::Spoj), None);
    for &format in Format::ALL {
        let mut runs = Vec::new();
        for board in probes(format, movement(format)) {
            subject.progress("finding its format", &Tally::default());
            let input = Input::new(format, vec![board], movement(format));
            let limit = slowest
                .map_or(time_limit, |time: Duration| time_limit.min(SHORTEST_WAIT.max(4 * time)));
            let outcome = subject.run(&input.text(), limit)?;
            if matches!(outcome.ending, Ending::TimedOut | Ending::Flooded) {
                slowest.get_or_insert_default();
                break;
            }
            slowest = slowest.max(Some(outcome.time));
            runs.push((input, outcome));
        }
        if runs.len() == PROBES
            && runs.iter().all(|(input, outcome)| input.accepts(&outcome.output))
        {
            return Ok(Detected { format, is_sure: true });
        }
        let fit = Fit::of(&runs);
        if fit > best.0 {
            best = (fit, format);
        }
    }
    Ok(Detected { format: best.1, is_sure: best.0.is_telling() })
}

/// An answer may come after a prompt, or in a sentence.
fn last_number(output: &str) -> Option<i32> {
    let mut words = output.rsplit(|mark: char| !mark.is_ascii_digit() && mark != '-');
    words.find_map(|word| word.parse().ok())
}

/// Squares, which a program with mixed-up sides can read too. Their answers differ, for this piece
/// and for a walker, which the program may be meant for.
fn probes(format: Format, movement: Movement) -> Vec<Board> {
    let mut maker = BoardMaker::new(0, 0, movement);
    let (mut boards, mut known) = (Vec::new(), Vec::<[i32; 2]>::new());
    for side in (0..2000).map(|attempt| (3 + attempt / 20).min(6)) {
        let board = maker.any(side, side);
        let Some(board) = maker.fitted(format, vec![board]).pop() else { continue };
        let answers = [movement, Piece::Walker.into()].map(|movement| answer(&board, movement));
        let is_new = |at: usize| answers[at] > 0 && known.iter().all(|it| it[at] != answers[at]);
        if is_new(0) && is_new(1) {
            known.push(answers);
            boards.push(board);
        }
        if boards.len() == PROBES {
            break;
        }
    }
    boards
}
