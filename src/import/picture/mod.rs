//! A picture of a maze as rows of coloured squares.
//!
//! Each pixel gets one of a few colours. Where many pixels change colour from one column to the
//! next, two cells meet. The spacing of those edges gives the cell size.

mod spacing;
#[cfg(test)]
mod tests;

use super::find::{Findings, Found};
use super::grid::Grid;
use super::hints::Hints;
use super::meaning;
use super::notes::Notes;
use super::reading::Import;
use crate::board::check_size;
use crate::{Cell, Error};
use spacing::{Spans, edges, even, lined};
use std::ops::Range;

const MAX_PIXELS: usize = 1 << 25;

const SQUARES: [char; 6] = ['⬛', '⬜', '🟥', '🟩', '🟦', '🟨'];
const DARK: u8 = 0;
const LIGHT: u8 = 1;

/// An index into `SQUARES` for each pixel.
struct Picture {
    width: usize,
    colours: Vec<u8>,
}

/// Like [`import_boards`](crate::import_boards), for a picture of a maze, and never sure.
/// `rgba` has four bytes for each pixel, row by row.
///
/// # Errors
///
/// A picture that shows no grid, one of more than 2²⁵ pixels, and a bad legend.
pub fn import_picture(width: usize, rgba: &[u8], legend: &str) -> Result<Import, Error> {
    let mut notes = Notes::default();
    let grid = read(width, rgba, &mut notes)?;
    let found = Found {
        grid,
        first_line: 1,
        last_line: 1,
        is_delimited: true,
        title: None,
        numbers: Vec::new(),
    };
    let findings = Findings { grids: vec![found], ..Findings::default() };
    let hints = Hints { legend: legend.parse()?, ..Hints::default() };
    Ok(Import { lines: None, ..meaning::read(findings, &hints, notes)? })
}

fn read(width: usize, rgba: &[u8], notes: &mut Notes) -> Result<Grid, Error> {
    let height = rgba.len() / 4 / width.max(1);
    if height == 0 || 4 * width * height != rgba.len() || width * height > MAX_PIXELS {
        return Err(Error::limit(format!(
            "a picture has 1 to {MAX_PIXELS} pixels of four bytes each"
        )));
    }
    let picture = Picture { width, colours: colours(rgba.as_chunks().0) };
    let no_maze = || Error::text("the picture shows no grid of dark and light cells");
    let inked = picture.inked(height).ok_or_else(no_maze)?;
    // A margin is cut off a maze that has an outer wall, and off any other only if need be.
    let whole = [0..height, 0..width];
    let areas = if picture.is_walled(&inked) { [inked, whole] } else { [whole, inked] };
    let cells = |least| areas.iter().find_map(|area| picture.cells(area, least));
    // Cells of a pixel or two fit anything, a photograph too.
    let fine = || cells(1.0).filter(|_| is_two_tone(rgba.as_chunks().0));
    let [rows, cols] = cells(3.0).or_else(fine).ok_or_else(no_maze)?;
    check_size(rows.len(), cols.len())?;
    let cell = |rows: &Range<usize>, cols| SQUARES[usize::from(picture.colour(rows, cols))];
    let row = |rows| cols.iter().map(|cols| cell(rows, cols)).collect();
    let mut grid = Grid { rows: rows.iter().map(row).collect() };
    let is_thin = |spans: &Spans| {
        spans.len() > 2 && 2 * spans[0].len() <= spans[1].len() && spans[1].len() > 2
    };
    let side = cols.iter().map(Range::len).max().unwrap_or(1);
    if is_thin(&rows) && is_thin(&cols) && drop_grid_lines(&mut grid) {
        notes.remark("left out the lines between the cells");
    }
    let (rows, cols) = grid.size();
    notes.doubt(format!("found {rows}×{cols} cells, of {side} px, in the picture"));
    mark_gaps(&mut grid, notes);
    Ok(grid)
}

fn colours(pixels: &[[u8; 4]]) -> Vec<u8> {
    // What is transparent shows a white page.
    let opaque = |pixel: &[u8; 4]| {
        [0, 1, 2].map(|part| 255 - (255 - i32::from(pixel[part])) * i32::from(pixel[3]) / 255)
    };
    let lightness = |[red, green, blue]: [i32; 3]| (3 * red + 6 * green + blue) / 10;
    let lightnesses = pixels.iter().map(|pixel| lightness(opaque(pixel)));
    let (darkest, lightest) =
        lightnesses.fold((255, 0), |(least, most), at| (at.min(least), at.max(most)));
    let colour = |pixel| {
        let [red, green, blue] = opaque(pixel);
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        match () {
            () if most - least < 90 && 2 * lightness([red, green, blue]) < darkest + lightest => {
                DARK
            }
            () if most - least < 90 => LIGHT,
            () if least == blue && 2 * (red - green).abs() < most - least => 5,
            () if most == red => 2,
            () if most == green => 3,
            () => 4,
        }
    };
    pixels.iter().map(colour).collect()
}

/// Whether hardly a pixel is of a middle grey.
fn is_two_tone(pixels: &[[u8; 4]]) -> bool {
    let is_grey = |pixel: &&[u8; 4]| pixel[..3].iter().all(|part| (85..170).contains(part));
    20 * pixels.iter().filter(is_grey).count() < pixels.len()
}

impl Picture {
    fn at(&self, row: usize, col: usize) -> u8 {
        self.colours[row * self.width + col]
    }

    /// The rows and columns inside a light margin.
    fn inked(&self, height: usize) -> Option<[Range<usize>; 2]> {
        let extent = |length: usize, has_ink: &dyn Fn(usize) -> bool| {
            Some((0..length).position(has_ink)?..(0..length).rposition(has_ink)? + 1)
        };
        self.colours.contains(&LIGHT).then_some(())?;
        Some([
            extent(height, &|row| (0..self.width).any(|col| self.at(row, col) != LIGHT))?,
            extent(self.width, &|col| (0..height).any(|row| self.at(row, col) != LIGHT))?,
        ])
    }

    fn is_walled(&self, [rows, cols]: &[Range<usize>; 2]) -> bool {
        // The outermost pixels of a scaled picture are blurred.
        let depth = usize::from(rows.len().min(cols.len()) > 20);
        let sides = |span: &Range<usize>| {
            [[span.start, span.start + depth], [span.end - 1, span.end - 1 - depth]]
        };
        let level =
            cols.clone().flat_map(|col| sides(rows).map(|side| side.map(|row| self.at(row, col))));
        let upright =
            rows.clone().flat_map(|row| sides(cols).map(|side| side.map(|col| self.at(row, col))));
        let light = level.chain(upright).filter(|&side| side == [LIGHT; 2]).count();
        2 * light < rows.len() + cols.len()
    }

    fn cells(&self, [rows, cols]: &[Range<usize>; 2], least: f64) -> Option<[Spans; 2]> {
        // Without dark cells, the coloured ones are walls.
        let has_dark = self.colours.contains(&DARK);
        let is_wall = |row, col| {
            if has_dark { self.at(row, col) == DARK } else { self.at(row, col) != LIGHT }
        };
        let down = edges(rows, cols, least, is_wall);
        let across = edges(cols, rows, least, |col, row| is_wall(row, col));
        if down.len().min(across.len()) < 2 || down.len().max(across.len()) < 3 {
            return None;
        }
        lined([&down, &across]).or_else(|| even([&down, &across], least))
    }

    /// What most of the middle of a cell is. A marker may be a small dot on the floor.
    fn colour(&self, rows: &Range<usize>, cols: &Range<usize>) -> u8 {
        let middle = |span: &Range<usize>| {
            let rim = (span.len() + 1) / 4;
            span.start + rim..span.end - rim
        };
        let mut counts = [0; SQUARES.len()];
        for row in middle(rows) {
            for col in middle(cols) {
                let colour = self.at(row, col);
                counts[usize::from(colour)] += if colour > LIGHT { 4 } else { 1 };
            }
        }
        (0..).zip(counts).min_by_key(|&(_, count)| -count).map_or(LIGHT, |(colour, _)| colour)
    }
}

/// Lines that are drawn everywhere are ruled paper, and no walls.
fn drop_grid_lines(grid: &mut Grid) -> bool {
    let is_ruled = |(index, row): (usize, &String)| {
        row.chars()
            .step_by(if index % 2 == 0 { 1 } else { 2 })
            .all(|cell| cell != SQUARES[usize::from(LIGHT)])
    };
    let is_paper = grid.rows.iter().enumerate().all(is_ruled);
    if is_paper {
        grid.rows = grid.rows.iter().skip(1).step_by(2).cloned().collect();
        grid.keep_columns(|col| col % 2 == 1);
    }
    is_paper
}

/// A maze without coloured markers is entered and left through its two gaps.
fn mark_gaps(grid: &mut Grid, notes: &mut Notes) {
    let [_, light, finish, start, ..] = SQUARES;
    let gaps: Vec<_> = grid.border().into_iter().filter(|&(_, cell)| cell == light).collect();
    let ([(first, _), (second, _)], 2) = (&gaps[..], grid.census().len()) else { return };
    for (&Cell { row, col }, marker) in [(first, start), (second, finish)] {
        let cell = |(index, cell)| if index == col { marker } else { cell };
        grid.rows[row] = grid.rows[row].chars().enumerate().map(cell).collect();
    }
    notes.remark("took the two gaps in the outer wall for the start and the finish");
}
