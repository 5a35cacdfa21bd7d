//! The cells that a lesson's guards see. Its room is a rectangle, so a line with a guard on it is
//! seen from end to end, and a thousand guards need not each be followed to the wall.

use super::guards::Room;
use super::palette::Paint;
use super::window::CellWindow;
use crate::Cell;

/// Paints the lines. A guard's own cell stays as it is, unless another is in line with it.
#[inline(never)]
pub fn paint_lines(room: Room, guards: &[Cell], window: CellWindow, paints: &mut [u8]) {
    // The guards on each row, column and diagonal.
    let mut counts = [(); 4].map(|()| vec![0; room.rows + room.cols]);
    for &guard in guards {
        for (line, counts) in lines_through(room, guard).into_iter().zip(&mut counts) {
            counts[line] += 1;
        }
    }
    // A guard counts four times on its own cell.
    let in_line = |cell: Cell| -> u32 {
        let [row, col, falling, rising] = lines_through(room, cell);
        counts[0][row] + counts[1][col] + counts[2][falling] + counts[3][rising]
    };
    let alone = guards.iter().filter(|&&guard| in_line(guard) == 4);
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
