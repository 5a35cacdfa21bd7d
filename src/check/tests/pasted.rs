use super::{COMPASS, RIGHT, Student};
use crate::check::grid::{Grid, ends};
use crate::check::input::{answer, complexity};
use crate::check::mistake::Mistake;
use crate::check::model::Model;
use crate::check::pasted::{Marking, mark, test_input};
use crate::document::read_figure;
use crate::random::Random;
use crate::{Board, Movement, Piece};
use std::num::NonZeroU32;

fn output(seed: u32, movement: Movement, mut solve: impl FnMut(&Board) -> i32) -> String {
    test_input(seed, movement).boards.iter().map(|board| format!("{}\n", solve(board))).collect()
}

fn marks(seed: u32, solve: impl FnMut(&Board) -> i32) -> Marking {
    mark(&output(seed, Movement::default(), solve), seed, Movement::default()).unwrap()
}

fn mistake(marks: &Marking) -> Option<Mistake> {
    marks.diagnosis.as_ref().map(|diagnosis| diagnosis.mistake)
}

fn truth(board: &Board) -> i32 {
    answer(board, Movement::default())
}

#[test]
fn a_right_output_is_right_also_among_a_terminal_s_lines() {
    let right = output(0, Movement::default(), |board| RIGHT.answer(board));
    let judge = |text: &str| mark(text, 0, Movement::default()).unwrap();
    assert_eq!(judge(&right).summary, "All 300 answers are right.");
    assert!(judge(&format!("\u{feff}{}", right.replace('\n', " "))).is_right);
    assert!(judge(&right.replace('\n', "\r\n")).is_right);
    let copied = judge(&format!("$ ./a.out < input.txt\n{right}Process finished with code 0"));
    assert!(copied.is_right && copied.summary.contains("2 lines of other text"));
}

#[test]
fn stopping_at_visited_cells_is_named_in_any_order_of_directions() {
    for seed in 0..12 {
        let mut steps = COMPASS;
        Random::new(seed.into()).shuffle(&mut steps);
        let student = Student { steps, stops_at_visited: true, ..RIGHT };
        let marks = marks(seed, |board| student.answer(board));
        assert_eq!(mistake(&marks), Some(Mistake::StopsAtVisited), "seed {seed}");
        assert!(complexity(&marks.miss.unwrap().board).0 <= 12, "seed {seed}");
    }
}

#[test]
fn each_model_is_told_from_the_others_and_has_a_lesson_that_opens() {
    let short = |piece| Movement::new(piece, NonZeroU32::new(3));
    for movement in [Movement::default(), Piece::Knight.into(), short(Piece::Rook)] {
        for model in Model::all(movement) {
            let printed = output(1, movement, |board| model.answer(board).unwrap_or(0));
            let marks = mark(&printed, 1, movement).unwrap();
            // Some flaws do this piece no harm, and some make it crash on most boards.
            let boards = test_input(1, movement).boards;
            let errs = |board: &&Board| {
                model.answer(board).is_some_and(|it| it != answer(board, movement))
            };
            if boards[..240].iter().filter(errs).count() >= 3 {
                let found = mistake(&marks).unwrap_or_else(|| panic!("{:?}", model.mistake));
                // These two lose the same routes, and the advice for one names the other.
                let is_twin =
                    (model.mistake, found) == (Mistake::OneHeading, Mistake::StopsAtVisited);
                assert!(found == model.mistake || is_twin, "{found:?} for {:?}", model.mistake);
                read_figure(marks.diagnosis.unwrap().lesson.unwrap().to_string().as_bytes())
                    .map(drop)
                    .unwrap();
            }
        }
    }
}

#[test]
fn an_unknown_bug_gets_its_board_and_no_guess() {
    let two_bugs = Student { stops_at_visited: true, refuses_gaps: true, ..RIGHT };
    let bugs: [&dyn Fn(&Board) -> i32; 6] = [
        &|board| truth(board).min(3),
        &|board| if truth(board) == 3 { 4 } else { truth(board) },
        &|board| if complexity(board).1 % 7 == 3 { -1 } else { truth(board) },
        &|board| if board.rows() == 2 { 1 } else { truth(board) },
        &|board| i32::from(truth(board) as i8),
        &|board| two_bugs.answer(board),
    ];
    for (number, bug) in bugs.into_iter().enumerate() {
        let marks = marks(0, bug);
        assert_eq!(mistake(&marks), None, "bug {number}");
        let miss = marks.miss.unwrap();
        assert_eq!(miss.got, Some(bug(&miss.board).to_string()));
        assert_ne!(miss.expected, bug(&miss.board));
    }
}

#[test]
fn walls_left_from_the_last_board_are_kept_state() {
    let mut walls = vec![vec![false; 1000]; 1000];
    let marks = marks(0, |board| {
        let mut grid = Grid::of(board);
        for (index, wall) in grid.walls.iter_mut().enumerate() {
            let known = &mut walls[index / board.cols()][index % board.cols()];
            *known |= *wall;
            *wall = *known;
        }
        truth(&grid.board(ends(board).0, board.finish()))
    });
    assert_eq!(mistake(&marks), Some(Mistake::KeptState));
}

#[test]
fn an_output_that_breaks_off_is_blamed_on_swapped_sides_only_at_the_first_oblong() {
    let right = output(0, Movement::default(), truth);
    let first = |count: usize| {
        let lines: String = right.split_inclusive('\n').take(count).collect();
        mark(&format!("{lines}IndexError: list index out of range"), 0, Movement::default())
    };
    assert_eq!(mistake(&first(120).unwrap()), Some(Mistake::SwappedSides));
    for count in [57, 200] {
        let marks = first(count).unwrap();
        assert_eq!(mistake(&marks), None);
        let sentence = marks.miss.unwrap().sentence();
        assert!(sentence.starts_with(&format!("Board {} of", count + 1)), "{sentence}");
        assert!(sentence.ends_with("got nothing."), "{sentence}");
    }
}

#[test]
fn misprints_are_named_and_other_texts_refused() {
    let right = output(0, Movement::default(), truth);
    let judge = |text: &str| mark(text, 0, Movement::default());
    let labelled: String = right.lines().map(|line| format!("moves: {line}\n")).collect();
    for (text, expected) in [
        (labelled, Mistake::ExtraText),
        (right.replace('\n', ""), Mistake::RunTogether),
        (right.replace("-1\n", ""), Mistake::NoRoute),
        (right.replace("-1\n", "inf\n"), Mistake::NoRoute),
        ("2".to_owned(), Mistake::FirstBoardOnly),
    ] {
        assert_eq!(mistake(&judge(&text).unwrap()), Some(expected));
    }
    assert!(judge(&right.repeat(2)).unwrap().summary.contains("the output has 600 words"));
    assert!(judge(" \n").is_err());
    let input = test_input(0, Movement::default()).text();
    assert!(judge(&input).is_err_and(|error| error.to_string().contains("the test input")));
}
