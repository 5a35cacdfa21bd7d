use crate::*;
use queens_palace::Cell;
use queens_palace::scene::{Act, Paint};

#[test]
fn each_new_cell_is_brought_by_a_legal_move_from_the_old_frontier() {
    let rules = ["piece: queen", "piece: knight", "piece: superqueen", "piece: rook\nrange: 2"];
    for (rule, seed) in rules.into_iter().flat_map(|rule| (0..8).map(move |seed| (rule, seed))) {
        let scene = solved(&format!("view: route\n{rule}\n{}", rubble(12, seed, true)));
        let is_open = |row: i32, col: i32| {
            (0..12).contains(&row)
                && (0..12).contains(&col)
                && scene.board().cells()[(row * 12 + col) as usize] != 1
        };
        let frontier = |step| -> Vec<bool> {
            let paints = frame(&scene, step).scenery.unwrap().cells.paints.0;
            paints.iter().map(|&paint| paint == Paint::Frontier as u8).collect()
        };
        for step in 1..=scene.summary().timeline.parts[0].steps {
            let cause = frame(&scene, step).scenery.unwrap().cause.unwrap();
            let (old, mut brought) = (frontier(step - 1), vec![false; 144]);
            for cast in &cause.casts {
                assert!(old[cast.from.row * 12 + cast.from.col], "{rule} {seed} {step}");
                assert!(cast.length <= if rule.contains("range") { 2 } else { cause.beats });
                cast.cells().for_each(|cell| brought[cell.row * 12 + cell.col] = true);
                let end = cast.cells().last().unwrap();
                let goes_on = is_open(end.row as i32 + cast.step.0, end.col as i32 + cast.step.1);
                assert!(!(cast.blocked && goes_on));
            }
            assert_eq!(brought, frontier(step), "{rule} {seed} {step}");
            assert_eq!(brought, cause.arrivals.0.iter().map(|&it| it > 0).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_ray_comes_to_its_cells_in_order_and_stops_at_its_wall() {
    for options in ["algorithm: fast", "algorithm: flags\ngrain: ray"] {
        let cause = frame(&solved(&format!("{options}\nS...X.F")), 1).scenery.unwrap().cause;
        let arrivals = cause.unwrap().arrivals.0;
        assert!(0 < arrivals[1] && arrivals[1..4].is_sorted_by(|a, b| a < b), "{options}");
        assert_eq!(arrivals[5..], [0, 0]);
    }
    let casts = frame(&solved("S...X.F"), 1).scenery.unwrap().cause.unwrap().casts;
    assert_eq!((casts.len(), casts[0].length, casts[0].blocked), (1, 3, true));
}

#[test]
fn guards_land_in_turn_on_unseen_cells_until_the_whole_room_is_seen() {
    let scenery = frame(&solved("view: guards\nsize: 7x9"), 1).scenery.unwrap();
    let cause = scenery.cause.unwrap();
    assert_eq!(cause.sweeps.iter().map(|sweep| sweep.from).collect::<Vec<_>>(), scenery.guards);
    let landed = |guard: &Cell| cause.arrivals.0[guard.row * 9 + guard.col];
    assert!(scenery.guards.iter().map(landed).is_sorted_by(|a, b| a < b));
    assert!(!cause.arrivals.0.contains(&0));
}

#[test]
fn a_pane_that_has_ended_stands_still() {
    let scene = solved("compare: best backtrack\nsize: 6x6");
    let sweeps = |step| frame(&scene, step).scenery.unwrap().cause.unwrap().sweeps.len();
    assert_eq!([1, 2].map(sweeps), [4, 0]);
}

#[test]
fn the_guards_clear_the_whole_board_of_distances() {
    let scene = solved("S.+F/..X.");
    let first = (0..).find(|&step| frame(&scene, step).act == Act::Guards).unwrap();
    let numbered = |step| frame(&scene, step).scenery.unwrap().cells.numbers.contains(&2);
    assert_eq!([first - 1, first].map(numbered), [true, false]);
}

#[test]
fn a_huge_window_has_no_motion() {
    assert_eq!(
        frame(&solved("view: route\nsize: 300x300\nstart: 0,0"), 1).scenery.unwrap().cause,
        None
    );
}
