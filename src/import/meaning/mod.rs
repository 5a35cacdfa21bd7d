//! The third step: what the text around the grids says, a role for each symbol, and the boards.

mod digits;
mod places;
mod roles;
mod sizes;
mod statements;

use super::find::{Findings, Found};
use super::grid::Grid;
use super::hints::Hints;
use super::line::Line;
use super::notes::Notes;
use super::reading::Import;
use crate::board::{DOOR, FLOOR, WALL, check_size};
use crate::format::{Legend, MAX_SYMBOLS, Role};
use crate::text::{Quoted, counted};
use crate::{Board, Cell, Error};
use places::Places;
use roles::{Guesser, Symbol};
use std::collections::BTreeMap;

/// A legend or a pair of coordinates is short, so only this much of the text is searched.
const MAX_SEARCHED: usize = 1 << 18;

pub(super) fn read(
    mut findings: Findings,
    hints: &Hints,
    mut notes: Notes,
) -> Result<Import, Error> {
    let notes = &mut notes;
    let mut searched = 0;
    findings.words.retain(|line| {
        searched += line.text.len();
        searched <= MAX_SEARCHED
    });
    if searched > MAX_SEARCHED {
        notes.doubt("there is too much text around the grid to read it all");
    }
    let is_sized = !findings.grids[0].numbers.is_empty();
    let (mut ends, range) = sizes::read_numbers(&mut findings, notes);
    ends.iter_mut().for_each(|ends| ends.counting = hints.counting);
    let mut used = places::read_named(&findings.words, &findings.grids, &mut ends, notes);

    let is_marked = |Found { grid, .. }: &Found| {
        let is_solid = |row: &String| row.bytes().all(|cell| cell == b'#');
        grid.rows.len() > 2
            && grid.rows.iter().all(|row| row.starts_with('#') && !is_solid(row))
            && !grid.rows.iter().all(|row| row.ends_with('#'))
    };
    if !is_sized && findings.grids.iter().all(is_marked) {
        notes.doubt("read the \"#\" in front of every row as a wall, though it may mark a comment");
    }
    let grids: Vec<_> = findings.grids.iter().map(|found| &found.grid).collect();
    let mut symbols = census(&findings)?;
    symbols.iter_mut().for_each(|symbol| symbol.role = hints.legend.role(&symbol.text));
    used.extend(take_statements(&mut symbols, &findings, notes));
    let ground = ends[0].ground(grids[0]);
    Guesser { symbols: &mut symbols, grids: &grids, ground, notes }.guess();

    if !findings.grids[0].is_delimited && symbols.iter().all(|it| it.role != Some(Role::Floor)) {
        notes.doubt("no symbol is floor, so spaces may have been lost");
    }
    let roles: BTreeMap<_, _> =
        symbols.iter().filter_map(|symbol| Some((symbol.mark, symbol.role?))).collect();
    let (mut boards, mut counting) = (Vec::new(), None);
    let lines = Some((findings.grids[0].first_line, findings.grids[0].last_line));
    for (found, ends) in findings.grids.into_iter().zip(&ends) {
        let is_open = |mark| !matches!(roles.get(&mark), Some(Role::Wall | Role::Door | Role::Pin));
        let (counted, places) = ends.place(&found.grid, is_open, notes).unzip();
        counting = counting.or(counted);
        let board = build(&found.grid, &roles, places.unwrap_or_default(), notes)
            .map_err(|error| error.at(found.first_line, 1))?;
        boards.push((board, found.title));
    }
    let marks = |(board, _): &(Board, _)| (board.start().is_some(), board.finish().is_some());
    if boards.iter().any(|board| marks(board) != marks(&boards[0])) {
        notes.doubt("only some of the grids have a start or a finish; they may be parts of one");
    }
    tell_unused(&findings.words, used, notes);
    symbols.sort_by_key(|symbol| symbol.role);
    let legend: Legend =
        symbols.into_iter().filter_map(|symbol| Some((symbol.text, symbol.role?))).collect();
    let (boards, titles) = boards.into_iter().unzip();
    Ok(Import { titles, range, is_sized, counting, lines, ..Import::new(boards, &legend, notes) })
}

/// Names the first line of words that meant nothing. `used` has the numbers of the others.
fn tell_unused(words: &[Line], mut used: Vec<usize>, notes: &mut Notes) {
    used.sort_unstable();
    // `grid = [` is not worth a note.
    let mut unused = words.iter().filter(|line| {
        used.binary_search(&line.number).is_err() && !line.text.ends_with(['[', '{', '(', '='])
    });
    if let Some(first) = unused.next() {
        let (text, more) = (Quoted(first.text.trim()), unused.count());
        let others =
            if more == 0 { String::new() } else { format!(", and {}", counted(more, "other")) };
        notes.remark(format!("left out the text {text} in line {}{others}", first.number));
    }
}

fn census(findings: &Findings) -> Result<Vec<Symbol>, Error> {
    let mut counts = BTreeMap::<char, (usize, usize)>::new();
    for found in &findings.grids {
        for (mark, count) in found.grid.census() {
            let (total, most) = counts.entry(mark).or_default();
            (*total, *most) = (*total + count, count.max(*most));
        }
        if counts.len() > MAX_SYMBOLS {
            let cause = format!("this has more than {MAX_SYMBOLS} symbols, so it is no grid");
            return Err(Error::text(cause).at(found.first_line, 1));
        }
    }
    let symbol = |(mark, (total, most))| Symbol {
        mark,
        text: findings.spellings.text(mark),
        total,
        most,
        role: None,
    };
    Ok(counts.into_iter().map(symbol).collect())
}

/// Returns the numbers of the lines that give a role.
fn take_statements(symbols: &mut [Symbol], findings: &Findings, notes: &mut Notes) -> Vec<usize> {
    let mut used = Vec::new();
    let texts: Vec<_> = symbols
        .iter()
        .filter(|symbol| symbol.role.is_none())
        .map(|symbol| symbol.text.clone())
        .collect();
    for statement in statements::statements(&findings.words, &texts) {
        let Some(symbol) = symbols.iter_mut().find(|symbol| symbol.text == statement.symbol) else {
            continue;
        };
        if matches!(statement.role, Role::Start | Role::Finish) && symbol.most > 1 {
            continue;
        }
        let is_new = *symbol.role.get_or_insert(statement.role) == statement.role;
        // More likely a comment's marker, or a full stop, than such a legend.
        let is_odd = matches!(
            (symbol.mark, statement.role == Role::Wall, statement.role == Role::Floor),
            ('#', false, _) | ('.', _, false)
        );
        let said = format!(
            "line {} says that \"{}\" is {}",
            statement.line,
            symbol.text,
            statement.role.name()
        );
        notes.add(statement.is_firm && is_new && !is_odd, said);
        used.push(statement.line);
    }
    used
}

fn build(
    grid: &Grid,
    roles: &BTreeMap<char, Role>,
    places: Places,
    notes: &mut Notes,
) -> Result<Board, Error> {
    let (rows, cols) = grid.size();
    check_size(rows, cols)?;
    let role_of = |mark: char| roles.get(&mark).copied().unwrap_or(Role::Floor);
    let ascii: Vec<_> = (0..128).map(|code| role_of(char::from(code))).collect();
    let (mut cells, mut pins) = (Vec::with_capacity(rows * cols), Vec::new());
    let (mut markers, mut has_surplus) = ([None, None], false);
    for mark in grid.symbols() {
        let role = ascii.get(mark as usize).copied().unwrap_or_else(|| role_of(mark));
        let cell = || Cell::new(cells.len() / cols, cells.len() % cols);
        let slots = match role {
            Role::Start => &mut markers[..1],
            Role::Finish => &mut markers[1..],
            Role::Ends => &mut markers[..],
            _ => &mut [],
        };
        let is_marker = !slots.is_empty();
        match slots.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = Some(cell()),
            None if role == Role::Pin => pins.push(cell()),
            None => has_surplus |= is_marker,
        }
        cells.push(match role {
            Role::Wall => WALL,
            Role::Door => DOOR,
            _ => FLOOR,
        });
    }
    if has_surplus {
        notes.mend("a board has one start and one finish, so any later one became floor");
    }
    for (end, place) in places.into_iter().enumerate() {
        if markers[end].is_none() && markers[1 - end] != place {
            markers[end] = place;
        } else if place.is_some() && place != markers[end] {
            notes.doubt("left out coordinates that clash with the start or the finish");
        }
    }
    Board::new(rows, cols, cells)?.with_markers(markers[0], markers[1], pins)
}
