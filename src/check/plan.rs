//! The inputs of a check, from the cheapest to the dearest.

use super::boards::{BoardMaker, Ends, Walls};
use super::exam::{exam, first_board, scattered};
use super::judge::{Format, MOST_BOARDS};
use crate::{Board, Movement};
use std::ops::RangeInclusive;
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

const MEDIUM: RangeInclusive<usize> = 250..=350;

const BRIEF_SIDE: usize = 20;

type MakeBoards = Box<dyn Fn(&mut BoardMaker, usize) -> Vec<Board>>;

pub(super) struct Stage {
    pub name: &'static str,
    pub runs: usize,
    /// It ends after this long, so that a slow program soon hears whether its answers are right.
    pub allowance: Duration,
    /// The boards of the run with this number, which are yet to be fitted to the judge.
    pub make: MakeBoards,
}

/// How far a check goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Up to the judge's largest input.
    Full,
    /// Small boards only, for someone who waits at a page.
    Brief,
}

impl Scope {
    /// Its share of a time that a full check allows.
    pub(super) fn allows(self, full: Duration) -> Duration {
        if self == Self::Full { full } else { full / 10 }
    }
}

pub(super) fn plan(seed: u32, format: Format, movement: Movement, scope: Scope) -> Vec<Stage> {
    let (at_once, longest) = (format.most_boards(), format.longest_side());
    let exam = exam(seed, movement);
    // With one board to a run, most of the time goes into starting the program.
    let (exam, patience, time_for_exam) = match at_once {
        1 => (scattered(&exam), 2, Duration::from_secs(15)),
        _ => (exam, 1, Duration::MAX),
    };
    let stage = |name, runs, allowance, make: MakeBoards| Stage {
        name,
        runs,
        allowance: scope.allows(allowance),
        make,
    };
    let random = |name, runs, ms: u64, boards: usize, least: usize, most: usize| {
        let make = move |maker: &mut BoardMaker, run| {
            // Now and then a short run, since the count of boards can matter too.
            let count = if run % 8 == 7 { maker.between(1, boards) } else { boards };
            (0..count.min(at_once)).map(|_| any_within(maker, least, most.min(longest))).collect()
        };
        stage(name, runs, Duration::from_millis(patience * ms), Box::new(make))
    };
    let mut stages = vec![
        stage("a first board", 1, Duration::MAX, Box::new(|_, _| vec![first_board()])),
        stage(
            "boards made to break solutions",
            exam.len() / at_once,
            time_for_exam,
            Box::new(move |_, run| exam[run * at_once..][..at_once].to_vec()),
        ),
        random("tiny boards", 300, 1200, MOST_BOARDS, 2, 6),
        random("small boards", 400, 1800, MOST_BOARDS, 4, 14),
    ];
    if scope == Scope::Brief {
        return stages;
    }
    stages.extend([
        random("boards of up to 40×40", 150, 1200, 10, 10, 40),
        stage(
            "long, thin boards",
            2 * THIN.len(),
            Duration::MAX,
            Box::new(move |maker, run| thin(maker, run, longest)),
        ),
        random("larger boards", 60, 800, 2, 40, 120),
    ]);
    if longest > *MEDIUM.end() {
        stages.push(stage(
            "boards of about 300×300",
            KINDS.len(),
            Duration::from_secs(2),
            Box::new(medium),
        ));
    }
    let largest = Box::new(move |maker: &mut BoardMaker, run| vec![full(maker, run, longest)]);
    stages.push(stage("the largest boards", KINDS.len(), Duration::from_secs(3), largest));
    stages
}

/// As many boards as the judge gives, as large as it gives them.
pub(super) fn largest_input(
    seed: u32,
    format: Format,
    movement: Movement,
    scope: Scope,
) -> Vec<Board> {
    let mut maker = BoardMaker::new(seed, u32::MAX, movement);
    if scope == Scope::Brief {
        // Open floor shows a search that queues a cell once for each route to it.
        return vec![maker.board(BRIEF_SIDE, BRIEF_SIDE, Walls::Rubble(0), Ends::Corners)];
    }
    let kinds = 0..KINDS.len().min(format.most_boards());
    let each: Vec<_> = kinds.map(|kind| full(&mut maker, kind, format.longest_side())).collect();
    // These put nearly every cell in the queue.
    let sealed = KINDS.iter().zip(&each).filter(|((_, ends), _)| matches!(ends, Ends::Sealed));
    each.iter()
        .chain(sealed.map(|(_, board)| board).cycle())
        .take(format.most_boards())
        .cloned()
        .collect()
}

fn any_within(maker: &mut BoardMaker, least: usize, most: usize) -> Board {
    let (rows, cols) = (maker.between(least, most), maker.between(least, most));
    maker.any(rows, cols)
}

fn thin(maker: &mut BoardMaker, run: usize, length: usize) -> Vec<Board> {
    let (width, walls, ends) = THIN[run / 2];
    let (rows, cols) = if run.is_multiple_of(2) { (width, length) } else { (length, width) };
    vec![maker.board(rows, cols, walls, ends)]
}

/// Open floor last, so that a slow program has given its other answers by then.
fn medium(maker: &mut BoardMaker, run: usize) -> Vec<Board> {
    let (walls, ends) = KINDS[KINDS.len() - 1 - run];
    let (rows, cols) = [(); 2].map(|()| maker.between(*MEDIUM.start(), *MEDIUM.end())).into();
    vec![maker.board(rows, cols, walls, ends)]
}

fn full(maker: &mut BoardMaker, kind: usize, side: usize) -> Board {
    let (walls, ends) = KINDS[kind];
    maker.board(side, side, walls, ends)
}
