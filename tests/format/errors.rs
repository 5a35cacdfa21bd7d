//! Whatever is wrong or ambiguous is refused, with its line, column and cause.

use crate::{check_all, read};
use queens_palace::{ErrorKind, parse_board, parse_boards};

#[track_caller]
fn assert_refused(cases: &[(&str, (usize, usize), &str)]) {
    check_all(cases, |&(text, place, cause)| match parse_boards(text) {
        Err(error) if error.place() == Some(place) && error.to_string().contains(cause) => None,
        _ => Some(format!("{text:?} gave {:?}, not {cause:?} at {place:?}", read(text))),
    });
}

#[test]
fn bad_rows() {
    assert_refused(&[
        ("S..\n..\n..F", (2, 3), "this row has 2 cells, but the first row has 3"),
        ("S..\r\n  ....\r\n..F", (2, 6), "this row has 4 cells"),
        ("S../../..F", (1, 7), "this row has 2 cells"),
        ("S..//..F", (1, 5), "an empty row"),
        ("S,,\n,,,F", (2, 4), "this row has 4 cells"),
        ("S..\r..s", (2, 3), "a second start"),
        ("…F\n..F.", (2, 3), "a second finish"),
        ("…?F", (1, 2), "unknown character \"?\""),
        ("S.Х.F", (1, 3), "(U+0425)"),
        ("S.\x1b.F", (1, 3), "\"\u{fffd}\" (U+001B)"),
        ("S.\x1a\n..F", (1, 3), "U+001A"),
        ("S. .\n..F", (1, 1), "\"S.\" is not one cell"),
        ("S,X;F", (1, 3), "is not one cell"),
        ("S.1\n..F", (1, 3), "a digit among . and X"),
        ("0 1 0\n0 2 0", (2, 3), "unknown character \"2\""),
        ("0,1\n1,0\n,\n", (3, 1), "this row is empty"),
        ("Palace,,\n,,\nS,,F", (2, 1), "this row is empty"),
        ("Palace\t\t\n\t\t\nS\t\tF", (2, 1), "this row is empty"),
        ("0,0.5\n1,0", (1, 3), "\"0.5\" is not one cell"),
        ("#####\n#S F#\n#####", (2, 1), "is not one cell"),
    ]);
}

#[test]
fn a_damaged_row_is_no_title() {
    assert_refused(&[
        ("S???\n....\n...F", (1, 2), "as wide as a row"),
        ("S? ?!\n.....\n....F", (1, 2), "as wide as a row"),
        ("NaN,0,1\n1,0,0", (1, 1), "as wide as a row"),
        ("nan 0 1\n1 0 0", (1, 1), "as wide as a row"),
        ("ooo\n\nS..\n\n..F", (1, 1), "as wide as a row"),
        ("Maze\nS...\n...F", (1, 1), "end a title with a colon"),
        ("a,b,,\nS,,,F", (1, 1), "as wide as a row"),
        ("Board: S..\n...\n..F", (1, 1), "as wide as a row"),
        ("S..\n???\n..F", (2, 1), "unknown character \"?\""),
        ("S..\nsome words\n..F", (2, 2), "unknown character \"o\""),
        ("Title\nS..\n???\n..F", (3, 1), "unknown character \"?\""),
        ("S..\n..F\n---", (3, 1), "unknown character \"-\""),
        ("0 0\n1 2\n0 1", (2, 3), "unknown character \"2\""),
        ("1\n2 3\n???\n..F", (3, 1), "unknown character \"?\""),
        ("maze = S..#\n....\n...F", (1, 1), "as wide as a row"),
        ("S..# // the top row\n...F", (1, 9), "as wide as a row"),
        ("S.F\n\nthe end", (3, 1), "text below the last board"),
    ]);
}

#[test]
fn texts_without_a_board() {
    assert_refused(&[
        ("", (1, 1), "no board"),
        (" \n\n", (1, 1), "no board"),
        ("0\n", (2, 1), "no board"),
        ("view: route\n", (2, 1), "no board"),
        ("```\n```", (2, 4), "no board"),
        ("Hello", (1, 1), "no board"),
        ("PK\x03\x04zip", (1, 3), "not plain text"),
    ]);
}

#[test]
fn headers_that_disagree() {
    assert_refused(&[
        ("1\n3 2\nS..\n..F", (2, 1), "3 rows of 2 cells, but the board has 2 rows of 3; the two"),
        ("2 3\nS.\n..\n.F", (1, 1), "look swapped"),
        ("3 3\nS..\n..F", (1, 1), "announces 3 rows of 3 cells, but the board has 2 rows of 3"),
        ("2\n1 3\nS..\n..F\n1 2\nSF", (2, 1), "the board has 2 rows"),
        ("2 4\nS..\n...F", (2, 4), "this row has 3 cells, but the header announces 4"),
        ("1\n2 2\n", (2, 1), "no board follows this header"),
        ("3\n1 2\nSF\n1 2\nSF\n", (6, 1), "announces 3 boards, but ends after 2"),
        ("1\n", (2, 1), "announces 1 board, but ends after 0"),
        ("1\n1 2\nSF\n1 2\nSF", (4, 1), "another starts here"),
        ("2\nS.\n.F", (2, 1), "not a \"rows cols\" line"),
        ("1\n\nCase 1:\nSF", (4, 1), "not a \"rows cols\" line"),
        ("1\n0 3\n", (2, 1), "rows must be from 1"),
        ("1\n1 0\n", (2, 3), "columns must be from 1"),
        ("-1 3\nS.F", (1, 1), "\"-1\""),
        ("1 3 2\nS.F", (1, 3), "unknown character \"3\""),
        ("piece: rook\n2\n1 2\nSF\n1 2\nSF", (3, 1), "options belong to a single one"),
    ]);
}

#[test]
fn bad_maps() {
    assert_refused(&[
        ("type octile\nheight 2\nmap\n..", (3, 1), "needs its \"width\" line"),
        ("type octile\nheight 1\nwidth 2\n..", (4, 1), "needs its \"map\" line"),
        ("type octile\nheight two\nwidth 2\nmap", (2, 8), "rows must be from 1"),
        ("type octile\nheight 1\nwidth 2\nmap\n.X", (5, 2), "a Moving AI map uses"),
        ("type octile\nheight 1\nwidth 2\nmap\n.\n@", (2, 8), "look swapped"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n@@", (2, 8), "has 2 rows"),
    ]);
}

#[test]
fn bad_arrays() {
    assert_refused(&[
        ("[\"S..\",\n \"..F\"", (1, 1), "bracket is never closed"),
        ("[\"S..\", \"..F]", (1, 9), "quote is never closed"),
        ("[\"S..\", \".F\"]", (1, 12), "this row has 2 cells"),
        ("[\"S..\", \"\"]", (1, 10), "an empty row"),
        ("[[0, 1], [0]]", (1, 12), "this row has 1 cell,"),
        ("[[0, 1], 0]", (1, 11), "this row has 1 cell,"),
        ("[[null, 1]]", (1, 3), "\"null\" is not one cell"),
        ("[[0, [1]]]", (1, 6), "an array holds rows"),
        ("[0, 1, \"00\"]", (1, 9), "not one cell"),
        ("[[\"S.\"], [\".F\"]]", (1, 4), "not one cell"),
        ("[\"SF\"]]", (1, 7), "an array holds rows"),
        ("[\n]", (1, 1), "not 0×0"),
        ("[[0, 1], [1, 0]]\nstart = [0,0]", (2, 1), "coordinates, not a board"),
        ("end = (1, 1)\ngrid = [[0, 1], [1, 0]]", (1, 1), "coordinates, not a board"),
    ]);
}

#[test]
fn bad_options() {
    assert_refused(&[
        ("colour: red\nS.F", (1, 1), "unknown option \"colour\""),
        ("Veiw: route\nS.F", (1, 1), "did you mean \"view\"?"),
        ("view: route\n  layer: path\nS.F", (2, 3), "did you mean \"layers\"?"),
        (
            "view:  rout\nS.F",
            (1, 8),
            "view must be one of both, route, guards, board, not \"rout\"",
        ),
        ("range: 0\nS.F", (1, 8), "an integer from 1"),
        ("view = route\nS.F", (1, 6), "needs a colon"),
        ("editable\nS.F", (1, 9), "needs a colon"),
        ("seed: 1\nseed: 2\nS.F", (2, 1), "given twice"),
        ("playground: java\tscript:alert(1)\nS.F", (1, 13), "http, https or relative"),
        ("S.F\nview: route", (2, 1), "options go above the board"),
    ]);
}

#[test]
fn a_refusal_says_if_the_importer_can_read_the_text() {
    assert!(read("2 3\nA.#\n..B").ends_with("; import_boards can read this text"));
    for damaged in ["S..\n..\n..F", "S.S", "Hello", "veiw: route\nS.F"] {
        assert!(!read(damaged).contains("import"), "{damaged}");
    }
}

#[test]
fn one_board_means_one() {
    let error = parse_board("2\n1 2\nSF\n1 2\nSF").unwrap_err();
    assert_eq!(error.to_string(), "line 4, column 1: a second board, where exactly one is needed");
}

#[test]
fn an_error_has_a_kind_a_reason_and_a_place() {
    for (text, kind, place) in [
        ("S.\n.?", ErrorKind::Text, Some((2, 2))),
        ("\npiece: pawn\nS.F", ErrorKind::Option, Some((2, 8))),
        ("start: 0,1\nSXF", ErrorKind::Board, Some((1, 8))),
        ("size: 5000x2", ErrorKind::Limit, Some((1, 7))),
        ("#v1.eJw", ErrorKind::Link, None),
    ] {
        let error = parse_board(text).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, place), "{text}");
        assert!(error.to_string().ends_with(error.reason()) && !error.reason().starts_with("line"));
    }
}
