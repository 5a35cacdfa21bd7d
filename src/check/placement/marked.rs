//! Boards on which each guard is marked.

use super::placed::Placements;
use crate::board::{DOOR, FLOOR, WALL};
use crate::check::printout::{Row, is_ruler};
use crate::format::Fault;
use crate::text::{Quoted, counted, is_listed};
use crate::{Board, Cell};

/// What programs draw for a guard. A later kind may be the floor beside an earlier one.
const MARKS: [&str; 3] = ["Q G ♛ ♕ 👑", "*", "1 true"];

/// `None` if no picture has a guard.
pub(super) fn read(
    pictures: &[Vec<Row>],
    room: Option<&Board>,
) -> Result<Option<Placements>, Fault> {
    let has = |rows: &[Row], marks| rows.iter().flatten().any(|cell| is_listed(cell, marks));
    // One line is more likely the rest of a heading, unless the room is one row or has no other.
    let is_picture = |rows: &&Vec<Row>| {
        rows.len() > 1 || pictures.len() == 1 && room.is_none_or(|room| room.rows() == 1)
    };
    let pictures = || pictures.iter().filter(is_picture);
    // In a room without walls, an X in each row is a queen.
    let is_open = room.is_some_and(|room| room.cells().iter().all(|&cell| cell == FLOOR));
    let has_one_x = |row: &Row| row.iter().filter(|cell| is_listed(cell, "X")).count() == 1;
    let crosses = (is_open && pictures().flatten().all(has_one_x)).then_some("X");
    let mut kinds = MARKS.into_iter().chain(crosses);
    let Some(marks) = kinds.find(|marks| pictures().any(|rows| has(rows, marks))) else {
        return Ok(None);
    };
    let mut placements = Placements::default();
    for picture in pictures().filter(|rows| has(rows, marks)) {
        let (rows, place) = (rectangle(picture, room)?, picture.iter().flatten().next());
        let at = |error| Fault::of(place.unwrap_or(&""), error);
        let (cols, cells) = (rows[0].len(), rows.concat());
        if let Some(other) = cells.iter().find(|cell| cell.parse::<i64>().is_ok_and(|it| it > 1)) {
            return Err(Fault::at(other, "a board of numbers has 1 for a guard, and 0 elsewhere"));
        }
        let marked = (0..cells.len()).filter(|&index| is_listed(cells[index], marks));
        let guards = marked.map(|index| Cell::new(index / cols, index % cols)).collect();
        let drawn = terrain(&cells, marks);
        let board = match room {
            Some(room) if (room.rows(), room.cols()) != (rows.len(), cols) => {
                let size =
                    |rows, cols| format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
                let (own, due) = (size(rows.len(), cols), size(room.rows(), room.cols()));
                let cause = format_args!("this placement has {own}, but the room has {due}");
                return Err(Fault::worded(place.unwrap_or(&""), cause));
            }
            Some(room) => {
                if drawn.iter().zip(room.cells()).any(|(&own, &due)| own != FLOOR && due == FLOOR) {
                    placements.note = Some(
                        "The text draws other walls. The guards were judged in the room.".into(),
                    );
                }
                room.clone()
            }
            None => {
                check_symbols(&cells, marks)?;
                Board::new(rows.len(), cols, drawn).map_err(at)?
            }
        };
        placements.add(board, guards).map_err(at)?;
    }
    Ok(Some(placements))
}

/// The rows, without the labels of rows and columns, and without a last cell that is always empty.
fn rectangle<'a, 'b>(
    picture: &'b [Row<'a>],
    room: Option<&Board>,
) -> Result<Vec<&'b [&'a str]>, Fault> {
    let is_label = |row: &[&str]| row.len() > 2 && is_ruler(row.iter().copied());
    let mut rows: Vec<_> = picture.iter().map(Vec::as_slice).filter(|row| !is_label(row)).collect();
    if rows.len() > 2 && is_ruler(rows.iter().filter_map(|row| row.first().copied())) {
        rows.iter_mut().for_each(|row| *row = row.get(1..).unwrap_or_default());
    }
    let cols = room.map_or(rows.len(), Board::cols);
    if rows.iter().all(|row| row.len() == cols + 1 && row[cols].is_empty()) {
        rows.iter_mut().for_each(|row| *row = &row[..cols]);
    }
    let place = |row: &[&'a str]| row.first().copied().unwrap_or_default();
    let Some(top) = rows.first().filter(|top| !top.is_empty()) else {
        return Err(Fault::at(place(&picture[0]), "this board has no cells"));
    };
    if let Some(odd) = rows.iter().find(|row| row.len() != top.len()) {
        let (cells, due) = (counted(odd.len(), "cell"), top.len());
        return Err(Fault::worded(
            place(odd),
            format_args!("this row has {cells}, but the first row has {due}"),
        ));
    }
    Ok(rows)
}

/// A board that stands for its own room has one symbol for floor. Another may be a wall.
fn check_symbols(cells: &[&str], marks: &str) -> Result<(), Fault> {
    let mut floors =
        cells.iter().filter(|cell| !is_listed(cell, marks) && !is_listed(cell, "X # + S F"));
    let floor = floors.next();
    match floors.find(|&cell| Some(cell) != floor) {
        Some(odd) => Err(Fault::worded(
            odd,
            format_args!("{} may be floor or a wall; write . or X", Quoted(odd)),
        )),
        None => Ok(()),
    }
}

/// The walls and doors that the cells draw. Among queens with no other floor, `X` is floor.
fn terrain(cells: &[&str], marks: &str) -> Vec<u8> {
    let usual = |cell: &&str| match *cell {
        "X" | "x" | "#" => WALL,
        "+" => DOOR,
        _ => FLOOR,
    };
    let has_floor =
        cells.iter().any(|cell| *cell == "G" || usual(cell) == FLOOR && !is_listed(cell, marks));
    cells
        .iter()
        .map(|cell| if has_floor && !is_listed(cell, marks) { usual(cell) } else { FLOOR })
        .collect()
}
