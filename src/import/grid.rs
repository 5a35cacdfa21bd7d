//! A grid whose symbols have no roles yet.

use super::line::is_number;
use crate::Cell;
use std::collections::BTreeMap;

/// Rows of equal length, with one character for each cell. An empty cell is a space.
#[derive(Clone, Default)]
pub(super) struct Grid {
    pub rows: Vec<String>,
}

impl Grid {
    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, |row| row.chars().count()))
    }

    pub fn at(&self, cell: Cell) -> Option<char> {
        self.rows.get(cell.row)?.chars().nth(cell.col)
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> + Clone {
        self.rows.iter().flat_map(|row| row.chars())
    }

    /// The cells of the outermost rows and columns, in reading order.
    pub fn border(&self) -> Vec<(Cell, char)> {
        let (rows, cols) = self.size();
        let mut border = Vec::new();
        for (row, text) in self.rows.iter().enumerate() {
            if row == 0 || row == rows - 1 || cols == 1 {
                border.extend(text.chars().enumerate().map(|(col, at)| (Cell::new(row, col), at)));
            } else {
                border.extend(text.chars().next().map(|at| (Cell::new(row, 0), at)));
                border.extend(text.chars().next_back().map(|at| (Cell::new(row, cols - 1), at)));
            }
        }
        border
    }

    /// Whether its edges are plain to see: spaces lie inside it, and at most two on its border.
    pub fn is_closed(&self) -> bool {
        let border = self.border();
        let gaps = border.iter().filter(|&&(_, symbol)| symbol == ' ').count();
        gaps <= 2
            && 6 * gaps < border.len()
            && self.symbols().filter(|&it| it == ' ').count() > gaps + 1
    }

    /// How often each symbol appears.
    pub fn census(&self) -> BTreeMap<char, usize> {
        let (mut ascii, mut census) = ([0; 128], BTreeMap::new());
        for symbol in self.symbols() {
            match ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None => *census.entry(symbol).or_default() += 1,
            }
        }
        census.extend((0..).map(char::from).zip(ascii).take(128).filter(|&(_, count)| count > 0));
        census
    }

    pub fn keep_columns(&mut self, keeps: impl Fn(usize) -> bool) {
        for row in &mut self.rows {
            *row = row.chars().enumerate().filter(|&(col, _)| keeps(col)).map(|at| at.1).collect();
        }
    }

    /// Fills short rows with spaces.
    pub fn pad(&mut self) {
        let cols = self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        for row in &mut self.rows {
            row.extend(std::iter::repeat_n(' ', cols - row.chars().count()));
        }
    }
}

/// Lends a private-use character to each cell of several characters, such as `-1` or `True`.
#[derive(Default)]
pub(super) struct Spellings {
    symbols: BTreeMap<String, char>,
    texts: Vec<String>,
}

impl Spellings {
    const FIRST: u32 = 0xf0000;
    const MOST: usize = 0xfffe;

    pub fn symbol(&mut self, field: &str) -> char {
        let mut marks = field.chars();
        match (marks.next(), marks.next()) {
            (None, _) => return ' ',
            (Some(only), None) => return only,
            _ => {}
        }
        // `1.0` is `1`.
        let digit =
            field.parse::<f64>().ok().filter(|value| is_number(field) && value.fract() == 0.0);
        if let Some(digit) = digit.filter(|value| (0.0..10.0).contains(value)) {
            return char::from(b'0' + digit as u8);
        }
        if let Some(&symbol) = self.symbols.get(field) {
            return symbol;
        }
        let lent = char::from_u32(Self::FIRST + self.texts.len() as u32);
        let Some(symbol) = lent.filter(|_| self.texts.len() < Self::MOST) else {
            return char::REPLACEMENT_CHARACTER;
        };
        self.symbols.insert(field.into(), symbol);
        self.texts.push(field.into());
        symbol
    }

    /// The cell as it was written, if that took several characters.
    pub fn long(&self, symbol: char) -> Option<&str> {
        let index = (symbol as u32).checked_sub(Self::FIRST)?;
        self.texts.get(index as usize).map(String::as_str)
    }

    /// The symbol as a legend names it, which is without spaces unless it is one.
    pub fn text(&self, symbol: char) -> String {
        self.long(symbol).map_or(symbol.into(), |text| text.replace(char::is_whitespace, "_"))
    }
}
