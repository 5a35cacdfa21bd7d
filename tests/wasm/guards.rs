use crate::support::{field, json};
use js_sys::Uint32Array;
use queens_palace::wasm::guards::{GuardSearch, count_superqueens, superqueens};
use queens_palace::{Guarding, parse_board, place_guards};
use std::time::Duration;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

/// Two rooms: a row with two pins that see each other, and an L.
const BOARD: &str = r#"{ "rows": 4, "cols": 3, "cells": [0, 0, 0, 1, 2, 1, 0, 1, 1, 0, 0, 0],
                         "pins": [[0, 0], [0, 2]] }"#;

#[wasm_bindgen_test]
fn a_search_ends_with_totals_and_flat_rooms() {
    for (guarding, counts) in [("null", [1, 1]), (r#"{ "guard": "rook", "work": 0 }"#, [1, 2])] {
        let mut search = GuardSearch::new(&json(BOARD), &json(guarding)).unwrap();
        assert!(search.advance(f64::INFINITY));
        let (status, result) = (search.status(), search.result());
        let list = |key| Uint32Array::from(field(&result, key)).to_vec();
        assert_eq!(field(&status, "count"), counts[0] + counts[1]);
        assert_eq!(field(&status, "proved"), true);
        assert_eq!(field(&status, "progress"), 1);
        assert_eq!((list("counts"), list("bounds")), (counts.to_vec(), counts.to_vec()));
        assert_eq!(list("guards").len() as u32, 2 * (counts[0] + counts[1]));
        assert_eq!(list("conflicts"), [0, 0, 0, 2]);
    }
}

#[wasm_bindgen_test]
fn a_time_limit_reads_the_browsers_clock() {
    let board = parse_board(include_str!("../../benches/rooms/rubble10-32.txt")).unwrap();
    let mut guarding = Guarding::default();
    guarding.time_limit = Some(Duration::from_millis(20));
    let placement = place_guards(&board, &guarding).unwrap();
    assert!(0 < placement.count && placement.count < placement.bound);
}

#[wasm_bindgen_test]
fn squares_are_placed_and_counted() {
    let place = |n: u32, options| superqueens(&n.into(), &json(options)).unwrap();
    assert_eq!(place(9, "null"), None);
    assert_eq!(place(30, r#"{ "seed": 5 }"#), queens_palace::superqueens(30, 5).unwrap());
    assert_eq!(count_superqueens(&12.into()), Ok(156.0));
}

#[wasm_bindgen_test]
fn bad_input_names_its_cause() {
    let cases = [
        (r#""rook""#, "options must be an object"),
        (r#"{ "guard": "pawn" }"#, "not \"pawn\""),
        (r#"{ "seed": -1 }"#, "seed must be an integer"),
        (r#"{ "work": 1.5 }"#, "work must be an integer"),
        (r#"{ "timeLimitMs": "1" }"#, "timeLimitMs must be a number"),
        (r#"{ "work": 1, "timeLimitMs": 1 }"#, "not both"),
    ];
    for (guarding, cause) in cases {
        let error = GuardSearch::new(&json(BOARD), &json(guarding)).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(GuardSearch::new(&json("7"), &JsValue::NULL).is_err());
    assert!(superqueens(&1_000_001.into(), &JsValue::NULL).is_err());
    assert!(count_superqueens(&17.into()).is_err());
}
