//! Results as text and as JSON. The JSON has the fields of solver.js, in its order.

use crate::{Board, Cell, Placement, Route, format_board};
use std::io::{Result, Write};

pub fn route(out: &mut impl Write, route: &Route) -> Result<()> {
    writeln!(out, "{}", route.moves.map_or(-1, |moves| moves as i64))
}

pub fn route_json(out: &mut impl Write, route: &Route) -> Result<()> {
    match route.moves {
        Some(moves) => write!(out, r#"{{"moves":{moves},"path":"#)?,
        None => write!(out, r#"{{"moves":null,"path":"#)?,
    }
    list(out, &route.path, cell)?;
    writeln!(out, "}}")
}

/// A title and board text, so the output can be read again. A guard hides the start or finish.
pub fn placement(out: &mut impl Write, board: &Board, placement: &Placement) -> Result<()> {
    // Pins that see each other are not part of the placement.
    let mut text = format_board(board).replace('G', ".").into_bytes();
    for guard in placement.rooms.iter().flat_map(|room| &room.guards) {
        text[guard.row * (board.cols() + 1) + guard.col] = b'G';
    }
    let verdict = if placement.proved { "proved" } else { "not proved" };
    writeln!(out, "count {}, bound {}, {verdict}", placement.count, placement.bound)?;
    out.write_all(&text)?;
    writeln!(out)
}

pub fn placement_json(out: &mut impl Write, placement: &Placement) -> Result<()> {
    let Placement { count, bound, proved, work, .. } = placement;
    write!(out, r#"{{"count":{count},"bound":{bound},"proved":{proved},"work":{work},"rooms":"#)?;
    list(out, &placement.rooms, |out, room| {
        write!(out, r#"{{"guards":"#)?;
        list(out, &room.guards, cell)?;
        write!(out, r#","bound":{}}}"#, room.bound)
    })?;
    write!(out, r#","roomOf":"#)?;
    list(out, &placement.room_of, |out, room| write!(out, "{room}"))?;
    write!(out, r#","conflicts":"#)?;
    list(out, &placement.conflicts, |out, &(one, other)| list(out, &[one, other], cell))?;
    writeln!(out, "}}")
}

fn cell(out: &mut impl Write, cell: &Cell) -> Result<()> {
    write!(out, "[{},{}]", cell.row, cell.col)
}

fn list<W: Write, T>(
    out: &mut W,
    items: &[T],
    write_item: impl Fn(&mut W, &T) -> Result<()>,
) -> Result<()> {
    write!(out, "[")?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        write_item(out, item)?;
    }
    write!(out, "]")
}
