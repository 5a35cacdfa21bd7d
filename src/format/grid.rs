//! A board in the making, cell by cell and row by row.

use super::clean::Terrain;
use super::fault::{ALPHABET, Fault, too_many, unknown_character};
use super::header::Size;
use super::legend::{Legend, Role};
use super::limits::MAX_PINS;
use super::lines::Lines;
use crate::board::{DOOR, FLOOR, MAX_SIDE, WALL};
use crate::text::{Quoted, counted, end_of, first, grouped, is_modifier, is_one_character, trim};
use crate::{Board, Cell};
use std::rc::Rc;

pub(super) struct Grid<'a> {
    terrain: Terrain,
    legend: Option<Rc<Legend>>,
    header: Option<Size<'a>>,
    rows: usize,
    /// The width of the finished rows.
    cols: usize,
    cells: Vec<u8>,
    start: Option<Cell>,
    finish: Option<Cell>,
    pins: Vec<Cell>,
    /// The first cell of this row past the width that is due.
    surplus: Option<&'a str>,
    first_digit: Option<&'a str>,
    /// Whether floor or walls are drawn with symbols, as opposed to digits.
    drawn: bool,
}

impl<'a> Grid<'a> {
    pub fn new(terrain: Terrain, header: Option<Size<'a>>, lines: &Lines) -> Self {
        Self {
            terrain,
            legend: lines.legend.clone(),
            header,
            rows: 0,
            cols: header.map_or(0, |size| size.cols),
            cells: Vec::with_capacity(header.map_or(0, |size| size.rows * size.cols)),
            start: None,
            finish: None,
            pins: Vec::new(),
            surplus: None,
            first_digit: None,
            drawn: false,
        }
    }

    /// 0 while it is unknown.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether a header announces rows that have yet to come.
    pub fn lacks_rows(&self) -> bool {
        self.header.is_some_and(|size| self.rows < size.rows)
    }

    /// The fast path: takes a clean row of the right width, and declines any other.
    pub fn take_clean_row(&mut self, row: &str) -> bool {
        let fits = row.len() == self.cols && self.cols > 0 && self.rows < MAX_SIDE;
        let taken =
            fits && self.legend.is_none() && self.terrain.append(row.as_bytes(), &mut self.cells);
        if taken {
            self.rows += 1;
            self.drawn = self.drawn || row.bytes().any(|symbol| symbol != b'+');
        }
        taken
    }

    /// Adds a cell to the current row. A spreadsheet's empty cell is floor.
    pub fn push(&mut self, symbol: &'a str) -> Result<(), Fault> {
        if let Some(legend) = &self.legend {
            let bare = symbol.trim_end_matches(is_modifier);
            match legend.role(if symbol.is_empty() { " " } else { bare }) {
                Some(role) => {
                    let terrain = self.take_role(role, symbol)?;
                    return self.place(terrain, symbol);
                }
                None if bare.is_empty() && !symbol.is_empty() => return Ok(()),
                None => {}
            }
        }
        let terrain = match (symbol.as_bytes(), self.terrain == Terrain::MOVING_AI) {
            ([], _) => FLOOR,
            _ if symbol == "…" => {
                self.drawn = true;
                return (0..3).try_for_each(|_| self.place(FLOOR, symbol));
            }
            (&[letter], true) => match letter.to_ascii_uppercase() {
                b'.' | b'G' | b'S' => FLOOR,
                b'@' | b'O' | b'T' | b'W' => WALL,
                _ => return Err(self.unknown(symbol)),
            },
            (&[digit @ (b'0' | b'1'), ..], false) if symbol.len() == 1 || is_whole(symbol) => {
                self.first_digit.get_or_insert(symbol);
                self.terrain_of_digit(digit - b'0')
            }
            (&[letter], false) => self.read_symbol(letter.to_ascii_uppercase(), symbol)?,
            _ => return Err(self.unknown(symbol)),
        };
        self.place(terrain, symbol)
    }

    /// Ends the current row, whose text is `row`.
    pub fn end_row(&mut self, row: &'a str) -> Result<(), Fault> {
        let width = self.next_cell().col;
        let at = self.surplus.take().unwrap_or(end_of(trim(row)));
        if width == 0 {
            return Err(Fault::at(row, "an empty row"));
        }
        if self.rows == MAX_SIDE {
            return Err(too_many(trim(row), "rows", MAX_SIDE));
        }
        // With the header's numbers swapped, `finish` has more to say.
        if self.rows == 0 && self.header.is_none_or(|size| size.rows == width) {
            self.cols = width;
        }
        if width != self.cols {
            let announced = self.header.is_some_and(|size| size.cols == self.cols);
            let source = if announced { "the header announces" } else { "the first row has" };
            let (cells, expected) = (counted(width, "cell"), grouped(self.cols));
            let cause = format_args!("this row has {cells}, but {source} {expected}");
            return Err(Fault::worded(at, cause));
        }
        self.rows += 1;
        Ok(())
    }

    /// `place` is where the board starts.
    pub fn finish(self, place: &str) -> Result<Board, Fault> {
        if let Some(size) = self.header {
            size.check(self.rows, self.cols)?;
        }
        if let Some(digit) = self.first_digit.filter(|_| self.drawn) {
            let cause = "a digit among . and X; write every cell as 0 or 1, or none";
            return Err(Fault::at(digit, cause));
        }
        Board::new(self.rows, self.cols, self.cells)
            .and_then(|board| board.with_markers(self.start, self.finish, self.pins))
            .map_err(|error| Fault::of(place, error))
    }

    /// 0 is floor and 1 is wall. A legend that turns round only one of them means both.
    fn terrain_of_digit(&self, usual: u8) -> u8 {
        let (other, role) = if usual == FLOOR { ("1", Role::Floor) } else { ("0", Role::Wall) };
        let is_turned = self.legend.as_ref().is_some_and(|legend| {
            let lacks = if usual == FLOOR { Role::Wall } else { Role::Floor };
            legend.role(other) == Some(role) && legend.entries().iter().all(|it| it.1 != lacks)
        });
        usual ^ u8::from(is_turned)
    }

    fn read_symbol(&mut self, letter: u8, symbol: &str) -> Result<u8, Fault> {
        let role = match letter {
            b'.' => Role::Floor,
            b'X' | b'#' => Role::Wall,
            b'+' => Role::Door,
            b'S' => Role::Start,
            b'F' => Role::Finish,
            b'G' => Role::Pin,
            _ => return Err(self.unknown(symbol)),
        };
        self.drawn |= matches!(role, Role::Floor | Role::Wall);
        self.take_role(role, symbol)
    }

    /// Notes a marker, and returns the terrain of the cell.
    fn take_role(&mut self, role: Role, symbol: &str) -> Result<u8, Fault> {
        let cell = self.next_cell();
        let (marker, name) = match role {
            Role::Floor => return Ok(FLOOR),
            Role::Wall => return Ok(WALL),
            Role::Door => return Ok(DOOR),
            Role::Pin if self.pins.len() == MAX_PINS => {
                return Err(too_many(symbol, "pins", MAX_PINS));
            }
            Role::Pin => {
                self.pins.push(cell);
                return Ok(FLOOR);
            }
            Role::Start => (&mut self.start, "start"),
            Role::Ends if self.start.is_none() => (&mut self.start, "start"),
            Role::Finish | Role::Ends => (&mut self.finish, "finish"),
        };
        match marker.replace(cell) {
            None => Ok(FLOOR),
            Some(_) => {
                Err(Fault::worded(symbol, format_args!("a second {name}; a board has at most one")))
            }
        }
    }

    fn next_cell(&self) -> Cell {
        Cell::new(self.rows, self.cells.len() - self.rows * self.cols)
    }

    fn place(&mut self, terrain: u8, symbol: &'a str) -> Result<(), Fault> {
        let col = self.next_cell().col;
        if col == MAX_SIDE {
            return Err(too_many(symbol, "columns", MAX_SIDE));
        }
        if col == self.cols {
            self.surplus = Some(symbol);
        }
        self.cells.push(terrain);
        Ok(())
    }

    fn unknown(&self, symbol: &str) -> Fault {
        if !is_one_character(symbol) {
            let cause =
                format_args!("{} is not one cell; separate all cells or none", Quoted(symbol));
            return Fault::worded(symbol, cause);
        }
        let advice = match self.terrain {
            Terrain::MOVING_AI => "a Moving AI map uses . G S for floor and @ O T W for walls",
            _ if self.legend.is_some() => "the legend gives it no role",
            _ => ALPHABET,
        };
        unknown_character(symbol, advice)
    }
}

/// Whether a number equals its first digit, as `1`, `1.`, `1.0` and `1.00e+00` do.
fn is_whole(number: &str) -> bool {
    let rest = first(number).1;
    let rest = rest.strip_prefix('.').map_or(rest, |decimals| decimals.trim_start_matches('0'));
    match rest.as_bytes() {
        [] => true,
        [b'e' | b'E', b'+', b'0', ..] => rest[2..].bytes().all(|digit| digit == b'0'),
        _ => false,
    }
}
