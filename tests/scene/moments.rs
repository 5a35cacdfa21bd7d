use crate::*;
use queens_palace::Cell;
use queens_palace::document::Case;

#[test]
fn a_moment_holds_across_grains() {
    for grain in ["level", "ray", "cell"] {
        let scene = solved(&format!("grain: {grain}\n{TRAP}"));
        let number = |step| frame(&scene, step).scenery.unwrap().cells.numbers[1];
        let reached = step_of(&scene, "reach 0,1").unwrap();
        assert_eq!([reached - 1, reached].map(number), [0, 2], "{grain}");
        assert!(step_of(&scene, "level 1") < Some(reached));
        assert!(step_of(&scene, "level 2") >= step_of(&scene, "first wrong"));
        assert_eq!(step_of(&scene, "wrong 2"), None);
    }
}

#[test]
fn every_step_has_a_name_that_leads_back_to_it() {
    let board = "S...X...../....+...../.X..X....F";
    for options in
        ["", "algorithm: flags\ngrain: cell\nmethod: backtrack", "algorithm: states\ngrain: ray"]
    {
        let scene = solved(&format!("{options}\n{board}"));
        for step in 0..=scene.summary().timeline.end {
            let moment = scene.moment_at(step);
            assert!(!matches!(moment, Moment::Step(_)), "{options} {step}");
            assert_eq!(step_of(&scene, &moment.write()), Some(step));
        }
    }
    let scene = solved(&format!("grain: cell\n{TRAP}"));
    let harm = step_of(&scene, "first wrong").unwrap();
    assert_eq!(scene.moment_at(harm), Moment::Case(Case::Wrong, 1));
    assert_eq!(frame(&scene, step_of(&scene, "dequeue 0,2").unwrap()).cell, Some(Cell::new(0, 2)));
}

#[test]
fn a_moment_that_never_happens_is_told_with_its_line() {
    let stops = "stop: start | A\nstop: first swept | B\nstop: reach 9,9 | C\n";
    let summary = solved(&format!("step: room 1\n{stops}{TRAP}")).summary();
    assert_eq!(summary.timeline.stops, [Some(0), None, None]);
    let lost: Vec<_> = summary.lost.iter().map(|lost| (lost.message.id, lost.line)).collect();
    assert_eq!(lost, [("lost.option", None), ("lost.stop", Some(3)), ("lost.stop", Some(4))]);
}

#[test]
fn a_step_past_the_end_is_lost_but_a_stretch_may_reach_beyond_it() {
    let lost = |option: &str| solved(&format!("{option}\n{TRAP}")).summary().lost.len();
    assert_eq!(["step: 999", "from: 999", "to: 999", "step: 1"].map(lost), [1, 1, 0, 0]);
}

#[test]
fn from_and_to_take_moments() {
    let stops = "stop: start\nstop: level 2\nstop: end\nstop: move 1\n";
    let timeline = solved(&format!("from: level 1\nto: stop 2\n{stops}{TRAP}")).summary().timeline;
    assert_eq!((timeline.first, timeline.last), (1, 2));
    assert_eq!(timeline.stops, [Some(1), Some(2), Some(2), None]);
}
