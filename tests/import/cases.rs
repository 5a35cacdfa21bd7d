//! Model-written grids in the shapes that contests, puzzles and students use, and their readings.
//!
//! In `cases/`, a line `=== name :: verdict :: boards` heads each text. The verdict is `sure`,
//! `unsure`, or `refused` with a part of the message. `␉` stands for a tab and `␠` for a space.

use crate::{check_all, written};
use queens_palace::{import_boards, parse_boards};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub text: String,
    pub verdict: String,
    pub expected: String,
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/import").join(name)
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder("cases")).unwrap() {
        let file = format!("\n{}", fs::read_to_string(entry.unwrap().path()).unwrap());
        for case in file.split("\n=== ").skip(1) {
            let (head, text) = case.split_once('\n').unwrap();
            let mut fields = head.split(" :: ").map(String::from);
            let [name, verdict, expected] = [(); 3].map(|()| fields.next().unwrap());
            let text = text.replace('␉', "\t").replace('␠', " ");
            cases.push(Case { name, text, verdict, expected });
        }
    }
    assert!(cases.len() > 100);
    cases
}

/// The files of `grids/` that are text and hold a board.
pub fn samples() -> Vec<Case> {
    files("grids")
}

/// The verdict of each is the third column of the folder's table.
pub fn files(place: &str) -> Vec<Case> {
    let table = fs::read_to_string(folder(place).join("expected.tsv")).unwrap();
    let sample = |line: &str| {
        let [name, expected, verdict, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let text = fs::read_to_string(folder(place).join(name)).ok().filter(|_| expected != "-")?;
        Some(Case { name: name.into(), text, verdict: verdict.into(), expected: expected.into() })
    };
    table.lines().skip(1).filter_map(sample).collect()
}

#[test]
fn every_case_has_its_reading() {
    check_all(cases(), |Case { name, text, verdict, expected }| match import_boards(&text, "") {
        Err(error) if verdict == "refused" && error.to_string().contains(&expected) => None,
        Err(error) => Some(format!("{name}: {error}")),
        Ok(import) => {
            let (found, told) =
                (written(&import.boards), if import.sure { "sure" } else { "unsure" });
            (found != expected || told != verdict)
                .then(|| format!("{name}: {told} {found} {:?}", import.notes))
        }
    });
}

#[test]
fn every_sample_is_read_right() {
    assert_eq!(samples().len(), 26);
    check_all(samples(), |Case { name, text, expected, .. }| {
        let import = import_boards(text, "");
        let found = import.as_ref().map(|import| written(&import.boards));
        (found != Ok(expected))
            .then(|| format!("{name}: {found:?} {:?}", import.as_ref().map(|import| &import.notes)))
    });
}

#[test]
fn files_without_a_grid_are_named() {
    for (file, advice) in [("scen.txt", "open its map, \"hall.map\""), ("png.png", "PNG picture")] {
        let bytes = fs::read(folder("grids").join(file)).unwrap();
        assert!(import_boards(&bytes, "").unwrap_err().to_string().contains(advice));
        assert!(parse_boards(&bytes).unwrap_err().to_string().contains(advice));
    }
}

#[test]
fn a_guess_is_explained_and_its_legend_gives_the_same_boards() {
    check_all(cases().into_iter().chain(samples()), |Case { name, text, .. }| {
        let first = import_boards(&text, "").ok()?;
        let again = import_boards(&text, &first.legend).map(|again| again.boards);
        let is_explained = first.sure || !first.notes.is_empty();
        (!is_explained || again != Ok(first.boards)).then(|| format!("{name}: {}", first.legend))
    });
}

#[test]
fn a_legend_does_not_change_which_grid_is_read() {
    let text = [b"*\xff*o\n", "出力例 1\n*o\no*".as_bytes()].concat();
    for legend in ["", "*=wall o=floor"] {
        assert_eq!(written(&import_boards(&text, legend).unwrap().boards), "X./.X");
    }
}

#[test]
fn a_reading_survives_everyday_handling() {
    let handlings: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}\n\n{text}\n\n"),
        |text| text.trim_end_matches('\n').into(),
        |text| text.replace(' ', "\u{a0}"),
        |text| format!("    {}", text.replace('\n', "\n    ")),
        |text| format!("```\n{text}\n```\n"),
        |text| format!("My homework:\n{text}"),
        |text| format!("Sample Input 1\nCopy\n{text}\nSample Output 1\nCopy\n7\n"),
    ];
    let readable = cases().into_iter().chain(samples()).filter(|case| case.verdict != "refused");
    check_all(
        readable.filter(|case| !case.name.starts_with("ours")),
        |Case { name, text, expected, .. }| {
            handlings.iter().enumerate().find_map(|(index, handle)| {
                let found = import_boards(handle(&text), "").map(|import| written(&import.boards));
                (found.as_ref() != Ok(&expected))
                    .then(|| format!("{name}, handling {index}: {found:?}"))
            })
        },
    );
}

#[test]
fn a_tab_in_a_string_is_a_blank_that_a_legend_can_name() {
    let import = import_boards("[\"S.\t#.\", \"#.\t.F\"]", "").unwrap();
    assert!(!import.legend.contains('\t') && import_boards("S.F", &import.legend).is_ok());
}

#[test]
fn every_kind_of_blank_in_a_row_is_a_space_that_a_legend_can_name() {
    let maze = |blank: char| format!("#####\n#A{blank}B#\n#{blank}# #\n#####");
    check_all(['\x0b', '\x0c', '\u{a0}', '\u{2003}'], |blank| {
        let [first, plain] = [blank, ' '].map(|it| import_boards(maze(it), "").unwrap());
        let again = import_boards(maze(blank), &first.legend).map(|again| again.boards);
        let is_alike = first.legend == plain.legend && again == Ok(plain.boards);
        (!is_alike).then(|| format!("{blank:?}: {:?}", first.legend))
    });
}
