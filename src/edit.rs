//! What each drawing tool does to a board, and resizing it.

use crate::board::{DOOR, FLOOR, WALL, check_size};
use crate::document::Brush;
use crate::message::{Message, say};
use crate::{Board, Cell, Error};

/// Row and column. The pointer may leave the board.
pub type Spot = (i32, i32);

/// The board after the pointer has passed over `trail`, and what the user should know of that.
///
/// `lifted` tells that the stroke is over. A pin that is pressed and let go is taken away.
pub fn stroke(
    board: &Board,
    brush: Brush,
    trail: &[Spot],
    lifted: bool,
) -> (Board, Option<Message>) {
    let (Some(&first), Some(&last)) = (trail.first(), trail.last()) else {
        return (board.clone(), None);
    };
    let mut sketch = Sketch::of(board);
    let traced =
        || trail.iter().zip(&trail[1..]).flat_map(|(&from, &to)| line(from, to)).chain([last]);
    match brush {
        Brush::Wall => sketch.paint(&mut traced(), WALL),
        Brush::Door => sketch.paint(&mut traced(), DOOR),
        Brush::Erase => traced().for_each(|spot| sketch.erase(spot)),
        Brush::Line => sketch.paint(&mut line(first, last).into_iter(), WALL),
        Brush::Room if first == last => {}
        Brush::Room => sketch.room(first, last),
        Brush::Start | Brush::Finish | Brush::Guard => sketch.place(brush, trail, lifted),
    }
    let middle = (first.0.midpoint(last.0), first.1.midpoint(last.1));
    let remark = sketch.uncover_markers(middle).map(|cell| say!("edit.gap", cell));
    (sketch.into_board(), remark)
}

/// The drawing stays at the top left. New cells are floor, and markers that are cut off go.
pub fn resize(board: &Board, rows: usize, cols: usize) -> Result<Board, Error> {
    check_size(rows, cols)?;
    let (mut cells, kept) = (vec![FLOOR; rows * cols], cols.min(board.cols()));
    for (new, old) in cells.chunks_mut(cols).zip(board.cells().chunks(board.cols())) {
        new[..kept].copy_from_slice(&old[..kept]);
    }
    let inside = |cell: &Cell| cell.row < rows && cell.col < cols;
    let pins = board.pins().iter().copied().filter(inside).collect();
    Board::new(rows, cols, cells)?.with_markers(
        board.start().filter(inside),
        board.finish().filter(inside),
        pins,
    )
}

/// A line whose cells share edges, since a queen slips through a plain diagonal.
fn line(from: Spot, to: Spot) -> Vec<Spot> {
    let (down, across) = (i64::from(to.0 - from.0).abs(), i64::from(to.1 - from.1).abs());
    let (mut spots, mut at, mut rows, mut cols) = (vec![from], from, 0, 0);
    while rows < down || cols < across {
        // Cross whichever cell border the ideal line meets first.
        if (2 * cols + 1) * down < (2 * rows + 1) * across {
            (cols, at.1) = (cols + 1, at.1 + (to.1 - from.1).signum());
        } else {
            (rows, at.0) = (rows + 1, at.0 + (to.0 - from.0).signum());
        }
        spots.push(at);
    }
    spots
}

/// The sides of the rectangle with these corners.
fn outline((top, left): Spot, (bottom, right): Spot) -> Vec<Spot> {
    let corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left)];
    corners.windows(2).flat_map(|side| line(side[0], side[1])).collect()
}

/// A board in the middle of a stroke.
struct Sketch<'a> {
    before: &'a Board,
    cells: Vec<u8>,
    start: Option<Cell>,
    finish: Option<Cell>,
    pins: Vec<Cell>,
}

impl<'a> Sketch<'a> {
    fn of(before: &'a Board) -> Self {
        let (cells, pins) = (before.cells().to_vec(), before.pins().to_vec());
        Self { before, cells, start: before.start(), finish: before.finish(), pins }
    }

    /// A wall or a door covers a pin.
    fn into_board(mut self) -> Board {
        self.pins.retain(|&pin| self.cells[self.before.index(pin)] == FLOOR);
        Board::new(self.before.rows(), self.before.cols(), self.cells)
            .and_then(|board| board.with_markers(self.start, self.finish, self.pins))
            .unwrap_or_else(|error| {
                unreachable!("a stroke keeps each marker on the floor: {error}")
            })
    }

    fn cell(&self, (row, col): Spot) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.before.contains(cell).then_some(cell)
    }

    fn terrain(&self, spot: Spot) -> Option<u8> {
        Some(self.cells[self.before.index(self.cell(spot)?)])
    }

    fn marker_at(&self, cell: Cell) -> Option<Brush> {
        match Some(cell) {
            at if at == self.start => Some(Brush::Start),
            at if at == self.finish => Some(Brush::Finish),
            _ => self.pins.contains(&cell).then_some(Brush::Guard),
        }
    }

    /// A door goes round the start and the finish.
    fn paint(&mut self, spots: &mut dyn Iterator<Item = Spot>, terrain: u8) {
        for spot in spots {
            let Some(cell) = self.cell(spot) else { continue };
            if terrain == WALL || ![self.start, self.finish].contains(&Some(cell)) {
                self.cells[self.before.index(cell)] = terrain;
            }
        }
    }

    /// A start or finish under a new wall moves to the nearest free floor, towards `middle` if
    /// there is a choice. Returns the cell of one that had nowhere to go, and so keeps its floor.
    fn uncover_markers(&mut self, middle: Spot) -> Option<Cell> {
        let (mut ends, mut gap) = ([self.start, self.finish], None);
        for end in 0..2 {
            let Some(from) = ends[end].filter(|&at| self.cells[self.before.index(at)] == WALL)
            else {
                continue;
            };
            let nearest = self.floor_near(from, middle, ends);
            if nearest.is_none() {
                (self.cells[self.before.index(from)], gap) = (FLOOR, Some(from));
            }
            ends[end] = nearest.or(Some(from));
        }
        [self.start, self.finish] = ends;
        gap
    }

    /// The nearest floor that has no pin and none of `ends`, sought in ever larger rings.
    fn floor_near(&self, from: Cell, middle: Spot, ends: [Option<Cell>; 2]) -> Option<Cell> {
        let (row, col) = (from.row as i32, from.col as i32);
        let gap = |one: Spot, other: Spot| {
            i64::from(one.0 - other.0).pow(2) + i64::from(one.1 - other.1).pow(2)
        };
        let is_free = |&spot: &Spot| {
            let cell = self.cell(spot);
            self.terrain(spot) == Some(FLOOR)
                && !ends.contains(&cell)
                && !self.pins.iter().any(|&pin| Some(pin) == cell)
        };
        (1..self.before.rows().max(self.before.cols()) as i32).find_map(|reach| {
            let ring = outline((row - reach, col - reach), (row + reach, col + reach));
            let free = ring.into_iter().filter(is_free);
            self.cell(free.min_by_key(|&to| (gap(to, (row, col)), gap(to, middle)))?)
        })
    }

    fn erase(&mut self, spot: Spot) {
        let Some(cell) = self.cell(spot) else { return };
        self.start.take_if(|start| *start == cell);
        self.finish.take_if(|finish| *finish == cell);
        self.pins.retain(|&pin| pin != cell);
        self.cells[self.before.index(cell)] = FLOOR;
    }

    /// A marker that was picked up slides over floor. A new one clears its cell.
    fn place(&mut self, marker: Brush, trail: &[Spot], lifted: bool) {
        let held = self.cell(trail[0]).filter(|&cell| self.marker_at(cell) == Some(marker));
        let mut spots = trail.iter().rev().filter_map(|&spot| Some((spot, self.cell(spot)?)));
        let Some((spot, cell)) = spots.find(|&(spot, cell)| {
            let is_open = held.is_none() || self.terrain(spot) == Some(FLOOR);
            Some(cell) == held || is_open && self.marker_at(cell).is_none()
        }) else {
            return;
        };
        if Some(cell) == held && !(lifted && marker == Brush::Guard) {
            return;
        }
        self.pins.retain(|&pin| Some(pin) != held);
        self.erase(spot);
        match marker {
            Brush::Start => self.start = Some(cell),
            Brush::Finish => self.finish = Some(cell),
            _ => self.pins.extend((Some(cell) != held).then_some(cell)),
        }
    }

    /// Walls round the rectangle with these corners, and floor inside. Doors in its walls stay.
    fn room(&mut self, from: Spot, to: Spot) {
        let (rows, cols) = (self.before.rows() as i32, self.before.cols() as i32);
        let [from, to] =
            [from, to].map(|(row, col)| (row.clamp(0, rows - 1), col.clamp(0, cols - 1)));
        let (top, bottom) =
            self.shared_sides(from.0, to.0, &|row| line((row, from.1), (row, to.1)));
        let (left, right) =
            self.shared_sides(from.1, to.1, &|col| line((from.0, col), (to.0, col)));
        for row in (top + 1..bottom).filter(|_| left < right) {
            self.cells[(row * cols + left + 1) as usize..(row * cols + right) as usize].fill(FLOOR);
        }
        let mut walls = outline((top, left), (bottom, right));
        walls.retain(|&spot| self.terrain(spot) != Some(DOOR));
        self.paint(&mut walls.into_iter(), WALL);
    }

    /// Two opposite sides, each moved onto a wall that lies one cell from it.
    fn shared_sides(&self, one: i32, other: i32, side_at: &dyn Fn(i32) -> Vec<Spot>) -> (i32, i32) {
        let (low, high) = (one.min(other), one.max(other));
        // Three cells in a row are a wall to share; fewer are a wall crossing, or rubble.
        let has_wall = |&at: &i32| {
            let side = side_at(at);
            let runs =
                side.split(|&spot| self.terrain(spot).is_none_or(|terrain| terrain == FLOOR));
            runs.map(<[Spot]>::len).any(|run| run >= 3 && 4 * run >= side.len())
        };
        let snap = |side: i32, outwards: i32| {
            let inwards = (high - low > 3).then_some(side - outwards);
            [side, side + outwards].into_iter().chain(inwards).find(has_wall).unwrap_or(side)
        };
        (snap(low, -1), snap(high, 1))
    }
}
