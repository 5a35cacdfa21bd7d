//! Any text gives guards in the room, a verdict on a table, or an error.
#![no_main]

use queens_palace::check::placement::{Setting, read_placements};
use queens_palace::check::table::check_table;
use queens_palace::{Movement, parse_board};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = parse_board(["S../.XF", "S/F", "S.../..../..X./...."][text.len() % 3]).unwrap();
    let _ = check_table(&board, Movement::default(), text);
    for room in [None, Some(&board)] {
        let Ok(placements) = read_placements(text, Setting { room, ..Setting::default() }) else {
            continue;
        };
        assert!(!placements.all.is_empty());
        for placed in &placements.all {
            assert!(room.is_none_or(|room| *room == placed.board));
            let (rows, cols) = (placed.board.rows(), placed.board.cols());
            assert!(placed.guards.iter().all(|guard| guard.row < rows && guard.col < cols));
        }
    }
});
