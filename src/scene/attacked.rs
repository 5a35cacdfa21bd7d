//! The cells that guards see.

use super::guards::Room;
use super::palette::Paint;
use super::sight::Sight;
use super::step::Step;
use super::window::CellWindow;
use crate::guards::leaps;
use crate::{Cell, Guard};

/// Shades what these guards of a room see.
pub fn shade(step: &Step, room: usize, guards: &[Cell], window: CellWindow, paints: &mut [u8]) {
    let (rooms, kind) = (step.guards.rooms(), step.plan.settings.guard);
    let is_rectangle = rooms.get(room).is_rectangle();
    if is_rectangle {
        paint_lines(step.guards.room(room), kind, guards, window, paints);
    }
    for &guard in guards {
        let seen = match is_rectangle {
            true => leaps(rooms, kind, guard),
            false => Sight::of_guard(step.solution, guard).cells().collect(),
        };
        for at in seen.into_iter().filter_map(|cell| window.pixel(cell)) {
            paints[at] = Paint::Attacked as u8;
        }
    }
}

/// In a rectangle, a line with a guard on it is seen from end to end, so a thousand guards need not
/// each be followed to the wall. A guard's own cell stays as it is, unless another is in line with it.
#[inline(never)]
fn paint_lines(room: Room, kind: Guard, guards: &[Cell], window: CellWindow, paints: &mut [u8]) {
    // The guards on each row, column and diagonal.
    let mut counts = [(); 4].map(|()| vec![0; room.rows + room.cols]);
    let lines = kind.lines().len();
    for &guard in guards {
        for (line, counts) in lines_through(room, guard).into_iter().zip(&mut counts[..lines]) {
            counts[line] += 1;
        }
    }
    // On its own cell, a guard counts once for each of its lines.
    let in_line = |cell: Cell| -> u32 {
        let [row, col, falling, rising] = lines_through(room, cell);
        counts[0][row] + counts[1][col] + counts[2][falling] + counts[3][rising]
    };
    let alone = guards.iter().filter(|&&guard| in_line(guard) == lines as u32);
    let kept: Vec<_> =
        alone.filter_map(|&guard| window.pixel(guard)).map(|at| (at, paints[at])).collect();
    let (Room { corner, rows, cols, .. }, stride) = (room, window.stride);
    let blocks = |first: usize, count: usize, origin: usize, length: usize| {
        let place = |cell: usize| cell.saturating_sub(origin).min(length).div_ceil(stride);
        place(first)..place(first + count)
    };
    let across = blocks(corner.col, cols, window.left, window.cols);
    for y in blocks(corner.row, rows, window.top, window.rows) {
        let (row, line) = (window.top + y * stride, &mut paints[y * window.width()..]);
        if counts[0][row - corner.row] > 0 {
            line[across.clone()].fill(Paint::Attacked as u8);
            continue;
        }
        for x in across.clone() {
            if in_line(Cell::new(row, window.left + x * stride)) > 0 {
                line[x] = Paint::Attacked as u8;
            }
        }
    }
    kept.into_iter().for_each(|(at, paint)| paints[at] = paint);
}

#[inline(always)]
fn lines_through(room: Room, cell: Cell) -> [usize; 4] {
    let (row, col) = (cell.row - room.corner.row, cell.col - room.corner.col);
    [row, col, row + room.cols - col, row + col]
}
