use crate::*;
use queens_palace::Cell;
use queens_palace::document::Case;
use queens_palace::scene::Summary;
use queens_palace::scene::{Act, Paint};

const PALACE: &str = "S.+F/..X.";

#[test]
fn the_timeline_has_the_search_the_walk_and_the_guards() {
    let scene = solved(PALACE);
    let acts: Vec<_> = (0..=6).map(|step| frame(&scene, step).act).collect();
    use Act::*;
    assert_eq!(acts, [Search, Search, Search, Search, Walk, Guards, Guards]);
    let guards = |step| frame(&scene, step).scenery.unwrap().guards.len();
    assert_eq!([4, 5, 6].map(guards), [0, 1, 2]);
    assert_eq!(frame(&scene, 4).scenery.unwrap().piece, Some(Cell::new(0, 3)));
    let paints = frame(&scene, 1).scenery.unwrap().cells.paints.0;
    assert_eq!((paints[1], paints[6]), (Paint::Frontier as u8, Paint::Wall as u8));
}

#[test]
fn a_frame_does_not_depend_on_what_was_asked_before() {
    for options in ["algorithm: states\ngrain: cell", "method: anneal", "compare: naive flags"] {
        let text =
            format!("{options}\npanels: code queue counters why\nS...X.../....+.../....X..F");
        let (scene, other) = (solved(&text), solved(&text));
        let end = scene.summary().timeline.end;
        let forwards: Vec<_> = (0..=end).map(|step| frame(&scene, step)).collect();
        for step in (0..=end).rev().step_by(3) {
            assert_eq!(frame(&other, step), forwards[step as usize], "{options} {step}");
        }
    }
}

#[test]
fn rays_stay_while_the_queue_is_empty_for_a_moment() {
    let scene = solved("algorithm: flags\ngrain: cell\nXSX/X.X/..F");
    let scenery = frame(&scene, 3).scenery.unwrap();
    assert_eq!((scenery.rays.len(), scenery.current), (2, Some(Cell::new(0, 1))));
}

#[test]
fn a_wrong_search_is_told_beside_the_true_answer_and_one_step_does_the_harm() {
    let scene = solved(&format!("grain: cell\n{TRAP}"));
    let summary = scene.summary();
    assert_eq!(
        said(summary.route.iter().chain(&summary.false_claim)),
        "answer.moves 2, answer.claim 3"
    );
    let frames: Vec<_> = (0..=summary.timeline.end).map(|step| frame(&scene, step)).collect();
    let harmful: Vec<_> = frames.iter().filter(|frame| frame.case == Some(Case::Wrong)).collect();
    assert_eq!((harmful.len(), harmful[0].cell), (1, Some(Cell::new(0, 1))));
    let last = frames.last().unwrap();
    assert_eq!(said(&last.narration), "step.last-move 3 3, step.missed-route 3 2");
    assert_eq!(last.scenery.as_ref().unwrap().claim, Some((3, true)));
}

#[test]
fn lessons_fit_their_pieces() {
    let code = |options: &str| {
        let scene = solved(&format!("{options}\npanels: code\nview: route\nS..../...../....F"));
        assert_eq!(causes(&scene.summary()), "", "{options}");
        frame(&scene, 1).panels.code[0].lines[2].text.id
    };
    assert_eq!(code("algorithm: naive\npiece: knight"), "code.each-leap");
    assert_eq!(code("algorithm: naive\npiece: rook\nrange: 1"), "code.each-neighbour");
    assert_eq!(code("algorithm: flags\nrange: 2"), "code.each-direction-within");
    assert_eq!(causes(&solved("algorithm: flags\npiece: knight\nS.F").summary()), "note.no-piece");
    assert_eq!(causes(&solved("algorithm: states\nrange: 2\nS.F").summary()), "note.no-range");
}

#[test]
fn flags_go_wrong_under_a_range() {
    let options = "algorithm: flags\nrange: 3\ngrain: cell\nview: route";
    let mut scenes = (0..200).map(|seed| solved(&format!("{options}\n{}", rubble(7, seed, false))));
    let scene = scenes.find(|scene| scene.summary().false_claim.is_some()).unwrap();
    let harm = frame(&scene, step_of(&scene, "first wrong").unwrap());
    assert_eq!(said(&harm.narration), "look.swept-wrongly");
}

#[test]
fn guards_that_are_not_shown_are_searched_for_only_on_request() {
    let mut scene = solved(&format!("view: route\n{}", rubble(12, 1, false)));
    assert!(!scene.summary().result.done);
    while !scene.advance(true) {}
    assert!(scene.summary().result.done);
}

#[test]
fn pins_that_limit_a_count_are_named_with_the_count_without_them() {
    let scene = solved("view: guards\n...../...../..G../...../.....");
    let summary = scene.summary();
    assert_eq!(
        said(summary.guards.iter().chain(&summary.caveats)),
        "answer.pinned 1, caveat.pins 4"
    );
    assert!(said(&frame(&scene, 1).narration).ends_with("step.without-pins 4"));
    assert_eq!(said(&solved("view: guards\nG../.../...").summary().caveats), "");
}

#[test]
fn clashing_pins_are_set_aside_in_their_own_room() {
    let scene = solved("view: guards\nS.G.X../....+../.G..X.F");
    assert_eq!(said(&scene.summary().caveats), "caveat.clash");
    let blames = |step| said(&frame(&scene, step).narration).contains("pins-aside");
    assert_eq!([1, 2].map(blames), [true, false]);
    let scenery = frame(&scene, 2).scenery.unwrap();
    assert_eq!((scenery.guards.len(), scenery.set_aside.len()), (3, 2));
}

#[test]
fn a_lesson_whose_room_is_spoilt_moves_to_another_and_says_so() {
    let summary = solved("method: anneal\nroom: 0,0\n.X.X..../...X....").summary();
    assert_eq!(causes(&summary), "note.other-room");
    assert_eq!(summary.rooms.unwrap().1.unwrap().cols, 4);
    assert_eq!(causes(&solved("method: anneal\n.X./...").summary()), "note.no-room");
}

#[test]
fn a_lesson_prefers_a_plain_rectangle_unless_that_is_a_closet() {
    let hall = "......../.X....../......../XXXXXXXX";
    for (below, corner) in [("......../........", 4), ("..XXXXXX/..XXXXXX", 0)] {
        let summary = solved(&format!("method: backtrack\n{hall}/{below}")).summary();
        assert_eq!(summary.rooms.unwrap().1.unwrap().corner.row, corner);
    }
}

#[test]
fn a_tall_room_is_searched_by_columns_in_words_and_code_alike() {
    let scene = solved("view: guards\nmethod: backtrack\npanels: code\nsize: 12x4");
    let first = &frame(&scene, 1).panels.code[0].lines[0].text;
    assert_eq!(first.args, [("line", Argument::Text("column".into()))]);
}

#[test]
fn a_long_queue_shows_both_its_ends() {
    let scene = solved("algorithm: flags\ngrain: cell\npanels: queue\nsize: 40x40\nstart: 20,20");
    let frame = frame(&scene, step_of(&scene, "new 100").unwrap());
    let queue = frame.panels.queue.unwrap();
    assert_eq!((queue.length, queue.entries.last().map(|entry| entry.cell)), (100, frame.cell));
}

#[test]
fn compared_searches_share_a_timeline_and_keep_their_own_answers() {
    let scene = solved("compare: flags stop-at-visited\ngrain: cell\nF../XX./..S");
    let step = scene.summary().timeline.end;
    let answer =
        |pane| said(&frame_at(&scene, Place { step, pane, ..Place::default() }).heading[1..2]);
    assert_eq!([0, 1].map(answer), ["answer.moves 2", "pane.wrong-moves 3"]);
    assert!(step_of(&scene, "first wrong").is_some());
}

#[test]
fn further_searching_is_repeated_by_its_work() {
    let board = rubble(30, 2, false);
    let mut scene = solved(&format!("view: guards\nwork: 0\n{board}"));
    let before = scene.summary().result.count;
    scene.search(true);
    (0..30).for_each(|_| _ = scene.advance(false));
    scene.search(false);
    let summary = scene.summary();
    assert!(summary.result.count > before);
    let again = solved(&format!("view: guards\nwork: {}\n{board}", summary.extended_work.unwrap()));
    assert_eq!(again.summary().result.count, summary.result.count);
}

#[test]
fn a_still_diagram_has_annotations_and_no_search() {
    let scene = solved("view: board\nmoves: 0,0\nstop: start | Look.\nsight: 1,1\nS.X/.../G.F");
    let summary = scene.summary();
    assert_eq!((summary.timeline.end, summary.route, summary.guards), (0, None, None));
    assert_eq!(frame(&scene, 0).annotations.len(), 1);
    let scenery =
        frame_at(&scene, Place { step: 0, stop: Some(0), ..Place::default() }).scenery.unwrap();
    let ends = [(0, 1), (2, 0), (2, 2)].map(|(row, col)| Cell::new(row, col));
    assert_eq!(scenery.annotated[0].as_ref().unwrap().lines, ends);
    assert_eq!((scenery.annotated.len(), scenery.guards), (2, vec![Cell::new(2, 0)]));
}

#[test]
fn a_pane_that_is_not_recorded_yet_stays_at_its_start() {
    for grain in ["level", "ray", "cell"] {
        let text =
            format!("compare: naive flags states\ngrain: {grain}\npanels: code queue counters");
        let mut scene = Scene::new(document(&format!("{text}\nS..X.../...X.X./.X...X./...X..F")));
        scene.advance(false);
        let frame = frame_at(&scene, Place { step: 3, pane: 2, ..Place::default() });
        assert_eq!(said(&frame.narration), "step.start", "{grain}");
    }
}

#[test]
fn the_why_panel_shows_the_guards_that_are_on_the_board() {
    for (size, method) in
        [("5x7", "best"), ("4x14", "best"), ("12x4", "shuffle"), ("11x11", "anneal")]
    {
        let scene = solved(&format!("view: guards\npanels: why\nmethod: {method}\nsize: {size}"));
        for step in [0, 1, u64::MAX] {
            let frame = frame(&scene, step);
            let mut drawn = frame.panels.why.unwrap().diagram.unwrap().guards;
            let mut standing = frame.scenery.unwrap().guards;
            drawn.retain(|guard| {
                guard.row < scene.board().rows() && guard.col < scene.board().cols()
            });
            drawn.sort();
            standing.sort();
            assert_eq!(drawn, standing, "{size} {method} {step}");
        }
    }
}

#[test]
fn only_a_search_that_restarts_counts_restarts() {
    for (method, counts) in [("backtrack", false), ("shuffle", false), ("restart", true)] {
        let scene = solved(&format!("view: guards\npanels: counters\nmethod: {method}\nsize: 5x5"));
        let counters = frame(&scene, 1).panels.counters;
        assert_eq!(counters.iter().any(|it| it.name.id == "counter.restarts"), counts);
    }
}

#[test]
fn the_only_room_has_no_badge_that_repeats_the_answer() {
    let badges = |text: &str, step| frame(&solved(text), step).scenery.unwrap().badges.len();
    assert_eq!(badges("view: guards\nsize: 5x5", u64::MAX), 0);
    assert_eq!(badges("compare: backtrack shuffle\nsize: 5x5", 1), 0);
    assert_eq!(badges("view: guards\nmethod: backtrack\nsize: 5x5", 1), 1);
    assert_eq!(badges("view: guards\n..X../..X..", u64::MAX), 2);
}

#[test]
fn after_a_stroke_the_narration_is_about_the_room_there() {
    let scene = solved("view: guards\n.X..X.../.X..X...");
    let room_at = |drawn| {
        let frame = frame_at(&scene, Place { step: u64::MAX, drawn, ..Place::default() });
        frame.narration[0].args.iter().find(|(name, _)| *name == "room").unwrap().1.clone()
    };
    let rooms = [Some(Cell::new(1, 0)), Some(Cell::new(0, 1)), None].map(room_at);
    assert_eq!(rooms, [1usize.into(), 2usize.into(), 3usize.into()]);
}

fn causes(summary: &Summary) -> String {
    said(summary.notes.iter().map(|note| &note.cause))
}
