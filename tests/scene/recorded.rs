//! A scene shows a list of recorded events through the interface that serves our own lessons.

use super::*;
use queens_palace::Cell;
use queens_palace::document::{Case, Grain};
use queens_palace::lesson::{Reach, Still, Trace};
use queens_palace::scene::{Mode, Paint};

/// Each event gives a cell its distance.
struct Recording(Vec<(Cell, u32)>);

/// The start, and the events so far.
struct Prefix<'a>(&'a [(Cell, u32)]);

impl Trace for Recording {
    fn last_step(&self, _: Grain) -> u64 {
        self.0.len() as u64 - 1
    }

    fn locate(&self, moment: Moment, _: Grain) -> Option<u64> {
        self.0.iter().position(|&(cell, _)| moment == Moment::Reach(cell)).map(|step| step as u64)
    }

    fn still(&self, step: u64, _: Grain) -> Box<dyn Still + '_> {
        Box::new(Prefix(&self.0[..=step as usize]))
    }
}

impl Still for Prefix<'_> {
    fn event(&self) -> (Option<Case>, Option<Cell>) {
        (Some(Case::New), self.0.last().map(|&(cell, _)| cell))
    }

    fn narration(&self) -> Option<Message> {
        Some(Message::new("look.new"))
    }

    fn work(&self) -> Message {
        Message::new("pane.looks")
    }

    fn reach(&self, cell: Cell) -> Option<Reach> {
        let found = self.0.iter().find(|event| event.0 == cell);
        found.map(|&(_, moves)| Reach { moves, frontier: false })
    }
}

#[test]
fn a_recorded_run_has_its_own_steps_numbers_and_mistakes() {
    let mut scene = solved("view: route\nS..F");
    // A program that counts cells and not moves.
    scene
        .show_run(Box::new(Recording((0..4).map(|col| (Cell::new(0, col), col as u32)).collect())));

    assert_eq!(step_of(&scene, "reach 0,2"), Some(2));
    let second = frame(&scene, 2);
    assert_eq!((second.case, second.cell), (Some(Case::New), Some(Cell::new(0, 2))));
    assert_eq!(said(&second.narration), "look.new");
    let cells = second.scenery.unwrap().cells;
    assert_eq!(cells.numbers, [0, 1, 2, 0]);
    assert_eq!(cells.paints.0[2..], [Paint::Wrong as u8, Paint::Floor as u8]);
    assert_eq!(
        said(&frame(&scene, 3).narration),
        "step.exhausted, step.false-claim 3 1, step.wrong-cells 2"
    );
    assert_eq!(said(&scene.summary().false_claim), "answer.claim 3");

    for (text, mode) in [("caption: Mine\nS..F", Mode::Lesson), ("S.XF", Mode::Answer)] {
        scene.update(document(&format!("view: route\n{text}")));
        assert_eq!(scene.summary().mode, mode, "{text}");
    }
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
