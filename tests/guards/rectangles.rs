use crate::{GUARDS, oracle, place};
use queens_palace::{Board, Guard, count_superqueens, superqueens};

fn open(rows: usize, cols: usize) -> Board {
    Board::new(rows, cols, vec![0; rows * cols]).unwrap()
}

#[test]
fn small_rectangles_hold_the_known_numbers_of_superqueens() {
    let from_the_diagonal =
        ["111111111", "11222222", "1222333", "233344", "44455", "4556", "567", "67", "8"];
    for (rows, counts) in (1..).zip(from_the_diagonal) {
        for (cols, count) in (rows..).zip(counts.bytes()) {
            for board in [open(rows, cols), open(cols, rows)] {
                let placement = place(&board, Guard::Superqueen, cols as u32, Some(0));
                assert_eq!(placement.count, usize::from(count - b'0'), "{rows}×{cols}");
                assert!(placement.proved);
            }
        }
    }
}

#[test]
fn every_rectangle_is_proved_without_a_budget() {
    for guard in GUARDS {
        for (rows, cols) in (1..=21).flat_map(|rows| (1..=21).map(move |cols| (rows, cols))) {
            let board = open(rows, cols);
            let placement = place(&board, guard, 7, Some(0));
            let most = match rows.max(cols) {
                ..7 => oracle::most_guards(&oracle::rooms(&board)[0], guard, &[]),
                7..10 if guard == Guard::Superqueen => continue,
                _ => rows.min(cols),
            };
            assert_eq!((placement.count, placement.bound), (most, most), "{rows}×{cols}");
        }
    }
}

fn assert_full(n: usize, seed: u32) {
    let columns = superqueens(n, seed).unwrap().unwrap();
    assert_eq!(columns.len(), n);
    let mut taken = vec![[false; 3]; 2 * n];
    for (row, &col) in columns.iter().enumerate() {
        let col = col as usize;
        assert!(col < n);
        for (kind, line) in [col, row + col, row + n - col].into_iter().enumerate() {
            assert!(!std::mem::replace(&mut taken[line][kind], true), "n = {n}, row {row}");
        }
        for (down, across) in [(1, 2), (2, 1)] {
            let below = columns.get(row + down);
            assert!(below.is_none_or(|&other| col.abs_diff(other as usize) != across));
        }
    }
}

#[test]
fn squares_are_full_from_ten_on() {
    assert_full(1, 0);
    assert!((2..=9).all(|n| superqueens(n, 0) == Ok(None)));
    (10..=120).for_each(|n| (0..8).for_each(|seed| assert_full(n, seed)));
    assert_full(1_000_000, u32::MAX);
}

#[test]
fn a_seed_chooses_the_square() {
    assert_eq!(superqueens(50, 1), superqueens(50, 1));
    assert_ne!(superqueens(50, 1), superqueens(50, 2));
}

#[test]
fn counts_match_oeis_a051223() {
    let known = [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32516, 202900];
    for (n, ways) in (1..).zip(known) {
        assert_eq!(count_superqueens(n), Ok(ways));
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for n in [0, 1_000_001] {
        let message = superqueens(n, 0).unwrap_err().to_string();
        assert_eq!(message, "n must be an integer from 1 to 1000000");
    }
    assert!(count_superqueens(17).unwrap_err().to_string().contains("1 to 16"));
}
