//! Whole checks of a walker's program in each format, which runs here and reads the input's text.

use crate::Error;
use crate::check::detect::{Detected, detect};
use crate::check::hunt::{Failure, Fault, Findings, Scope, Settings, hunt};
use crate::check::judge::Format::{self, *};
use crate::check::subject::{Ending, Outcome, Subject, Tally};
use crate::word::Word;
use crate::{Movement, Piece};
use std::collections::VecDeque;
use std::time::Duration;

const STEPS: [(i32, i32, char); 4] = [(1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U'), (0, 1, 'R')];
/// More entries than these stand for a run that is stopped.
const MOST_ENTRIES: usize = 2_000_000;

type Place = (i32, i32);

struct Maze {
    rows: Vec<Vec<u8>>,
    start: Place,
    finish: Place,
}

struct Program {
    format: Format,
    bug: &'static str,
}

impl Program {
    /// `None` is a crash. It relies on all that its judge promises.
    fn read<'a>(&self, words: &mut impl Iterator<Item = &'a str>) -> Option<Maze> {
        let mut pair =
            || Some((words.next()?.parse::<i32>().ok()?, words.next()?.parse::<i32>().ok()?));
        let (height, width) = pair()?;
        let given = if self.format == Atcoder { Some([pair()?, pair()?]) } else { None };
        let rows: Vec<Vec<u8>> = words.take(height as usize).map(Vec::from).collect();
        let (symbols, sides) = match self.format {
            Cses => (".#AB", 1..=1000),
            Digits => ("10", 2..=100),
            Atcoder => (".#", 1..=50),
            _ => (".XSF", 2..=1000),
        };
        let is_row = |row: &Vec<u8>| {
            row.len() == width as usize && row.iter().all(|it| symbols.as_bytes().contains(it))
        };
        (rows.len() == height as usize
            && rows.iter().all(is_row)
            && sides.contains(&height)
            && sides.contains(&width))
        .then_some(())?;
        let find = |symbol: u8| {
            let at = rows.concat().iter().position(|&it| it == symbol)? as i32;
            Some((at / width, at % width))
        };
        let [start, finish] = match self.format {
            Digits => [(0, 0), (height - 1, width - 1)],
            Atcoder => given?.map(|(row, col)| (row - 1, col - 1)),
            _ => [find(symbols.as_bytes()[2])?, find(symbols.as_bytes()[3])?],
        };
        Some(Maze { rows, start, finish })
    }

    fn solve(&self, Maze { rows, start, finish }: &Maze) -> Result<String, Ending> {
        let (height, width, bug) = (rows.len() as i32, rows[0].len() as i32, self.bug);
        let crash = || Ending::Crashed("an index out of range".into());
        let index =
            |(row, col): Place| (row.rem_euclid(height) * width + col.rem_euclid(width)) as usize;
        let mark =
            |place: Place| if bug == "one-list" { index((0, place.1)) } else { index(place) };
        let mut visited = vec![false; (height * width) as usize];
        visited[mark(*start)] = true;
        // Each entry has its place, its moves, the entry before it and the letter between them.
        let (mut entries, mut queue) = (vec![(*start, 0, 0, ' ')], VecDeque::from([0]));
        let mut taken = 0;
        while let Some(entry) = if bug == "stack" { queue.pop_back() } else { queue.pop_front() } {
            let (at, moves, ..) = entries[entry];
            if index(at) == index(*finish) {
                let back = std::iter::successors(Some(entry), |&it| Some(entries[it].2));
                let letters: String = back.take(moves).map(|it| entries[it].3).collect();
                let path: String =
                    if bug == "backwards" { letters } else { letters.chars().rev().collect() };
                return Ok(match (self.format, if bug == "counter" { taken } else { moves }) {
                    (Cses, moves) => format!("YES\n{moves}\n{path}"),
                    (Digits, moves) if bug != "moves" => (moves + 1).to_string(),
                    (_, moves) => moves.to_string(),
                });
            }
            (taken, visited[mark(at)]) = (taken + 1, true);
            for (down, right, letter) in STEPS {
                let next = (at.0 + down, at.1 + right);
                let is_outside = next.0 >= height
                    || next.1 >= width
                    || bug != "negative" && next.0.min(next.1) < 0;
                if is_outside && self.format == Atcoder || next.0 < -height || next.1 < -width {
                    return Err(crash());
                }
                let symbol =
                    rows[next.0.rem_euclid(height) as usize][next.1.rem_euclid(width) as usize];
                let is_own_slip = bug == "column 3" && letter == 'U' && at.1 == 3;
                if !is_outside && !b"X#0".contains(&symbol) && !visited[mark(next)] && !is_own_slip
                {
                    visited[mark(next)] = bug != "late";
                    queue.push_back(entries.len());
                    entries.push((next, moves + 1, entry, letter));
                }
            }
            if entries.len() > MOST_ENTRIES {
                return Err(Ending::TimedOut);
            }
        }
        match self.format {
            Digits | Atcoder if bug.is_empty() => Err(crash()),
            Cses => Ok("NO".into()),
            _ => Ok("-1".into()),
        }
    }

    fn output(&self, input: &str) -> Result<String, Ending> {
        let crash = || Ending::Crashed("an input that it cannot read".into());
        let mut words = input.split_whitespace();
        let count =
            if self.format == Spoj { words.next().and_then(|it| it.parse().ok()) } else { Some(1) };
        let answer = |_| Ok(self.solve(&self.read(&mut words).ok_or_else(crash)?)? + "\n");
        let prompt = (self.bug == "prompt").then(|| Ok("Size of the maze: ".into()));
        prompt.into_iter().chain((0..count.ok_or_else(crash)?).map(answer)).collect()
    }
}

impl Subject for Program {
    fn run(&mut self, input: &str, _: Duration) -> Result<Outcome, Error> {
        let (ending, output) = self
            .output(input)
            .map_or_else(|ending| (ending, String::new()), |it| (Ending::Finished, it));
        let (errors, time, processor_time) = Default::default();
        Ok(Outcome { ending, output, errors, has_read: true, time, processor_time })
    }

    fn progress(&mut self, _: &'static str, _: &Tally) {}

    fn all_right(&mut self, _: &Tally) {}
}

fn checked(format: Format, bug: &'static str) -> Findings {
    let settings = Settings {
        format,
        movement: Piece::Walker.into(),
        seed: 0,
        time_limit: None,
        scope: Scope::Full,
    };
    hunt(&mut Program { format, bug }, settings, None).unwrap()
}

fn failure(format: Format, bug: &'static str) -> Failure {
    checked(format, bug).result.err().unwrap_or_else(|| panic!("{format:?} {bug} passed"))
}

fn mistake(failure: &Failure) -> Option<&'static str> {
    failure.diagnosis.as_ref().map(|diagnosis| diagnosis.mistake.id())
}

#[test]
fn the_format_is_found_whether_or_not_the_program_is_right() {
    for &format in Format::ALL {
        for bug in ["", "stack", "counter", "one-list", "negative"] {
            let walker = |_| Movement::from(Piece::Walker);
            let found = detect(&mut Program { format, bug }, &walker, Duration::from_secs(1));
            assert_eq!(found.unwrap().format, format, "{bug}");
        }
    }
}

#[test]
fn a_walker_s_format_is_found_though_that_has_a_queen() {
    for format in [Spoj, Single] {
        let found =
            detect(&mut Program { format, bug: "" }, &|it| it.piece().into(), Duration::MAX);
        assert_eq!(found, Ok(Detected { format, is_sure: true }));
    }
}

#[test]
fn a_right_program_gets_only_boards_that_its_judge_can_give() {
    for (format, side) in [(Single, 1000), (Cses, 1000), (Digits, 100), (Atcoder, 50)] {
        let findings = checked(format, "");
        assert!(findings.result.is_ok(), "{}", findings.failure().unwrap().input.text());
        assert_eq!(findings.tally.largest, (side, side));
    }
}

#[test]
fn the_beginners_classics_are_named() {
    for (bug, name, formats) in [
        ("stack", "stack-for-queue", &[Spoj, Single, Cses, Digits, Atcoder][..]),
        ("negative", "negative-index", &[Single, Cses, Digits]),
        ("one-list", "shared-rows", &[Spoj, Single, Cses, Atcoder]),
        ("counter", "one-counter", &[Spoj, Single, Cses, Digits, Atcoder]),
        ("late", "marks-too-late", &[Single, Digits]),
        ("prompt", "output-format", &[Single, Cses, Digits]),
        ("moves", "off-by-one", &[Digits]),
    ] {
        for &format in formats {
            let failure = failure(format, bug);
            assert_eq!(mistake(&failure), Some(name), "{format:?}\n{}", failure.input.text());
            assert_eq!(failure.fault, if bug == "late" { Fault::TooSlow } else { Fault::Wrong });
        }
    }
}

#[test]
fn the_table_has_the_answers_that_the_program_gives_with_the_finish_on_each_cell() {
    for bug in ["stack", "negative", "one-list", "counter", "column 3"] {
        let failure = failure(Single, bug);
        let (text, board) = (failure.input.text(), &failure.input.boards[0]);
        let (size, rows) = text.split_once('\n').unwrap();
        let bare = rows.replace('F', ".");
        let own = bare.char_indices().filter(|&(_, symbol)| symbol != '\n').map(|(at, symbol)| {
            match symbol {
                'X' => None,
                'S' => Some(0),
                _ => {
                    let input = format!("{size}\n{}F{}", &bare[..at], &bare[at + 1..]);
                    Program { format: Single, bug }.output(&input).ok()?.trim().parse().ok()
                }
            }
        });
        assert_eq!(failure.answers.unwrap().given, own.collect::<Vec<_>>(), "{bug} {board:?}");
    }
}

#[test]
fn one_sentence_names_the_move_that_is_lacking_or_invented() {
    for (format, bug, words) in [
        (Single, "column 3", "it lacks the move from [1, 3] to [0, 3]."),
        (Single, "negative", "over the edge of the board."),
        (Single, "counter", "for the one move from"),
        (Cses, "backwards", "whose path is backwards"),
        (Atcoder, "stack", "it lacks the move from"),
        (Digits, "stack", "move from"),
    ] {
        let explanation = failure(format, bug).answers.unwrap().explanation;
        assert!(explanation.contains(words), "{explanation}");
    }
    assert_eq!(mistake(&failure(Single, "column 3")), None);
}

/// A rook's search whose rays test only for the far edges.
struct Unguarded;

impl Subject for Unguarded {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Outcome, Error> {
        let board = crate::parse_board(input)?;
        let moves = crate::distances(&board, Piece::Rook.into());
        let is_open = |mut cells: std::iter::StepBy<std::slice::Iter<u8>>| cells.all(|&it| it == 0);
        // It takes a cell whose whole column is floor, and goes up through it and off the far side.
        let crashes = (0..moves.len()).any(|at| {
            moves[at] >= 0
                && is_open(board.cells()[at % board.cols()..].iter().step_by(board.cols()))
        });
        let mut outcome = Program { format: Single, bug: "" }.run("", limit)?;
        if !crashes {
            let finish = board.index(board.finish().unwrap());
            (outcome.ending, outcome.output) = (Ending::Finished, moves[finish].to_string());
        }
        Ok(outcome)
    }

    fn progress(&mut self, _: &'static str, _: &Tally) {}

    fn all_right(&mut self, _: &Tally) {}
}

#[test]
fn a_negative_index_is_named_when_a_ray_crashes_on_it() {
    let settings = Settings {
        format: Single,
        movement: Piece::Rook.into(),
        seed: 0,
        time_limit: None,
        scope: Scope::Brief,
    };
    let failure = hunt(&mut Unguarded, settings, None).unwrap().result.err().unwrap();
    assert_eq!((failure.fault, mistake(&failure)), (Fault::Crashed, Some("negative-index")));
}
