//! A check in one run: the student downloads an input, and pastes what the program printed.

use super::boards::{BoardMaker, Ends, Walls};
use super::diagnosis::{Diagnosis, Reply, diagnose, misprint};
use super::exam::{HALF, exam};
use super::excerpt::excerpt;
use super::input::{Input, complexity};
use super::judge::Format;
use crate::text::counted;
use crate::{Board, Error, Movement};
use std::ops::Range;

/// An output that ends within so many boards of the first oblong was ended by the oblongs.
const FIRST_OBLONGS: usize = 4;

/// The exam, then larger boards, long routes, and the thinnest boards.
pub fn test_input(seed: u32, movement: Movement) -> Input {
    let mut boards = exam(seed, movement);
    let mut maker = BoardMaker::new(seed, 1, movement);
    for _ in 0..46 {
        let (rows, cols) = (maker.between(10, 30), maker.between(10, 30));
        boards.push(maker.any(rows, cols));
    }
    for (rows, cols) in [(2, 300), (300, 2), (5, 1000), (1000, 5)] {
        boards.push(maker.board(rows, cols, Walls::Zigzag, Ends::Longest));
    }
    for length in 2..7 {
        boards.extend([maker.any(2, length), maker.any(length, 2)]);
    }
    Input::new(Format::Spoj, boards, movement)
}

pub struct Marking {
    pub is_right: bool,
    pub summary: String,
    /// The smallest board that went wrong, unless the answers cannot be matched to their boards.
    pub miss: Option<Miss>,
    pub diagnosis: Option<Diagnosis>,
}

pub struct Miss {
    pub board: Board,
    /// Its place in the input, from 1.
    pub number: usize,
    pub expected: i32,
    pub got: Option<String>,
}

impl Miss {
    pub fn sentence(&self) -> String {
        let Self { number, expected, .. } = self;
        let got = self.got.as_deref().unwrap_or("nothing");
        format!("Board {number} of the input: expected {expected}, got {got}.")
    }
}

/// Marks the output of a program that was given [`test_input`].
pub fn mark(output: &str, seed: u32, movement: Movement) -> Result<Marking, Error> {
    let input = test_input(seed, movement);
    let total = input.boards.len();
    let output = output.trim_start_matches('\u{feff}').trim();
    if output.is_empty() {
        return Err(Error::text("the output is empty"));
    }
    if output.split_whitespace().eq(input.text().split_whitespace()) {
        return Err(Error::text("this is the test input; give what your program prints for it"));
    }
    // Text copied from a terminal or an IDE comes with prompts, or with a crash's message.
    let (numbers, others): (Vec<_>, Vec<_>) = (output.lines().map(str::trim))
        .filter(|line| !line.is_empty())
        .partition(|line| line.parse::<i64>().is_ok());
    let has_strays = output.split_whitespace().count() != total
        && others.len() < numbers.len()
        && (numbers.len() == total || numbers.len() + others.len() != total);
    let words: Vec<_> = if has_strays { numbers } else { output.split_whitespace().collect() };
    let mut marks = AnswerSheet { input, words, movement }.mark(output);
    if let Some(first) = others.first().filter(|_| has_strays) {
        let (lines, first) = (counted(others.len(), "line"), excerpt(first, 40));
        marks.summary += &format!(
            " Left out: {lines} of other text, from \"{first}\" on. The judge allows none."
        );
    }
    Ok(marks)
}

struct AnswerSheet<'a> {
    input: Input,
    words: Vec<&'a str>,
    movement: Movement,
}

impl AnswerSheet<'_> {
    fn mark(&self, output: &str) -> Marking {
        let (total, given) = (self.input.boards.len(), self.words.len());
        let all = counted(total, "board");
        let miscount =
            format!("The input has {all}, but the output has {}.", counted(given, "word"));
        let unmatched =
            |diagnosis| Marking { is_right: false, summary: miscount, miss: None, diagnosis };
        if given != total {
            let whole = [Reply::new(self.input.clone(), output)];
            let misprint = misprint(&whole[0], &whole);
            let diagnosis = misprint.map(|mistake| Diagnosis::new(mistake, &whole, None));
            if given > total || diagnosis.is_some() {
                return unmatched(diagnosis);
            }
        }
        let wrong = self.input.misjudged(&self.words.join(" "));
        let summary = match wrong.len() {
            0 if given == total => {
                let summary = format!("All {total} answers are right.");
                return Marking { is_right: true, summary, miss: None, diagnosis: None };
            }
            0 => format!(
                "The output ends after {given} of {all}, all right. If the program crashed, it \
                 did so on the next board or a later one."
            ),
            count if given == total => format!("Wrong on {count} of {all}."),
            count => format!("Wrong on {count} of {all}, and the output has only {given} answers."),
        };
        let case = self.case(&wrong);
        let answered = if (HALF..HALF + FIRST_OBLONGS).contains(&given) { total } else { given };
        let exam = self.reply(0..answered.min(2 * HALF));
        let diagnosis = diagnose(&self.reply(case.clone()), &[exam], self.movement);
        let index = case.end - 1;
        let miss = Miss {
            board: self.input.boards[index].clone(),
            number: index + 1,
            expected: self.input.answers[index],
            got: self.words.get(index).map(|word| excerpt(word, 20)),
        };
        Marking { is_right: false, summary, miss: Some(miss), diagnosis }
    }

    /// The smallest failing board. If it is right elsewhere, the board before it belongs to it.
    fn case(&self, wrong: &[usize]) -> Range<usize> {
        let boards = &self.input.boards;
        let is_right_elsewhere = |&index: &usize| {
            let mut others = (0..self.words.len()).filter(|other| !wrong.contains(other));
            index > 0 && others.any(|other| boards[other] == boards[index])
        };
        let weight = |&index: &usize| complexity(&boards[index]);
        let inconstant: Vec<_> = wrong.iter().copied().filter(is_right_elsewhere).collect();
        if let Some(index) = inconstant.iter().copied().min_by_key(weight) {
            return index - 1..index + 1;
        }
        let index = wrong.iter().copied().min_by_key(weight).unwrap_or(self.words.len());
        index..index + 1
    }

    fn reply(&self, range: Range<usize>) -> Reply {
        let words = self.words.iter().copied().skip(range.start).take(range.len());
        let (boards, answers) = (&self.input.boards[range.clone()], &self.input.answers[range]);
        let input = Input { boards: boards.to_vec(), answers: answers.to_vec(), ..self.input };
        Reply::new(input, &words.collect::<Vec<_>>().join("\n"))
    }
}
