//! Each example of docs/formats.md gives what the line below it says.

use crate::{check_all, read};

#[test]
fn the_examples_hold() {
    let manual = include_str!("../../docs/formats.md");
    let examples: Vec<_> = manual.split("```text\n").skip(1).collect();
    assert_eq!(manual.matches("```").count(), 2 * examples.len(), "a block is not an example");
    check_all(examples, |example| {
        let (text, below) = example.split_once("```\n\n").unwrap();
        let claim = below.lines().next().unwrap();
        assert!(claim.starts_with("Read as") || claim.starts_with("Refused"), "{claim}");
        let quoted: Vec<_> = claim.split('`').skip(1).step_by(2).collect();
        let found = read(text);
        (found != quoted.join(" ")).then(|| format!("{text:?} gave {found:?}"))
    });
}

#[test]
fn every_listed_value_is_accepted() {
    let manual = include_str!("../../docs/formats.md");
    let table = manual.split_once("| key | values |\n|---|---|\n").unwrap().1;
    for row in table.lines().take_while(|row| !row.is_empty()) {
        let (keys, values) = row.split_once(" | ").unwrap();
        for key in keys.split('`').skip(1).step_by(2) {
            for value in values.split('`').skip(1).step_by(2) {
                assert_eq!(read(format!("{key}: {value}\nS.F")), "S.F");
            }
        }
    }
}
