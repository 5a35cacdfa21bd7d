//! The bytes serve as a link's characters, as its zlib stream, and as the text that it carries.
#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use queens_palace::parse_boards;

fn link(zlib: &[u8]) -> String {
    format!("#v1.{}", BASE64_URL_SAFE_NO_PAD.encode(zlib))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = parse_boards([b"#v", bytes].concat());
    if parse_boards(link(bytes)).is_ok() {
        assert!(decompress_to_vec_zlib(bytes).is_ok());
    }
    // A link holds UTF-8, and never another link.
    if bytes.is_ascii() && !bytes.contains(&0) && !bytes.contains(&b'v') {
        let whole = link(&compress_to_vec_zlib(bytes, 1));
        assert_eq!(parse_boards(&whole), parse_boards(bytes));
        let cut = parse_boards(&whole[..3 + bytes.len() % (whole.len() - 3)]);
        assert!(cut.unwrap_err().to_string().contains("cut off"));
    }
});
