//! The inputs of a check, from the cheapest to the dearest.

use super::boards::{BoardMaker, Ends, Walls};
use super::exam::{exam, first_board};
use super::judge::{LONGEST_SIDE, MOST_BOARDS};
use crate::{Board, Movement};
use std::time::Duration;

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

/// Each with its width: the longest sides and long routes, in few enough cells for a slow program.
const THIN: [(usize, Walls, Ends); 7] = [
    (2, Walls::Zigzag, Ends::Longest),
    (2, Walls::Rubble(5), Ends::Corners),
    (3, Walls::Rubble(15), Ends::Longest),
    (5, Walls::Zigzag, Ends::Longest),
    (9, Walls::Maze, Ends::Longest),
    (8, Walls::Rubble(20), Ends::Corners),
    (2, Walls::Rubble(0), Ends::Corners),
];

type MakeBoards = Box<dyn Fn(&mut BoardMaker, usize) -> Vec<Board>>;

pub(super) struct Stage {
    pub name: &'static str,
    pub runs: usize,
    /// It ends after this long, so that a slow program soon hears whether its answers are right.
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
    let of_each_kind = |name, ms, make: MakeBoards| Stage {
        allowance: Duration::from_millis(ms),
        ..fixed(name, KINDS.len(), make)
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
        random("boards of up to 40×40", 150, 1200, 10, 10, 40),
        fixed("long, thin boards", 2 * THIN.len(), Box::new(thin)),
        random("boards of up to 120×120", 60, 800, 2, 40, 120),
        of_each_kind("boards of about 300×300", 2000, Box::new(medium)),
        of_each_kind("boards of 1000×1000", 3000, Box::new(|maker, run| vec![full(maker, run)])),
    ]
}

/// As many boards as the judge gives, as large as it gives them.
pub(super) fn largest_input(seed: u32, movement: Movement) -> Vec<Board> {
    let mut maker = BoardMaker::new(seed, u32::MAX, movement);
    let each: Vec<_> = (0..KINDS.len()).map(|kind| full(&mut maker, kind)).collect();
    // These put nearly every cell in the queue.
    let sealed = KINDS.iter().zip(&each).filter(|((_, ends), _)| matches!(ends, Ends::Sealed));
    each.iter().chain(sealed.map(|(_, board)| board).cycle()).take(MOST_BOARDS).cloned().collect()
}

fn any_within(maker: &mut BoardMaker, least: usize, most: usize) -> Board {
    let (rows, cols) = (maker.between(least, most), maker.between(least, most));
    maker.any(rows, cols)
}

fn thin(maker: &mut BoardMaker, run: usize) -> Vec<Board> {
    let (width, walls, ends) = THIN[run / 2];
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
