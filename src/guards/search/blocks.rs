//! Bounds a large room by the sum of the bounds of its blocks, each from its own relaxation.
//!
//! A block's groups are its parts of lines, and cliques within small windows. They come straight
//! from the floor, so no graph is needed.

use super::floor::{FREE, Floor, OUTSIDE};
use super::numbering::Numbering;
use super::relaxation::{Relaxation, TOLERANCE, UNIT, WHOLE, positive};
use crate::guards::Guard;

/// Larger blocks cut fewer lines, but one sweep of a block must fit in a slice.
const MAX_SIDE: usize = 200;
/// Rounds of window cliques for each block. They double with each pass over the room.
const FIRST_ROUNDS: usize = 2;
const SWEEPS_A_ROUND: usize = 4;
/// In a 3×3 window, numbered in reading order, superqueens see each other from any two cells
/// but these, which a wall in between can part.
const OPPOSITES: [(usize, usize); 8] =
    [(0, 2), (3, 5), (6, 8), (0, 6), (1, 7), (2, 8), (0, 8), (2, 6)];

pub struct Blocks<'a> {
    floor: &'a Floor<'a>,
    /// Blocks in a row of them, and the size of each.
    across: usize,
    rows: usize,
    cols: usize,
    /// For each block, in reading order.
    bounds: Vec<usize>,
    next: usize,
    rounds: usize,
}

impl<'a> Blocks<'a> {
    /// At first a block's bound is the number of runs that enter it.
    pub async fn new(floor: &'a Floor<'a>) -> Self {
        let shape = floor.shape;
        let (down, across) = (shape.rows.div_ceil(MAX_SIDE), shape.cols.div_ceil(MAX_SIDE));
        let (rows, cols) = (shape.rows.div_ceil(down), shape.cols.div_ceil(across));
        let mut bounds = vec![0; down * across];
        for run in &shape.runs {
            let first = usize::from(run.row) / rows * across;
            for block in usize::from(run.start) / cols..usize::from(run.end).div_ceil(cols) {
                bounds[first + block] += 1;
            }
            floor.ledger.spend(10).await;
        }
        Self { floor, across, rows, cols, bounds, next: 0, rounds: FIRST_ROUNDS }
    }

    pub async fn tighten_next(&mut self) {
        let (floor, ledger) = (self.floor, self.floor.ledger);
        let (top, left) =
            (self.next / self.across * self.rows, self.next % self.across * self.cols);
        // Two spare rows and columns let a window start on any cell.
        let width = self.cols + 2;
        let mut vertex_of = vec![u32::MAX; (self.rows + 2) * width];
        let mut places = Vec::new();
        for row in top..floor.shape.rows.min(top + self.rows) {
            for col in left..floor.shape.cols.min(left + self.cols) {
                if floor.cells[floor.place(row, col)] == FREE {
                    vertex_of[(row - top) * width + col - left] = places.len() as u32;
                    places.push(floor.place(row, col) as u32);
                }
            }
        }
        ledger.charge(5 * vertex_of.len() + 20 * places.len());
        let mut relaxation = Relaxation::of_lines(floor, &Numbering::new(places)).await;
        for round in 0..=self.rounds {
            for _ in 0..SWEEPS_A_ROUND {
                ledger.spend(relaxation.sweep()).await;
            }
            let bound = (relaxation.bound() / i64::from(UNIT)) as usize;
            self.bounds[self.next] = self.bounds[self.next].min(bound);
            floor.limit(self.bounds.iter().sum());
            if round == self.rounds || bound == 0 {
                break;
            }
            for row in 0..self.rows {
                for col in 0..self.cols {
                    let corner = floor.place(top + row, left + col);
                    add_window(
                        floor,
                        corner,
                        &vertex_of[row * width + col..],
                        width,
                        &mut relaxation,
                    );
                }
                ledger.spend(50 * self.cols).await;
            }
        }
        self.next = (self.next + 1) % self.bounds.len();
        if self.next == 0 {
            self.rounds = self.rounds.saturating_mul(2);
        }
    }
}

/// Adds the clique in most demand of the window at `corner`, if it is overloaded.
/// `vertex_of` starts at that corner, in rows of `width`.
fn add_window(
    floor: &Floor,
    corner: usize,
    vertex_of: &[u32],
    width: usize,
    relaxation: &mut Relaxation,
) {
    // Without the leap, only a 2×2 window is a clique.
    let side = if floor.guard == Guard::Superqueen { 3 } else { 2 };
    let (mut vertices, mut demands, mut load) = ([u32::MAX; 9], [i32::MIN; 9], 0);
    for row in 0..side {
        for col in 0..side {
            let vertex = vertex_of[row * width + col];
            if let Some(&demand) = relaxation.demand.get(vertex as usize) {
                (vertices[3 * row + col], demands[3 * row + col]) = (vertex, demand);
                load += positive(demand);
            }
        }
    }
    for (one, other) in OPPOSITES {
        if load <= WHOLE + TOLERANCE {
            return;
        }
        let between = (one + other) / 2;
        if vertices[one] != u32::MAX
            && vertices[other] != u32::MAX
            && floor.cells[corner + between / 3 * floor.stride + between % 3] == OUTSIDE
        {
            let lesser = if demands[one] < demands[other] { one } else { other };
            load -= positive(demands[lesser]);
            vertices[lesser] = u32::MAX;
        }
    }
    if load > WHOLE + TOLERANCE {
        let mut size = 0;
        for index in 0..vertices.len() {
            vertices[size] = vertices[index];
            size += usize::from(vertices[index] != u32::MAX);
        }
        relaxation.add(&vertices[..size], 1);
    }
}
