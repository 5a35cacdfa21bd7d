use crate::support::{assert_refused, field, json, text};
use js_sys::{Array, Uint32Array};
use queens_palace::wasm::format::read_figure;
use queens_palace::wasm::scene::Scene;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

/// Two rooms and a door. The route takes one move.
const PALACE: &str = "S.+F/..X.";
const WHOLE: &str = r#"{ "top": 0, "left": 0, "rows": 2, "cols": 4, "stride": 1 }"#;

fn board(rows: &str) -> JsValue {
    field(&read_figure(&rows.into()).unwrap(), "board")
}

fn solved(rows: &str, options: &str) -> Scene {
    let mut scene = Scene::new(&board(rows), &json(options)).unwrap();
    assert!(scene.advance(f64::INFINITY));
    scene
}

fn flat(cells: JsValue) -> Vec<u32> {
    Uint32Array::from(cells).to_vec()
}

fn fields<const N: usize>(object: &JsValue, keys: [&str; N]) -> String {
    keys.map(|key| text(&field(object, key))).join(" ")
}

#[wasm_bindgen_test]
fn the_summary_follows_an_update() {
    let keys = ["moves", "count", "bound", "done", "searchSteps", "walkSteps", "guardSteps"];
    let mut scene = solved(PALACE, "{}");
    assert_eq!(fields(&scene.summary(), keys), "1 2 2 true 3 1 2");
    scene.update(&board("S.XF/..X."), &json(r#"{ "view": "route" }"#)).unwrap();
    scene.advance(f64::INFINITY);
    assert_eq!(fields(&scene.summary(), keys), "null 2 2 true 2 0 0");
}

#[wasm_bindgen_test]
fn a_frame_is_painted_from_the_palette() {
    let palette: Vec<u32> = (0..78).collect();
    let mut scene = solved(PALACE, "{}");
    assert_eq!(fields(&scene.seek(1.0), ["reached", "frontier"]), "6 5");
    let image = scene.paint(&json(WHOLE), &json(r#"{ "distances": true }"#), &palette).unwrap();
    let places: Vec<u8> = image.data().iter().step_by(4).copied().collect();
    let (floor, wall, frontier, nearest) = (0, 1, 3, 14);
    assert_eq!(places, [nearest, frontier, frontier, frontier, frontier, frontier, wall, floor]);
    let moves: Vec<i32> = scene.details(&json(WHOLE)).unwrap().into_iter().step_by(2).collect();
    assert_eq!(moves, [0, 1, 1, 1, 1, 1, -1, -1]);
}

#[wasm_bindgen_test]
fn guards_and_badges_come_room_by_room() {
    let mut scene = solved(PALACE, r#"{ "view": "guards" }"#);
    for rooms in 0..=2 {
        scene.seek(rooms.into());
        assert_eq!(flat(scene.guards(&json(WHOLE)).unwrap()).len(), 2 * rooms as usize);
        assert_eq!(Array::from(&scene.badges(&json(WHOLE), 1).unwrap()).length(), rooms);
    }
    assert_eq!(flat(scene.placement()), flat(scene.guards(&json(WHOLE)).unwrap()));
}

#[wasm_bindgen_test]
fn cells_can_be_asked_about() {
    let mut scene = solved("S.G/G../..F", "{}");
    assert_eq!(flat(scene.path()), [0, 0, 2, 2]);
    assert_eq!(flat(scene.path_to(&json("[0, 2]")).unwrap()), [0, 0, 0, 2]);
    assert_eq!(flat(scene.landings(&json("[1, 1]")).unwrap()).len(), 16);
    assert_eq!(fields(&scene.room(&json("[1, 1]")).unwrap(), ["rows", "count"]), "3 1");
    assert_eq!(fields(&scene.sight(&json("[0, 0]")).unwrap(), ["leaps"]).matches(']').count(), 3);
    assert_eq!(flat(scene.conflicts()), [0, 2, 1, 0]);
    assert_eq!(flat(scene.attempt(&json("[[0, 0], [2, 2]]")).unwrap()), [0, 0, 2, 2]);
}

#[wasm_bindgen_test]
fn lessons_report_their_steps() {
    let mut route = solved(PALACE, r#"{ "algorithm": "flags", "grain": "cell" }"#);
    let search = field(&route.seek(2.0), "search");
    assert_eq!(fields(&search, ["current", "touched", "queued"]), "[0,0] 1 1");

    let room = ["..........."; 4].join("/");
    let mut guards = solved(&room, r#"{ "view": "guards", "method": "backtrack" }"#);
    assert_eq!(fields(&field(&guards.seek(2.0), "placing"), ["cell", "placed"]), "[1,3] 2");
    assert_eq!(fields(&field(&guards.rectangles(), "chosen"), ["reason"]), r#""cut""#);
    assert_eq!(Array::from(&guards.plot()).length(), 5);
}

#[wasm_bindgen_test]
fn a_search_can_be_stopped_and_resumed() {
    let rubble: Vec<String> = (0..40)
        .map(|row| (0..40).map(|col| if (row * col + row) % 11 == 3 { 'X' } else { '.' }).collect())
        .collect();
    let mut scene = Scene::new(&board(&rubble.join("/")), &json("{}")).unwrap();
    scene.search(false);
    assert!(scene.advance(f64::INFINITY));
    assert_eq!(fields(&scene.summary(), ["done"]), "true");
    scene.search(true);
    assert_eq!(fields(&scene.summary(), ["done"]), "false");
}

#[wasm_bindgen_test]
fn bad_input_names_its_cause() {
    assert_refused(Scene::new(&JsValue::NULL, &json("{}")), "a board must be an object");
    let mut scene = solved(PALACE, "{}");
    assert_refused(scene.update(&board(PALACE), &json(r#"{ "piece": "pawn" }"#)), "unknown piece");
    assert_refused(scene.attempt(&json("[1]")), "[row, col]");
    assert_refused(scene.paint(&json(WHOLE), &json("{}"), &[0]), "palette is too short");
    let beyond = json(&WHOLE.replace('4', "5"));
    assert_refused(scene.details(&beyond), "cols must be an integer from 1 to 4");
    assert_refused(scene.guards(&beyond), "cols must be");
    assert_refused(scene.badges(&beyond, 1), "cols must be");
    for ask in [Scene::path_to, Scene::room, Scene::sight, Scene::landings] {
        assert_refused(ask(&scene, &json("[2, 0]")), "outside the board");
    }
}
