//! Programs that hang, flood, ignore their input or do not exist.

use crate::support::{COMMAND, NO_HURRY, check, cpp, run, scratch, text};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

/// A script that starts a child of its own, notes its id in a file, and then does `rest`.
fn with_child(name: &str, rest: &str) -> [String; 4] {
    let file = scratch(name).display().to_string();
    let _ = fs::remove_file(&file);
    ["sh".into(), "-c".into(), format!("sleep 600 & echo $! >> \"$0\"; {rest}"), file]
}

fn wait_until(mut is_so: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| is_so() || (thread::sleep(Duration::from_millis(10)), false).1)
}

#[track_caller]
fn assert_children_are_gone(script: &[String; 4]) {
    for id in fs::read_to_string(&script[3]).unwrap().lines() {
        let state = || run(&["ps", "-o", "stat=", "-p", id], "").1;
        assert!(wait_until(|| matches!(state().trim().chars().next(), None | Some('Z'))));
    }
}

#[test]
fn a_hang_is_too_slow_and_leaves_no_process() {
    let script = with_child("hang.ids", "wait");
    let report = check(&["--time-limit-ms", "1500"], &script);
    assert_eq!(report["verdict"], "too-slow");
    assert!(text(&report, "message").contains("hangs"));
    assert_children_are_gone(&script);
}

#[test]
fn a_child_that_outlives_the_program_is_ended_too() {
    let script = with_child("orphan.ids", "echo 2");
    let report = check(&NO_HURRY, &script);
    assert_eq!(report["verdict"], "wrong");
    assert!(text(&report, "message").contains("ignore its input"));
    assert!(text(&report, "message").contains("-DONLINE_JUDGE"));
    assert_children_are_gone(&script);
}

#[test]
fn an_interrupt_ends_the_program_too() {
    let script = with_child("interrupt.ids", "wait");
    let mut command = Command::new(COMMAND);
    command.arg("check").args(NO_HURRY).arg("--").args(&script).stderr(Stdio::null());
    let mut checker = command.spawn().unwrap();
    assert!(wait_until(|| fs::read_to_string(&script[3]).is_ok_and(|ids| ids.ends_with('\n'))));
    run(&["sh", "-c", &format!("kill -INT {}", checker.id())], "");
    assert_eq!(checker.wait().unwrap().code(), Some(130));
    assert_children_are_gone(&script);
}

#[test]
fn a_loop_on_some_boards_is_narrowed_down_to_one() {
    let Some(program) = cpp("loop") else { return };
    let report = check(&[], &program);
    assert_eq!((text(&report, "verdict"), text(&report, "expected")), ("too-slow", "-1"));
}

#[test]
fn a_loop_on_a_long_board_is_not_called_right() {
    let Some(program) = cpp("long-loop") else { return };
    let report = check(&["--time-limit-ms", "1000"], &program);
    assert!(text(&report, "message").starts_with("Too slow: "), "{report}");
}

#[test]
fn a_flood_is_stopped() {
    let report = check(&NO_HURRY, &["yes"]);
    assert_eq!(report["verdict"], "wrong");
    assert!(text(&report, "message").contains("flooded"));
    assert!(report.to_string().len() < 3000);
}

#[test]
fn silence_and_a_bad_exit_status_are_told_apart() {
    assert!(text(&check(&NO_HURRY, &["true"]), "message").contains("printed nothing"));
    let report = check(&NO_HURRY, &["sh", "-c", "\"$0\" route; exit 3", COMMAND]);
    assert!(
        text(&report, "message").starts_with("Crashed, with exit status 3. Its output is right")
    );
    assert!(
        text(&check(&NO_HURRY, &["sh", "-c", "kill -SEGV $$"]), "message").contains("segmentation")
    );
}

#[test]
fn arguments_reach_the_program_as_they_are_and_its_output_cannot_steer_the_terminal() {
    let report = check(&NO_HURRY, &["printf", "%s\\033[2J", "$HOME; --json\t\"*\\"]);
    assert_eq!(report["got"], "$HOME; --json\t\"*\\\u{fffd}[2J");
}

#[test]
fn a_program_that_cannot_run_is_a_bad_argument() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/check/solutions/queen.cpp");
    for (program, cause) in [
        ("./no-such-program", "was not found"),
        ("python3 queen.py", "separate words"),
        (source, "compile it first"),
    ] {
        let (status, output, errors) = run(&[COMMAND, "check", "--", program], "");
        assert_eq!((status, output.as_str()), (Some(2), ""));
        assert!(errors.contains(program) && errors.contains(cause), "{errors}");
    }
}
