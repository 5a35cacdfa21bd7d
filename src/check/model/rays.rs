//! Breadth-first search by rays, with one flaw.

use crate::check::grid::{Step, is_wall, neighbour, walls_beside};
use crate::check::judge::NO_ROUTE;
use crate::{Board, Cell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    None,
    StopsAtVisited(Queue),
    /// A ray stops where another went the same way, which is wrong with a range.
    StopsAtFlag,
    /// A diagonal step is refused when so many of the cells beside it are walls.
    NeedsRoom {
        walls: usize,
    },
    JumpsWalls,
    /// The piece cannot halt before it must.
    OnlyEnds {
        stops_at_finish: bool,
    },
    /// The first or the last row, column or both count as off the board.
    Edge {
        rows: bool,
        cols: bool,
        last: bool,
    },
}

/// The order in which the cells of a level cast their rays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Queue {
    RayByRay,
    /// The loop over lengths is outside the loop over directions.
    RingByRing,
    /// A heap of (moves, row, column).
    Sorted {
        falling: bool,
    },
}

impl Queue {
    pub const ALL: [Self; 4] = [
        Self::RayByRay,
        Self::RingByRing,
        Self::Sorted { falling: false },
        Self::Sorted { falling: true },
    ];
}

pub(super) fn distances(board: &Board, start: Cell, rays: &[(Step, u32)], flaw: Flaw) -> Vec<i32> {
    let area = board.cells().len();
    let mut search = Search {
        board,
        flaw,
        moves: vec![NO_ROUTE; area],
        flags: vec![0; if flaw == Flaw::StopsAtFlag { area } else { 0 }],
        queue: Vec::with_capacity(area),
    };
    search.reach(start, 0);
    let mut level = 0..1;
    while !level.is_empty() {
        if let Flaw::StopsAtVisited(Queue::Sorted { falling }) = flaw {
            let cells = &mut search.queue[level.clone()];
            cells.sort_by(|one, other| if falling { other.cmp(one) } else { one.cmp(other) });
        }
        for head in level.clone() {
            let (from, first_new) = (search.queue[head], search.queue.len());
            for (direction, &(step, reach)) in rays.iter().enumerate() {
                search.cast(from, step, reach, 1 << direction);
            }
            if flaw == Flaw::StopsAtVisited(Queue::RingByRing) {
                let ring = |to: &Cell| to.row.abs_diff(from.row).max(to.col.abs_diff(from.col));
                search.queue[first_new..].sort_by_key(ring);
            }
        }
        level = level.end..search.queue.len();
    }
    search.moves
}

struct Search<'a> {
    board: &'a Board,
    flaw: Flaw,
    moves: Vec<i32>,
    flags: Vec<u16>,
    queue: Vec<Cell>,
}

impl Search<'_> {
    fn cast(&mut self, from: Cell, step: Step, reach: u32, flag: u16) {
        let moves = self.moves[self.board.index(from)] + 1;
        let mut at = from;
        for _ in 0..reach {
            let Some(next) = self.next(at, step) else { break };
            at = next;
            let index = self.board.index(at);
            match self.flaw {
                Flaw::JumpsWalls if is_wall(self.board, at) => continue,
                Flaw::StopsAtVisited(_) if self.moves[index] != NO_ROUTE => return,
                Flaw::StopsAtFlag if self.flags[index] & flag != 0 => return,
                Flaw::StopsAtFlag => self.flags[index] |= flag,
                Flaw::OnlyEnds { stops_at_finish: true } if self.board.finish() == Some(at) => {}
                Flaw::OnlyEnds { .. } => continue,
                _ => {}
            }
            self.reach(at, moves);
        }
        if matches!(self.flaw, Flaw::OnlyEnds { .. }) {
            self.reach(at, moves);
        }
    }

    fn next(&self, from: Cell, step: Step) -> Option<Cell> {
        let board = self.board;
        let to = neighbour(board, from, step)?;
        let is_refused = match self.flaw {
            Flaw::JumpsWalls => return Some(to),
            Flaw::NeedsRoom { walls } => walls_beside(board, from, to) >= walls,
            Flaw::Edge { rows, cols, last } => {
                let edge = |side: usize| if last { side - 1 } else { 0 };
                rows && to.row == edge(board.rows()) || cols && to.col == edge(board.cols())
            }
            _ => false,
        };
        (!is_refused && !is_wall(board, to)).then_some(to)
    }

    fn reach(&mut self, cell: Cell, moves: i32) {
        let known = &mut self.moves[self.board.index(cell)];
        if *known == NO_ROUTE {
            *known = moves;
            self.queue.push(cell);
        }
    }
}
