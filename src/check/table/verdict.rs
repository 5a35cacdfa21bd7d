//! Holds a program's table of distances against the true one.

use super::cause;
use super::read::{Entry, read_table};
use crate::board::WALL;
use crate::check::grid::{cell_at, is_wall, neighbour};
use crate::text::counted;
use crate::{Board, Cell, Error, Movement, distances};

pub struct TableCheck {
    pub summary: String,
    /// In the order in which a search would reach them, so the first may have caused the rest.
    pub wrong: Vec<WrongCell>,
    pub first: Option<Explanation>,
    /// What to mend, if a known mistake accounts for the whole table.
    pub advice: Option<String>,
}

#[derive(Clone, Copy)]
pub struct WrongCell {
    pub cell: Cell,
    pub given: Option<u32>,
    pub right: Option<u32>,
}

pub struct Explanation {
    pub text: String,
    /// Where the move starts that the program missed, or should not have made.
    pub from: Option<Cell>,
    /// The wall in the way of that move.
    pub obstacle: Option<Cell>,
}

pub fn check_table(board: &Board, movement: Movement, text: &str) -> Result<TableCheck, Error> {
    let start =
        board.start().ok_or_else(|| Error::board("the board has no start to count from"))?;
    let entries = read_table(text, board, start).map_err(|fault| fault.locate(text, 1))?;
    let reached =
        |table: &[i32]| -> Vec<_> { table.iter().map(|&it| u32::try_from(it).ok()).collect() };
    let right = reached(&distances(board, movement));
    let counts_from_one = entries[board.index(start)] == Entry::Number(1)
        && entries.iter().filter(|&&entry| entry == Entry::Number(1)).count() == 1;
    let given = numbers(board, start, &entries, &right, counts_from_one.into());

    // A search may end at the finish, and leave its level unfinished.
    let farthest = given.iter().flatten().copied().max().unwrap_or(0);
    let is_spared = |truth: &[Option<u32>], index: usize| {
        let finish = board.finish().map(|finish| board.index(finish));
        let last_level =
            finish.and_then(|finish| truth[finish].filter(|_| given[finish] == truth[finish]));
        given[index].is_none()
            && last_level.is_some_and(|level| truth[index] >= Some(level) && farthest <= level + 1)
    };
    let differing = (0..right.len()).filter(|&index| given[index] != right[index]);
    let (spared, wrong): (Vec<_>, Vec<_>) = differing.partition(|&index| is_spared(&right, index));
    let describe = |index: usize| WrongCell {
        cell: cell_at(board.cols(), index),
        given: given[index],
        right: right[index],
    };
    let mut wrong: Vec<_> = wrong.into_iter().map(describe).collect();
    wrong.sort_by_key(|wrong| wrong.given.into_iter().chain(wrong.right).min());

    let mut summary = match wrong.len() {
        0 => "Every number is right.".to_owned(),
        1 => "1 cell is wrong.".to_owned(),
        count => format!("{} are wrong.", counted(count, "cell")),
    };
    if counts_from_one {
        summary += " The table counts from 1, so 1 was taken off each number.";
    }
    if !spared.is_empty() {
        let cells = counted(spared.len(), "cell");
        summary += &format!(" The search left out {cells} no nearer than the finish, as it may.");
    }
    let fits = |table: &[i32]| {
        let table = reached(table);
        let is_hidden = |index: usize| entries[index] == Entry::Letter;
        (0..table.len()).all(|at| given[at] == table[at] || is_hidden(at) || is_spared(&table, at))
    };
    // A search that never ran fits almost any mistake.
    let has_run = given.iter().flatten().nth(2).is_some();
    let advice = (has_run && !wrong.is_empty())
        .then(|| cause::advice(board, start, movement, fits))
        .flatten();
    let first = wrong.first().map(|&first| Table { board, movement, given: &given }.explain(first));
    Ok(TableCheck { summary, wrong, first, advice })
}

/// The entries as moves, with none for each of the ways in which programs write "not reached".
fn numbers(
    board: &Board,
    start: Cell,
    entries: &[Entry],
    right: &[Option<u32>],
    base: u64,
) -> Vec<Option<u32>> {
    let farthest = u64::from(right.iter().flatten().copied().max().unwrap_or_default());
    let stands_for_infinity =
        |number: u64| number > entries.len() as u64 || number >= 99 && number > 2 * farthest + base;
    let is_wall = |index: usize| board.cells()[index] == WALL;
    // One value on all walls is the program's own mark, unless it may be a count on a wall or two.
    let on_walls: Vec<_> =
        (0..entries.len()).filter(|&index| is_wall(index)).map(|at| entries[at]).collect();
    let may_be_count = matches!(on_walls[..], [Entry::Number(count)] | [Entry::Number(count), _] if (2..=farthest + 1).contains(&count));
    let walls_are_alike = !may_be_count && on_walls.iter().all(|&entry| entry == on_walls[0]);
    let is_unreached = |entry: Entry| match entry {
        Entry::Number(number) => stands_for_infinity(number),
        _ => entry == Entry::Unreached,
    };
    // 0 is a count, unless the table has nothing else for "not reached".
    let floor = || (0..entries.len()).filter(|&index| !is_wall(index));
    let zero_is_empty = !floor().any(|index| is_unreached(entries[index]))
        && (!entries.iter().copied().any(is_unreached)
            || floor().any(|index| right[index].is_none() && entries[index] == Entry::Number(0)));
    let moves = |(index, &entry): (usize, &Entry)| match entry {
        _ if is_wall(index) && walls_are_alike => None,
        Entry::Letter => right[index],
        Entry::Number(0) | Entry::Sign if index == board.index(start) => Some(0),
        Entry::Number(0) if zero_is_empty || base > 0 => None,
        Entry::Number(number) if !is_unreached(entry) => Some((number - base) as u32),
        _ => None,
    };
    entries.iter().enumerate().map(moves).collect()
}

struct Table<'a> {
    board: &'a Board,
    movement: Movement,
    given: &'a [Option<u32>],
}

impl Table<'_> {
    fn explain(&self, WrongCell { cell, given, right }: WrongCell) -> Explanation {
        let has = given.map_or("has no number".to_owned(), |given| format!("says {given}"));
        let truth = match right {
            Some(0) => "this cell is the start, which has 0".to_owned(),
            Some(right) => format!("this cell is {} away", counted(right as usize, "move")),
            None if is_wall(self.board, cell) => "this cell is a wall".to_owned(),
            None => "this cell cannot be reached".to_owned(),
        };
        let mut explanation = match (given, right) {
            (_, Some(0)) => plain(""),
            (_, Some(right)) if given.is_none_or(|given| given > right) => self.missed(cell, right),
            _ if is_wall(self.board, cell) => plain(""),
            (Some(0), _) => plain("Only the start has 0."),
            _ => self.invented(cell, given.unwrap_or_default()),
        };
        explanation.text = format!("Your table {has} at {cell}, but {truth}. {}", explanation.text)
            .trim_end()
            .into();
        explanation
    }

    /// The cell is `moves` away, and every nearer cell is right.
    fn missed(&self, cell: Cell, moves: u32) -> Explanation {
        let is_open = |path: &Vec<Cell>| path.iter().all(|&on| !is_wall(self.board, on));
        let paths = self.moves_to(cell, moves - 1).into_iter().filter(is_open);
        let Some(path) = paths.min_by_key(Vec::len) else { return plain("") };
        let from = path[0];
        let text = match moves {
            1 => "One move leads there from the start.".to_owned(),
            _ => format!("One move leads there from {from}, whose distance is {}.", moves - 1),
        };
        Explanation { text, from: Some(from), obstacle: None }
    }

    /// The table has `moves` for the cell, which is too few.
    fn invented(&self, cell: Cell, moves: u32) -> Explanation {
        let before = moves.saturating_sub(1);
        let mut text = match before {
            0 => "It is not one move from the start.".to_owned(),
            _ => format!("It is not one move from any cell at distance {before}."),
        };
        let path = self.moves_to(cell, before).into_iter().min_by_key(Vec::len).unwrap_or_default();
        let Some(wall) = path.iter().copied().find(|&on| is_wall(self.board, on)) else {
            return plain(&text);
        };
        text += &format!(" {} is in line, but the wall at {wall} stands between.", path[0]);
        Explanation { text, from: Some(path[0]), obstacle: Some(wall) }
    }

    /// The cells of each move to `cell` from the nearest one that has `number`, walls or no walls.
    fn moves_to(&self, cell: Cell, number: u32) -> Vec<Vec<Cell>> {
        let back = |(step, reach): (_, u32)| {
            let line = std::iter::successors(Some(cell), |&at| neighbour(self.board, at, step));
            let mut path: Vec<_> = line.take((reach as usize).saturating_add(1)).collect();
            let has_number = |&on: &Cell| self.given[self.board.index(on)] == Some(number);
            path.truncate(path[1..].iter().position(has_number)? + 2);
            path.reverse();
            Some(path)
        };
        self.movement.rays().filter_map(back).collect()
    }
}

fn plain(text: &str) -> Explanation {
    Explanation { text: text.to_owned(), from: None, obstacle: None }
}
