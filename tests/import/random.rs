//! Random boards, written as people write them. No reading may be sure and wrong.

use crate::written;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use queens_palace::{import_boards, parse_boards};

const BOARDS_PER_STYLE: usize = 300;

/// Rows of `.`, `X`, `S` and `F`.
type Rows = Vec<Vec<char>>;

fn pick<T: Copy>(random: &mut TestRng, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}

fn board(random: &mut TestRng, has_ends: bool) -> Rows {
    let (rows, cols) = (random.random_range(3..=10), random.random_range(3..=10));
    let density = pick(random, &[0.05, 0.15, 0.3, 0.45]);
    let mut cells: Vec<_> =
        (0..rows * cols).map(|_| if random.random_bool(density) { 'X' } else { '.' }).collect();
    let places = four_places(random, rows * cols);
    for (place, symbol) in places.into_iter().zip(if has_ends { "X.SF" } else { "X." }.chars()) {
        cells[place] = symbol;
    }
    cells.chunks(cols).map(<[char]>::to_vec).collect()
}

fn four_places(random: &mut TestRng, cells: usize) -> Vec<usize> {
    let mut all: Vec<_> = (0..cells).collect();
    (0..4).map(|_| all.swap_remove(random.random_range(0..all.len()))).collect()
}

/// `words` spell floor, wall, start and finish.
fn spell(rows: &Rows, words: [&str; 4], gap: &str) -> Vec<String> {
    let word = |cell: &char| words[".XSF".find(*cell).unwrap()];
    rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(gap)).collect()
}

fn sheet(random: &mut TestRng, rows: &Rows, words: &[[&str; 4]]) -> Vec<String> {
    let (words, gap) = (pick(random, words), pick(random, &["\t", ",", ";"]));
    spell(rows, words, gap)
}

fn spaces(random: &mut TestRng, rows: &Rows) -> Vec<String> {
    let wall = pick(random, &["#", "#", "X", "x", "*", "█", "1"]);
    let [start, finish] = pick(random, &[["S", "E"], ["S", "F"], ["A", "B"]]);
    spell(rows, [" ", wall, start, finish], "")
}

/// The grid without its ends, which follow as numbers.
fn with_coordinates(random: &mut TestRng, rows: &Rows) -> Vec<String> {
    let (floor, wall, gap) = pick(
        random,
        &[(".", "#", ""), (".", "X", ""), (".", "*", " "), ("0", "1", " "), ("", "x", ",")],
    );
    let mut lines = spell(rows, [floor, wall, floor, floor], gap);
    if random.random_bool(0.5) {
        lines.insert(0, format!("{} {}", rows.len(), rows[0].len()));
    }
    let base = random.random_range(0..2);
    let [(a, b), (c, d)] = ['S', 'F'].map(|end| {
        let place = rows.concat().iter().position(|&cell| cell == end).unwrap();
        (place / rows[0].len() + base, place % rows[0].len() + base)
    });
    lines.push(match random.random_range(0..4) {
        0 => format!("{a} {b} {c} {d}"),
        1 => format!("{a} {b}\n{c} {d}"),
        2 => format!("{a},{b}\n{c},{d}"),
        _ => format!("start: ({a}, {b})\nend: ({c}, {d})"),
    });
    lines
}

struct Style {
    name: &'static str,
    has_ends: bool,
    write: fn(&mut TestRng, &Rows) -> Vec<String>,
    /// The share of boards that must be read right. Some texts do not hold the whole board.
    least_right: f64,
}

const LETTERS: [[&str; 4]; 3] = [["", "x", "S", "F"], ["", "X", "S", "E"], ["", "#", "s", "g"]];
const ONES: [[&str; 4]; 2] = [["", "1", "S", "F"], ["0", "1", "S", "E"]];
const WORDS: [[&str; 4]; 6] = [
    ["", "wall", "Start", "End"],
    ["", "X", "Start", "End"],
    ["", "Wall", "start", "goal"],
    ["", "1", "START", "FINISH"],
    ["floor", "wall", "entrance", "exit"],
    ["\"\"", "\"wall\"", "\"Start\"", "\"End\""],
];

const STYLES: [Style; 8] = [
    Style {
        name: "a sheet of letters",
        has_ends: true,
        write: |random, rows| sheet(random, rows, &LETTERS),
        least_right: 1.0,
    },
    Style {
        name: "a sheet of ones",
        has_ends: true,
        write: |random, rows| sheet(random, rows, &ONES),
        least_right: 0.98,
    },
    Style {
        name: "a sheet of words",
        has_ends: true,
        write: |random, rows| sheet(random, rows, &WORDS),
        least_right: 1.0,
    },
    Style {
        name: "a sheet of walls alone",
        has_ends: false,
        write: |random, rows| sheet(random, rows, &[LETTERS[0], LETTERS[2], ONES[0], WORDS[0]]),
        least_right: 0.98,
    },
    Style { name: "spaces as floor", has_ends: true, write: spaces, least_right: 0.95 },
    Style { name: "spaces and walls alone", has_ends: false, write: spaces, least_right: 0.85 },
    Style {
        name: "spaces as floor, trimmed by an editor",
        has_ends: true,
        write: |random, rows| spaces(random, rows).iter().map(|it| it.trim_end().into()).collect(),
        least_right: 0.4,
    },
    Style { name: "coordinates below", has_ends: true, write: with_coordinates, least_right: 0.75 },
];

/// Each board as we write it, and as this style does.
fn texts(style: &Style) -> impl Iterator<Item = (String, String)> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[24; 32]);
    (0..BOARDS_PER_STYLE).map(move |_| {
        let rows = board(&mut random, style.has_ends);
        let mut text = (style.write)(&mut random, &rows).join("\n");
        text += pick(&mut random, &["", "\n"]);
        let text = text.replace('\n', pick(&mut random, &["\n", "\r\n"]));
        (spell(&rows, [".", "X", "S", "F"], "").join("/"), text)
    })
}

#[test]
fn the_importer_is_mostly_right_and_never_sure_and_wrong() {
    let (mut faults, mut all_right) = (Vec::new(), 0);
    for style in &STYLES {
        let mut right = 0;
        for (board, text) in texts(style) {
            let Ok(import) = import_boards(&text, "") else { continue };
            let found = written(&import.boards);
            right += usize::from(found == board);
            if import.sure && found != board {
                faults.push(format!("{text:?} is {board}, but was surely {found}"));
            }
        }
        println!("{}: {right} of {BOARDS_PER_STYLE} right", style.name);
        if (right as f64) < style.least_right * BOARDS_PER_STYLE as f64 {
            faults.push(format!("{}: only {right} are right", style.name));
        }
        all_right += right;
    }
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults.join("\n"));
    assert!(100 * all_right >= 85 * STYLES.len() * BOARDS_PER_STYLE, "{all_right} are right");
}

#[test]
fn the_reader_reads_a_sheet_right_or_refuses_it() {
    let sheets = STYLES.iter().filter(|style| style.name.starts_with("a sheet"));
    crate::check_all(sheets.flat_map(texts), |(board, text)| {
        // To the reader, a goal's G is a pin.
        let found = written(&parse_boards(&text).ok()?).replace('G', "F");
        (found != board).then(|| format!("{text:?} is {board}, but was read as {found}"))
    });
}
