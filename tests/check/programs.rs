//! Solutions with planted bugs.

use crate::support::{COMMAND, NO_HURRY, check, cpp, python, run, text};
use queens_palace::{Movement, bfs, parse_board, parse_boards};
use serde_json::Value;

fn answers(input: &str) -> Vec<String> {
    let moves = |board| bfs(&board, Movement::default()).moves.map_or(-1, |moves| moves as i64);
    parse_boards(input).unwrap().into_iter().map(|board| moves(board).to_string()).collect()
}

fn verdict(program: &[String], input: &str) -> &'static str {
    match run(program, input) {
        (Some(0), output, _) if output.split_whitespace().eq(answers(input)) => "accepted",
        (Some(0), ..) => "wrong",
        _ => "crashed",
    }
}

/// Each input that lacks one board, row, column or wall of this one, and that the judge could give.
fn smaller_inputs(input: &str) -> Vec<String> {
    let rows = |board| queens_palace::format_board(board).lines().map(String::from).collect();
    let parsed = parse_boards(input).unwrap();
    let boards: Vec<Vec<String>> = parsed.iter().map(rows).collect();
    let mut inputs = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let mut change = |edit: &dyn Fn(&mut Vec<String>)| {
            let mut boards = boards.clone();
            edit(&mut boards[index]);
            let cells = boards[index].concat();
            if boards[index].is_empty() && boards.len() > 1 {
                boards.remove(index);
            } else if !cells.contains('S')
                || !cells.contains('F')
                || boards[index].len().min(boards[index][0].len()) < 2
            {
                return;
            }
            let write = |rows: &Vec<String>| {
                format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))
            };
            inputs.push(format!(
                "{}\n{}",
                boards.len(),
                boards.iter().map(write).collect::<String>()
            ));
        };
        change(&|rows| rows.clear());
        for col in 0..board[0].len() {
            change(&|rows| rows.iter_mut().for_each(|row| row.replace_range(col..=col, "")));
        }
        for (row, line) in board.iter().enumerate() {
            change(&|rows| drop(rows.remove(row)));
            for (col, _) in line.match_indices('X') {
                change(&|rows| rows[row].replace_range(col..=col, "."));
            }
        }
    }
    inputs
}

/// Checks that the reported failure is real, minimal and linked.
#[track_caller]
fn assert_found(program: &[String], expected: &str, mistake: Option<&str>) -> Value {
    let report = check(&NO_HURRY, program);
    assert_eq!(
        (text(&report, "verdict"), report["mistake"].as_str()),
        (expected, mistake),
        "{report}"
    );
    assert_eq!(report["diagnosis"].is_string(), mistake.is_some());
    let input = text(&report, "input");
    assert_eq!(verdict(program, input), expected);
    assert_eq!(text(&report, "expected"), answers(input).join("\n"));
    assert_eq!(text(&report, "got"), run(program, input).1.trim());
    for smaller in smaller_inputs(input) {
        assert_ne!(verdict(program, &smaller), expected, "{input} could be {smaller}");
    }
    assert!(parse_boards(input).unwrap().contains(&parse_board(text(&report, "link")).unwrap()));
    report
}

#[test]
fn classic_mistakes_in_cpp_are_found_shrunk_and_named() {
    for (bug, mistake) in [
        ("visited", "stop-at-visited"),
        ("corners", "corner-gaps"),
        ("jumps", "jumps-walls"),
        ("stale", "state-between-boards"),
        ("swapped", "rows-and-columns-swapped"),
        ("seven", "missing-direction"),
        ("edge", "lost-edge"),
        ("king", "single-steps"),
        ("chessboard", "wrong-range"),
        ("zero", "no-route"),
    ] {
        let Some(program) = cpp(bug) else { return };
        let report = assert_found(&program, "wrong", Some(mistake));
        parse_board(text(&report, "lesson")).unwrap();
    }
}

#[test]
fn classic_mistakes_in_python_are_found_shrunk_and_named() {
    for (bug, verdict, mistake) in [
        ("visited", "wrong", "stop-at-visited"),
        ("heading", "wrong", "one-heading"),
        ("swapped", "crashed", "rows-and-columns-swapped"),
        ("labels", "wrong", "output-format"),
    ] {
        let Some(program) = python(bug) else { return };
        assert_found(&program, verdict, Some(mistake));
    }
}

#[test]
fn a_bug_that_needs_two_boards_keeps_both() {
    let Some((queue, no_newline)) = python("queue").zip(cpp("no-newline")) else { return };
    for (program, mistake) in [(queue, "state-between-boards"), (no_newline, "output-format")] {
        assert!(text(&assert_found(&program, "wrong", Some(mistake)), "input").starts_with("2\n"));
    }
}

#[test]
fn other_bugs_are_found_and_shrunk_without_a_guess() {
    for (bug, verdict, size) in
        [("odd", "wrong", ""), ("byte", "wrong", ""), ("small-array", "crashed", "101 2")]
    {
        let Some(program) = cpp(bug) else { return };
        let report = assert_found(&program, verdict, None);
        assert!(text(&report, "input").starts_with(&format!("1\n{size}")), "{bug}");
    }
}

#[test]
fn a_crash_shows_its_message() {
    let Some(program) = python("raises") else { return };
    assert!(text(&assert_found(&program, "crashed", None), "stderr").contains("KeyError"));
}

#[test]
fn a_right_solution_is_accepted_up_to_the_largest_boards() {
    let Some(program) = cpp("") else { return };
    let report = check(&NO_HURRY, &program);
    assert_eq!(report["verdict"], "accepted");
    let message = text(&report, "message");
    assert!(message.contains("On 30 boards of 1000×1000, it took"), "{message}");
    assert!(message.contains("times as long as the editorial's search"), "{message}");
    assert!(report["input"].is_null() && report["diagnosis"].is_null());
}

#[test]
fn a_slow_solution_learns_that_its_answers_were_right() {
    let Some(program) = python("short-rook") else { return };
    let rules = ["--piece", "rook", "--range", "2", "--time-limit-ms", "1500"];
    let report = check(&rules, &[&program[..], &["slow".to_owned()]].concat());
    assert_eq!(report["verdict"], "too-slow", "{report}");
    assert!(text(&report, "message").starts_with("Right, but too slow: right on "));
    assert!(report["link"].is_null());
}

#[test]
fn the_piece_and_the_range_set_the_rules_of_the_check_and_of_its_link() {
    let Some(program) = python("short-rook") else { return };
    let report = check(&["--piece", "rook", "--range", "3", NO_HURRY[0], NO_HURRY[1]], &program);
    assert!(text(&report, "diagnosis").contains("end after 2 cells"));
    assert_eq!(run(&[COMMAND, "route"], text(&report, "link")).1.trim(), text(&report, "expected"));
}

#[test]
fn a_walker_is_checked_as_any_piece_is() {
    let (Some(right), Some(king)) = (cpp("walker"), cpp("king")) else { return };
    let rules = ["--piece", "walker", NO_HURRY[0], NO_HURRY[1]];
    assert_eq!(check(&rules, &right)["verdict"], "accepted");
    let report = check(&rules, &king);
    assert_eq!(report["verdict"], "wrong");
    assert_eq!(run(&[COMMAND, "route"], text(&report, "link")).1.trim(), text(&report, "expected"));
}

#[test]
fn the_text_has_the_board_both_answers_and_the_links() {
    let Some(program) = cpp("corners") else { return };
    let flags = ["--seed", "5", "--playground", "https://example.org/play/", "--"];
    let words = [&[COMMAND, "check"], &NO_HURRY[..], &flags, &[&program[0], &program[1]]].concat();
    let (status, output, progress) = run(&words, "");
    assert_eq!(status, Some(1));
    assert!(output.starts_with("Wrong answer.\n\n1\n2 2\n"), "{output}");
    assert!(output.contains("\nexpected: 1\ngot:      -1\n\nDiagnosis: It refuses corner gaps."));
    assert_eq!(output.matches(": https://example.org/play/#v1.").count(), 2);
    assert!(progress.contains("shrinking"));
    assert_eq!(run(&words, "").1, output);
}

#[test]
fn a_queue_that_is_never_rewound_fails_on_the_largest_input() {
    let Some(program) = cpp("no-rewind") else { return };
    let report = check(&NO_HURRY, &program);
    assert_eq!(report["verdict"], "crashed");
    assert!(text(&report, "input").contains("\n1000 1000\n"));
    assert!(text(&report, "message").contains("never rewound"));
}

#[test]
fn memory_is_limited_even_in_a_child() {
    let Some(program) = python("greedy") else { return };
    let shell = ["sh", "-c", "\"$@\"; exit", "sh"].map(String::from);
    let flags = ["--memory-limit-mb", "100", NO_HURRY[0], NO_HURRY[1]];
    let report = check(&flags, &[&shell[..], &program].concat());
    assert!(text(&report, "message").starts_with("Crashed, with more than 100 MB"), "{report}");
}
