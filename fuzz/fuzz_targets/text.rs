//! Any bytes give boards that read back, or an error with a place, however the text is saved.
#![no_main]

use queens_palace::{format_board, parse_board, parse_boards};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outcome = parse_boards(bytes);
    match &outcome {
        Ok(boards) => {
            assert!(!boards.is_empty());
            for board in boards {
                assert_eq!(parse_board(format_board(board)).as_ref(), Ok(board));
            }
        }
        Err(error) => assert!(error.place().is_some() || error.to_string().contains("link")),
    }
    // A zero byte may mean UTF-16, and a second CR or byte order mark would change the text.
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\0', '\r', '\u{feff}']));
    if let Some(text) = text {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(parse_boards(utf16), outcome);
    }
});
