//! A placement of guards, as programs print one: a marked board, coordinates, or columns.

use super::excerpt::excerpt;
use crate::board::{FLOOR, check_size};
use crate::text::counted;
use crate::{Board, Cell, Error, parse_board};

/// What programs draw for a guard, besides `G`.
const MARKS: [char; 5] = ['Q', 'q', '*', '♛', '♕'];
/// Besides digits and white space, what a list of numbers may have in it.
const PUNCTUATION: &str = ",;[](){}-";

pub struct Placed {
    pub board: Board,
    pub guards: Vec<Cell>,
    /// How the text was read, where another reading was possible.
    pub note: Option<String>,
}

/// The guards of a text. Without a `board`, the text must bring one, or be for an open square.
pub fn read_placement(text: &str, board: Option<&Board>) -> Result<Placed, Error> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Error::text("the placement is empty"));
    }
    if !is_list(text) {
        return Ok(on_board(parse_board(with_usual_marks(text))?, board));
    }
    let mut groups = groups(&with_digits_apart(text))?;
    if groups.is_empty() {
        return Ok(Placed { board: or_open(board, 0)?, guards: Vec::new(), note: None });
    }
    let lone_count = |groups: &[Vec<Number>]| match groups {
        [first, rest @ ..] if first.len() == 1 && rest.iter().any(|group| group.len() > 1) => {
            let count = first[0].value;
            count == rest.len() as i64 || rest.len() == 1 && count == rest[0].len() as i64
        }
        _ => false,
    };
    let has_count = lone_count(&groups);
    groups.drain(..usize::from(has_count));
    let numbers = groups.concat();
    let side = |count: usize| board.map_or((count, count), |board| (board.rows(), board.cols()));
    let (rows, cols) = side(groups.len());
    let is_matrix = (groups.len(), numbers.len()) == (rows, rows * cols)
        && cols > 2
        && numbers.iter().all(|number| matches!(number.value, 0 | 1));
    let is_row_of_columns = groups.len() == 1 && numbers.len() == side(numbers.len()).0;
    if is_matrix {
        let ones = (0..numbers.len()).filter(|&index| numbers[index].value == 1);
        let guards = ones.map(|index| Cell::new(index / cols, index % cols)).collect();
        Ok(Placed { board: or_open(board, rows)?, guards, note: None })
    } else if groups.iter().all(|group| group.len() == 2) && !is_row_of_columns {
        let needed = || Error::text("a list of coordinates needs a board to stand on");
        coordinates(&numbers, board.ok_or_else(needed)?.clone())
    } else if groups.len() == 1 || groups.len() == numbers.len() {
        columns(&numbers, or_open(board, numbers.len())?)
    } else {
        let odd = groups.iter().find(|group| group.len() != 2).map_or(numbers[0], |group| group[0]);
        Err(odd.error("expected a row and a column for each guard, or one column for each row"))
    }
}

/// Whether a text has only numbers, and so is no marked board.
pub fn is_list(text: &str) -> bool {
    let is_known =
        |one: char| one.is_ascii_digit() || one.is_whitespace() || PUNCTUATION.contains(one);
    let text = text.trim_start_matches('\u{feff}');
    text.chars().all(is_known)
}

/// Writes each guard as `G` in the lines that are rows of a board.
pub fn with_usual_marks(text: &str) -> String {
    let is_row = |line: &str| {
        let is_symbol = |one: char| MARKS.contains(&one) || ".XxGgSsFf#+/,[]\"'".contains(one);
        line.chars().all(|one| one.is_whitespace() || is_symbol(one))
    };
    let usual = |line: &str| if is_row(line) { line.replace(MARKS, "G") } else { line.to_owned() };
    text.split_inclusive('\n').map(usual).collect()
}

/// Rows of 0 and 1 may have nothing between their cells.
fn with_digits_apart(text: &str) -> String {
    let is_row = |word: &str| word.len() > 2 && word.bytes().all(|digit| b"01".contains(&digit));
    match text.split_whitespace().all(is_row) {
        true => text.replace('0', "0 ").replace('1', "1 "),
        false => text.to_owned(),
    }
}

/// A marked board means the given one if it shows the same walls, or none.
fn on_board(marked: Board, board: Option<&Board>) -> Placed {
    let guards = marked.pins().to_vec();
    let is_meant = |board: &&Board| {
        let mut hidden = board.cells().to_vec();
        (board.rows(), board.cols()) == (marked.rows(), marked.cols()) && {
            guards.iter().for_each(|&guard| hidden[board.index(guard)] = FLOOR);
            marked.cells() == hidden || marked.cells().iter().all(|&cell| cell == FLOOR)
        }
    };
    match board.filter(is_meant) {
        Some(board) => Placed { board: board.clone(), guards, note: None },
        None => {
            let note = "The marked board is a different one, and was checked on its own walls.";
            Placed { board: marked, guards, note: board.map(|_| note.to_owned()) }
        }
    }
}

fn or_open(board: Option<&Board>, side: usize) -> Result<Board, Error> {
    if let Some(board) = board {
        return Ok(board.clone());
    }
    check_size(side, side)?;
    Board::new(side, side, vec![FLOOR; side * side])
}

fn coordinates(numbers: &[Number], board: Board) -> Result<Placed, Error> {
    let sides = [board.rows(), board.cols()];
    let base = base(numbers.iter().zip(sides.into_iter().cycle()));
    let cell = |pair: &[Number]| {
        Ok(Cell::new(
            pair[0].index("row", base, sides[0])?,
            pair[1].index("column", base, sides[1])?,
        ))
    };
    let guards = numbers.chunks(2).map(cell).collect::<Result<_, Error>>()?;
    let note = format!("Read as a row and a column for each guard, counting from {base}.");
    Ok(Placed { board, guards, note: Some(note) })
}

/// A row without a guard has -1.
fn columns(numbers: &[Number], board: Board) -> Result<Placed, Error> {
    if numbers.len() != board.rows() {
        return Err(Error::text(format!(
            "the list has {}, but the board has {}; write -1 for a row without a guard",
            counted(numbers.len(), "column"),
            counted(board.rows(), "row"),
        )));
    }
    let base = base(numbers.iter().map(|number| (number, board.cols())));
    let guarded = numbers.iter().enumerate().filter(|(_, number)| number.value != -1);
    let cell = |(row, number): (_, &Number)| {
        Ok(Cell::new(row, number.index("column", base, board.cols())?))
    };
    let guards = guarded.map(cell).collect::<Result<_, Error>>()?;
    let note = format!("Read as a column for each row, counting from {base}.");
    Ok(Placed { board, guards, note: Some(note) })
}

/// Numbers count from 1 only if they must: none is 0, and one is as large as its side.
fn base<'a>(mut numbers: impl Iterator<Item = (&'a Number, usize)> + Clone) -> i64 {
    let has_zero = numbers.clone().any(|(number, _)| number.value == 0);
    (!has_zero && numbers.any(|(number, side)| number.value == side as i64)).into()
}

#[derive(Clone, Copy)]
struct Number {
    value: i64,
    line: usize,
    column: usize,
}

impl Number {
    fn index(self, name: &str, base: i64, count: usize) -> Result<usize, Error> {
        let index = usize::try_from(self.value.saturating_sub(base)).ok();
        index.filter(|&index| index < count).ok_or_else(|| {
            let (value, last) = (self.value, count as i64 + base - 1);
            self.error(&format!("the board has no {name} {value}; they run from {base} to {last}"))
        })
    }

    fn error(self, cause: &str) -> Error {
        Error::text(cause).at(self.line, self.column)
    }
}

/// The numbers, in groups that end with a line, a bracket or a semicolon.
fn groups(text: &str) -> Result<Vec<Vec<Number>>, Error> {
    let mut groups = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        // In `0,1 2,4` the commas join and the spaces part.
        let is_pair = |word: &str| word.split_once(',').is_some_and(|(_, rest)| !rest.is_empty());
        let spaces_part = content.split_whitespace().all(is_pair);
        let (mut group, mut word) = (Vec::new(), String::new());
        for (column, character) in (1..).zip(content.chars().chain(['\n'])) {
            if character.is_ascii_digit() || character == '-' {
                word.push(character);
                continue;
            }
            if !word.is_empty() {
                let column = column - word.len();
                let refuse = |_| {
                    Error::text(format!("\"{}\" is not a row or a column", excerpt(&word, 20)))
                        .at(line, column)
                };
                group.push(Number { value: word.parse().map_err(refuse)?, line, column });
                word.clear();
            }
            let ends = "\n;)]}".contains(character) || spaces_part && character.is_whitespace();
            if ends && !group.is_empty() {
                groups.push(std::mem::take(&mut group));
            }
        }
    }
    Ok(groups)
}
