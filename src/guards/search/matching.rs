//! The most rooks, as a maximum matching of row lines to column lines.
//!
//! Each free cell joins the two lines through it. This is Pothen and Fan's algorithm: passes of
//! depth-first searches for augmenting paths, which look for an unmatched neighbour first.

use super::floor::{FREE, Floor, OUTSIDE};

const NONE: u32 = u32::MAX;

struct Matching {
    /// The column line of each cell, run after run; `NONE` where a pin sees the cell.
    column_of: Vec<u32>,
    /// Where each run starts in `column_of`.
    starts: Vec<u32>,
    /// For each run, its rook as an index into `column_of`.
    rook_of_run: Vec<u32>,
    run_of_column: Vec<u32>,
    /// For each run, where the look for an unmatched column goes on. Columns stay matched.
    looked_up_to: Vec<u32>,
    /// For each column line, the last pass that visited it.
    visited_in: Vec<u32>,
    pass: u32,
    /// The runs on the current path, each with the number of its cells that were tried.
    path: Vec<(u32, u32)>,
}

/// The places of a largest set of free cells with no two on one row line or column line.
pub async fn most_rooks(floor: &Floor<'_>) -> Vec<u32> {
    let (runs, ledger) = (&floor.shape.runs, floor.ledger);
    let mut column_of = Vec::with_capacity(floor.shape.area);
    let mut starts = vec![0];
    let mut current_column = vec![NONE; floor.shape.cols];
    let mut columns = 0;
    for run in runs {
        for (place, column) in floor.places(run).zip(&mut current_column[run.start.into()..]) {
            if floor.cells[place - floor.stride] == OUTSIDE {
                *column = columns;
                columns += 1;
            }
            column_of.push(if floor.cells[place] == FREE { *column } else { NONE });
        }
        starts.push(column_of.len() as u32);
        ledger.spend(20 + 6 * floor.places(run).len()).await;
    }
    let mut matching = Matching {
        column_of,
        looked_up_to: starts.clone(),
        starts,
        rook_of_run: vec![NONE; runs.len()],
        run_of_column: vec![NONE; columns as usize],
        visited_in: vec![0; columns as usize],
        pass: 0,
        path: Vec::new(),
    };
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        matching.pass += 1;
        for run in 0..runs.len() {
            ledger.charge(2);
            if matching.rook_of_run[run] == NONE {
                matching.path.push((run as u32, 0));
                while !matching.path.is_empty() {
                    ledger.spend(matching.extend_path()).await;
                }
                has_grown |= matching.rook_of_run[run] != NONE;
            }
        }
    }
    let mut places = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        if matching.rook_of_run[index] != NONE {
            let offset = matching.rook_of_run[index] - matching.starts[index];
            places.push(floor.places(run).start as u32 + offset);
        }
    }
    places
}

impl Matching {
    /// The cell of a run that is tried after `tried` others. Passes alternate in direction.
    #[inline(always)]
    fn cell(&self, run: usize, tried: u32) -> u32 {
        if self.pass % 2 == 1 { self.starts[run] + tried } else { self.starts[run + 1] - 1 - tried }
    }

    /// Takes one step of the depth-first search, and returns the work done.
    fn extend_path(&mut self) -> usize {
        let Some((run, tried)) = self.path.pop() else { return 0 };
        let (run, mut work) = (run as usize, 30);
        while self.looked_up_to[run] < self.starts[run + 1] {
            let cell = self.looked_up_to[run];
            self.looked_up_to[run] += 1;
            work += 4;
            if self.run_of_column.get(self.column_of[cell as usize] as usize) == Some(&NONE) {
                work += 15 * self.path.len();
                self.augment(run, cell);
                return work;
            }
        }
        for tried in tried..self.starts[run + 1] - self.starts[run] {
            let column = self.column_of[self.cell(run, tried) as usize] as usize;
            work += 4;
            if self.visited_in.get(column).is_some_and(|&pass| pass != self.pass) {
                self.visited_in[column] = self.pass;
                self.path.push((run as u32, tried + 1));
                self.path.push((self.run_of_column[column], 0));
                break;
            }
        }
        work
    }

    /// Puts a rook on `cell`, and moves the rook of each run on the path to the cell it tried last.
    fn augment(&mut self, mut run: usize, mut cell: u32) {
        loop {
            self.rook_of_run[run] = cell;
            self.run_of_column[self.column_of[cell as usize] as usize] = run as u32;
            let Some((previous, tried)) = self.path.pop() else { return };
            run = previous as usize;
            cell = self.cell(run, tried - 1);
        }
    }
}
