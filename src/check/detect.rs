//! Finds the format that a program reads, by giving it a few tiny boards in each.

use super::boards::BoardMaker;
use super::input::{Input, answer};
use super::judge::Format;
use super::subject::{Ending, Subject, Tally};
use crate::word::Word;
use crate::{Board, Error, Movement};
use std::time::Duration;

const PROBES: usize = 4;
/// A wrong format may send a program into a loop, so it gets this long, or a few times its usual time.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

/// How well a program takes a format. A program with a bug is wrong, but its answers still vary.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    different_answers: usize,
    right_answers: usize,
    clean_endings: usize,
}

/// `movement` gives the rules under a format. `None` if the program ends well in none of them.
pub fn detect(
    subject: &mut dyn Subject,
    movement: &dyn Fn(Format) -> Movement,
    time_limit: Duration,
) -> Result<Option<Format>, Error> {
    let (mut best, mut slowest) = ((Fit::default(), None), None);
    for &format in Format::ALL {
        let (mut fit, mut answers) = (Fit::default(), Vec::new());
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
            fit.clean_endings += usize::from(outcome.ending == Ending::Finished);
            fit.right_answers += usize::from(input.accepts(&outcome.output));
            answers
                .extend(numbers_in(&outcome.output).filter(|numbers| !answers.contains(numbers)));
        }
        fit.different_answers = answers.len();
        if fit.right_answers == PROBES {
            return Ok(Some(format));
        }
        if fit > best.0 {
            best = (fit, Some(format));
        }
    }
    Ok(best.1)
}

/// What an output says, whatever words and path stand around it. `None` if it has no number.
fn numbers_in(output: &str) -> Option<String> {
    Some(output.chars().filter(char::is_ascii_digit).collect()).filter(|it: &String| !it.is_empty())
}

/// Squares with different answers, which a program with mixed-up sides can read too.
fn probes(format: Format, movement: Movement) -> Vec<Board> {
    let mut maker = BoardMaker::new(0, 0, movement);
    let (mut boards, mut answers) = (Vec::new(), Vec::new());
    for side in (0..1000).map(|attempt| (3 + attempt / 20).min(6)) {
        let board = maker.any(side, side);
        let Some(board) = maker.fitted(format, vec![board]).pop() else { continue };
        let moves = answer(&board, movement);
        if moves > 0 && !answers.contains(&moves) && boards.len() < PROBES {
            answers.push(moves);
            boards.push(board);
        }
    }
    boards
}
