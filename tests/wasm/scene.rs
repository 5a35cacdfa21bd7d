//! The way across to JavaScript. `tests/scene` checks what frames hold.

use crate::support::{assert_refused, document, json, part, text};
use js_sys::Uint8Array;
use queens_palace::scene::{Paint, Place};
use queens_palace::wasm::figure::Scene;
use tsify::Ts;
use wasm_bindgen_test::wasm_bindgen_test;

/// Two rooms and a door. The route takes one move.
const PALACE: &str = "S.+F/..X.";
const WHOLE: &str = r#"{ "top": 0, "left": 0, "rows": 2, "cols": 4, "stride": 1,
                         "detail": "marks", "badged": 1, "moving": false }"#;

fn solved(text: &str) -> Scene {
    let mut scene = Scene::new(&document(text)).unwrap();
    assert!(scene.advance(f64::INFINITY, true));
    scene
}

fn place(step: u32) -> Ts<Place> {
    json(&format!(r#"{{ "step": {step}, "pane": 0, "stop": null }}"#))
}

#[wasm_bindgen_test]
fn the_summary_follows_an_update_and_a_further_search() {
    let mut scene = solved(PALACE);
    assert_eq!(text(&scene.summary(), "result"), r#"{"moves":1,"count":2,"bound":2,"done":true}"#);
    scene.update(&document("view: route\nS.XF/..X.")).unwrap();
    scene.advance(f64::INFINITY, true);
    assert_eq!(text(&scene.summary(), "result.moves"), "null");
    scene.search(true);
    assert_eq!(text(&scene.summary(), "result.done"), "false");
}

#[wasm_bindgen_test]
fn a_frame_is_plain_data() {
    let frame = solved(PALACE).frame(&place(1), Some(json(WHOLE))).unwrap();
    assert_eq!(
        text(&frame, "narration"),
        r#"[{"id":"step.level-with-finish","args":{"level":1,"cells":5}}]"#
    );
    assert_eq!(text(&frame, "scenery.cells.numbers"), "[0,1,1,0,1,1,0,0]");
    let paints = Uint8Array::from(part(&frame, "scenery.cells.paints")).to_vec();
    assert_eq!([paints[1], paints[6]], [Paint::Frontier as u8, Paint::Wall as u8]);
}

#[wasm_bindgen_test]
fn moments_cells_and_attempts_can_be_asked_about() {
    let scene = solved(PALACE);
    assert_eq!(text(&scene.locate("move 1").unwrap(), ""), r#"{"is":"at","step":4,"stop":null}"#);
    assert_eq!(part(&scene.moment_at(4.0), ""), "move 1");
    assert_eq!(
        text(&scene.inspect(&place(0), &json("[1, 3]")).unwrap(), "label.args"),
        r#"{"moves":2}"#
    );
    let mut puzzle = solved(&format!("practice: route\n{PALACE}"));
    assert_eq!(
        text(&puzzle.respond(Some(json("[0, 3]"))).unwrap(), ""),
        r#"{"is":"taken","attempt":[[0,3]]}"#
    );
    assert_eq!(text(&puzzle.respond(None).unwrap(), "cell"), "[0,3]");
}

#[wasm_bindgen_test]
fn bad_input_names_its_cause() {
    assert_refused(Scene::new(&json("null")), "declared type");
    let mut scene = solved(PALACE);
    assert_refused(
        scene.frame(&place(0), Some(json(&WHOLE.replace('4', "5")))),
        "outside the board",
    );
    assert_refused(scene.frame(&json("{}"), None), "declared type");
    assert_refused(scene.inspect(&place(0), &json("[2, 0]")), "outside the board");
    assert_refused(scene.respond(Some(json("[1]"))), "declared type");
    assert_refused(scene.locate("soon"), "a moment must be");
}
