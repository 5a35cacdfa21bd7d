//! The colour of each cell in a window, and what is written in it.

use super::attacked::shade;
use super::palette::{Paint, RAMP, RAMP_LENGTH, TINT_COUNT, TINTS};
use super::sight::Sight;
use super::step::Step;
use super::window::{Bytes, CellWindow, Detail};
use crate::Cell;
use crate::board::{DOOR, WALL};
use crate::document::Layer;
use crate::lesson::{Placing, Reach};
use serde::Serialize;
use std::hint::select_unpredictable as select;

/// A search of fewer moves uses only the light end of the ramp.
const SHORTEST_RAMP: i32 = 5;
/// The odd places of the ramp are a shade darker, and odd levels take them so as to stand apart
/// from their neighbours. With more levels than this, the bands would be noise.
const MOST_BANDS: u32 = 40;

/// Row-major, over the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Cells {
    /// A place in the palette for each cell, or each block of cells.
    pub paints: Bytes,
    /// Where there is room for marks: the distance to write in each cell, or 0 for none.
    pub numbers: Vec<u32>,
    pub flags: Bytes,
    /// Each cell that points to its parent, and that parent.
    pub parents: Vec<(Cell, Cell)>,
    pub doors: Vec<Cell>,
}

impl Cells {
    /// `path` and `guards` are too long or too small to draw as shapes. With `sighted`, all that
    /// the guards see is shaded.
    pub(super) fn of(
        step: &Step,
        window: CellWindow,
        path: &[Cell],
        guards: &[Cell],
        sighted: bool,
    ) -> Self {
        let mut paints = colour_window(step, window);
        // A solution would shade every square of a chessboard.
        let is_clean = |placing: &Placing| placing.solved && step.plan.shows(Layer::Chessboard);
        if let Some((room, placing)) = step.placing.as_ref().filter(|(_, it)| !is_clean(it)) {
            shade(step, *room, &placing.guards, window, &mut paints);
        }
        if sighted {
            for room in step.rooms_within(window) {
                shade(step, room, &step.guards_of(room), window, &mut paints);
            }
        }
        let mut paint = |cell: Cell, paint: Paint| {
            if let Some(at) = window.pixel(cell) {
                paints[at] = paint as u8;
            }
        };
        let pins =
            if sighted { step.waiting_pins(CellWindow::over(step.board)) } else { Vec::new() };
        for &guard in step.attempt.guards.iter().chain(&pins) {
            Sight::of_guard(step.solution, guard)
                .cells()
                .for_each(|cell| paint(cell, Paint::Attacked));
        }
        guards.iter().for_each(|&guard| paint(guard, Paint::Crown));
        for pair in path.windows(2) {
            pair[0].line_to(pair[1]).for_each(|cell| paint(cell, Paint::Path));
        }
        let mut cells = Self { paints: Bytes(paints), ..Self::default() };
        if window.detail == Detail::Marks {
            cells.write_marks(step, window);
        }
        cells
    }

    fn write_marks(&mut self, step: &Step, window: CellWindow) {
        let search = step.search.as_deref().filter(|_| step.shows_search());
        let numbered = step.plan.shows(Layer::Distances);
        for cell in window.cells() {
            if step.board.cells()[step.board.index(cell)] == DOOR {
                self.doors.push(cell);
            }
            let reach = search.and_then(|search| search.reach(cell));
            // The finish tells its distance beside its marker, unless the answers are hidden.
            let is_written = numbered && Some(cell) != step.board.finish();
            self.numbers.push(reach.filter(|_| is_written).map_or(0, |reach| reach.moves));
            let parent =
                search.filter(|_| step.plan.shows(Layer::Parents)).and_then(|it| it.parent(cell));
            self.parents.extend(parent.map(|parent| (cell, parent)));
            self.flags.0.push(reach.and(search).and_then(|it| it.flags(cell)).unwrap_or(0));
        }
    }
}

fn colour_window(step: &Step, window: CellWindow) -> Vec<u8> {
    let CellWindow { top, left, rows, cols, stride, .. } = window;
    let mut paints = vec![0; rows.div_ceil(stride) * window.width()];
    let mut reaches = vec![None; window.width()];
    for (y, line) in paints.chunks_mut(window.width()).enumerate() {
        // Blocks are sampled at shifting offsets, or whole walls would fall between samples.
        let shift = (y % stride).min(cols - 1);
        let row = top + (y * stride + y % stride).min(rows - 1);
        let (whole, cut) = line.split_at_mut((cols - shift).div_ceil(stride));
        colour_row(step, Cell::new(row, left + shift), stride, whole, &mut reaches);
        colour_row(step, Cell::new(row, left + cols - 1), stride, cut, &mut reaches);
    }
    paints
}

/// Colours each `stride`th cell from `first` rightwards, one layer after another. Walls and
/// distances are close to random, so each layer chooses its colour without a branch.
///
/// A browser optimises a function only for its next call, so this stays one of its own.
#[inline(never)]
fn colour_row(
    step: &Step,
    first: Cell,
    stride: usize,
    colours: &mut [u8],
    reaches: &mut [Option<Reach>],
) {
    let origin = step.board.index(first);
    let tinted = step.plan.shows(Layer::Rooms) && !step.plan.shows(Layer::Chessboard);
    let rooms = &step.guards.rooms().room_of()[origin..];
    for (x, colour) in colours.iter_mut().enumerate() {
        let room = rooms[x * stride];
        let tint = TINTS + (room as u32 % u32::from(TINT_COUNT)) as u8;
        *colour = select(room < 0, Paint::Door as u8, select(tinted, tint, Paint::Floor as u8));
    }
    if let Some(search) = &step.search
        && (step.plan.shows(Layer::Distances) || step.plan.shows(Layer::Parents))
        && step.shows_search()
    {
        search.reach_along(first, stride, &mut reaches[..colours.len()]);
        let (ramp, marks_mistakes) = (ramp(step.routes.farthest), step.marks_mistakes());
        let distances = &step.routes.distances[origin..];
        for (x, (colour, reach)) in colours.iter_mut().zip(reaches).enumerate() {
            let Reach { moves, frontier } = reach.unwrap_or_default();
            let is_wrong = marks_mistakes && moves as i32 != distances[x * stride];
            let shade = select(frontier, Paint::Frontier as u8, ramp(moves));
            *colour = select(reach.is_some(), select(is_wrong, Paint::Wrong as u8, shade), *colour);
        }
    }
    let terrain = &step.board.cells()[origin..];
    for (x, colour) in colours.iter_mut().enumerate() {
        *colour = select(terrain[x * stride] == WALL, Paint::Wall as u8, *colour);
    }
}

/// From a distance to its place in the palette.
fn ramp(farthest: i32) -> impl Fn(u32) -> u8 {
    const FRACTION_BITS: u32 = 24;
    let farthest = farthest.max(SHORTEST_RAMP) as u32;
    let rise = (u32::from(RAMP_LENGTH - 1) << FRACTION_BITS) / farthest;
    let banded = u32::from(farthest <= MOST_BANDS);
    move |moves| RAMP + ((moves.min(farthest) * rise) >> FRACTION_BITS & !1 | moves & banded) as u8
}
