//! A room as a search by rows sees it.

use crate::{Cell, Guard};
use std::ops::Range;

/// Place `target` guards in a room, its pins among them. Cells count from the room's top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub rows: usize,
    pub cols: usize,
    pub target: usize,
    pub guard: Guard,
    /// Row-major: which cells belong to the room. Empty for a rectangle without pins.
    pub open: Vec<bool>,
    pub pins: Vec<Cell>,
}

impl Task {
    /// The most cells of the bounding box of a room that is no plain rectangle.
    pub const MAX_IRREGULAR: usize = 250_000;
    /// The most cells of a rectangle without pins. Annealing one of 4096×4096 takes twenty seconds.
    pub const MAX_PLAIN: usize = 2_000_000;

    pub fn rectangle(rows: usize, cols: usize, target: usize, guard: Guard) -> Self {
        Self { rows, cols, target, guard, open: Vec::new(), pins: Vec::new() }
    }

    /// A tall, plain rectangle is searched lying down, so that every line can have a guard.
    pub fn is_turned(&self) -> bool {
        self.open.is_empty() && self.rows > self.cols
    }

    /// The room as rows of board text.
    pub fn text(&self) -> Vec<String> {
        let symbol = |cell: Cell| match self.open.get(cell.row * self.cols + cell.col) {
            Some(false) => 'X',
            _ if self.pins.contains(&cell) => 'G',
            _ => '.',
        };
        let line = |row| (0..self.cols).map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.rows).map(line).collect()
    }

    /// From the room to the search's view of it, or back.
    pub(super) fn turn(&self, cell: Cell) -> Cell {
        if self.is_turned() { Cell::new(cell.col, cell.row) } else { cell }
    }
}

/// Cells of one row with no wall between them. It holds one guard at most.
pub struct Stretch {
    pub row: usize,
    pub cols: Range<usize>,
}

/// A task's room, turned if it is to be.
pub struct Floor {
    pub rows: usize,
    pub cols: usize,
    pub target: usize,
    pub guard: Guard,
    pub pins: Vec<Cell>,
    /// Those without a pin, in reading order.
    pub stretches: Vec<Stretch>,
    /// These two are row-major, and empty for a plain rectangle. A wall has no lines.
    lines: Vec<Option<[usize; 4]>>,
    /// Whether a pin is a leap away.
    near_pin: Vec<bool>,
    pub line_count: usize,
    /// Whether a wall splits any row.
    pub is_split: bool,
}

impl Floor {
    pub fn of(task: &Task) -> Self {
        let Cell { row: rows, col: cols } = task.turn(Cell::new(task.rows, task.cols));
        let mut floor = Self {
            rows,
            cols,
            target: task.target,
            guard: task.guard,
            pins: task.pins.clone(),
            stretches: Vec::new(),
            lines: Vec::new(),
            near_pin: vec![false; task.open.len()],
            line_count: 3 * (rows + cols),
            is_split: false,
        };
        if task.open.is_empty() {
            floor.stretches = (0..rows).map(|row| Stretch { row, cols: 0..cols }).collect();
        } else {
            floor.number_lines(task);
            floor.is_split = floor.stretches.len() > rows;
            floor.place_pins();
        }
        floor
    }

    /// A line goes on from the cell before it, or begins after a wall.
    fn number_lines(&mut self, task: &Task) {
        self.line_count = 0;
        for at in 0..self.rows * self.cols {
            let (row, col) = (at / self.cols, at % self.cols);
            if !task.open[at] {
                self.lines.push(None);
                continue;
            }
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let mut lines = [0; 4];
            for (way, (row, col)) in
                [(row, left), (up, col), (up, left), (up, col + 1)].into_iter().enumerate()
            {
                let is_inside = row < self.rows && col < self.cols;
                let before = if is_inside { self.lines[row * self.cols + col] } else { None };
                lines[way] = before.map_or(self.line_count, |lines| lines[way]);
                self.line_count += usize::from(before.is_none());
            }
            self.lines.push(Some(lines));
            match self.stretches.last_mut() {
                Some(last) if last.row == row && last.cols.end == col => last.cols.end += 1,
                _ => self.stretches.push(Stretch { row, cols: col..col + 1 }),
            }
        }
    }

    fn place_pins(&mut self) {
        let mut is_pinned = vec![false; self.line_count];
        for &pin in &self.pins {
            is_pinned[self.lines(pin)[0]] = true;
            for row in pin.row.saturating_sub(2)..self.rows.min(pin.row + 3) {
                for col in pin.col.saturating_sub(2)..self.cols.min(pin.col + 3) {
                    self.near_pin[row * self.cols + col] |= self.leaps(pin, Cell::new(row, col));
                }
            }
        }
        let mut stretches = std::mem::take(&mut self.stretches);
        stretches.retain(|it| !is_pinned[self.lines(Cell::new(it.row, it.cols.start))[0]]);
        self.stretches = stretches;
    }

    /// The numbers of the lines along which a guard on this cell sees. A rook's come twice.
    #[inline(always)]
    pub fn lines(&self, Cell { row, col }: Cell) -> [usize; 4] {
        let (rows, cols) = (self.rows, self.cols);
        let [across, down, falling, rising] = match self.lines.get(row * cols + col) {
            Some(&Some(lines)) => lines,
            _ => [row, rows + col, 2 * rows + cols + col - row, 2 * (rows + cols) + row + col],
        };
        match self.guard {
            Guard::Rook => [across, down, across, down],
            _ => [across, down, falling, rising],
        }
    }

    #[inline(always)]
    pub fn leaps(&self, from: Cell, to: Cell) -> bool {
        self.guard == Guard::Superqueen
            && from.row.abs_diff(to.row) * from.col.abs_diff(to.col) == 2
    }

    #[inline(always)]
    pub fn is_near_pin(&self, Cell { row, col }: Cell) -> bool {
        self.near_pin.get(row * self.cols + col) == Some(&true)
    }

    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        self.leaps(from, to) || self.lines(from).iter().any(|line| self.lines(to).contains(line))
    }
}
