//! Searches with a classic mistake built in, which predict what a program with it would print.

mod habits;
mod headings;
mod rays;

use super::grid::{Step, ends};
use super::judge::NO_ROUTE;
use super::mistake::Mistake;
use crate::{Board, Cell, Movement, Piece};
use habits::{Habit, UNFORESEEN};
use headings::Memory;
use rays::{Flaw, Queue};

#[derive(Clone, Copy)]
enum Search {
    Rays(Flaw),
    Headings(Memory),
    Habit(Habit),
}

/// What a program takes for the ends, or does to the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    None,
    /// It searches from the finish, which matters only to a wrong search.
    Backwards,
    /// It adds this to the length of each route.
    Adds(i32),
    /// It exchanges the row and the column of these ends.
    Mirrors {
        start: bool,
        finish: bool,
    },
}

#[derive(Clone)]
pub(super) struct Model {
    pub mistake: Mistake,
    /// Each step and how often a move may repeat it, in the order in which they are tried.
    pub rays: Vec<(Step, u32)>,
    search: Search,
    misreading: Misreading,
}

impl Model {
    /// The fewest moves from `start` to each cell, as this search has them.
    pub fn distances(&self, board: &Board, start: Cell) -> Vec<i32> {
        match self.search {
            Search::Rays(flaw) => rays::distances(board, start, &self.rays, flaw),
            Search::Headings(memory) => headings::distances(board, start, &self.rays, memory),
            Search::Habit(habit) => habits::Search { board, rays: &self.rays, start }.table(habit),
        }
    }

    /// `None` where the program would leave the board, and may print anything.
    pub fn answer(&self, board: &Board) -> Option<i32> {
        let (mut start, mut finish) = ends(board);
        let mirrored = |end: Cell, is: bool| if is { Cell::new(end.col, end.row) } else { end };
        match self.misreading {
            Misreading::Backwards => (start, finish) = (finish, start),
            Misreading::Mirrors { .. } if board.rows() != board.cols() => return None,
            Misreading::Mirrors { start: first, finish: last } => {
                (start, finish) = (mirrored(start, first), mirrored(finish, last));
            }
            Misreading::None | Misreading::Adds(_) => {}
        }
        let moves = match self.search {
            // Its table is a search for each cell.
            Search::Habit(Habit::Recursion) => {
                habits::Search { board, rays: &self.rays, start }.by_recursion(board.index(finish))
            }
            _ => self.distances(board, start)[board.index(finish)],
        };
        Some(match (moves, self.misreading) {
            (UNFORESEEN, _) => return None,
            (NO_ROUTE, _) => NO_ROUTE,
            (moves, Misreading::Adds(extra)) => moves + extra,
            (moves, _) => moves,
        })
    }

    /// Whether its mistake shows on most boards.
    pub fn is_glaring(&self) -> bool {
        matches!(self.search, Search::Habit(_)) || matches!(self.mistake, Mistake::OtherPiece(_))
    }

    /// Whether it searches from the true start, and prints what it finds.
    pub fn reads_the_ends(&self) -> bool {
        self.misreading == Misreading::None
    }

    /// This model with each order of its directions that may matter, in a scattered sequence.
    pub fn orders(&self) -> impl Iterator<Item = Self> {
        /// A prime, so that stepping by it visits every order once.
        const STRIDE: usize = 10_007;
        let turned = if self.minds_order() { self.rays.len().min(8) } else { 0 };
        let orders: usize = (1..=turned).product();
        (0..orders).map(move |attempt| {
            let (mut model, mut number) = (self.clone(), attempt * STRIDE % orders);
            for last in (1..turned).rev() {
                model.rays.swap(last, last - number % (last + 1));
                number /= last + 1;
            }
            model
        })
    }

    /// Whether its answers depend on the order of its rays.
    pub fn minds_order(&self) -> bool {
        match self.search {
            Search::Rays(Flaw::StopsAtVisited(queue)) => !matches!(queue, Queue::Sorted { .. }),
            Search::Rays(flaw) => flaw == Flaw::StopsAtFlag,
            Search::Headings(_) | Search::Habit(_) => true,
        }
    }

    /// Every model that can go wrong for this movement, those that are quick to refute first.
    pub fn all(movement: Movement) -> Vec<Self> {
        let right = Self {
            mistake: Mistake::NoRoute,
            rays: movement.rays().collect(),
            search: Search::Rays(Flaw::None),
            misreading: Misreading::None,
        };
        let mut models = vec![right.clone()];
        models.extend(right.with_other_moves(movement));
        models.extend(right.with_flawed_rays(movement));
        for extra in [1, -1] {
            models.push(right.misread(Mistake::OffByOne, Misreading::Adds(extra)));
        }
        for (start, finish) in [(true, true), (true, false), (false, true)] {
            models.push(right.misread(Mistake::SwappedEnds, Misreading::Mirrors { start, finish }));
        }
        if right.rays.iter().all(|&(_, reach)| reach == u32::MAX) {
            models.extend(Memory::ALL.map(|memory| Self {
                mistake: memory.mistake(),
                search: Search::Headings(memory),
                ..right.clone()
            }));
        }
        for piece in [Piece::Walker, Piece::Knight, Piece::King, Piece::Queen] {
            let rays: Vec<_> = Movement::from(piece).rays().collect();
            if models.iter().all(|model| model.rays != rays) {
                models.push(Self { mistake: Mistake::OtherPiece(piece), rays, ..right.clone() });
            }
        }
        for habit in Habit::all() {
            let model =
                Self { mistake: habit.mistake(), search: Search::Habit(habit), ..right.clone() };
            // A counter may go up before the test for the finish, or after it.
            let counts = matches!(habit, Habit::Counter { .. });
            let shifted =
                [1, -1].map(|extra| model.misread(model.mistake, Misreading::Adds(extra)));
            models.push(model);
            models.extend(shifted.into_iter().filter(|_| counts));
        }
        models.sort_by_key(Self::minds_order);
        models
    }

    fn with_other_moves(&self, movement: Movement) -> Vec<Self> {
        let slides = movement.piece.directions();
        let reaching = |mistake, reach: u32| {
            let limit = |&(step, own)| (step, if slides.contains(&step) { reach } else { own });
            Self { mistake, rays: self.rays.iter().map(limit).collect(), ..self.clone() }
        };
        let lacking = |mistake, is_lost: &dyn Fn(Step) -> bool| {
            let rays = self.rays.iter().copied().filter(|&(step, _)| !is_lost(step)).collect();
            Self { mistake, rays, ..self.clone() }
        };
        let stepping = reaching(Mistake::SingleSteps, 1);
        // One less than the cells walked happens to pass the judge's sample.
        let mut models =
            vec![stepping.misread(Mistake::SingleSteps, Misreading::Adds(-1)), stepping];
        // A chessboard's 7 or 8, or the range missed by one. The exam is too small to tell more.
        let is_likely =
            |reach: &u32| movement.range.is_none_or(|range| range.get().abs_diff(*reach) == 1);
        models.extend(
            (2..=8)
                .filter(is_likely)
                .map(|reach| reaching(Mistake::WrongReach(Some(reach)), reach)),
        );
        models.push(reaching(Mistake::WrongReach(None), u32::MAX));
        models.push(lacking(Mistake::NoDiagonals, &|(down, right)| (down * right).abs() == 1));
        for &(lost, _) in &self.rays {
            models.push(lacking(Mistake::MissingDirection(lost), &|step| step == lost));
        }
        models.retain(|model| model.rays != self.rays && !model.rays.is_empty());
        models
    }

    fn with_flawed_rays(&self, movement: Movement) -> Vec<Self> {
        let mut flaws = vec![
            (Mistake::CornerGaps, Flaw::NeedsRoom { walls: 2 }),
            (Mistake::CornerGaps, Flaw::NeedsRoom { walls: 1 }),
            (Mistake::JumpsWalls, Flaw::JumpsWalls),
            (Mistake::SlidesToTheEnd, Flaw::OnlyEnds { stops_at_finish: false }),
            (Mistake::SlidesToTheEnd, Flaw::OnlyEnds { stops_at_finish: true }),
        ];
        for (rows, cols) in [(true, false), (false, true), (true, true)] {
            let edge =
                |last| (Mistake::LostEdge { rows, cols, last }, Flaw::Edge { rows, cols, last });
            flaws.extend([false, true].map(edge));
        }
        flaws
            .extend(Queue::ALL.map(|queue| (Mistake::StopsAtVisited, Flaw::StopsAtVisited(queue))));
        flaws.extend(movement.range.map(|_| (Mistake::FlagsWithRange, Flaw::StopsAtFlag)));
        let mut models = Vec::new();
        for (mistake, flaw) in flaws {
            let model = Self { mistake, search: Search::Rays(flaw), ..self.clone() };
            let backwards =
                model.minds_order().then(|| model.misread(mistake, Misreading::Backwards));
            models.push(model);
            models.extend(backwards);
        }
        models
    }

    fn misread(&self, mistake: Mistake, misreading: Misreading) -> Self {
        Self { mistake, misreading, ..self.clone() }
    }
}
