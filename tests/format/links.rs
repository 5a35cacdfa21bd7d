//! Links: `#v1.`, then figure text as zlib, in base64url.

use crate::read;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

const FIGURE: &str = "view: route\ncaption: Château\nS..X\n.X+G\n...F\n";
const BOARD: &str = "S..X/.X+G/...F";

pub fn link(text: impl AsRef<[u8]>) -> String {
    format!("#v1.{}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_ref(), 1)))
}

#[test]
fn a_link_is_read_whole_or_as_its_fragment() {
    let fragment = link(FIGURE);
    assert_eq!(read(&fragment), BOARD);
    assert_eq!(read(&fragment[1..]), BOARD);
    assert_eq!(read(format!(" https://example.org/palace/?a=1{fragment}\r\n")), BOARD);
    assert_eq!(read(format!("<https://example.org/{fragment}>.")), BOARD);
}

#[test]
fn every_shorter_link_is_cut_off() {
    let whole = link(FIGURE);
    for length in "#v1".len()..whole.len() {
        assert_eq!(read(&whole[..length]), "the link is cut off; copy all of it", "{length}");
    }
    assert!(read(format!("{}…", &whole[..20])).contains("cut off"));
}

#[test]
fn no_changed_character_gives_another_board() {
    let whole = link(FIGURE);
    for index in "#v1.".len()..whole.len() {
        for digit in ["A", "z", "_", "%"] {
            let mut changed = whole.clone();
            changed.replace_range(index..=index, digit);
            let found = read(&changed);
            assert!(found == BOARD || found.starts_with("the link is "), "{changed}: {found}");
        }
    }
}

#[test]
fn damage_is_named() {
    let whole = link(FIGURE);
    let (front, checksum) = whole.split_at(whole.len() - 4);
    assert!(read(format!("{front}AAAA")).starts_with("the link is damaged: some of its"));
    assert!(read(format!("{front}!{checksum}")).starts_with("the link is damaged: it has a"));
    assert!(read(format!("{whole}AAAA")).starts_with("the link is damaged: something follows"));
    assert!(read(link(b"S\xffF")).starts_with("the link is damaged: it does not hold UTF-8"));
}

#[test]
fn a_newer_link_says_so() {
    for fragment in ["#v2.anything", "#v10.", "#v99999999999999999999999.a"] {
        assert!(read(fragment).contains("newer version"), "{fragment}");
    }
}

#[test]
fn a_link_that_inflates_past_the_limit_is_refused() {
    assert!(read(link(vec![b'.'; (64 << 20) + 1])).contains("more than 64 MiB"));
}

#[test]
fn no_link_ends_in_a_mark_that_chat_programs_leave_out() {
    let mut padded = 0;
    for seed in 0..600 {
        let text = format!("seed: {}\nS{}F\n", seed * 7919, ".X".repeat(seed % 9));
        let fragment = queens_palace::encode_link(&text);
        assert!(fragment.ends_with(char::is_alphanumeric), "{fragment}");
        let packed = BASE64_URL_SAFE_NO_PAD.decode(&fragment["#v1.".len()..]).unwrap();
        assert_eq!(miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap(), text.as_bytes());
        padded += usize::from(packed[2] == 0);
    }
    assert!(padded > 0);
}

#[test]
fn a_link_with_a_program_still_gives_its_board() {
    let link = format!("{}&program={}", queens_palace::encode_link("S.F"), "v1.eJwDAAAAAAE");
    assert_eq!(queens_palace::parse_board(link), queens_palace::parse_board("S.F"));
}
