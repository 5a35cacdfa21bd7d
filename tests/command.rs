//! The command, as a process.
#![cfg(all(feature = "command", not(target_arch = "wasm32")))]

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_queens-palace");

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    // The command may refuse its arguments, or the input, before it has read all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    finish(spawn(&arguments.split_whitespace().collect::<Vec<_>>()), input.as_ref())
}

#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(arguments, input);
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

#[track_caller]
fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let (status, output, errors) = run(arguments, input);
    assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
    assert!(errors.contains(cause), "{errors}");
}

#[test]
fn it_reads_a_file_in_utf16_and_names_it_in_errors() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("château 1.txt");
    let route = |text: &str| {
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&path, bytes).unwrap();
        finish(spawn(&["route", path.to_str().unwrap()]), b"")
    };
    assert_eq!(route("\u{feff}S..\r\nXX.\r\nF..\r\n").1, "3\n");
    assert!(route("\u{feff}S.?").2.contains("château 1.txt: line 1, column 3: "));
    assert_eq!(output("route -", "S.F"), "1\n");
}

#[test]
fn a_long_stream_is_read_to_its_end() {
    let row = format!("{}\n", ".".repeat(300));
    let board = format!("300 300\nS{}{}{}F\n", &row[1..], row.repeat(298), &row[..299]);
    assert_eq!(output("route", format!("5\n{}", board.repeat(5))), "1\n".repeat(5));
    assert_refused("route", format!("6\n{}1 2\nS?", board.repeat(5)), "line 1508, column 2");
    assert_refused("route", vec![b'.'; (64 << 20) + 1], "64 MiB");
}

#[test]
fn flags_override_figure_text() {
    let figure = "guard: rook\nwork: 1000\n.../.../...";
    assert!(output("guards", figure).starts_with("count 3, bound 3, proved\n"));
    assert!(output("guards --guard Queen --time-limit-ms 50", figure).starts_with("count 2,"));
    assert_eq!(output("route", "range: 2\nS....F"), "3\n");
    assert_eq!(output("route --start 0,2 --finish 0,3 --piece king", "S.G..F"), "1\n");

    let hall = "............/".repeat(12);
    assert_eq!(output("guards", format!("seed: 7\n{hall}")), output("guards --seed 7", &hall));
    assert_ne!(output("guards", &hall), output("guards --seed 7", &hall));
}

#[test]
fn guards_output_is_valid_input() {
    let placed = output("guards", "S...X.\n...F+.\n\n..\n..");
    assert_eq!(placed.matches("count").count(), 2);
    assert_eq!(output("guards", &placed).matches('G').count(), placed.matches('G').count());
}

#[test]
fn notes_go_to_standard_error() {
    let (status, answer, note) = run("route", "S..");
    assert_eq!((status, answer.as_str()), (0, "-1\n"));
    assert!(note.contains("board 1 has no finish"));

    let (_, placed, note) = run("guards", "G.G");
    assert_eq!(placed.matches('G').count(), 1);
    assert!(note.contains("[0, 0] and [0, 2] see each other"));
    assert!(output("guards --json", "G.G").ends_with("\"conflicts\":[[[0,0],[0,2]]]}\n"));
}

#[test]
fn bad_input_exits_2_and_prints_no_answer() {
    assert_refused("route", "2\n1 2\nSF\n", "announces 2 boards");
    assert_refused("guards", "..\n..\n\n.?", "line 4, column 2");
    assert_refused("route", "", "no board");
    assert_refused("route no-such-file", "", "no-such-file: ");
    assert_refused("route --piece pawn", "SF", "possible values");
    assert_refused("route --range 0", "SF", "--range");
    assert_refused("route --start -1,0", "SF", "a row and a column");
    assert_refused("route --start 5,0", "SF", "outside the board");
    assert_refused("route --finish 0,1", "SXF", "not on floor");
    assert_refused("guards --work 1 --time-limit-ms 1", "..", "cannot be used with");
    assert_refused("guards --time-limit-ms NaN", "..", "a number from 0");
    assert_refused("", "", "Usage");
}

#[test]
fn a_file_name_reaches_the_terminal_without_its_escape_codes() {
    let (_, _, errors) = run("route no\u{1b}[31m.txt", "");
    assert!(errors.contains("31m.txt") && !errors.contains('\u{1b}'), "{errors}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    for task in ["route", "guards"] {
        let mut child = spawn(&[task]);
        drop(child.stdout.take());
        assert_eq!(finish(child, b"S.F"), (0, String::new(), String::new()));
    }
}

/// Standard output and standard error of a shell command that may call the program.
#[cfg(unix)]
fn shell(script: &str) -> String {
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let script = format!("exec 2>&1; {script}");
    let output = Command::new("sh").args(["-c", &script]).env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{script}");
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn the_examples_of_the_manual_hold() {
    let pages = [include_str!("../docs/command.md"), include_str!("../docs/checking.md")];
    let blocks: Vec<_> = pages.iter().flat_map(|page| page.split("```console").skip(1)).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        for example in block.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
            let (script, expected) = example.split_once('\n').unwrap();
            assert_eq!(shell(script).trim_end(), expected, "{script}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_examples_of_the_help_run() {
    let help = output("route --help", "") + &output("guards --help", "");
    let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  echo ")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert!(!shell(example).contains("queens-palace:"), "{example}");
    }
}
