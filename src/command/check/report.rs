//! The verdict of a check, as text and as JSON.

use super::json::{object, string};
use super::process::MOST_OUTPUT;
use crate::check::excerpt::excerpt;
use crate::check::figures::failure_figure;
use crate::check::hunt::{Ending, Failure, Fault, Findings, Settings};
use crate::document::Document;
use crate::encode_link;
use crate::text::counted;
use std::io::Write;

/// The playground's own limit: chat programs and some browsers cut longer addresses short.
const LONGEST_LINK: usize = 32_000;
const LONGEST_EXCERPT: usize = 400;
/// A larger input goes to a file.
const MOST_LINES: usize = 60;
const WIDEST_LINE: usize = 120;

pub(super) struct Report<'a> {
    pub findings: &'a Findings,
    pub settings: Settings,
    pub playground: &'a str,
}

impl Report<'_> {
    pub fn json(&self) -> String {
        let failure = self.findings.failure.as_ref();
        let diagnosis = failure.and_then(|failure| failure.diagnosis.as_ref());
        let verdict = failure.map_or("accepted", |failure| match failure.fault {
            Fault::Wrong => "wrong",
            Fault::Crashed => "crashed",
            Fault::TooSlow => "too-slow",
        });
        let message: Vec<_> = [self.headline()].into_iter().chain(self.remarks()).collect();
        let got = |failure: &Failure| excerpt(&failure.outcome.output, LONGEST_EXCERPT);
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
        ])
    }

    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.headline()];
        let Some(failure) = &self.findings.failure else { return paragraphs.remove(0) };
        let (expected, got) = (failure.input.expected(), &failure.outcome.output);
        paragraphs.push(shown_input(&failure.input.text()));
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
        let links =
            [("The true route", self.route_link(failure)), ("The lesson", self.lesson_link())];
        let lines = links.into_iter().filter_map(|(name, link)| Some(format!("{name}: {}", link?)));
        paragraphs.push(lines.collect::<Vec<_>>().join("\n"));
        paragraphs.join("\n\n").trim_end().to_owned()
    }

    fn headline(&self) -> String {
        let Some(failure) = &self.findings.failure else {
            let slowest = self.findings.tally.slowest.as_millis();
            return format!(
                "Accepted: right on {}. The slowest run took {slowest} ms.",
                self.passed()
            );
        };
        match &failure.outcome.ending {
            Ending::Finished => "Wrong answer.".to_owned(),
            Ending::Flooded => format!(
                "Wrong answer: the program flooded its output, and was stopped after {} MiB.",
                MOST_OUTPUT >> 20
            ),
            Ending::Crashed(cause) => format!("Crashed, with {cause}."),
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

    /// What is plain from the failure itself, with no guess at its cause.
    fn remarks(&self) -> Vec<String> {
        let Some(failure) = &self.findings.failure else { return Vec::new() };
        let Failure { fault, input, outcome, .. } = failure;
        let (boards, is_slow) = (&input.boards, *fault == Fault::TooSlow);
        let never_right = self.findings.tally.boards == 0;
        let is_silent = outcome.output.trim().is_empty();
        let remarks = [
            (
                self.findings.ignores_input
                    && outcome.ending != Ending::Flooded
                    && *fault != Fault::Crashed,
                "It seems to ignore its input. It must read standard input, and not a file.".into(),
            ),
            (
                *fault == Fault::Wrong && is_silent && never_right,
                "It printed nothing. It must write to standard output, and not to a file.".into(),
            ),
            (
                is_slow && !never_right && input.misjudged(&outcome.output).next().is_none(),
                format!("Every answer that it gave was right: {}.", self.passed()),
            ),
            (
                is_slow && failure.is_hang(),
                "So small an input takes no time to solve, so the program probably hangs.".into(),
            ),
            (
                is_slow && !failure.is_hang(),
                "To check its answers on larger inputs too, raise --time-limit-ms.".into(),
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
                failure.needs_a_single_line,
                "It failed only once boards had a single row or column. SPOJ's own have at least \
                 two of each."
                    .into(),
            ),
        ];
        remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect()
    }

    /// To the first board that went wrong, or else the last.
    fn route_link(&self, failure: &Failure) -> Option<String> {
        let (input, output) = (&failure.input, &failure.outcome.output);
        let misjudged = input.misjudged(output).next();
        let index = misjudged.unwrap_or(input.boards.len() - 1);
        let got = misjudged.and_then(|index| output.split_whitespace().nth(index));
        let (board, expected) = (&input.boards[index], input.answers[index]);
        self.link(&failure_figure(board, self.settings.movement, expected, got))
    }

    fn lesson_link(&self) -> Option<String> {
        self.link(self.findings.failure.as_ref()?.diagnosis.as_ref()?.lesson.as_ref()?)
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

/// The input itself, or the name of a file that holds it.
fn shown_input(input: &str) -> String {
    if input.lines().count() <= MOST_LINES && input.lines().all(|line| line.len() <= WIDEST_LINE) {
        return input.trim_end().to_owned();
    }
    let save = || {
        let file = tempfile::Builder::new().prefix("queens-palace-").suffix(".txt").tempfile()?;
        let (mut file, path) = file.keep()?;
        file.write_all(input.as_bytes()).map(|()| path)
    };
    let mut sizes = input.lines().filter(|line| line.contains(' '));
    let size = match (sizes.next(), sizes.count()) {
        (Some(size), 0) => format!("a board of {}", size.replace(' ', "×")),
        (_, others) => counted(others + 1, "board"),
    };
    match save() {
        Ok(path) => format!("The input, {size}, is saved in {}", path.display()),
        Err(_) => input.trim_end().to_owned(),
    }
}
