use crate::support::{field, json};
use js_sys::Uint32Array;
use queens_palace::wasm::route::{bfs, distances};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const BOARD: &str = r#"{ "rows": 3, "cols": 3, "cells": [0, 0, 0, 1, 1, 2, 0, 0, 0],
                         "start": [0, 0], "finish": [2, 0] }"#;

fn route(movement: &str) -> (Option<f64>, Vec<u32>) {
    let route = bfs(&json(BOARD), &json(movement)).unwrap();
    (field(&route, "moves").as_f64(), Uint32Array::from(field(&route, "path")).to_vec())
}

#[wasm_bindgen_test]
fn bfs_gives_moves_and_a_flat_path() {
    assert_eq!(route("null").0, Some(3.0));
    assert_eq!(route(r#"{ "piece": "rook" }"#), (Some(3.0), vec![0, 0, 0, 2, 2, 2, 2, 0]));
    assert_eq!(route(r#"{ "piece": "rook", "range": 1 }"#).0, Some(6.0));
    assert_eq!(route(r#"{ "piece": "bishop" }"#), (None, vec![]));
}

#[wasm_bindgen_test]
fn distances_cover_every_cell() {
    assert_eq!(
        distances(&json(BOARD), &JsValue::UNDEFINED).unwrap().to_vec(),
        [0, 1, 1, -1, -1, 2, 3, 3, 2]
    );
}

#[wasm_bindgen_test]
fn slides_cross_many_tiles() {
    let cells = vec!["0"; 40 * 40].join(",");
    let board =
        json(&format!(r#"{{ "rows": 40, "cols": 40, "cells": [{cells}], "start": [0, 0] }}"#));
    let found = distances(&board, &json(r#"{ "piece": "rook", "range": 9 }"#)).unwrap();
    let moves = |cells: u32| cells.div_ceil(9) as i32;
    assert!(
        found
            .to_vec()
            .into_iter()
            .eq((0..40 * 40).map(|index| moves(index / 40) + moves(index % 40)))
    );
}

#[wasm_bindgen_test]
fn bad_input_names_its_cause() {
    let cases = [
        (BOARD, r#""rook""#, "options must be an object"),
        (BOARD, r#"{ "piece": "pawn" }"#, "unknown piece \"pawn\""),
        (BOARD, r#"{ "piece": 1 }"#, "piece must be a string"),
        (BOARD, r#"{ "range": 0 }"#, "range must be an integer from 1"),
        ("null", "null", "a board must be an object"),
        (r#"{ "rows": 2, "cols": 2, "cells": [0] }"#, "null", "has 4 cells, not 1"),
    ];
    for (board, movement, cause) in cases {
        let (board, movement) = (json(board), json(movement));
        for error in [bfs(&board, &movement).err(), distances(&board, &movement).err()] {
            let message = error.expect(cause).to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
