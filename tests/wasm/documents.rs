use crate::support::{assert_refused, board, document, json, part, string, text};
use queens_palace::wasm::{figure::*, playground::*};
use tsify::Ts;
use wasm_bindgen_test::wasm_bindgen_test;

const LINK: &str = "#v1.eJwryExNTrVSKMrPz-YK1tPjitBz4wIARa0FtQ";
const EVERY_OPTION: &str = "\
view: route\nalgorithm: flags\nmethod: anneal\npiece: rook\nrange: 3\nguard: queen\nseed: 4294967295
work: 9007199254740991\nroom: 1,1\npractice: guards\neditable: true\nautoplay: true\ngrain: ray
step: first wrong\nfrom: 2\nto: stop 1\npanels: why queue\nlayers:\ntheme: dark\ncaption: a/b
playground: ../play\nid: bug\ncompare: shuffle restart\nanswers: hidden\nattempt: 0,1 1,1\nlang: es
used: hints other-rules\nstudent: Ada L.\nspeed: 0.07\nloop: true\ntools: wall erase\nlisting: cpp\ncode: | a\ncode: new |   b
arrow: 0,0 1,2 red \"so\"\nstop: end | So.\n  mark: 0,0-1,1\nSX+\nG.F\n";

fn written(owner: &(impl Clone + Into<wasm_bindgen::JsValue>)) -> String {
    figure_text(&Ts::new_unchecked(part(owner, "document"))).unwrap()
}

#[wasm_bindgen_test]
fn a_document_crosses_as_typed_values_and_comes_back_whole() {
    let reading = read_text_as_document(&string(EVERY_OPTION), None, None).unwrap();
    let typed = ["range", "room", "panels", "step", "from", "speed", "loop"];
    let typed = typed.map(|key| text(&reading, &format!("document.options.{key}")));
    assert_eq!(
        typed,
        ["3", "[1,1]", r#"["why","queue"]"#, r#""first wrong""#, "2", "0.07", "true"]
    );
    assert_eq!(written(&reading), EVERY_OPTION);
}

#[wasm_bindgen_test]
fn a_reading_has_its_title_and_typos() {
    let reading = read_text_as_document(&string("pieec rook\nHall\nS.F"), None, None).unwrap();
    assert_eq!([part(&reading, "title"), part(&reading, "typos.0.args.key")], ["Hall", "piece"]);
    assert_eq!(meant_key("peice", "rook").as_deref(), Some("piece"));
    assert_eq!(meant_key("class", "wide"), None);
}

#[wasm_bindgen_test]
fn attributes_shape_a_board_and_override_its_text() {
    let shaping = json(r#"[["size", "1x3"], ["start", "0,0"], ["piece", "king"]]"#);
    let before = document("piece: rook\nattempt: 0,1\nS.F");
    let reading = read_text_as_document(&string(""), Some(shaping), Some(before)).unwrap();
    assert_eq!(written(&reading), "piece: rook\nS..\n");

    let attributes = json(r#"[["range", "0"], ["piece", "King"], ["mark", "0,1\n0,2"]]"#);
    let overridden =
        with_attributes(&document("piece: rook\nmark: 0,0\nS.F"), &attributes).unwrap();
    assert_eq!(written(&overridden), "piece: king\nmark: 0,1\nmark: 0,2\nS.F\n");
    assert!(text(&overridden, "problem").contains("range must be"));
}

#[wasm_bindgen_test]
fn values_of_the_wrong_type_are_refused() {
    for options in [r#"{ "view": "sideways" }"#, r#"{ "seed": "7" }"#, r#"{ "pannels": [] }"#] {
        assert_refused(portable_options(&json(options)), "declared type");
    }
    assert_refused(board_text(&json(r#"{ "rows": 1, "cols": 2, "cells": [0] }"#)), "declared type");
    assert_refused(figure_text(&json("{}")), "declared type");
}

#[wasm_bindgen_test]
fn an_option_that_is_null_is_not_written() {
    let text = r#"{ "board": { "rows": 1, "cols": 2, "cells": [0, 1], "pins": [] },
        "options": { "range": null, "piece": "rook" }, "annotations": [], "stops": [] }"#;
    assert_eq!(figure_text(&json(text)).unwrap(), "piece: rook\n.X\n");
}

#[wasm_bindgen_test]
fn links_are_written_and_read() {
    let decode = |link: &str| decode_link(&string(link));
    for link in [LINK, &LINK[1..], &format!("https://example.org/?a{LINK}")] {
        assert_eq!(decode(link).unwrap(), "piece: rook\nS..\nX.F\n");
    }
    assert_eq!(decode(&encode_link(EVERY_OPTION)).unwrap(), EVERY_OPTION);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(EVERY_OPTION.as_bytes(), 1);
    assert_eq!(decode(&link_of(packed)).unwrap(), EVERY_OPTION);
    assert_refused(decode(&LINK[..20]), "cut off");
    assert_refused(decode(&LINK.replace("eJw", "eKw")), "damaged");
    assert_refused(decode("#v2.abc"), "newer version");
    assert_refused(decode("#contents"), "not a link to a figure");
}

#[wasm_bindgen_test]
fn an_option_counts_where_its_scope_says() {
    assert_eq!(
        likeness_of(LINK),
        likeness_of("guard: superqueen\ntheme: dark\npiece: rook\nS../X.F")
    );
    assert_ne!(likeness_of("S.F"), likeness_of("caption: Mine\nS.F"));
    assert_ne!(likeness_of("S.F"), likeness_of("attempt: 0,1\nS.F"));
    assert_eq!(likeness_of("damaged?"), "damaged?");
    let options = json(
        r#"{ "step": 3, "piece": "rook", "range": null, "caption": "A", "algorithm": "flags" }"#,
    );
    assert_eq!(text(&portable_options(&options).unwrap(), ""), r#"{"piece":"rook"}"#);
}

#[wasm_bindgen_test]
fn a_puzzle_keeps_nothing_that_answers_it() {
    let solved = document(
        "piece: rook\nattempt: 0,2\nstep: end\ncaption: One.\narrow: 0,0 0,2\nstop: end | One move.\nS.F",
    );
    let puzzle = figure_text(&puzzle_of(&solved, &json(r#""route""#)).unwrap()).unwrap();
    assert_eq!(puzzle, "piece: rook\npractice: route\nview: route\nanswers: hidden\nS.F\n");
}

#[wasm_bindgen_test]
fn a_hidden_answer_makes_a_puzzle_unless_a_search_is_shown() {
    let practice = |figure| text(&practice_of(&document(figure)).unwrap(), "");
    assert_eq!(practice("answers: hidden\nS.F"), r#""route""#);
    assert_eq!(practice("answers: hidden\n..."), r#""guards""#);
    assert_eq!(practice("answers: hidden\nalgorithm: naive\nS.F"), r#""off""#);
}

#[wasm_bindgen_test]
fn options_follow_the_stops_that_they_name() {
    let walk = document("step: stop 3\nto: stop 2\nstop: start\nstop: level 1\nstop: end\nS.F");
    let arranged = figure_text(&arrange_stops(&walk, &[2, 0]).unwrap()).unwrap();
    assert_eq!(arranged, "step: stop 1\nto: level 1\nstop: end\nstop: start\nS.F\n");
}

#[wasm_bindgen_test]
fn a_board_is_drawn_on_and_resized() {
    let drawn = stroke(&board("S.+F/..X."), &json(r#""wall""#), &[1, -5, 1, 1], true).unwrap();
    assert_eq!(board_text(&Ts::new_unchecked(part(&drawn, "board"))).unwrap(), "S.+F\nXXX.");
    assert_refused(stroke(&board("S.F"), &json(r#""spray""#), &[], true), "declared type");
    assert_eq!(board_text(&resize(&board("SXF/G.G"), 3, 2).unwrap()).unwrap(), "SX\nG.\n..");
    assert_refused(resize(&board("S.F"), 0, 2), "1 to 4096 rows");
}
