//! The inputs of a check, from the cheapest to the dearest.

use super::boards::{BoardMaker, Ends, Walls};
use super::exam::{exam, first_board};
use super::input::MOST_BOARDS;
use crate::{Board, Movement};
use std::time::Duration;

/// The judge's most rows, and most columns.
const LONGEST_SIDE: usize = 1000;

/// One of each on large boards. The first makes a search whose rays never stop early crawl.
const KINDS: [(Walls, Ends); 12] = [
    (Walls::Rubble(0), Ends::Sealed),
    (Walls::Zigzag, Ends::Longest),
    (Walls::Rubble(0), Ends::Corners),
    (Walls::Snake, Ends::Longest),
    (Walls::Maze, Ends::Longest),
    (Walls::Rubble(1), Ends::Farthest),
    (Walls::Rubble(10), Ends::Corners),
    (Walls::Rubble(10), Ends::Sealed),
    (Walls::Rubble(30), Ends::Farthest),
    (Walls::Rubble(50), Ends::Farthest),
    (Walls::Diagonals, Ends::Farthest),
    (Walls::Rooms, Ends::Farthest),
];

type MakeBoards = Box<dyn Fn(&mut BoardMaker, usize) -> Vec<Board>>;

pub(super) struct Stage {
    pub name: &'static str,
    pub runs: usize,
    /// Random stages end after this long, so that a program that is slow to start gets through.
    pub allowance: Duration,
    /// The boards of the run with this number.
    pub make: MakeBoards,
}

pub(super) fn plan(seed: u32, movement: Movement) -> Vec<Stage> {
    let exam = exam(seed, movement);
    let fixed = |name, runs, make: MakeBoards| Stage { name, runs, allowance: Duration::MAX, make };
    let random = |name, runs, ms, boards: usize, least, most| Stage {
        name,
        runs,
        allowance: Duration::from_millis(ms),
        make: Box::new(move |maker, run| {
            // Now and then a short run, since the count of boards can matter too.
            let count = if run % 8 == 7 { maker.between(1, boards) } else { boards };
            (0..count).map(|_| any_within(maker, least, most)).collect()
        }),
    };
    vec![
        fixed("a first board", 1, Box::new(|_, _| vec![first_board()])),
        fixed(
            "boards made to break solutions",
            exam.len() / MOST_BOARDS,
            Box::new(move |_, run| exam[run * MOST_BOARDS..][..MOST_BOARDS].to_vec()),
        ),
        random("tiny boards", 300, 1200, MOST_BOARDS, 2, 6),
        random("small boards", 400, 1800, MOST_BOARDS, 4, 14),
        fixed("single rows and columns", 2, Box::new(|maker, _| single_lines(maker))),
        random("boards of up to 40×40", 150, 1200, 10, 10, 40),
        fixed("long, thin boards", 16, Box::new(thin)),
        random("boards of up to 120×120", 60, 800, 2, 40, 120),
        fixed("boards of about 300×300", KINDS.len(), Box::new(medium)),
        fixed("boards of 1000×1000", KINDS.len(), Box::new(|maker, run| vec![full(maker, run)])),
        fixed(
            "several boards of 1000×1000",
            1,
            Box::new(|maker, _| {
                vec![full(maker, 7), full(maker, 5), first_board(), full(maker, 8)]
            }),
        ),
    ]
}

fn any_within(maker: &mut BoardMaker, least: usize, most: usize) -> Board {
    let (rows, cols) = (maker.between(least, most), maker.between(least, most));
    maker.any(rows, cols)
}

fn single_lines(maker: &mut BoardMaker) -> Vec<Board> {
    let line = |index: usize| {
        let length = maker.between(2, 3 + index);
        if index.is_multiple_of(2) { maker.any(1, length) } else { maker.any(length, 1) }
    };
    (0..MOST_BOARDS).map(line).collect()
}

/// The longest sides and long routes, in so few cells that a slow program can answer.
fn thin(maker: &mut BoardMaker, run: usize) -> Vec<Board> {
    let (width, walls, ends) = [
        (2, Walls::Zigzag, Ends::Longest),
        (2, Walls::Rubble(5), Ends::Corners),
        (3, Walls::Rubble(15), Ends::Longest),
        (5, Walls::Zigzag, Ends::Longest),
        (9, Walls::Maze, Ends::Longest),
        (8, Walls::Rubble(20), Ends::Corners),
        (1, Walls::Rubble(0), Ends::Corners),
        (2, Walls::Rubble(0), Ends::Corners),
    ][run / 2];
    let (rows, cols) =
        if run.is_multiple_of(2) { (width, LONGEST_SIDE) } else { (LONGEST_SIDE, width) };
    vec![maker.board(rows, cols, walls, ends)]
}

/// Open floor last, so that a slow program has given its other answers by then.
fn medium(maker: &mut BoardMaker, run: usize) -> Vec<Board> {
    let (walls, ends) = KINDS[KINDS.len() - 1 - run];
    let (rows, cols) = (maker.between(250, 350), maker.between(250, 350));
    vec![maker.board(rows, cols, walls, ends)]
}

fn full(maker: &mut BoardMaker, kind: usize) -> Board {
    let (walls, ends) = KINDS[kind];
    maker.board(LONGEST_SIDE, LONGEST_SIDE, walls, ends)
}
