use crate::*;
use queens_palace::Cell;
use queens_palace::document::Keyword;
use queens_palace::scene::Response;

/// Does as the hints say, and returns how many there were.
fn follow_hints(scene: &mut Scene, text: &str) -> usize {
    let mut document = document(text);
    for hints in 0..500 {
        let Response::Hint { cell, .. } = scene.hint() else { return hints };
        let Response::Taken { attempt } = scene.pick(cell) else { panic!("{cell} is refused") };
        document.apply(Keyword::named("attempt").unwrap().read(&attempt.write()).unwrap()).unwrap();
        scene.update(document.clone());
    }
    panic!("the hints go round in circles on {text}");
}

#[test]
fn route_hints_reach_the_finish_in_the_fewest_moves() {
    for seed in 0..60 {
        let piece = ["queen", "rook", "knight"][seed % 3];
        let text = format!("practice: route\npiece: {piece}\n{}", rubble(12, seed, true));
        let mut scene = solved(&text);
        let Some(moves) = scene.summary().result.moves else {
            assert_eq!(hint(&text).1, "step.no-route");
            continue;
        };
        assert_eq!(follow_hints(&mut scene, &text), moves, "{text}");
        assert!(scene.summary().solved);
    }
}

fn hint(text: &str) -> (Cell, String) {
    let Response::Hint { cell, remark } = solved(text).hint() else { panic!("no hint: {text}") };
    (cell, said([&remark]))
}

#[test]
fn a_route_hint_names_the_move_that_lost_the_shortest_route() {
    let of = |attempt| hint(&format!("practice: route\nattempt: {attempt}\nS../XX./XX./XX./F.."));
    assert_eq!(of("0,1 0,2 4,2 4,0").1, "hint.lost 1");
    assert_eq!(of("0,2 1,2 4,2 4,0"), (Cell::new(4, 2), "hint.lost 2".into()));
    assert_eq!(of("0,2 1,2"), (Cell::new(4, 2), "hint.lost 2".into()));
    assert_eq!(of("0,2").1, "hint.move 2");
}

#[test]
fn guard_hints_reach_the_best_count_from_any_beginning() {
    for seed in 0..12 {
        let attempt = format!("{0},1 3,{0} 6,6 2,4 4,2", seed % 8);
        let text = format!("practice: guards\nattempt: {attempt}\n{}", rubble(8, seed, true));
        let mut scene = solved(&text);
        follow_hints(&mut scene, &text);
        assert!(scene.summary().solved, "{text}");
    }
}

#[test]
fn a_guard_hint_names_the_bad_guard_and_leaves_a_solved_room_alone() {
    // The small room is solved in any of its cells. The centre spoils the large one.
    let rooms = ["..X....."; 2].join("/") + &"/XXX.....".repeat(3);
    for solved_at in ["0,0", "0,1", "1,0", "1,1"] {
        let mut scene = solved(&format!("practice: guards\nattempt: 2,5 {solved_at}\n{rooms}"));
        assert!(matches!(scene.hint(), Response::Hint { cell, .. } if cell == Cell::new(2, 5)));
    }
}

#[test]
fn an_attempt_holds_as_far_as_it_is_legal() {
    let scene = solved("practice: route\nattempt: 0,2 2,2 0,1 2,0\nS../XX./F..");
    assert_eq!(scene.summary().attempt.write(), "0,2 2,2");
    assert!(matches!(scene.pick(Cell::new(1, 0)), Response::Refused { .. }));
}

#[test]
fn a_puzzle_tells_no_answer_until_it_is_solved() {
    let board = "S......./XXXXXXX./......../.XXXXXXX/.......F";
    for options in
        ["", "view: guards", "algorithm: flags\nstep: end", "method: anneal\nview: guards"]
    {
        let panels = "panels: code queue counters why";
        let scene = solved(&format!("answers: hidden\n{panels}\n{options}\n{board}"));
        let summary = scene.summary();
        assert!(said(summary.route.iter().chain(&summary.guards)).starts_with("answer.hidden"));
        for step in 0..=summary.timeline.end {
            let frame = frame(&scene, step);
            let scenery = frame.scenery.unwrap();
            assert!(
                scenery.legs.is_empty() && scenery.guards.is_empty() && scenery.claim.is_none()
            );
            assert!(!said(&frame.narration).contains("finish") && frame.panels.why.is_none());
            let place = Place { step, ..Place::default() };
            assert_eq!(scene.inspect(place, Cell::new(4, 7)).label, None);
        }
    }
    let standing = |attempt: &str| {
        let scene = solved(&format!("answers: hidden\nattempt: {attempt}\nS../XX./F.."));
        format!("{}: {}", said(&scene.summary().route), said(&frame(&scene, 0).narration))
    };
    let (long, short) = (standing("0,1 0,2 2,2 2,0"), standing("0,2 2,2 2,0"));
    assert_eq!(long, "answer.hidden: attempt.arrived 4, attempt.shorter-exists");
    assert_eq!(short, "answer.moves 3: attempt.arrived 3, attempt.shortest");
}

#[test]
fn an_attempt_that_is_handed_in_takes_no_more_picks() {
    for kind in ["route", "guards"] {
        let takes = |student| {
            let scene = solved(&format!("practice: {kind}\n{student}attempt: 0,1\nS../.../..F"));
            matches!(scene.pick(Cell::new(2, 1)), Response::Taken { .. })
        };
        assert_eq!([takes(""), takes("student: Ada\n")], [true, false], "{kind}");
    }
}
