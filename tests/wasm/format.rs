use crate::support::{assert_refused, field, json};
use js_sys::{JSON, Uint8Array};
use queens_palace::wasm::format::{
    check_option, decode_link, format_board, format_figure, format_spoj, read_figure, read_figures,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const BOARD: &str = r#"{ "rows": 2, "cols": 3, "cells": [0, 1, 2, 0, 0, 0],
                         "start": [0, 0], "finish": [1, 2], "pins": [[1, 0]] }"#;
const LINK: &str = "#v1.eJwryExNTrVSKMrPz-YK1tPjitBz4wIARa0FtQ";

#[wasm_bindgen_test]
fn a_figure_is_written_and_read_back() {
    let options = json(r#"{ "View": "Route", "layers": "none", "caption": "a/b", "seed": null }"#);
    let text = format_figure(&json(BOARD), &options).unwrap();
    assert_eq!(text, "view: route\nlayers:\ncaption: a/b\nSX+\nG.F\n");

    let figure = read_figure(&text.into()).unwrap();
    assert_eq!(format_board(&field(&figure, "board")).unwrap(), "SX+\nG.F");
    let options = JSON::stringify(&field(&figure, "options")).unwrap();
    assert_eq!(options, r#"{"view":"route","layers":"","caption":"a/b"}"#);
}

#[wasm_bindgen_test]
fn long_rows_take_the_simd_path() {
    let row = "..X+#x.".repeat(9);
    let figure = read_figure(&format!("{row}\r\n{row}").into()).unwrap();
    let cells = Uint8Array::from(field(&field(&figure, "board"), "cells"));
    assert_eq!(cells.to_vec(), [0, 0, 1, 2, 1, 1, 0].repeat(18));
    let damaged = format!("{row}\n{}?{}", &row[..20], &row[21..]);
    assert_refused(read_figure(&damaged.into()), "line 2, column 21");
}

#[wasm_bindgen_test]
fn bytes_may_be_utf16_and_boards_have_titles() {
    let text = "\u{feff}Château\r\nS.F\r\n\r\nInput:\r\nSXF";
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let figures = read_figures(&Uint8Array::from(&bytes[..])).unwrap();
    let titles: Vec<_> = figures.iter().map(|figure| field(&figure, "title")).collect();
    assert_eq!(titles, ["Château".into(), JsValue::NULL]);
}

#[wasm_bindgen_test]
fn bad_texts_are_refused() {
    assert_refused(read_figure(&"S.\n.S".into()), "line 2, column 2: a second start");
    assert_refused(read_figure(&"S/F\n\nSF".into()), "a second board");
    assert_refused(read_figures(&"1\n1000000000 1".into()), "too many rows");
    assert_refused(read_figures(&Uint8Array::new_with_length((64 << 20) + 1)), "64 MiB");
    for input in ["null", "7", "{}", "[83]"] {
        assert_refused(read_figure(&json(input)), "must be a string");
        assert_refused(read_figures(&json(input)), "must be a string");
    }
}

#[wasm_bindgen_test]
fn options_are_checked() {
    let check = |key: &str, value: &str| check_option(&key.into(), &value.into());
    assert_eq!(check("panels", "Why, queue").unwrap(), "why queue");
    assert_eq!(check("step", "9007199254740991").unwrap(), "9007199254740991");
    assert_refused(check("pannels", ""), "did you mean \"panels\"");
    assert_refused(check("playground", "java\nscript:x"), "http, https or relative");
    assert_refused(check_option(&"seed".into(), &7.into()), "seed must be a string");
}

#[wasm_bindgen_test]
fn the_judge_gets_its_own_format() {
    assert_eq!(format_spoj(&json(&format!("[{BOARD}]"))).unwrap(), "1\n2 3\nSX.\n..F\n");
}

#[wasm_bindgen_test]
fn the_writers_refuse_bad_data() {
    assert_refused(format_board(&json(r#"{ "rows": 1, "cols": 2, "cells": [0] }"#)), "2 cells");
    assert_refused(format_figure(&json(BOARD), &json(r#"{ "view": "x" }"#)), "view must be");
    assert_refused(format_figure(&json(BOARD), &"view".into()), "must be an object");
    assert_refused(format_spoj(&json("[]")), "one or more boards");
    assert_refused(format_spoj(&json("[null]")), "must be an object");
}

#[wasm_bindgen_test]
fn links_are_decoded() {
    let decode = |link: &str| decode_link(&link.into());
    for link in [LINK, &LINK[1..], &format!("https://example.org/?a{LINK}")] {
        assert_eq!(decode(link).unwrap(), "piece: rook\nS..\nX.F\n");
    }
    assert_refused(decode(&LINK[..20]), "cut off");
    assert_refused(decode(&LINK.replace("eJw", "eKw")), "damaged");
    assert_refused(decode("#v2.abc"), "newer version");
    assert_refused(decode("#contents"), "not a link to a figure");
    assert_refused(decode_link(&JsValue::NULL), "must be a string");
}
