//! The one reader: board after board, whatever the format.

use super::Figure;
use super::array::read_array;
use super::clean::Terrain;
use super::grid::{ALPHABET, Grid, unknown_character};
use super::header::{Size, is_padding, read_map_header, two_numbers};
use super::kind::{Kind, is_foreign, kind};
use super::layout::Layout;
use super::lines::{Fault, Lines};
use super::preamble::{Preamble, check_count};
use super::row::{Style, read_line, width};
use super::text::{Counted, has, split, trim, until};
use std::fmt::Display;

/// What is remembered between boards. It borrows nothing, so a text may arrive in pieces.
#[derive(Clone, Copy, Default)]
pub(super) struct Reader {
    boards_read: usize,
    /// SPOJ's count, and how many of those boards are still due.
    announced: Option<(usize, usize)>,
    /// Kept while only blank lines separate one board from the next.
    layout: Option<Layout>,
}

impl Reader {
    /// The next board, and its first line.
    pub fn next<'a>(&mut self, lines: &mut Lines<'a>) -> Result<Option<(Figure, &'a str)>, Fault> {
        let is_first = self.boards_read == 0;
        let may_count = self.layout.is_none() && self.announced.is_none_or(|(_, due)| due == 0);
        let preamble = Preamble::read(lines, is_first, may_count)?;
        self.count_board(&preamble, lines.rest())?;
        let Some((opening, kind)) = preamble.opening else {
            return preamble.check_last(is_first, lines.rest()).map(|()| None);
        };
        self.boards_read = check_count(self.boards_read as u64 + 1, opening)?;
        let grid = match kind {
            Kind::Map => read_map(lines)?,
            Kind::Size(sides) => {
                lines.next_filled();
                read_sized(lines, Size::new(sides)?)?
            }
            Kind::Array(array) => read_bracketed(lines, array, None)?,
            _ => self.read_plain(lines, &preamble)?,
        };
        let (options, title) = (preamble.options, preamble.title.map(String::from));
        Ok(Some((Figure { board: grid.finish(opening)?, options, title }, opening)))
    }

    /// Holds the board that follows, or the end of the text, against SPOJ's count.
    fn count_board(&mut self, preamble: &Preamble, here: &str) -> Result<(), Fault> {
        if let Some(count) = preamble.count {
            self.announced = Some((count, count));
        }
        let Some((count, due)) = self.announced else { return Ok(()) };
        let boards = Counted(count, "board");
        let mismatch = |at, found: &dyn Display| {
            Fault::worded(at, format_args!("the input announces {boards}, but {found}"))
        };
        match preamble.opening {
            None if due == 0 => Ok(()),
            None => Err(mismatch(here, &format_args!("ends after {}", count - due))),
            Some((line, _)) if due == 0 => Err(mismatch(line, &"another starts here")),
            Some((line, _)) if count > 1 && !preamble.options.is_empty() => {
                Err(mismatch(line, &"options belong to a single one"))
            }
            Some((_, Kind::Size(_))) => {
                self.announced = Some((count, due - 1));
                Ok(())
            }
            Some((line, _)) => {
                // `0 1` and `1 1` were taken for rows, but here they can only be sizes.
                two_numbers(line).map(Size::new).transpose()?;
                Err(mismatch(line, &"this is not a \"rows cols\" line with its board below"))
            }
        }
    }

    /// Reads rows without a header, up to a wider gap than theirs or a line of another kind.
    fn read_plain<'a>(
        &mut self,
        lines: &mut Lines<'a>,
        preamble: &Preamble,
    ) -> Result<Grid<'a>, Fault> {
        let layout = self.layout.take().unwrap_or_else(|| Layout::survey(lines));
        let mut grid = Grid::new(Terrain::BOARD, None);
        let (mut ahead, mut blanks) = (lines.clone(), 0);
        while let Some(line) = ahead.next() {
            if layout.is_blank(line) {
                blanks += 1;
                continue;
            }
            let adjoins = grid.cols() == 0 || blanks <= layout.spacing;
            if !(adjoins && grid.take_clean_row(trim(line))) {
                match kind(line, &ahead) {
                    Kind::Row | Kind::Blank if adjoins => read_line(line, layout.style, &mut grid)?,
                    Kind::Row | Kind::Blank => {
                        self.layout = Some(layout);
                        break;
                    }
                    // Boards that touch are told apart only by a title above each.
                    Kind::Title | Kind::Size(_)
                        if adjoins
                            && (preamble.title.is_none()
                                || fits(line, grid.cols(), layout.style)) =>
                    {
                        return Err(damaged_row(line, "put a blank line above a title or header"));
                    }
                    _ => break,
                }
            }
            (*lines, blanks) = (ahead.clone(), 0);
        }
        match preamble.adjoining {
            Some((title, gap))
                if gap <= layout.spacing && fits(title, grid.cols(), layout.style) =>
            {
                Err(damaged_row(title, "this line is as wide as a row; end a title with a colon"))
            }
            _ => Ok(grid),
        }
    }
}

/// Reads the rows below a header. Blank lines mean nothing here, since the size is known.
fn read_sized<'a>(lines: &mut Lines<'a>, size: Size<'a>) -> Result<Grid<'a>, Fault> {
    let mut ahead = lines.clone();
    let first_row = ahead.next_filled();
    if let Kind::Array(array) = kind(first_row, &ahead) {
        return read_bracketed(lines, array, Some(size));
    }
    let is_compact = first_row.len() == size.cols && size.cols > 1 && !has(first_row, is_padding);
    let layout = if is_compact { Layout::default() } else { Layout::survey(lines) };
    let mut grid = Grid::new(Terrain::BOARD, Some(size));
    ahead = lines.clone();
    while let Some(line) = ahead.next() {
        if layout.is_blank(line) {
            continue;
        }
        if !grid.take_clean_row(trim(line)) {
            match kind(line, &ahead) {
                Kind::Row | Kind::Blank => read_line(line, layout.style, &mut grid)?,
                Kind::Title if grid.lacks_rows() => return Err(damaged_row(line, ALPHABET)),
                _ => break,
            }
        }
        *lines = ahead.clone();
    }
    Ok(grid)
}

/// Rows of `@` and `T` would pass for titles, so here every line is a row until the map ends.
fn read_map<'a>(lines: &mut Lines<'a>) -> Result<Grid<'a>, Fault> {
    let mut grid = Grid::new(Terrain::MOVING_AI, Some(read_map_header(lines)?));
    let mut ahead = lines.clone();
    loop {
        let line = ahead.next_filled();
        if !grid.take_clean_row(line) {
            match kind(line, &ahead) {
                Kind::Blank | Kind::Map | Kind::Fence | Kind::Output => return Ok(grid),
                _ => read_line(line, Style::default(), &mut grid)?,
            }
        }
        *lines = ahead.clone();
    }
}

fn read_bracketed<'a>(
    lines: &mut Lines<'a>,
    array: &str,
    size: Option<Size<'a>>,
) -> Result<Grid<'a>, Fault> {
    let mut grid = Grid::new(Terrain::BOARD, size);
    lines.next_filled();
    lines.resume_at(array);
    read_array(lines, &mut grid)?;
    Ok(grid)
}

/// Whether a title could be a damaged row of `cols` cells, or a label with a row behind it.
fn fits(title: &str, cols: usize, style: Style) -> bool {
    match split(title, b':').1.map(trim) {
        Some("") => false,
        Some(row) if !has(row, is_foreign) && width(row, style) == Some(cols) => true,
        _ => {
            let is_prose = has(title, |letter| letter.is_ascii_lowercase() && is_foreign(letter));
            let as_long = trim(title).chars().fold(0, |length, _| length + 1) == cols;
            width(title, style) == Some(cols) || as_long && !is_prose
        }
    }
}

fn damaged_row(line: &str, advice: &str) -> Fault {
    let foreign = until(line, is_foreign).1;
    unknown_character(if foreign.is_empty() { trim(line) } else { foreign }, advice)
}
