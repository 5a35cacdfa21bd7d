//! A first search, as beginners write it, with one of their usual mistakes.
//!
//! Each gives a table: what the program would answer with the finish on each cell.

use crate::check::grid::{Step, is_wall, neighbour};
use crate::check::judge::NO_ROUTE;
use crate::check::mistake::Mistake;
use crate::{Board, Cell};
use std::collections::VecDeque;

/// In a table: the program would crash or run for long, and may print anything.
pub(super) const UNFORESEEN: i32 = i32::MIN;
const MOST_ENTRIES: usize = 5000;

/// When a program sees that it has come to the finish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// It looks at the finish, visited or not.
    Looked,
    /// It takes the finish from its queue.
    Taken,
    /// It reads its table at the end.
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Wrapping {
    /// Whether rows go untested, and whether columns do.
    axes: [bool; 2],
    /// It keeps a set of places, in which -1 is not the last row, and ends at the finish.
    has_set: bool,
    /// It knows the finish by its indices, and not by its letter.
    by_place: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    /// A cell is marked when it is pushed, or else when it is popped, as plain recursion does.
    Stack { marks_on_push: bool },
    /// Recursion keeps the best arrival at the finish, but unmarks nothing on its way back.
    Recursion,
    /// Nothing tests for a negative row or column.
    Wraps(Wrapping),
    /// The rows of its table are one list.
    OneRow(Stop),
    /// One counter goes up for each cell that is taken, or else for each that is queued.
    Counter { of_taken: bool, stop: Stop },
    /// It marks a cell when it takes it, and until then each neighbour overwrites its distance.
    MarksLate,
}

impl Habit {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Recursion];
        all.extend([true, false].map(|marks_on_push| Self::Stack { marks_on_push }));
        for axes in [[true, true], [true, false], [false, true]] {
            for (has_set, by_place) in [(false, false), (false, true), (true, false), (true, true)]
            {
                all.push(Self::Wraps(Wrapping { axes, has_set, by_place }));
            }
        }
        all.extend([Stop::Taken, Stop::Looked, Stop::Never].map(Self::OneRow));
        for stop in [Stop::Taken, Stop::Looked] {
            all.extend([true, false].map(|of_taken| Self::Counter { of_taken, stop }));
        }
        all.push(Self::MarksLate);
        all
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::Stack { .. } => Mistake::StackForQueue,
            Self::Recursion => Mistake::NeverUnmarks,
            Self::Wraps(_) => Mistake::NegativeIndex,
            Self::OneRow(_) => Mistake::SharedRows,
            Self::Counter { .. } => Mistake::OneCounter,
            Self::MarksLate => Mistake::MarksLate,
        }
    }
}

pub(super) struct Search<'a> {
    pub board: &'a Board,
    pub rays: &'a [(Step, u32)],
    pub start: Cell,
}

impl Search<'_> {
    pub fn table(&self, habit: Habit) -> Vec<i32> {
        match habit {
            Habit::Stack { marks_on_push } => self.by_stack(marks_on_push),
            Habit::Recursion => {
                (0..self.board.cells().len()).map(|finish| self.by_recursion(finish)).collect()
            }
            Habit::Wraps(wrapping) => self.wrapping(wrapping),
            Habit::OneRow(stop) => self.with_one_row(stop),
            Habit::Counter { of_taken, stop } => self.counting(of_taken, stop),
            Habit::MarksLate => self.marking_late(),
        }
    }

    /// The cells that are one move away, in the program's order.
    fn near(&self, from: usize) -> impl Iterator<Item = usize> {
        let (board, from) = (self.board, self.board.cell_at(from));
        self.rays.iter().flat_map(move |&(step, reach)| {
            let line = std::iter::successors(Some(from), move |&at| neighbour(board, at, step));
            let open = line.skip(1).take(reach as usize).take_while(|&at| !is_wall(board, at));
            open.map(|at| board.index(at))
        })
    }

    fn first(&self) -> usize {
        self.board.index(self.start)
    }

    fn blank(&self) -> Vec<i32> {
        vec![NO_ROUTE; self.board.cells().len()]
    }

    fn by_stack(&self, marks_on_push: bool) -> Vec<i32> {
        let (mut table, mut stack) = (self.blank(), vec![(self.first(), 0)]);
        while let Some((at, moves)) = stack.pop() {
            if !marks_on_push && table[at] != NO_ROUTE {
                continue;
            }
            table[at] = moves;
            for next in self.near(at) {
                if table[next] == NO_ROUTE {
                    table[next] = if marks_on_push { moves + 1 } else { NO_ROUTE };
                    stack.push((next, moves + 1));
                }
            }
        }
        table
    }

    pub fn by_recursion(&self, finish: usize) -> i32 {
        let (mut visited, mut calls) =
            (vec![false; self.board.cells().len()], vec![(self.first(), 0)]);
        let mut best = None;
        while let Some((at, moves)) = calls.pop() {
            if at == finish {
                best = Some(best.map_or(moves, |best: i32| best.min(moves)));
            } else if !std::mem::replace(&mut visited[at], true) {
                let made = calls.len();
                calls.extend(self.near(at).map(|next| (next, moves + 1)));
                calls[made..].reverse();
            }
        }
        best.unwrap_or(NO_ROUTE)
    }

    /// As in Python, index -1 is the last row, and an index below the first is an error.
    fn wrapping(&self, Wrapping { axes, has_set, by_place }: Wrapping) -> Vec<i32> {
        let sides = [self.board.rows(), self.board.cols()].map(|side| side as i32);
        let cell_of = |[row, col]: [i32; 2]| {
            Cell::new(row.rem_euclid(sides[0]) as usize, col.rem_euclid(sides[1]) as usize)
        };
        let signs = |[row, col]: [i32; 2]| usize::from(row < 0) + 2 * usize::from(col < 0);
        let mark =
            |place| 4 * self.board.index(cell_of(place)) + if has_set { signs(place) } else { 0 };
        let (mut table, mut visited) = (self.blank(), vec![false; 4 * self.board.cells().len()]);
        let start = [self.start.row as i32, self.start.col as i32];
        visited[mark(start)] = true;
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((from, moves)) = queue.pop_front() {
            let known = &mut table[self.board.index(cell_of(from))];
            if *known == NO_ROUTE && (!by_place || signs(from) == 0) {
                *known = moves;
            }
            for &((down, right), reach) in self.rays {
                let mut place = from;
                for _ in 0..reach {
                    place = [place[0] + down, place[1] + right];
                    if (0..2)
                        .any(|axis| place[axis] >= sides[axis] || place[axis] < 0 && !axes[axis])
                    {
                        break;
                    }
                    if (0..2).any(|axis| place[axis] < -sides[axis]) {
                        let foreseen =
                            |moves| if has_set && moves != NO_ROUTE { moves } else { UNFORESEEN };
                        return table.into_iter().map(foreseen).collect();
                    }
                    if is_wall(self.board, cell_of(place)) {
                        break;
                    }
                    if !std::mem::replace(&mut visited[mark(place)], true) {
                        queue.push_back((place, moves + 1));
                    }
                }
            }
        }
        table
    }

    fn with_one_row(&self, stop: Stop) -> Vec<i32> {
        let cols = self.board.cols();
        let (mut table, mut row) = (self.blank(), vec![NO_ROUTE; cols]);
        (table[self.first()], row[self.start.col]) = (0, 0);
        let mut queue = VecDeque::from([(self.first(), 0)]);
        while let Some((at, moves)) = queue.pop_front() {
            for next in self.near(at) {
                let is_new = row[next % cols] == NO_ROUTE;
                if table[next] == NO_ROUTE && (is_new || stop == Stop::Looked) {
                    table[next] = moves + 1;
                }
                if is_new {
                    row[next % cols] = moves + 1;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        if stop == Stop::Never { row.repeat(self.board.rows()) } else { table }
    }

    fn counting(&self, of_taken: bool, stop: Stop) -> Vec<i32> {
        let (mut table, mut queue, mut taken) = (self.blank(), vec![self.first()], 0);
        table[self.first()] = 0;
        while let Some(&at) = queue.get(taken) {
            let count =
                |taken: usize, queued: usize| (if of_taken { taken } else { queued }) as i32;
            if stop == Stop::Taken {
                table[at] = count(taken, queue.len() - 1);
            }
            taken += 1;
            for next in self.near(at) {
                if table[next] == NO_ROUTE {
                    table[next] = count(taken, queue.len());
                    queue.push(next);
                }
            }
        }
        table
    }

    fn marking_late(&self) -> Vec<i32> {
        let (mut table, mut queue) = (self.blank(), vec![self.first()]);
        let mut visited = vec![false; table.len()];
        table[self.first()] = 0;
        for taken in 0..MOST_ENTRIES {
            let Some(&at) = queue.get(taken) else { return table };
            visited[at] = true;
            for next in self.near(at).filter(|&next| !visited[next]) {
                table[next] = table[at] + 1;
                queue.push(next);
            }
        }
        vec![UNFORESEEN; table.len()]
    }
}
