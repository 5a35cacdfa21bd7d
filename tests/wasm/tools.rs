use crate::support::{assert_refused, board, document, json, part, string, text};
use queens_palace::wasm::convert::read;
use queens_palace::wasm::tools::*;
use queens_palace::{Movement, Piece, bfs, format_board, parse_boards};
use tsify::Ts;
use wasm_bindgen_test::wasm_bindgen_test;

const TRAP: &str = "F../XX./..S";

fn legend(text: &str) -> Ts<Choices> {
    json(&format!(r#"{{"legend": "{text}"}}"#))
}

#[wasm_bindgen_test]
fn our_own_texts_are_imported_with_their_options_and_titles() {
    let guess = import_text(&string("piece: rook\nS.F\n\nCellar\nSXF"), &legend("")).unwrap();
    assert_eq!(text(&guess, "figures.0.reading.document.options"), r#"{"piece":"rook"}"#);
    assert_eq!(part(&guess, "figures.1.reading.title"), "Cellar");
    assert_eq!(
        [text(&guess, "figures.0.hasRules"), text(&guess, "figures.1.hasRules")],
        ["true", "false"]
    );
    assert_eq!(
        text(&import_text(&string("1\n1 3\nS.F"), &legend("")).unwrap(), "figures.0.hasRules"),
        "true"
    );
}

#[wasm_bindgen_test]
fn a_guess_has_its_doubts_and_takes_a_legend() {
    let matrix = string("[[1,1,0],[0,1,1]]");
    let guess = import_text(&matrix, &legend("")).unwrap();
    assert_eq!(text(&guess, "sure"), "false");
    assert_ne!(text(&guess, "doubts"), "[]");
    assert!(
        text(&import_text(&matrix, &legend("1=floor 0=wall")).unwrap(), "roles")
            .contains(r#"["0","wall"]"#)
    );
    assert_refused(import_text(&matrix, &legend("1=lava")), "a role in a legend");
}

#[wasm_bindgen_test]
fn a_picture_is_imported_cell_by_cell() {
    const MAZE: &str = "XXXXX\nX...X\nX.X.X\nX.X.X\nXXXXX";
    let symbol = |pixel: usize| MAZE.as_bytes()[pixel / 40 / 8 * 6 + pixel % 40 / 8];
    let shade = |pixel| if symbol(pixel) == b'X' { [0, 0, 0, 255] } else { [255; 4] };
    let rgba: Vec<_> = (0..40 * 40).flat_map(shade).collect();
    let found = part(&import_picture(40, &rgba, "").unwrap(), "figures.0.reading.document.board");
    assert_eq!(format_board(&read(&Ts::new_unchecked(found)).unwrap()), MAZE);
    assert_refused(import_picture(7, &rgba, ""), "four bytes each");
}

#[wasm_bindgen_test]
fn a_card_has_the_answer_unless_it_is_an_exercise() {
    let answer = |lines| answer_of(&document(&format!("{lines}\n{TRAP}"))).unwrap();
    assert_eq!(["", "piece: bishop", "answers: hidden"].map(answer), ["2 moves", "no route", ""]);
    assert_eq!(answer_of(&document("size: 10x10")).unwrap(), "10 guards");
}

#[wasm_bindgen_test]
fn boards_are_generated_and_written_for_the_judge() {
    let maze = generate(&json(r#""maze""#), 1, 3, 0).unwrap();
    assert_eq!(format_spoj(&maze).unwrap(), "1\n1 3\nS.F\n");
    assert_eq!(format_spoj(&board("SX+/G.F")).unwrap(), "1\n2 3\nSX.\n..F\n");
    assert_refused(generate(&json(r#""maze""#), 5000, 3, 0), "1 to 4096 rows");
}

#[wasm_bindgen_test]
fn an_output_is_judged_on_the_test_input() {
    let rook = document("piece: rook\n.");
    let boards = parse_boards(test_input(&rook).unwrap()).unwrap();
    let finding = |movement: Movement| {
        let answer =
            |board| bfs(board, movement).moves.map_or("-1\n".into(), |it| format!("{it}\n"));
        check_output(&string(&boards.iter().map(answer).collect::<String>()), &rook).unwrap()
    };
    assert_eq!(text(&finding(Piece::Rook.into()), "grade"), r#""right""#);
    let walking = finding(Movement::new(Piece::Rook, 1.try_into().ok()));
    assert!(text(&walking, "details").contains("single steps"));
    assert_eq!(
        [part(&walking, "figure.options.piece"), part(&walking, "lesson.options.algorithm")],
        ["rook", "bfs"]
    );
    assert_refused(check_output(&string(" "), &rook), "the output is empty");
}

#[wasm_bindgen_test]
fn a_table_is_judged_on_the_board() {
    let finding = |table| check_table(&string(table), &document("S../..."));
    assert_eq!(text(&finding("0 1 1\n1 1 2").unwrap(), "figure"), "null");
    assert_eq!(
        text(&finding("0 1 1\n1 1 3").unwrap(), "figure.annotations.0.blocks"),
        "[[[1,2],[1,2]]]"
    );
    assert_refused(finding("0 1 1"), "but the board has 2 rows of 3");
}

#[wasm_bindgen_test]
fn a_placement_is_judged_at_once_and_then_against_the_best() {
    let check = |guards| PlacementCheck::new(&string(guards), &document("size: 10x10"), None);
    let mut lone = check("0 0").unwrap();
    assert!(lone.advance(f64::INFINITY));
    assert_eq!(part(&lone.finding(), "summary"), "Valid, 1 of 10, but more fit");
    assert_eq!(part(&lone.finding(), "grade"), "short");
    let clashing = check("0 0\n1 2").unwrap().finding();
    assert_eq!(
        part(&clashing, "details.0"),
        "[0, 0] and [1, 2] see each other across a knight's leap"
    );
    assert_refused(check("0 0\n3 70"), "line 2, column 3");
}

#[wasm_bindgen_test]
fn each_algorithm_gives_its_own_answer() {
    let trial = |text, name| RouteTrial::new(&document(text), &json(&format!("\"{name}\"")));
    let effort = |name, key| {
        let mut trial = trial(TRAP, name).unwrap();
        assert!(trial.advance(f64::INFINITY));
        text(&trial.effort().unwrap(), key)
    };
    let names = ["fast", "flags", "naive", "states", "stop-at-visited"];
    assert_eq!(names.map(|name| effort(name, "moves")), ["2", "2", "2", "2", "3"]);
    // One tile, queued at distances 0, 1 and 2.
    assert_eq!(effort("fast", "pushes"), "3");
    assert!(trial("piece: knight\nS.F", "flags").unwrap().effort().is_none());
    assert_refused(trial(".", "flags"), "no start");
}

#[wasm_bindgen_test]
fn a_guard_trial_ends_solved_or_capped() {
    for (name, solved) in [(r#""restart""#, "true"), (r#""backtrack""#, "false")] {
        let mut trial = GuardTrial::new(40, &json(name), 0).unwrap();
        assert!(trial.advance(f64::INFINITY));
        assert_eq!(text(&trial.effort(), "solved"), solved);
    }
    assert_refused(GuardTrial::new(0, &json(r#""anneal""#), 0), "1 to 4096 rows");
}

#[wasm_bindgen_test]
fn the_schema_has_the_defaults_and_the_palette() {
    assert_eq!([part(&schema(), "defaults.piece"), part(&schema(), "paints.1")], ["queen", "wall"]);
}
