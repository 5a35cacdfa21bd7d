use crate::support::{assert_refused, board, json, part, string, text};
use js_sys::{JSON, Uint8Array};
use queens_palace::wasm::solver::*;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

const BEND: &str = "S../XX+/F..";

#[wasm_bindgen_test]
fn boards_are_read_and_written() {
    assert_eq!(
        format_board(Ts::new_unchecked(parse_board(&string("s.#/+gf")).unwrap().into())).unwrap(),
        "S.X\n+GF"
    );
    let utf16 = Uint8Array::from(&b"\xff\xfeS\0.\0F\0"[..]);
    assert_eq!(text(&parse_board(utf16.unchecked_ref()).unwrap(), "finish"), "[0,2]");
    assert_eq!(parse_boards(&string("2\n1 2\nSF\n1 3\nSXF\n")).unwrap().len(), 2);
}

#[wasm_bindgen_test]
fn long_rows_take_the_simd_path() {
    let row = "..X+#x.".repeat(9);
    let cells = part(&parse_board(&string(&format!("{row}\r\n{row}"))).unwrap(), "cells");
    assert_eq!(Uint8Array::from(cells).to_vec(), [0, 0, 1, 2, 1, 1, 0].repeat(18));
    let damaged = format!("{row}\n{}?{}", &row[..20], &row[21..]);
    assert_refused(parse_board(&string(&damaged)), "line 2, column 21");
}

#[wasm_bindgen_test]
fn an_error_has_its_kind_and_place_as_fields() {
    let thrown = |input| JsValue::from(parse_board(&string(input)).unwrap_err());
    assert!(thrown("S.\n.S").is_instance_of::<js_sys::Error>());
    let fields =
        r#"{"kind":"text","reason":"a second start; a board has at most one","line":2,"column":2}"#;
    assert_eq!(text(&thrown("S.\n.S"), ""), fields);
    assert_eq!(["kind", "line"].map(|key| text(&thrown("#v1.eJw"), key)), [r#""link""#, "null"]);
}

#[wasm_bindgen_test]
fn bad_texts_are_refused() {
    assert_refused(parse_board(&string("S/F\n\nSF")), "a second board");
    assert_refused(parse_boards(&string("1\n1000000000 1")), "too many rows");
    assert_refused(
        parse_boards(Uint8Array::new_with_length((64 << 20) + 1).unchecked_ref()),
        "64 MiB",
    );
    for input in ["null", "7", "{}", "[83]"] {
        assert_refused(
            parse_boards(JSON::parse(input).unwrap().unchecked_ref()),
            "must be a string",
        );
    }
}

#[wasm_bindgen_test]
fn other_grids_are_imported() {
    let import = import_boards(&string("2 4\nA..*\n**.B"), None).unwrap();
    assert_eq!(part(&import, "legend"), ".=floor *=wall A=start B=finish");
    assert_eq!([text(&import, "boards.0.finish"), text(&import, "sure")], ["[1,3]", "true"]);
    let swapped = import_boards(
        &string("[[1,1,0],[0,1,1]]"),
        Some(json(r#"{ "legend": "1=floor 0=wall" }"#)),
    );
    assert_eq!(
        Uint8Array::from(part(&swapped.unwrap(), "boards.0.cells")).to_vec(),
        [0, 0, 1, 1, 0, 0]
    );
    assert_refused(
        import_boards(&string("S.F"), Some(json(r#"{ "legend": 1 }"#))),
        "legend must be",
    );
    assert_refused(import_boards(&string("%PDF-1.7"), None), "this is a PDF");
}

#[wasm_bindgen_test]
fn routes_have_moves_and_cells() {
    let route = |movement| text(&bfs(board(BEND), Some(json(movement))).unwrap(), "");
    assert_eq!(route(r#"{ "piece": "rook" }"#), r#"{"moves":3,"path":[[0,0],[0,2],[2,2],[2,0]]}"#);
    assert!(route(r#"{ "piece": "rook", "range": 1 }"#).starts_with(r#"{"moves":6,"#));
    assert_eq!(route(r#"{ "piece": "bishop" }"#), r#"{"moves":null,"path":[]}"#);
    assert_eq!(distances(board(BEND), None).unwrap().to_vec(), [0, 1, 1, -1, -1, 2, 3, 3, 2]);
}

#[wasm_bindgen_test]
fn slides_cross_many_tiles() {
    let movement = json(r#"{ "piece": "rook", "range": 9 }"#);
    let found = distances(board("size: 300x300\nstart: 0,0"), Some(movement)).unwrap().to_vec();
    let moves = |cells: u32| cells.div_ceil(9) as i32;
    assert!(
        found.into_iter().eq((0..300 * 300).map(|index| moves(index / 300) + moves(index % 300)))
    );
}

#[wasm_bindgen_test]
fn a_bad_board_or_movement_names_its_cause() {
    for (movement, cause) in [
        (r#""rook""#, "options must be an object"),
        (r#"{ "piece": "pawn" }"#, "pawn"),
        (r#"{ "piece": 1 }"#, "piece must be a string"),
        (r#"{ "range": 0 }"#, "range must be an integer from 1"),
    ] {
        assert_refused(bfs(board(BEND), Some(json(movement))), cause);
        assert_refused(distances(board(BEND), Some(json(movement))), cause);
    }
    assert_refused(bfs(json("null"), None), "a board must be an object");
    assert_refused(
        format_board(json(r#"{ "rows": 2, "cols": 2, "cells": [0] }"#)),
        "has 4 cells, not 1",
    );
}

#[wasm_bindgen_test]
fn guards_are_placed_room_by_room() {
    let placement = place_guards(board("G.G+G"), Some(json(r#"{ "timeLimitMs": 1000 }"#))).unwrap();
    assert_eq!([text(&placement, "count"), text(&placement, "proved")], ["2", "true"]);
    assert_eq!(text(&placement, "rooms.1"), r#"{"guards":[[0,4]],"bound":1}"#);
    assert_eq!(text(&placement, "conflicts"), "[[[0,0],[0,2]]]");
}

#[wasm_bindgen_test]
fn a_search_in_slices_reads_the_browsers_clock() {
    let hard = board(include_str!("../../benches/rooms/rubble10-32.txt"));
    let mut search = GuardSearch::new(hard, Some(json(r#"{ "timeLimitMs": 20 }"#))).unwrap();
    while !search.advance(1.0) {}
    assert_eq!(
        [text(&search.progress(), "progress"), text(&search.progress(), "proved")],
        ["1", "false"]
    );
    assert_eq!(
        text(&search.placement(), "rooms.0.guards.length"),
        text(&search.progress(), "count")
    );
}

#[wasm_bindgen_test]
fn bad_guarding_names_its_cause() {
    for (guarding, cause) in [
        (r#""rook""#, "options must be an object"),
        (r#"{ "guard": "pawn" }"#, "pawn"),
        (r#"{ "seed": -1 }"#, "seed must be an integer"),
        (r#"{ "work": 1.5 }"#, "work must be an integer"),
        (r#"{ "timeLimitMs": "1" }"#, "timeLimitMs must be a number"),
        (r#"{ "work": 1, "timeLimitMs": 1 }"#, "not both"),
    ] {
        assert_refused(place_guards(board(BEND), Some(json(guarding))), cause);
    }
}

#[wasm_bindgen_test]
fn a_placement_is_checked() {
    let check = |guards| check_guards(board("...X/..../..../...."), json(guards), None);
    let faulty = r#"{"valid":false,"clashes":[[[0,0],[1,2]]],"misplaced":[[0,3]],"count":3,"best":2,"bound":2}"#;
    assert_eq!(text(&check("[[1, 2], [0, 3], [0, 0]]").unwrap(), ""), faulty);
    assert_eq!(text(&check("[[0, 0], [1, 3]]").unwrap(), "valid"), "true");
    assert_refused(check("[[4, 0]]"), "outside the 4×4 board");
    assert_refused(check("[[1]]"), "each of guards must be [row, col]");
}

#[wasm_bindgen_test]
fn squares_are_placed_and_counted() {
    assert_eq!(text(&superqueens(&9.into(), None).unwrap(), ""), "null");
    let columns = superqueens(&30.into(), Some(json(r#"{ "seed": 5 }"#))).unwrap().js_value();
    assert_eq!(
        Some(js_sys::Uint32Array::from(columns).to_vec()),
        queens_palace::superqueens(30, 5).unwrap()
    );
    assert_eq!(count_superqueens(&12.into()), Ok(156.0));
    assert_refused(superqueens(&1_000_001.into(), None), "n must be an integer");
    assert_refused(count_superqueens(&17.into()), "n must be an integer");
}
