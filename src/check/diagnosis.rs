//! Names a program's mistake, but only one that accounts for every answer that it gave.

use super::input::{Input, complexity};
use super::judge::{Format, NO_ROUTE};
use super::mistake::{Mistake, shortcut_board};
use super::model::Model;
use crate::document::Document;
use crate::text::counted;
use crate::{Board, Movement};

/// Fewer wrong answers than this may match a mistake by chance.
const FEWEST_WRONG: usize = 3;
/// So many failures, none on a square, are no chance when half of the boards are square.
const FEWEST_OBLONG_FAILURES: usize = 10;
/// An answer has three words at most, and some white space around them.
const MOST_WORDS_TRIED: usize = 8;
/// A model is given up when one board refutes so many orders of its directions in a row.
const PATIENCE: usize = 2000;

/// What a program printed for an input.
pub(super) struct Reply {
    input: Input,
    printed: String,
    /// The same as moves.
    output: String,
}

impl Reply {
    pub fn new(input: Input, output: &str) -> Self {
        Self { output: input.as_moves(output), printed: output.into(), input }
    }

    fn is_right(&self) -> bool {
        self.output.split_whitespace().eq(self.input.moves().lines())
    }

    /// Whether one of its last words begins a right output.
    fn ends_rightly(&self) -> bool {
        let mut gaps = self.printed.rmatch_indices([' ', '\n', ':', '=']).take(MOST_WORDS_TRIED);
        gaps.any(|(at, _)| self.input.accepts(&self.printed[at + 1..]))
    }

    fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        let mut words = self.output.split_whitespace();
        let pairs = self.input.boards.iter().zip(&self.input.answers);
        pairs.map(move |(board, &right)| Answer { board, right, given: words.next() })
    }
}

#[derive(Clone, Copy)]
struct Answer<'a> {
    board: &'a Board,
    right: i32,
    given: Option<&'a str>,
}

impl Answer<'_> {
    fn is(&self, moves: i32) -> bool {
        self.given.is_some_and(|given| given.parse() == Ok(moves))
    }

    fn is_wrong(&self) -> bool {
        !self.is(self.right)
    }

    fn is_square(&self) -> bool {
        self.board.rows() == self.board.cols()
    }
}

pub struct Diagnosis {
    pub mistake: Mistake,
    /// The advice, and what it rests on.
    pub text: String,
    pub lesson: Option<Document>,
}

impl Diagnosis {
    /// For a mistake that trials have shown, and not an exam's answers.
    pub(super) fn tried(
        mistake: Mistake,
        evidence: &str,
        board: &Board,
        movement: Movement,
    ) -> Self {
        let text = format!("{} {evidence}", mistake.advice());
        Self { mistake, text, lesson: mistake.lesson(board, movement) }
    }

    pub(super) fn new(mistake: Mistake, exam: &[Reply], lesson: Option<Document>) -> Self {
        let boards = exam.iter().map(|reply| reply.input.boards.len()).sum();
        let evidence = counted(boards, "board");
        let advice = match (mistake, exam.first().map(|reply| reply.input.format)) {
            (Mistake::OffByOne, Some(Format::Digits)) => {
                "Its count is off by one. This format counts cells, with both ends among them."
                    .into()
            }
            (Mistake::NoRoute, Some(Format::Call { .. })) => {
                "It returns a route when there is none.".into()
            }
            (Mistake::NoRoute, Some(Format::Cses)) => {
                "It does not print NO when there is no route.".into()
            }
            _ => mistake.advice(),
        };
        let text = format!("{advice} Its output on {evidence} fits this.");
        Self { mistake, text, lesson }
    }
}

/// The mistake behind the failure on `case`, judged by the replies to the exam.
pub(super) fn diagnose(case: &Reply, exam: &[Reply], movement: Movement) -> Option<Diagnosis> {
    // Right answers before a crash say nothing of its cause.
    let shown = case.answers().find(Answer::is_wrong).or_else(|| {
        // On a tiny board, a mistake may spoil the path and leave the count right.
        case.input.fault_of_path(&case.printed)?;
        exam.iter().flat_map(Reply::answers).find(Answer::is_wrong)
    })?;
    let mistake = misprint(case, exam).or_else(|| match case.input.boards.len() {
        1 => fitting_model(shown, exam, movement)
            .or_else(|| swaps_sides(shown, exam).then_some(Mistake::SwappedSides)),
        _ => keeps_state(case, exam).then_some(Mistake::KeptState),
    })?;
    Some(Diagnosis::new(mistake, exam, lesson(mistake, shown, movement)))
}

/// Right answers, wrongly printed.
pub(super) fn misprint(case: &Reply, exam: &[Reply]) -> Option<Mistake> {
    let fits = |mistake, reply: &Reply| {
        let expected = reply.input.moves();
        let words = reply.output.split_whitespace();
        match mistake {
            Mistake::RunTogether => reply.output.trim() == expected.replace('\n', ""),
            Mistake::FirstBoardOnly => words.eq(expected.lines().take(1)),
            Mistake::NoRoute => words.eq(expected.lines().filter(|&line| line != "-1")),
            _ if matches!(reply.input.format, Format::Cses | Format::Digits) => {
                reply.ends_rightly()
            }
            _ => {
                let lines = || reply.output.lines().filter(|line| !line.trim().is_empty());
                let last_words = lines().filter_map(|line| line.split([' ', ':', '=']).next_back());
                let numbers = lines().map(str::trim).filter(|line| line.parse::<i32>().is_ok());
                last_words.eq(expected.lines()) || numbers.eq(expected.lines())
            }
        }
    };
    let replies = || exam.iter().chain([case]);
    [Mistake::RunTogether, Mistake::FirstBoardOnly, Mistake::NoRoute, Mistake::ExtraText]
        .into_iter()
        .find(|&mistake| replies().all(|reply| fits(mistake, reply)))
        .filter(|_| exam.iter().any(|reply| !reply.is_right()))
}

fn fitting_model(shown: Answer, exam: &[Reply], movement: Movement) -> Option<Mistake> {
    let mut answers: Vec<_> = exam.iter().flat_map(Reply::answers).chain([shown]).collect();
    if answers.iter().filter(|answer| answer.is_wrong()).count() < FEWEST_WRONG {
        return None;
    }
    answers.sort_by_key(|answer| (!answer.is_wrong(), complexity(answer.board)));
    // A program may have its own word for "no route", on top of another mistake.
    let mut words = answers.iter().filter(|answer| answer.right == NO_ROUTE).map(|one| one.given);
    let own_word = words.next().flatten().filter(|&word| words.all(|other| other == Some(word)));
    let no_route = own_word.unwrap_or("-1");
    let model =
        Model::all(movement).into_iter().find(|model| fits(model, &mut answers, no_route))?;
    let is_the_word = shown.right == NO_ROUTE && shown.given == Some(no_route);
    Some(if is_the_word { Mistake::NoRoute } else { model.mistake })
}

/// Whether the model, with its directions in some one order, gives every answer.
fn fits(model: &Model, answers: &mut [Answer], no_route: &str) -> bool {
    let mut refuted_in_a_row = 0;
    for ordered in model.orders() {
        let differs = |answer: &Answer| match ordered.answer(answer.board) {
            Some(NO_ROUTE) => answer.given != Some(no_route),
            Some(moves) => !answer.is(moves),
            None => false,
        };
        let Some(witness) = answers.iter().position(differs) else {
            let is_foreseen = |one: &&Answer| one.is_wrong() && ordered.answer(one.board).is_some();
            return answers.iter().filter(is_foreseen).count() >= FEWEST_WRONG;
        };
        // A board that refutes one order is likely to refute the next.
        answers[..=witness].rotate_right(1);
        refuted_in_a_row = if witness == 0 { refuted_in_a_row + 1 } else { 0 };
        if refuted_in_a_row == PATIENCE {
            break;
        }
    }
    false
}

/// What such a program reads past the edge cannot be foreseen, but squares hide the mistake.
fn swaps_sides(shown: Answer, exam: &[Reply]) -> bool {
    let failures = || exam.iter().flat_map(Reply::answers).filter(Answer::is_wrong);
    let has_oblongs = |reply: &&Reply| reply.answers().any(|answer| !answer.is_square());
    let breaks_off = |reply: &Reply| reply.answers().any(|answer| answer.given.is_none());
    let wrong_numbers = failures().filter(|answer| answer.given.is_some()).count();
    let always_crashes = failures().next().is_some()
        && exam.iter().filter(has_oblongs).all(breaks_off)
        && shown.given.is_none();
    !shown.is_square()
        && failures().all(|answer| !answer.is_square())
        && (wrong_numbers >= FEWEST_OBLONG_FAILURES || always_crashes)
}

/// Whether no run starts wrong, and a board that fails in `case` is right in other company.
fn keeps_state(case: &Reply, exam: &[Reply]) -> bool {
    let answers = || exam.iter().flat_map(Reply::answers);
    let is_right_elsewhere = |wrong: &Answer| {
        wrong.given.is_some() && answers().any(|one| one.board == wrong.board && !one.is_wrong())
    };
    let mut openers = exam.iter().filter_map(|reply| reply.answers().next());
    openers.all(|answer| !answer.is_wrong())
        && case.answers().filter(Answer::is_wrong).any(|wrong| is_right_elsewhere(&wrong))
}

fn lesson(mistake: Mistake, shown: Answer, movement: Movement) -> Option<Document> {
    // Our lesson has its own order of directions, which may be lucky on the student's board.
    let is_lucky = |model: &Model| {
        model.orders().take(200).any(|model| model.answer(shown.board) == Some(shown.right))
    };
    let models = Model::all(movement);
    let taught = models.iter().find(|model| model.mistake == mistake && model.minds_order());
    if mistake == Mistake::StopsAtVisited && taught.is_some_and(is_lucky) {
        return mistake.lesson(&shortcut_board(), Movement::default());
    }
    mistake.lesson(shown.board, movement)
}
