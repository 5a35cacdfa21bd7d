//! `queens-palace import` and `--legend`, as a process.

use crate::cases::samples;
use crate::written;
use queens_palace::parse_boards;
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-palace"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // Bad arguments are refused before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn what_it_prints_is_figure_text() {
    for sample in samples() {
        let (status, text, _) = run(&["import"], &sample.text);
        assert_eq!((status, written(&parse_boards(text).unwrap())), (0, sample.expected));
    }
    let own = "piece: rook\nS.X\n..G\n";
    assert_eq!(run(&["import", "-"], own).1, own);
    let (_, corridors, _) = run(&["import"], "1 3\nA.B\n1 3\nA#B\n");
    assert_eq!(written(&parse_boards(corridors).unwrap()), "S.F | SXF");
}

#[test]
fn a_guess_names_the_legend_that_mends_it() {
    let (_, text, notes) = run(&["import"], "0 0 1\n1 0 0\n");
    assert_eq!(text, "..X\nX..\n");
    assert!(notes.contains("--legend '0=floor 1=wall'"), "{notes}");
    let (_, text, notes) = run(&["import", "--legend", "0=wall 1=floor"], "0 0 1\n1 0 0\n");
    assert_eq!((text.as_str(), notes.as_str()), ("XX.\n.XX\n", ""));
}

#[test]
fn route_and_guards_take_a_legend() {
    let route = |legend, text| run(&["route", "--piece=rook", "--legend", legend], text);
    assert_eq!(route("-=floor *=wall A=start B=finish", "2 3\nA--\n**B").1, "2\n");
    assert_eq!(route("*=wall C=start C=finish", "3 2\nC..\n**C\n0 0").1, "2\n");
    assert_eq!(route("G=finish", "S.G").1, "1\n");
    assert_eq!(route("*=floor", "legend: *=wall B=finish\nS*B").1, "1\n");
    assert!(run(&["guards", "--legend", "+=wall"], ".+.").1.ends_with("GXG\n"));
    for (legend, text, cause) in [("*=lava", "S*F", "not \"lava\""), ("*=wall", "S*?F", "no role")]
    {
        let (status, _, errors) = route(legend, text);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn route_refuses_a_board_that_likely_means_another() {
    for (text, cause) in [
        ("S.#\n..G", "--legend G=finish"),
        (r#"[["S","+","F"]]"#, "+ may be a wall or a door"),
        ("S+.\n.+.\n..F", "--legend +=wall"),
        ("+++++\n+S+F+\n+++++", "--legend +=wall"),
        ("S..\n.X.\n\n..F", "delete the empty line"),
    ] {
        let (status, answer, errors) = run(&["route"], text);
        assert!(status == 2 && answer.is_empty() && errors.contains(cause), "{text}: {errors}");
    }
}

#[test]
fn route_takes_our_own_files_and_legends_as_they_are() {
    for (text, answer) in [
        ("S.+..\n..+.F\n..+..", "2"),
        ("piece: queen\nS+.\n.+.\n..F", "1"),
        ("piece: queen\nS.X\n..G", "-1"),
        ("legend: +=door\n[[\"S\",\"+\",\"F\"]]", "1"),
        ("S.+\n..F", "2"),
        ("2\n1 2\nS.\n1 2\n.F", "-1\n-1"),
        (&run(&["import"], "legend: d=door\nS..\n.d.\n..F").1, "1"),
    ] {
        assert_eq!(run(&["route"], text).1.trim(), answer, "{text}");
    }
    assert_eq!(run(&["route", "--legend", "#=wall"], "S.X\n..G").0, 2);
    let route = |legend| run(&["route", "--legend", legend], r#"[["S","+","F"]]"#).1;
    assert_eq!([route("+=wall"), route("+=door")], ["-1\n", "1\n"]);
}

#[test]
fn a_contest_s_sample_is_not_taken_for_a_queen_s() {
    assert!(run(&["import"], "2 3\nA.#\n..B").2.contains("--piece walker"));
}

#[test]
fn a_refusal_points_to_the_importer() {
    let (status, _, errors) = run(&["route"], "2 3\nA.#\n..B\n");
    assert!(status == 2 && errors.ends_with("\"queens-palace import\" can read this text\n"));
    assert_eq!(run(&["import"], "nothing here").0, 2);
}
