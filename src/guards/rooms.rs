//! Labels the rooms of a board, by joining the runs of floor that touch in neighbouring rows.

use crate::board::FLOOR;
use crate::{Board, Cell};

const NO_RUN: u32 = u32::MAX;

/// An unbroken stretch of floor in one row: the columns `start..end`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub row: u16,
    pub start: u16,
    pub end: u16,
}

/// Where a room lies. The fields are narrow because a board can have eight million rooms.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    first: Run,
    left: u16,
    right: u16,
    bottom: u16,
    area: u32,
    first_run: u32,
}

impl Room {
    /// Its first cell in reading order.
    pub fn first(&self) -> Cell {
        Cell::new(self.first.row.into(), self.first.start.into())
    }

    /// The top left of its bounding box, which need not be in the room.
    pub fn corner(&self) -> Cell {
        Cell::new(self.first.row.into(), self.left.into())
    }

    /// The height of its bounding box.
    pub fn rows(&self) -> usize {
        usize::from(self.bottom - self.first.row)
    }

    /// The width of its bounding box.
    pub fn cols(&self) -> usize {
        usize::from(self.right - self.left)
    }

    pub fn area(&self) -> usize {
        self.area as usize
    }

    pub fn is_rectangle(&self) -> bool {
        self.area() == self.rows() * self.cols()
    }
}

/// The rooms of a board, numbered by first cell in reading order.
#[derive(Default)]
pub(crate) struct Rooms {
    rows: usize,
    cols: usize,
    room_of: Vec<i32>,
    rooms: Vec<Room>,
    runs: Vec<Run>,
    /// Chains the runs of each room in reading order.
    next_run: Vec<u32>,
}

impl Rooms {
    pub fn label(board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let (runs, mut links) = join_runs(board);
        let mut room_of = vec![-1; rows * cols];
        let mut rooms = Vec::new();
        // A parent comes before its children, so its link already holds the room when they ask.
        for (index, &run) in runs.iter().enumerate() {
            let parent = links[index] as usize;
            if parent == index {
                links[index] = rooms.len() as u32;
                let (left, right) = (run.start, run.end);
                rooms.push(Room { first: run, left, right, bottom: 0, area: 0, first_run: NO_RUN });
            } else {
                links[index] = links[parent];
            }
        }
        // Backwards, so that each link can become the room's next run.
        for (index, run) in runs.iter().enumerate().rev() {
            let label = links[index];
            let room = &mut rooms[label as usize];
            room.left = room.left.min(run.start);
            room.right = room.right.max(run.end);
            room.bottom = room.bottom.max(run.row + 1);
            room.area += u32::from(run.end - run.start);
            links[index] = std::mem::replace(&mut room.first_run, index as u32);
            let row = usize::from(run.row) * cols;
            room_of[row + usize::from(run.start)..row + usize::from(run.end)].fill(label as i32);
        }
        Self { rows, cols, room_of, rooms, runs, next_run: links }
    }

    /// Row-major: each cell's room, or -1.
    pub fn room_of(&self) -> &[i32] {
        &self.room_of
    }

    pub fn len(&self) -> usize {
        self.rooms.len()
    }

    pub fn get(&self, room: usize) -> &Room {
        &self.rooms[room]
    }

    /// The room of a cell. There is none on a wall, in a door or off the board.
    pub fn at(&self, cell: Cell) -> Option<usize> {
        let inside = cell.row < self.rows && cell.col < self.cols;
        usize::try_from(if inside { self.room_of[self.index(cell)] } else { -1 }).ok()
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Appends a room's runs, measured from its corner.
    pub(super) fn copy_runs(&self, room: &Room, runs: &mut Vec<Run>) {
        let mut index = room.first_run;
        while index != NO_RUN {
            let Run { row, start, end } = self.runs[index as usize];
            let row = row - room.first.row;
            runs.push(Run { row, start: start - room.left, end: end - room.left });
            index = self.next_run[index as usize];
        }
    }
}

/// Every run, and a union-find forest over them in which a room's first run is its root.
fn join_runs(board: &Board) -> (Vec<Run>, Vec<u32>) {
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut edges = vec![0; board.cols() + 2];
    let mut above = 0;
    for (row, cells) in board.cells().chunks(board.cols()).enumerate() {
        let row_start = runs.len();
        let edge_count = find_edges(cells, &mut edges);
        for ends in edges[..edge_count].chunks_exact(2) {
            let run = Run { row: row as u16, start: ends[0], end: ends[1] };
            let mut root = runs.len() as u32;
            runs.push(run);
            parents.push(root);
            while above < row_start && runs[above].start < run.end {
                if runs[above].end > run.start {
                    let other = find_root(&mut parents, above as u32);
                    parents[root.max(other) as usize] = root.min(other);
                    root = root.min(other);
                }
                if runs[above].end > run.end {
                    break;
                }
                above += 1;
            }
        }
        above = row_start;
    }
    (runs, parents)
}

/// Writes the columns where floor starts and stops, without a branch that rubble would defeat.
fn find_edges(cells: &[u8], edges: &mut [u16]) -> usize {
    let (mut count, mut was_floor) = (0, false);
    for (col, &cell) in cells.iter().enumerate() {
        edges[count] = col as u16;
        count += usize::from((cell == FLOOR) != was_floor);
        was_floor = cell == FLOOR;
    }
    edges[count] = cells.len() as u16;
    count + usize::from(was_floor)
}

#[inline(always)]
fn find_root(parents: &mut [u32], mut run: u32) -> u32 {
    while parents[run as usize] != run {
        parents[run as usize] = parents[parents[run as usize] as usize];
        run = parents[run as usize];
    }
    run
}
