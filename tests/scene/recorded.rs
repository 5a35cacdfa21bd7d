//! A scene shows a student's recorded run in the place of our own search.

use super::*;
use queens_palace::Cell;
use queens_palace::check::misstep::first_misstep;
use queens_palace::lesson::{Deed, Deed::*, Recording};
use queens_palace::scene::{CellWindow, Mode, Paint, Place, Run};

/// Each change has a step of its own.
fn recording(text: &str, changes: &[(Deed, usize, i32)]) -> Recording {
    let numbered = (1..).zip(changes);
    let numbers: Vec<_> = numbered
        .flat_map(|(step, &(deed, cell, moves))| [step, deed as i32, cell as i32, moves])
        .collect();
    Recording::read(document(text).board, &numbers, changes.len() as u64).unwrap()
}

fn frame_of(run: &Run, step: u64) -> queens_palace::scene::Frame {
    let window = CellWindow { badged: 0, moving: false, ..whole(&run.scene) };
    run.frame(Place { step, ..Place::default() }, Some(window))
}

/// A queen's search that counts cells and not moves.
const CELLS: [(Deed, usize, i32); 7] = [
    (Push, 0, 0),
    (Dequeue, 0, -1),
    (Take, 0, -1),
    (Mark, 1, 1),
    (Push, 1, 1),
    (Look, 2, -1),
    (Mark, 2, 2),
];

#[test]
fn a_recorded_run_has_its_own_steps_numbers_and_mistakes() {
    let run = Run::new(document("algorithm: flags\nS..F"), recording("S..F", &CELLS));
    assert_eq!(run.scene.summary().timeline.end, 7);
    let last = frame_of(&run, 7);
    assert_eq!(last.panels.queue.unwrap().entries[0].cell, Cell::new(0, 1));
    let scenery = last.scenery.unwrap();
    assert_eq!(scenery.cells.numbers, [0, 1, 2, 0]);
    assert_eq!(
        scenery.cells.paints.0[1..],
        [Paint::Frontier, Paint::Wrong, Paint::Floor].map(|it| it as u8)
    );
    let looking = frame_of(&run, 6).scenery.unwrap();
    assert_eq!((looking.current, looking.rays[0].end), (Some(Cell::new(0, 0)), (0, 2)));
    assert_eq!(frame_of(&run, 3).scenery.unwrap().cells.numbers, [0; 4]);
}

#[test]
fn a_run_has_no_steps_on_another_board() {
    let run = Run::new(document("S.XF"), recording("S..F", &CELLS));
    assert_eq!(run.scene.summary().timeline.end, 0);
}

#[test]
fn queens_stand_until_they_are_lifted() {
    let changes = [(Deed::Place, 0, -1), (Deed::Place, 4, -1), (Lift, 4, -1)];
    let run = Run::new(document("guard: queen\n.../.../..."), recording(".../.../...", &changes));
    let at = |step| frame_of(&run, step).scenery.map(|it| (it.guards.len(), it.clashes.len()));
    assert_eq!([at(1), at(2), at(3)], [Some((1, 0)), Some((2, 1)), Some((1, 0))]);
}

#[test]
fn a_recording_with_a_cell_off_its_board_is_refused() {
    assert!(Recording::read(document("S.F").board, &[1, 0, 3, 0], 1).is_err());
}

#[test]
fn the_first_misstep_is_a_wrong_number_that_stays_or_a_cell_that_is_skipped() {
    let misstep = |changes: &[_]| {
        let found = first_misstep(&recording("S..../XXXXF", changes), Default::default());
        found.map(|it| (it.step, it.sentence))
    };
    let begun = [(Take, 0, -1), (Look, 1, -1), (Mark, 1, 1), (Mark, 2, 1), (Mark, 3, 1)];
    let then = |more: &[_]| misstep(&[&begun[..], more].concat());
    assert_eq!(
        then(&[(Mark, 4, 2)]).unwrap().1,
        "It reaches [0, 4] in 2 moves, but that cell is 1 move away."
    );
    assert_eq!(then(&[(Mark, 4, 2), (Mark, 4, 1)]), None);
    let skip = then(&[(Look, 4, -1), (Take, 1, -1)]);
    assert_eq!(skip, Some((7, "It skips [0, 4], which is one move from [0, 0].".into())));
}

#[test]
fn a_document_has_one_mode() {
    for (options, mode) in [
        ("", Mode::Answer),
        ("view: guards\nalgorithm: flags", Mode::Answer),
        ("view: board\ncompare: naive flags", Mode::Diagram),
        ("compare: fast flags", Mode::Lesson),
        ("method: anneal\nanswers: hidden", Mode::Lesson),
        ("answers: hidden", Mode::Puzzle),
        ("algorithm: flags\npractice: guards", Mode::Puzzle),
    ] {
        assert_eq!(solved(&format!("{options}\nS.F")).summary().mode, mode, "{options}");
    }
}
