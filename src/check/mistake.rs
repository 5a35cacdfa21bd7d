//! The classic mistakes: what each is called, what to say of it, and its lesson.

use super::figures::route_figure;
use super::grid::Step;
use crate::document::{
    Algorithm, Comparison, Document, Grain, Layer, Moment, Panel, Practice, Settings,
};
use crate::word::Word;
use crate::{Board, Movement, Piece, parse_board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    StopsAtVisited,
    FlagsWithRange,
    OneHeading,
    PlainQueue,
    CornerGaps,
    JumpsWalls,
    SingleSteps,
    SlidesToTheEnd,
    /// Slides end after so many cells, or ignore the range.
    WrongReach(Option<u32>),
    NoDiagonals,
    MissingDirection(Step),
    LostEdge {
        rows: bool,
        cols: bool,
        last: bool,
    },
    OffByOne,
    NoRoute,
    SwappedSides,
    SwappedEnds,
    /// It is right for this piece.
    OtherPiece(Piece),
    StackForQueue,
    NeverUnmarks,
    NegativeIndex,
    SharedRows,
    OneCounter,
    MarksLate,
    KeptState,
    FirstBoardOnly,
    RunTogether,
    ExtraText,
}

impl Mistake {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::StopsAtVisited => "stop-at-visited",
            Self::FlagsWithRange => "flags-with-range",
            Self::OneHeading => "one-heading",
            Self::PlainQueue => "plain-queue",
            Self::CornerGaps => "corner-gaps",
            Self::JumpsWalls => "jumps-walls",
            Self::SingleSteps => "single-steps",
            Self::SlidesToTheEnd => "slides-to-the-end",
            Self::WrongReach(_) => "wrong-range",
            Self::NoDiagonals | Self::MissingDirection(_) => "missing-direction",
            Self::LostEdge { .. } => "lost-edge",
            Self::OffByOne => "off-by-one",
            Self::NoRoute => "no-route",
            Self::SwappedSides | Self::SwappedEnds => "rows-and-columns-swapped",
            Self::OtherPiece(_) => "other-piece",
            Self::StackForQueue => "stack-for-queue",
            Self::NeverUnmarks => "depth-first",
            Self::NegativeIndex => "negative-index",
            Self::SharedRows => "shared-rows",
            Self::OneCounter => "one-counter",
            Self::MarksLate => "marks-too-late",
            Self::KeptState => "state-between-boards",
            Self::FirstBoardOnly => "first-board-only",
            Self::RunTogether | Self::ExtraText => "output-format",
        }
    }

    /// What the program does, and what it should do.
    pub fn advice(self) -> String {
        let text = match self {
            Self::StopsAtVisited => {
                "Its rays stop at visited cells. A ray must pass through a cell that was reached \
                 from another direction, since the cells beyond are still one move away. Keeping \
                 only one direction for each cell comes to the same."
            }
            Self::FlagsWithRange => {
                "Its rays stop where an earlier ray went the same way. With a range, that ray may \
                 have run out where this one would go further."
            }
            Self::OneHeading => {
                "It remembers one direction for each cell. Two arrivals of equal cost differ in \
                 where they can slide on for free, so the direction must be part of the state."
            }
            Self::PlainQueue => {
                "It counts the turns of the first arrival, which has walked the fewest cells but \
                 may not have made the fewest moves. Cast whole rays, or search cells and \
                 directions with a deque that has free steps at the front."
            }
            Self::CornerGaps => {
                "It refuses corner gaps. A diagonal move needs only its own cells free, and passes \
                 between two walls that touch at a corner."
            }
            Self::JumpsWalls => "Its rays jump over walls. A wall must end the ray.",
            Self::SingleSteps => {
                "It counts single steps, like a king. A slide of any length is one move."
            }
            Self::SlidesToTheEnd => {
                "It slides as far as it can on every move. The piece may halt on any cell of a ray."
            }
            Self::WrongReach(Some(reach)) => return format!("Its slides end after {reach} cells."),
            Self::WrongReach(None) => "It slides on to the wall, further than this piece may go.",
            Self::NoDiagonals => "It never moves diagonally. Check the table of directions.",
            Self::MissingDirection((down, right)) => {
                return format!(
                    "It never moves in the direction ({down}, {right}), in rows down and columns \
                     right. Check the table of directions."
                );
            }
            Self::LostEdge { rows, cols, last } => {
                let end = if last { "last" } else { "first" };
                let lines = match (rows, cols) {
                    (true, true) => "row or column",
                    (true, false) => "row",
                    (false, _) => "column",
                };
                return format!("It never enters the {end} {lines}. Check the test of the bounds.");
            }
            Self::OffByOne => {
                "Its count is off by one. The start is 0 moves away, and each move adds 1."
            }
            Self::NoRoute => "It does not print -1 when there is no route.",
            Self::SwappedSides => {
                "It has rows and columns swapped somewhere: only boards that are not square go \
                 wrong. The first number is the count of rows."
            }
            Self::SwappedEnds => {
                "It has the row and the column of the start or the finish swapped."
            }
            Self::OtherPiece(piece) => {
                let piece = piece.word();
                return format!(
                    "It moves like a {piece}. If your problem has that piece, check it as a {piece}."
                );
            }
            Self::StackForQueue => {
                "It takes the newest cell first, as a stack or recursion does, so it keeps the first \
                 route that it finds. Use a queue, and take from its front: in Python, popleft() for a deque, or pop(0) for a list."
            }
            Self::NeverUnmarks => {
                "It searches depth first, and a cell stays visited on the way back, so a long route \
                 shuts out a shorter one. Unmarking cells would be right but slow: use a queue."
            }
            Self::NegativeIndex => {
                "A negative index wraps around: in Python, row -1 is the last row, so it steps over \
                 the edge of the board. Test that the row and the column are at least 0."
            }
            Self::SharedRows => {
                "The rows of its table are one list, so marking a cell marks its whole column. In \
                 Python, write [[0] * cols for _ in range(rows)], and not [[0] * cols] * rows."
            }
            Self::OneCounter => {
                "It has one counter for all steps, so it counts the cells that it visits and not the \
                 moves of the route. Give each cell its own distance: one more than that of the cell that found it."
            }
            Self::MarksLate => {
                "It marks a cell as visited too late, when it takes it from the queue. Until then, \
                 other cells queue it again and may overwrite its distance. Mark it as you queue it."
            }
            Self::KeptState => {
                "It keeps state between boards: a board's answer depends on the one before it. \
                 Reset the grid, the distances, the flags and the queue for each board."
            }
            Self::FirstBoardOnly => {
                "It answers only the first board. The first line says how many follow."
            }
            Self::RunTogether => "Its answers run together. End each with a newline.",
            Self::ExtraText => {
                "It prints more than the answers. The judge wants one number for each board, and \
                 nothing else."
            }
        };
        text.to_owned()
    }

    /// A figure that teaches the point, on `board` where it can. Printing has no lesson.
    pub fn lesson(self, board: &Board, movement: Movement) -> Option<Document> {
        // Plain BFS takes any piece. The other lessons are about pieces that slide without limit.
        let slides_freely = movement.range.is_none()
            && matches!(movement.piece, Piece::Queen | Piece::Rook | Piece::Bishop);
        let plain = Settings::default;
        let traced = |algorithm| match slides_freely || algorithm == Algorithm::Bfs {
            true => Settings {
                algorithm,
                grain: Grain::Ray,
                step: Some(Moment::Step(0)),
                panels: vec![Panel::Timeline, Panel::Narration, Panel::Code, Panel::Queue],
                ..plain()
            },
            false => plain(),
        };
        let puzzle = Settings { practice: Practice::Route, ..plain() };
        let numbered =
            Settings { layers: vec![Layer::Distances, Layer::Path, Layer::Coordinates], ..plain() };
        let (settings, caption) = match self {
            Self::StopsAtVisited => (
                traced(Algorithm::StopAtVisited),
                "Step on until a ray gives up at a visited cell, short of a new one.",
            ),
            Self::OneHeading | Self::PlainQueue => (
                traced(Algorithm::States),
                "Each cell and heading is a state, and free steps go to the front.",
            ),
            Self::KeptState => (
                traced(Algorithm::Flags),
                "Every board starts from nothing: no numbers, no flags, an empty queue.",
            ),
            Self::JumpsWalls | Self::SingleSteps | Self::SlidesToTheEnd | Self::OffByOne => (
                traced(Algorithm::Bfs),
                "A ray runs up to the first wall, and each cell on it is one move away.",
            ),
            Self::StackForQueue | Self::NeverUnmarks => (
                Settings {
                    compare: Comparison::Algorithms(vec![Algorithm::Bfs, Algorithm::Dfs]),
                    ..traced(Algorithm::Bfs)
                },
                "A queue spreads evenly from the start. A stack follows one way as far as it goes.",
            ),
            Self::SharedRows | Self::OneCounter | Self::MarksLate => (
                traced(Algorithm::Bfs),
                "Each cell gets its own distance, once, as it joins the queue.",
            ),
            Self::CornerGaps => {
                (puzzle, "Find the route yourself. A diagonal may pass the corner of a wall.")
            }
            Self::NoDiagonals
            | Self::MissingDirection(_)
            | Self::WrongReach(_)
            | Self::OtherPiece(_)
            | Self::FlagsWithRange => {
                (puzzle, "Find the route yourself, and see which move your program lacks.")
            }
            Self::SwappedSides
            | Self::SwappedEnds
            | Self::LostEdge { .. }
            | Self::NegativeIndex => (
                numbered,
                "Rows count down from 0, and columns across. The row always comes first.",
            ),
            Self::NoRoute => (numbered, "The queue runs dry before the finish: print -1."),
            Self::FirstBoardOnly | Self::RunTogether | Self::ExtraText => return None,
        };
        Some(route_figure(board, movement, Settings { caption: caption.into(), ..settings }))
    }
}

/// A board on which a queen's ray stops too early, whatever the order of the directions.
pub(super) fn shortcut_board() -> Board {
    parse_board("F../XX./..S").expect("the text is a board")
}
