use super::RIGHT;
use crate::Movement;
use crate::check::boards::BoardMaker;
use crate::check::judge::Format;
use crate::check::pasted::test_input;
use crate::check::speed::editorial_search;

#[test]
fn the_search_that_is_timed_is_right() {
    let mut maker = BoardMaker::new(1, 1, Movement::default());
    for _ in 0..500 {
        let (rows, cols) = (maker.between(2, 14), maker.between(2, 14));
        let board = maker.any(rows, cols);
        assert_eq!(editorial_search(&board).map_or(-1, |moves| moves as i32), RIGHT.answer(&board));
    }
}

#[test]
fn the_judge_could_give_every_board_of_the_test_input() {
    assert!(
        test_input(0, Movement::default())
            .boards
            .iter()
            .all(|board| Format::Spoj.can_give(board, Movement::default()))
    );
}
