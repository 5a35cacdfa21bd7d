//! Any bytes give boards that read back and a legend that gives them again, or an error.
#![no_main]

use queens_palace::import::{Counting, Hints, import_with};
use queens_palace::{format_board, import_boards, parse_board, parse_boards};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(import) = import_boards(bytes, "") else {
        return assert!(parse_boards(bytes).is_err() || bytes.starts_with(b"GIF8"));
    };
    assert!(!import.boards.is_empty());
    assert!(import.sure || !import.notes.is_empty());
    for board in &import.boards {
        assert_eq!(parse_board(format_board(board)).as_ref(), Ok(board));
    }
    assert!(import_boards(bytes, &import.legend).is_ok());
    // Whatever is chosen in the preview gives boards or an error.
    if let Some((first, last)) = import.lines {
        let counting = Some(Counting { base: last % 2, is_col_first: first % 2 == 0 });
        let lines = Some((first - bytes.len() % 2, last + bytes.len() % 3));
        let _ = import_with(bytes, &Hints { counting, lines, ..Hints::default() });
    }
});
