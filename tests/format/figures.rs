//! Titles, the writers and the stream.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_palace::document::{Document, Keyword, read_figure, read_figures, read_in_windows};
use queens_palace::format::format_spoj;
use queens_palace::{parse_board, parse_boards};

#[test]
fn a_title_names_the_board_below_it() {
    let figures = read_figures(b"## The hall:\n----\nS.F\n\nInput:\nSXF\n\nCellar\nSF").unwrap();
    let titles: Vec<_> = figures.iter().map(|figure| figure.title.as_deref()).collect();
    assert_eq!(titles, [Some("The hall"), None, Some("Cellar")]);
}

#[test]
fn the_words_of_a_stop_or_a_caption_may_be_wrapped() {
    let text = "Hall\ncaption: One line,\nand another.\nA title\nstop: end | The ray\n  goes on,\n  and on.\n\
                piece; rook\nstop: start | Here.\n\nNot this\nS.F";
    let figure = read_figure(text.as_bytes()).unwrap();
    let words: Vec<_> = figure.document.stops.iter().map(|stop| stop.words.as_str()).collect();
    assert_eq!(words, ["The ray goes on, and on.", "Here."]);
    assert!(figure.document.to_string().starts_with("caption: One line, and another.\n"));
    assert_eq!((figure.title.as_deref(), figure.typos.len()), (Some("Not this"), 1));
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
        let Ok(directive) = Keyword::named(key).unwrap().read(&value) else { return Ok(()) };
        let mut document = Document::new(parse_board(board).unwrap());
        document.apply(directive).unwrap();
        prop_assert_eq!(read_figure(document.to_string().as_bytes()).unwrap().document, document);
    }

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
        let outcome = read_in_windows(&mut &text[..], window, &mut |figure| {
            boards.push(figure.document.board);
            Ok(())
        });
        let whole = read_figures(&text)
            .map(|figures| figures.into_iter().map(|figure| figure.document.board).collect());
        prop_assert_eq!(outcome.map(|()| boards), whole);
    }
}
