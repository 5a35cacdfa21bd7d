//! Lists of numbers: a row and a column for each guard, or a column for each row.

use super::placed::{Placements, open_square};
use crate::check::printout::{Block, Row, spread};
use crate::format::Fault;
use crate::text::{Quoted, counted, is_listed, words};
use crate::tokenizer::lines;
use crate::{Board, Cell};
use std::collections::BTreeSet;

/// Whether a row is meant as numbers, sound or not.
pub(super) fn is_numbers(row: &Row) -> bool {
    let is_number = |cell: &str| {
        cell.contains(char::is_numeric) && cell.chars().all(|mark| mark.is_numeric() || mark == '-')
            || is_listed(cell, "none null")
    };
    row.is_empty()
        || row.iter().any(|cell| is_number(cell))
            && row.iter().all(|cell| cell.is_empty() || is_number(cell))
}

/// Whether rows of numbers are a picture of the board. If so, they are left as its cells alone.
pub(super) fn is_matrix(rows: &mut Vec<Row>, room: Option<&Board>) -> bool {
    let is_run = |row: &Row| matches!(row[..], [run] if run.len() > 2 && run.bytes().all(|digit| b"01".contains(&digit)));
    let is_wide = |row: &Row| row.len() > 2 || is_run(row);
    // A count or a size may stand above it, and a total below.
    let Some((first, last)) = rows.iter().position(is_wide).zip(rows.iter().rposition(is_wide))
    else {
        return false;
    };
    let mut own = rows[first..=last].to_vec();
    if own.iter().all(is_run) {
        own.iter_mut().for_each(spread);
    }
    let count = |cells: &[&str]| own.iter().flatten().filter(|cell| cells.contains(cell)).count();
    let all = own.iter().map(Vec::len).sum();
    let is_matrix = (own.len() > 1 || room.is_some_and(|room| room.rows() == 1))
        && (count(&["0", "1", ""]) == all || 2 * count(&["0", ""]) > all);
    if is_matrix {
        *rows = own;
    }
    is_matrix
}

/// What comes first in a pair.
pub(super) enum First {
    Row,
    Column,
    /// Programs mean either by x.
    X,
}

/// The order that a heading such as `col,row`, or the names in the first lines, give.
pub(super) fn order(text: &str) -> First {
    let names = |line| words(line).filter(|word| word.contains(char::is_alphanumeric)).take(20);
    let head: Vec<Vec<_>> = lines(text).take(10).map(|line| names(line).collect()).collect();
    let has = |name| head.iter().flatten().any(|word| is_listed(word, name));
    let is_heading =
        |pair: &[&str]| is_listed(pair[0], "c col column") && is_listed(pair[1], "r row");
    match head.iter().any(|line| line.windows(2).any(is_heading)) {
        true => First::Column,
        false if has("x") && has("y") => First::X,
        false => First::Row,
    }
}

/// A number as it was written.
#[derive(Clone, Copy)]
struct Number<'a> {
    value: i64,
    text: &'a str,
}

/// Where a guard stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// In a list of columns no row is written, and the guard's is its `order` in the list.
    row: Option<Number<'a>>,
    order: usize,
    col: Number<'a>,
}

pub(super) struct Lists<'a> {
    room: Board,
    all: Vec<Vec<Place<'a>>>,
    form: &'static str,
}

impl<'a> Lists<'a> {
    pub fn read(
        blocks: &[Block<'a>],
        room: Option<&Board>,
        is_col_first: bool,
    ) -> Result<Self, Fault> {
        // A count may stand apart from its list.
        let has_lists = blocks.iter().flat_map(|block| &block.rows).any(|row| row.len() != 1);
        let is_count =
            |block: &&Block| has_lists && matches!(&block.rows[..], [row] if row.len() == 1);
        let (mut all, mut lengths, mut form) =
            (Vec::<Vec<_>>::new(), Vec::new(), "a column for each row");
        let mut blocks: Vec<_> = blocks.iter().filter(|block| !is_count(block)).collect();
        if blocks.len() > 1 && matches!(&numbers(&blocks[0].rows)?[..], [row] if is_size(row, room))
        {
            blocks.remove(0);
        }
        for block in blocks {
            let rows = numbers(&block.rows)?;
            let rows = without_size(without_count(&rows), room);
            let is_columns = rows.len() == 1 && room.is_none_or(|room| room.rows() == 2);
            let width = rows[0].len();
            if let Some(odd) = rows.iter().find(|row| row.len() != width) {
                let cause = "expected a row and a column for each guard, or a column for each row";
                return Err(Fault::at(
                    odd.iter().chain(&rows[0]).next().map_or("", |it| it.text),
                    cause,
                ));
            }
            if width == 0 {
                all.push(Vec::new());
            } else if width == 2 && !is_columns {
                let (row, col) = if is_col_first { (1, 0) } else { (0, 1) };
                let place =
                    |pair: &Vec<_>| Place { row: Some(pair[row]), order: 0, col: pair[col] };
                let places: Vec<_> =
                    rows.iter().map(place).filter(|it| it.col.value != -1).collect();
                if all.last().is_some_and(|last| block.is_loose && !are_rivals(last, &places)) {
                    let advice = "put [ and ] round each placement";
                    let cause = format_args!(
                        "this may be another placement, or more of the last; {advice}"
                    );
                    return Err(Fault::worded(rows[0][0].text, cause));
                }
                all.push(places);
                form =
                    ["a row and a column for each guard", "a column and a row for each guard"][row];
            } else {
                for list in if width == 1 { vec![rows.concat()] } else { rows.to_vec() } {
                    lengths.push((list.len(), list[0].text));
                    let guarded = list.into_iter().enumerate().filter(|(_, col)| col.value != -1);
                    all.push(guarded.map(|(order, col)| Place { row: None, order, col }).collect());
                }
            }
        }
        // NumPy gives the rows in one list, and the columns in another.
        if let ([rows, _], [_, _]) = (&all[..], &lengths[..])
            && rows.iter().all(|it| it.col.value - it.order as i64 == rows[0].col.value)
        {
            all.remove(0);
        }
        let room = match room {
            Some(room) => room.clone(),
            None => implied_room(&all, lengths.first().map(|&(length, _)| length))?,
        };
        if let Some(&(length, place)) = lengths.iter().find(|(length, _)| *length != room.rows()) {
            let (columns, rows) = (counted(length, "column"), counted(room.rows(), "row"));
            let advice = match length < room.rows() {
                true => "write -1 for a row without a guard",
                false => "check it in a room of its own size",
            };
            return Err(Fault::worded(
                place,
                format_args!("the list has {columns}, but the room has {rows}; {advice}"),
            ));
        }
        Ok(Self { room, all, form })
    }

    /// The number of the first row and column, if only one of 0 and 1 keeps all guards in the room.
    pub fn base(&self) -> Option<u8> {
        let (rows, cols) = (self.room.rows() as i64, self.room.cols() as i64);
        let sides = |&Place { row, col, .. }: &Place| {
            [row.map(|row| (row.value, rows)), Some((col.value, cols))]
        };
        let numbers = || self.all.iter().flatten().flat_map(sides).flatten();
        match numbers().any(|(number, _)| number == 0) {
            true => Some(0),
            false => numbers().any(|(number, side)| number == side).then_some(1),
        }
    }

    pub fn place(&self, base: u8) -> Result<Placements, Fault> {
        let mut placements = Placements::default();
        let ours = if base > 0 { " Cells in the verdict are numbered from 0." } else { "" };
        placements.note = Some(format!("Read as {}, counting from {base}.{ours}", self.form));
        let cell = |&Place { row, order, col }: &Place| {
            let row = row.map_or(Ok(order), |row| row.index("row", base, self.room.rows()))?;
            Ok(Cell::new(row, col.index("column", base, self.room.cols())?))
        };
        for places in &self.all {
            let guards = places.iter().map(cell).collect::<Result<_, Fault>>()?;
            placements.add(self.room.clone(), guards).map_err(|error| Fault::of("", error))?;
        }
        Ok(placements)
    }
}

impl Number<'_> {
    fn index(self, name: &str, base: u8, count: usize) -> Result<usize, Fault> {
        let index = usize::try_from(self.value.saturating_sub(base.into())).ok();
        index.filter(|&index| index < count).ok_or_else(|| {
            let (value, last) = (self.value, count + usize::from(base) - 1);
            let cause =
                format_args!("the room has no {name} {value}; they run from {base} to {last}");
            Fault::worded(self.text, cause)
        })
    }
}

fn numbers<'a>(rows: &[Row<'a>]) -> Result<Vec<Vec<Number<'a>>>, Fault> {
    let number = |&text: &&'a str| match text.parse() {
        Ok(value) => Ok(Number { value, text }),
        Err(_) if is_listed(text, "none null") => Ok(Number { value: -1, text }),
        Err(_) => {
            Err(Fault::worded(text, format_args!("{} is not a row or a column", Quoted(text))))
        }
    };
    rows.iter()
        .map(|row| row.iter().filter(|cell| !cell.is_empty()).map(number).collect())
        .collect()
}

/// The number of guards or of placements may stand above or below them.
fn without_count<'a, 'b>(rows: &'b [Vec<Number<'a>>]) -> &'b [Vec<Number<'a>>] {
    let counts = |count: &[Number], rest: &[Vec<Number>]| {
        let guards = || rest[0].iter().filter(|col| col.value != -1).count();
        matches!(count, [count] if rest[0].len() > 1 && [rest.len(), rest[0].len(), guards()].contains(&(count.value as usize)))
    };
    match rows {
        [count, rest @ ..] if !rest.is_empty() && counts(count, rest) => rest,
        [rest @ .., count] if !rest.is_empty() && counts(count, rest) => rest,
        _ => rows,
    }
}

fn is_size(row: &[Number], room: Option<&Board>) -> bool {
    room.is_some_and(|room| row.iter().map(|it| it.value as usize).eq([room.rows(), room.cols()]))
}

/// The room's size may stand above the pairs. It is no guard if they count from 0, or fill every row.
fn without_size<'a, 'b>(
    rows: &'b [Vec<Number<'a>>],
    room: Option<&Board>,
) -> &'b [Vec<Number<'a>>] {
    let Some((size, rest)) = rows.split_first().filter(|(size, _)| is_size(size, room)) else {
        return rows;
    };
    let has_zero = rest.iter().flatten().any(|number| number.value == 0);
    if has_zero || rest.len() as i64 == size[0].value { rest } else { rows }
}

/// Whether two lists of pairs are each a whole placement: they have as many guards, in much the same rows.
fn are_rivals(one: &[Place], other: &[Place]) -> bool {
    let rows: BTreeSet<_> = one.iter().filter_map(|place| Some(place.row?.value)).collect();
    let shared =
        other.iter().filter(|place| place.row.is_some_and(|row| rows.contains(&row.value)));
    rows.is_empty() || one.len() == other.len() && 2 * shared.count() > other.len()
}

/// The open square of n queens, if there is a number or a guard for each of its rows.
fn implied_room(all: &[Vec<Place>], columns: Option<usize>) -> Result<Board, Fault> {
    let first = all.first().map_or(&[][..], Vec::as_slice);
    let mut rows: Vec<_> = first.iter().filter_map(|place| Some(place.row?.value)).collect();
    rows.sort_unstable();
    let fills_rows = matches!(rows[..], [0 | 1, _, _, _, ..])
        && (rows[0]..).zip(&rows).all(|(due, &row)| due == row);
    let place = first.first().map_or("", |place| place.row.unwrap_or(place.col).text);
    let side = columns.or(fills_rows.then_some(rows.len()));
    let side =
        side.ok_or_else(|| Fault::at(place, "a list of coordinates needs a room to stand in"))?;
    open_square(side).map_err(|error| Fault::of(place, error))
}
