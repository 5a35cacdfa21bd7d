//! What the public interface does not reach: options, titles, the writers and the stream.

use super::options::{Key, Options};
use super::write::{format_figure, format_spoj};
use super::{parse_board, parse_boards, read_figure, read_figures};
use crate::{Guard, Piece};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn normalise(key: &str, value: &str) -> Option<String> {
    Key::named(key).unwrap().normalise(value).ok()
}

#[test]
fn values_are_normalised() {
    for (key, value, normal) in [
        ("VIEW", " Route ", "route"),
        ("algorithm", "\"stop-at-visited\"", "stop-at-visited"),
        ("seed", "007", "7"),
        ("work", "9007199254740991", "9007199254740991"),
        ("room", "[2, 5]", "2,5"),
        ("editable", "", "true"),
        ("editable", "editable", "true"),
        ("autoplay", "Yes", "true"),
        ("autoplay", "off", "false"),
        ("panels", "Why,queue  why\ncode", "why queue code"),
        ("layers", "none", ""),
        ("layers", "", ""),
        ("caption", " \"a/b\": #1 <b>\n   next ", "\"a/b\": #1 <b> next"),
        ("playground", "HTTPS://example.org/A?b#c", "HTTPS://example.org/A?b#c"),
        ("playground", "../play/a:b", "../play/a:b"),
        ("playground", "//example.org", "//example.org"),
    ] {
        assert_eq!(normalise(key, value).as_deref(), Some(normal), "{key}: {value}");
    }
}

#[test]
fn bad_values_are_refused() {
    for (key, values) in [
        ("view", &["", "both route", "both,", "rout"][..]),
        ("range", &["0", "-1", "1.5", "1e3", "", "4294967296"]),
        ("step", &["9007199254740992", "18446744073709551617", "NaN"]),
        ("room", &["1", "1,2,3", "-1,2", "4096,0", "a,b"]),
        ("editable", &["autoplay", "maybe"]),
        ("panels", &["none queue", "path"]),
        ("playground", &["javascript:x", " JavaScript:x", "java\tscr\nipt:x", "\x01javascript:x"]),
        ("playground", &["data:text/html,x", "\u{a0}javascript:x", "'javascript:x'", "https://"]),
    ] {
        for value in values {
            assert_eq!(normalise(key, value), None, "{key}: {value:?}");
        }
    }
}

#[test]
fn the_table_knows_every_piece_and_guard() {
    assert!(Piece::NAMES.iter().all(|name| normalise("piece", name).is_some()));
    assert!(Guard::NAMES.iter().all(|name| normalise("guard", name).is_some()));
}

#[test]
fn a_title_names_the_board_below_it() {
    let figures = read_figures(b"## The hall:\n----\nS.F\n\nInput:\nSXF\n\nCellar\nSF").unwrap();
    let titles: Vec<_> = figures.iter().map(|figure| figure.title.as_deref()).collect();
    assert_eq!(titles, [Some("The hall"), None, Some("Cellar")]);
}

#[test]
fn the_judge_gets_no_doors_or_pins() {
    let boards = parse_boards("S+G/X.F\n\n.").unwrap();
    assert_eq!(format_spoj(&boards), "2\n2 3\nS..\nX.F\n1 1\n.\n");
}

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 3000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn figure_text_reads_back(
        board in prop::sample::select(&[".", "S", "XXX", "S/+/F", "G.X/+SF"]),
        key in prop::sample::select(&["caption", "playground", "layers", "editable"]),
        value in r#"([ \t\n\x1a/:#=,\["'`01.é\u{a0}\u{feff}]|http|path|Output|octile|""")*"#,
    ) {
        let Some(normal) = normalise(key, &value) else { return Ok(()) };
        prop_assert_eq!(normalise(key, &normal), Some(normal.clone()));
        let (board, mut options) = (parse_board(board).unwrap(), Options::default());
        options.add(Key::named(key).unwrap(), normal.clone()).unwrap();
        let figure = read_figure(format_figure(&board, &options).as_bytes()).unwrap();
        prop_assert_eq!(figure.options.iter().collect::<Vec<_>>(), [(key, &normal[..])]);
        prop_assert_eq!(figure.board, board);
    }

    #[cfg(feature = "command")]
    #[test]
    fn a_stream_reads_as_its_whole_text(
        mark in prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf"]),
        parts in prop::collection::vec(prop::sample::select(vec![
            &b"2\n1 2\nSF\n2 2\n..\r\n.X\n"[..], b"1 1\n.\n", b"2 3\nS..\nX.F\n", b"..\n", b"X.\r",
            b"\n", b"\n\n", b"1 1\n", b"3\n", b"Hall\n", b"Ch\xe2teau\n", b"Input: ", b"Output\n",
            b"seed: 1\n", b"['..',\n'..']\n", b"height 1\nwidth 1\nmap\n@\n", b".\t.\n", b"```\n",
        ]), 0..9),
        window in 4..40usize,
    ) {
        let text = [mark, &parts.concat()].concat();
        let mut boards = Vec::new();
        let outcome = super::stream::read_in_windows(&mut &text[..], window, &mut |figure| {
            boards.push(figure.board);
            Ok(())
        });
        prop_assert_eq!(outcome.map(|()| boards), parse_boards(&text));
    }
}
