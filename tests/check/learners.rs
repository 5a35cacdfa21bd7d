//! Programs in the styles and the formats of learners, unchanged.

use crate::support::{COMMAND, check, python, run, text};
use serde_json::json;

fn learner(name: &str) -> Option<Vec<String>> {
    let path = format!("{}/tests/programs/{name}.py", env!("CARGO_MANIFEST_DIR"));
    Some(vec![python("")?.remove(0), path])
}

#[test]
fn a_wrong_program_is_explained_in_its_own_format() {
    for (name, flags, format, mistake, explanation) in [
        ("distance-table", &[][..], "spoj", json!("stop-at-visited"), "it lacks the move from"),
        (
            "recursive-search",
            &["--piece", "walker"],
            "single",
            json!("depth-first"),
            "it lacks the move from",
        ),
        ("letters-path", &[], "cses", json!(null), "whose path is backwards"),
        ("grid-overwritten", &[], "single", json!("other-piece"), "it lacks the move from"),
    ] {
        let Some(program) = learner(name) else { return };
        let report = check(flags, &program);
        assert_eq!(
            (text(&report, "verdict"), text(&report, "format")),
            ("wrong", format),
            "{report}"
        );
        assert_eq!(report["mistake"], mistake, "{report}");
        assert!(text(&report, "explanation").contains(explanation), "{report}");
        assert_eq!(text(&report, "got"), run(&program, text(&report, "input")).1.trim());
        assert!(
            report["distances"]
                .as_array()
                .unwrap()
                .iter()
                .any(|row| row.as_array().unwrap().contains(&json!(0)))
        );
    }
}

#[test]
fn a_right_program_that_relies_on_its_judge_is_accepted() {
    let Some(program) = learner("walled-in") else { return };
    let report = check(&["--time-limit-ms", "60000"], &program);
    assert_eq!((text(&report, "verdict"), text(&report, "format")), ("accepted", "atcoder"));
    assert!(report["distances"].is_null() && report["explanation"].is_null());
}

#[test]
fn the_text_has_both_tables_and_says_which_format_was_used() {
    let Some(program) = learner("letters-path") else { return };
    let output = run(&[COMMAND, "check", "--", &program[0], &program[1]], "").1;
    assert!(output.contains("its answers     the true ones\n"), "{output}");
    assert!(output.contains("It was checked in the format cses, with a walker."), "{output}");
    let forced = check(&["--format", "SPOJ"], &program);
    assert_eq!((text(&forced, "verdict"), text(&forced, "format")), ("crashed", "spoj"));
}
