//! The verdict of a check, as text and as JSON.

use super::json::{object, string};
use super::process::MOST_OUTPUT;
use super::tables;
use crate::check::answers::AnswerTables;
use crate::check::excerpt::excerpt;
use crate::check::figures::failure_figure;
use crate::check::hunt::{Failure, Fault, Findings, Settings};
use crate::check::input::Input;
use crate::check::judge::TIME_LIMIT;
use crate::check::speed::{Outlook, Speed};
use crate::check::subject::{Ending, Outcome};
use crate::document::Document;
use crate::text::counted;
use crate::word::Word;
use crate::{Board, encode_link};
use std::io::Write;
use std::time::Duration;

/// The playground's own limit: chat programs and some browsers cut longer addresses short.
const LONGEST_LINK: usize = 32_000;
const LONGEST_EXCERPT: usize = 400;
/// A larger input goes to a file.
const MOST_LINES: usize = 60;
const WIDEST_LINE: usize = 120;

/// How the format was chosen.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Given,
    Found,
    /// Its answers told too little.
    Guessed,
}

pub(super) struct Report<'a> {
    pub findings: &'a Findings,
    pub speed: Option<Speed>,
    pub settings: Settings,
    pub choice: Choice,
    pub playground: &'a str,
}

impl Report<'_> {
    pub fn fault(&self) -> Option<Fault> {
        let by_speed = (self.outlook() == Some(Outlook::TooSlow)).then_some(Fault::TooSlow);
        self.findings.failure().map(|failure| failure.fault).or(by_speed)
    }

    /// What the judge would say, unless the user's own time limit takes its place.
    fn outlook(&self) -> Option<Outlook> {
        self.speed.filter(|_| self.settings.time_limit.is_none()).as_ref().map(Speed::outlook)
    }

    pub fn json(&self) -> String {
        let failure = self.findings.failure();
        let diagnosis = failure.and_then(|failure| failure.diagnosis.as_ref());
        let verdict = self.fault().map_or("accepted", |fault| match fault {
            Fault::Wrong => "wrong",
            Fault::Crashed => "crashed",
            Fault::TooSlow => "too-slow",
        });
        let doubt = self.rules().filter(|_| matches!(self.choice, Choice::Guessed));
        let message: Vec<_> =
            [self.headline()].into_iter().chain(self.remarks()).chain(doubt).collect();
        let got = |failure: &Failure| excerpt(&failure.outcome.output, LONGEST_EXCERPT);
        let answers = self.answers();
        object(&[
            ("verdict", string(Some(verdict))),
            ("input", string(failure.map(|failure| failure.input.text()))),
            ("expected", string(failure.map(|failure| failure.input.expected()))),
            ("got", string(failure.map(got))),
            ("diagnosis", string(diagnosis.map(|diagnosis| &diagnosis.text))),
            ("link", string(failure.and_then(|failure| self.route_link(failure)))),
            ("mistake", string(diagnosis.map(|diagnosis| diagnosis.mistake.id()))),
            ("lesson", string(self.lesson_link())),
            ("message", string(Some(message.join(" ")))),
            ("stderr", string(failure.map(errors))),
            ("passed", self.findings.tally.boards.to_string()),
            ("format", string(Some(self.settings.format.word()))),
            ("distances", answers.map_or("null".into(), |(board, it)| tables::json(board, it))),
            ("explanation", string(answers.map(|(_, answers)| &answers.explanation))),
        ])
    }

    fn answers(&self) -> Option<(&Board, &AnswerTables)> {
        let failure = self.findings.failure()?;
        Some((&failure.input.boards[0], failure.answers.as_ref()?))
    }

    /// The format and the piece, unless the user has chosen the format.
    fn rules(&self) -> Option<String> {
        let (format, piece) = (self.settings.format.word(), self.settings.movement.piece.word());
        let rules = format!("the format {format}, with a {piece}");
        Some(match self.choice {
            Choice::Given => return None,
            Choice::Found => {
                format!("It was checked in {rules}. To choose, give --format or --piece.")
            }
            Choice::Guessed => format!(
                "Its format is not clear, so it was checked in {rules}. If it reads another, give --format."
            ),
        })
    }

    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.headline()];
        let Err(failure) = self.findings.timed_run() else {
            paragraphs.extend(self.remarks().into_iter().chain(self.rules()));
            return paragraphs.join("\n\n");
        };
        let (expected, got) = (failure.input.expected(), &failure.outcome.output);
        paragraphs.push(shown_input(&failure.input));
        paragraphs.push(format!(
            "expected: {}\ngot:      {}",
            on_one_line(&expected),
            on_one_line(got)
        ));
        let errors = errors(failure);
        if failure.fault == Fault::Crashed && !errors.is_empty() {
            paragraphs.push(format!("Its standard error ends with:\n{errors}"));
        }
        paragraphs.extend(self.remarks());
        paragraphs
            .extend(failure.diagnosis.iter().map(|found| format!("Diagnosis: {}", found.text)));
        if let Some((board, answers)) = self.answers() {
            paragraphs.extend([tables::text(board, answers), answers.explanation.clone()]);
        }
        paragraphs.extend(self.rules());
        let links =
            [("The true route", self.route_link(failure)), ("The lesson", self.lesson_link())];
        let lines = links.into_iter().filter_map(|(name, link)| Some(format!("{name}: {}", link?)));
        paragraphs.push(lines.collect::<Vec<_>>().join("\n"));
        paragraphs.join("\n\n").trim_end().to_owned()
    }

    fn headline(&self) -> String {
        let passed = self.passed();
        let failure = match (self.findings.failure(), self.outlook()) {
            (None, None | Some(Outlook::Accepted)) => {
                return format!("Accepted: right on {passed}.");
            }
            (None, Some(Outlook::Doubtful)) => {
                return format!("Right, but perhaps too slow: right on {passed}.");
            }
            (Some(failure), _) if self.findings.timed_run().is_err() => failure,
            _ => return format!("Right, but too slow: right on {passed}."),
        };
        match &failure.outcome.ending {
            Ending::Finished => "Wrong answer.".to_owned(),
            Ending::Flooded => format!(
                "Wrong answer: the program flooded its output, and was stopped after {} MiB.",
                MOST_OUTPUT >> 20
            ),
            Ending::Crashed(cause) => format!("Crashed, with {cause}."),
            Ending::OutOfMemory(limit) => {
                format!("Crashed, with more than {limit} MB of memory in use.")
            }
            Ending::TimedOut => format!(
                "Too slow: the program was stopped at the time limit of {} ms.",
                self.settings.time_limit_for(&failure.input.boards).as_millis()
            ),
        }
    }

    fn passed(&self) -> String {
        let tally = &self.findings.tally;
        let (rows, cols) = tally.largest;
        format!("{}, the largest {rows}×{cols}", counted(tally.boards, "board"))
    }

    fn remarks(&self) -> Vec<String> {
        match self.findings.timed_run() {
            Ok((input, outcome)) => self.remarks_on_speed(input, outcome),
            Err(failure) => self.remarks_on_bug(failure),
        }
    }

    fn remarks_on_speed(&self, input: &Input, outcome: &Outcome) -> Vec<String> {
        let is_stopped = outcome.ending == Ending::TimedOut;
        let (size, time) = (size_of(input), seconds(outcome.cost()));
        let mut remarks = vec![match is_stopped {
            true => format!("On {size}, it was stopped after {time}."),
            false => format!("On {size}, it took {time} of processor time."),
        }];
        // A program that was stopped has shown only that it is no faster than this.
        let telling = |speed: &Speed| !is_stopped || speed.outlook() == Outlook::TooSlow;
        if let Some(speed) = self.speed.filter(telling) {
            let (ratio, over) = (speed.ratio(), if is_stopped { "over " } else { "" });
            let (digits, editorial) = (usize::from(ratio < 10.0), seconds(speed.editorial));
            remarks[0] += &format!(
                " That is {over}{ratio:.digits$} times as long as the editorial's search, which takes {editorial} here."
            );
            let outlook = match speed.outlook() {
                Outlook::Accepted => "would probably accept it",
                Outlook::Doubtful => "may accept it, or may say \"time limit exceeded\"",
                Outlook::TooSlow => "would probably say \"time limit exceeded\"",
            };
            remarks.push(format!(
                "SPOJ allows {} for its own tests, and {outlook}.",
                seconds(TIME_LIMIT)
            ));
        }
        if is_stopped {
            remarks
                .push("To check its answers on larger inputs too, raise --time-limit-ms.".into());
        }
        remarks
    }

    /// What is plain from the failure itself, with no guess at its cause.
    fn remarks_on_bug(&self, failure: &Failure) -> Vec<String> {
        let Failure { fault, input, outcome, .. } = failure;
        let (boards, is_slow) = (&input.boards, *fault == Fault::TooSlow);
        let never_right = self.findings.tally.boards == 0;
        let is_mute = *fault == Fault::Wrong && never_right && outcome.output.trim().is_empty();
        // A program that could not even start says why.
        let ignores_input =
            self.findings.ignores_input && (*fault != Fault::Crashed || outcome.errors.is_empty());
        let is_explained = failure.diagnosis.is_some();
        let is_large = failure.has_several_full_boards();
        let remarks = [
            (
                ignores_input,
                "It seems to ignore its input. It must read standard input, and not a file.".into(),
            ),
            (
                is_mute,
                "It printed nothing. It must write to standard output, and not to a file.".into(),
            ),
            (
                ignores_input || is_mute,
                "If it opens files under #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE, as the judge does.".into(),
            ),
            (
                is_slow && !never_right && input.misjudged(&outcome.output).is_empty(),
                format!("Every answer that it gave was right: {}.", self.passed()),
            ),
            (
                is_slow && failure.is_hang() && !is_explained,
                "So small an input takes no time to solve, so the program hangs, or tries every route.".into(),
            ),
            (
                is_slow && !is_explained && !failure.is_hang() && input.misjudged(&outcome.output).is_empty(),
                "The input is not large, so look for an endless loop, or for cells that are searched again and again.".into(),
            ),
            (
                is_slow && input.accepts(&outcome.output),
                "Its output is right, but it did not end.".into(),
            ),
            (
                *fault == Fault::Crashed && input.accepts(&outcome.output),
                "Its output is right, but the judge also wants exit status 0.".into(),
            ),
            (
                failure.is_nondeterministic,
                "It does not fail every time on this input. Look for a variable that is read \
                 before it is set, or an index out of range."
                    .into(),
            ),
            (
                !is_slow
                    && !is_large
                    && boards.len() > 1
                    && !failure.is_nondeterministic
                    && !failure.is_cut_short,
                format!("The failure needs all {} boards in one run.", boards.len())
                    .replace("all 2 ", "both "),
            ),
            (
                failure.is_cut_short,
                "Shrinking ran out of time, so a smaller input may fail too.".into(),
            ),
            (
                is_large,
                "It failed when it got several large boards in one run. Look for something that grows from \
                 board to board, such as a queue that is never rewound."
                    .into(),
            ),
        ];
        remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect()
    }

    /// To the first board that went wrong, or else the last.
    fn route_link(&self, failure: &Failure) -> Option<String> {
        // No one board is to blame.
        if self.findings.timed_run().is_ok() || failure.has_several_full_boards() {
            return None;
        }
        let (input, output) = (&failure.input, &failure.outcome.output);
        let misjudged = input.misjudged(output).first().copied();
        let index = misjudged.unwrap_or(input.boards.len() - 1);
        // Other formats print something else than moves, which the caption is about.
        let prints_moves = input.as_moves(output) == *output;
        let got = misjudged
            .filter(|_| prints_moves)
            .and_then(|index| output.split_whitespace().nth(index));
        let (board, expected) = (&input.boards[index], input.answers[index]);
        self.link(&failure_figure(board, self.settings.movement, expected, got))
    }

    fn lesson_link(&self) -> Option<String> {
        self.link(self.findings.failure()?.diagnosis.as_ref()?.lesson.as_ref()?)
    }

    fn link(&self, figure: &Document) -> Option<String> {
        let page = self.playground.split('#').next().unwrap_or_default();
        let fragment = encode_link(&figure.to_string());
        (fragment.len() <= LONGEST_LINK).then(|| format!("{page}{fragment}"))
    }
}

fn errors(failure: &Failure) -> String {
    excerpt(&failure.outcome.errors, usize::MAX)
}

fn on_one_line(output: &str) -> String {
    match excerpt(output, LONGEST_EXCERPT).split_whitespace().collect::<Vec<_>>() {
        words if words.is_empty() => "(nothing)".to_owned(),
        words => words.join(" "),
    }
}

fn seconds(time: Duration) -> String {
    let digits = if time < Duration::from_millis(100) { 3 } else { 1 };
    format!("{:.digits$} s", time.as_secs_f64())
}

/// Such as "a board of 3×4" or "30 boards of 1000×1000".
fn size_of(input: &Input) -> String {
    let size = |board: &Board| format!("{}×{}", board.rows(), board.cols());
    match &input.boards[..] {
        [board] => format!("a board of {}", size(board)),
        all if all.iter().all(|board| size(board) == size(&all[0])) => {
            format!("{} boards of {}", all.len(), size(&all[0]))
        }
        all => counted(all.len(), "board"),
    }
}

/// The input itself, or the name of a file that holds it.
fn shown_input(input: &Input) -> String {
    let text = input.text();
    if text.lines().count() <= MOST_LINES && text.lines().all(|line| line.len() <= WIDEST_LINE) {
        return text.trim_end().to_owned();
    }
    let save = || {
        let file = tempfile::Builder::new().prefix("queens-palace-").suffix(".txt").tempfile()?;
        let (mut file, path) = file.keep()?;
        file.write_all(text.as_bytes()).map(|()| path)
    };
    match save() {
        Ok(path) => format!("The input, {}, is saved in {}", size_of(input), path.display()),
        Err(error) => format!("The input, {}, could not be saved: {error}", size_of(input)),
    }
}
