//! Seeded random boards, written in each format by a separate writer, read back the same.

use crate::links::link;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_palace::{Board, Cell, format_board, parse_board, parse_boards};

/// Sides cross the fast path's blocks of 16, and are often 1.
fn board() -> impl Strategy<Value = Board> {
    let side = || prop_oneof![1..4usize, 1..40usize];
    (side(), side()).prop_flat_map(|(rows, cols)| {
        let cells = prop::collection::vec(prop_oneof![3 => Just(0), 2 => 1..3u8], rows * cols);
        let spots = prop::collection::vec(prop::option::of(0..rows * cols), 2..6);
        (cells, spots).prop_map(move |(cells, spots)| {
            let mut free: Vec<_> = cells.iter().map(|&cell| cell == 0).collect();
            let mut markers = spots.into_iter().map(|spot| {
                let spot = spot.filter(|&spot| std::mem::take(&mut free[spot]))?;
                Some(Cell::new(spot / cols, spot % cols))
            });
            let (start, finish) = (markers.next().flatten(), markers.next().flatten());
            let mut pins: Vec<_> = markers.flatten().collect();
            pins.sort();
            Board::new(rows, cols, cells).unwrap().with_markers(start, finish, pins).unwrap()
        })
    })
}

fn symbols(board: &Board) -> Vec<Vec<&'static str>> {
    let symbol = |row, col| match Cell::new(row, col) {
        cell if board.start() == Some(cell) => "S",
        cell if board.finish() == Some(cell) => "F",
        cell if board.pins().contains(&cell) => "G",
        _ => [".", "X", "+"][usize::from(board.cells()[row * board.cols() + col])],
    };
    (0..board.rows()).map(|row| (0..board.cols()).map(|col| symbol(row, col)).collect()).collect()
}

fn write(board: &Board, between_cells: &str, between_rows: &str) -> String {
    let rows: Vec<_> = symbols(board).iter().map(|row| row.join(between_cells)).collect();
    rows.join(between_rows)
}

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 300, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn board_text(board in board()) {
        let text = format_board(&board);
        prop_assert_eq!(&text, &write(&board, "", "\n"));
        prop_assert_eq!(parse_board(link(&text)), Ok(board.clone()));
        prop_assert_eq!(parse_board(text), Ok(board));
    }

    #[test]
    fn any_separators(
        board in board(),
        between_cells in prop::sample::select(&["", " ", "  ", "\t", ",", ", ", ";", "\u{a0}"]),
        between_rows in prop::sample::select(&["\n", "\r\n", "\r", "\n\n", " \n  ", "/"]),
        above in prop::sample::select(&["", "\u{feff}\n", "Input:\n", "```\n", "seed: 1\n\n"]),
        with_header: bool,
        lower_case: bool,
    ) {
        let mut text = write(&board, between_cells, between_rows);
        if lower_case {
            text = text.to_lowercase();
        }
        if with_header {
            text = format!("{} {}\n{text}", board.rows(), board.cols());
        }
        prop_assert_eq!(parse_board(format!("{above}{text}")), Ok(board));
    }

    #[test]
    fn spreadsheets(board in board(), separator in prop::sample::select(&[",", ";"])) {
        prop_assume!(board.cols() > 1);
        let text = write(&board, separator, "\r\n").replace('.', "");
        prop_assert_eq!(parse_board(text), Ok(board));
    }

    #[test]
    fn matrices(board in board(), between_cells in prop::sample::select(&["", " ", ",", "\t"])) {
        let text = write(&board, between_cells, "\n").replace('.', "0").replace('X', "1");
        // One or two digits alone are taken for a count of boards.
        prop_assume!(text.len() > 2);
        prop_assert_eq!(parse_board(text), Ok(board));
    }

    #[test]
    fn arrays(board in board()) {
        let rows = format!("[\"{}\"]", write(&board, "", "\", \""));
        prop_assert_eq!(parse_board(rows), Ok(board.clone()));
        prop_assert_eq!(parse_board(format!("{:#?}", symbols(&board))), Ok(board));
    }

    #[test]
    fn several_boards(boards in prop::collection::vec(board(), 1..5)) {
        let mut spoj = format!("{}\n", boards.len());
        let mut plain = String::new();
        for board in &boards {
            spoj += &format!("{} {}\n{}\n", board.rows(), board.cols(), write(board, "", "\n"));
            plain += &format!("{}\n\n", write(board, "", "\n"));
        }
        prop_assert_eq!(parse_boards(spoj), Ok(boards.clone()));
        if boards.iter().any(|board| board.rows() > 1) {
            prop_assert_eq!(parse_boards(plain), Ok(boards));
        }
    }

    #[test]
    fn moving_ai(board in board(), wall in "[@OTW]", floor in "[.GS]") {
        let (rows, cols) = (board.rows(), board.cols());
        let cells: Vec<_> = board.cells().iter().map(|&cell| cell % 2).collect();
        let mut text = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n");
        for row in cells.chunks(cols) {
            text.extend(row.iter().map(|&cell| if cell == 1 { &wall[..] } else { &floor[..] }));
            text.push('\n');
        }
        prop_assert_eq!(parse_board(text), Board::new(rows, cols, cells));
    }

    #[test]
    fn a_stray_character_is_found(board in board(), spot: prop::sample::Index, stray in "[?@*é]") {
        let spot = spot.index(board.cells().len());
        let (row, col) = (spot / board.cols(), spot % board.cols());
        let mut text = format_board(&board);
        text.replace_range(spot + row..=spot + row, &stray);
        let error = parse_boards(text).unwrap_err();
        prop_assert_eq!(error.place(), Some((row + 1, col + 1)), "{}", error);
    }
}
