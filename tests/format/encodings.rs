//! Files that are not in UTF-8. The bytes are those of Windows-1251, Windows-1252 and code page 437.

use crate::{read, utf16};
use queens_palace::document::read_figure;
use queens_palace::{ErrorKind, import_boards, parse_board};

#[test]
fn bytes_that_would_change_a_board_or_its_words_are_refused_where_they_stand() {
    let marked = utf16("\u{feff}S..\n..F.", u16::to_le_bytes);
    for (bytes, place) in [
        (&b"caption: \xc7\xe0\xeb\nS.F"[..], (1, 10)),
        (b"stop: end | d\xe9j\xe0\nS.F", (1, 14)),
        (b"mark: 0,1 \"\xe9\"\nS.F", (1, 12)),
        (b"\xa0piece: rook\nS.F", (1, 1)),
        (b"S\x85\r\nX..F", (1, 2)),
        (b"\x85\x85\x85\nS.X.X...F", (1, 1)),
        (b"S\x85\x85\n......F", (1, 2)),
        (b"\xa0\xa0\xa0\xa0\xa0S..X\n..XF", (1, 1)),
        (b"\xdb\xdb\xdb\xdb\nS..F", (1, 1)),
        (b"S..F\n\xdb\xdb\xdb\xdb", (2, 1)),
        (&marked[..marked.len() - 1], (2, 4)),
        (&marked[2..], (1, 2)),
    ] {
        let error = parse_board(bytes).unwrap_err();
        assert_eq!((error.kind(), error.place()), (ErrorKind::Encoding, Some(place)), "{bytes:?}");
        assert!(error.reason().contains("save it as UTF-8"), "{error}");
    }
}

#[test]
fn the_importer_takes_no_such_byte_for_a_symbol() {
    for bytes in [
        &b"\xdb\xdb\xdb\xdb\n\xdbA.\xdb\n\xdb\xb1\x20B\n"[..],
        b"\x85\x85\x85\nS.X.X...F\n.X.......",
        b"\xa0\xa0\xa0\xa0\xa0S..X\n..XF\n....",
        &utf16("A..*\n**.B", u16::to_le_bytes),
    ] {
        assert_eq!(import_boards(bytes, "").unwrap_err().kind(), ErrorKind::Encoding, "{bytes:?}");
    }
}

#[test]
fn utf16_may_end_in_one_byte_of_ctrl_z() {
    assert_eq!(read([utf16("\u{feff}S.F\r\n", u16::to_le_bytes), vec![0x1a]].concat()), "S.F");
}

#[test]
fn a_title_or_a_comment_may_be_in_any_encoding() {
    let titled = b"Ch\xe2teau\r\nS...\r\nX..F";
    assert_eq!(read(titled), "S.../X..F");
    assert_eq!(read_figure(titled).unwrap().title, None);
    let program = b"# le ch\xe2teau de la reine\nmaze = ['A..*',\n        '**.B']";
    assert_eq!(import_boards(program, "").unwrap().boards, [parse_board("S..X/XX.F").unwrap()]);
}

#[test]
fn a_caption_that_an_older_release_stored_with_a_replacement_character_opens() {
    let figure = read_figure("caption: a\u{fffd}b\nS.F".as_bytes()).unwrap();
    assert_eq!(figure.document.options.settings().caption, "a\u{fffd}b");
}
