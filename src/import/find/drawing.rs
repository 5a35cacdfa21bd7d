//! Pictures in which a cell is not one character: frames, mazes of lines, and widened cells.

use crate::import::grid::Grid;
use crate::import::notes::Notes;
use crate::import::vocabulary::writes_floor;
use crate::tokenizer::{is_box_line, is_level, is_rule, is_upright};

/// The symbols that all the lines of a maze become.
const ASCII_WALL: char = '+';
const BOX_WALL: char = '┼';

/// `None` if each character is a cell already.
pub(super) fn reduce(grid: &Grid, notes: &mut Notes) -> Option<Grid> {
    let is_plain = |row: &String| row.is_ascii() && !row.contains([' ', '|']);
    if grid.rows.iter().all(is_plain) || grid.rows.len() < 2 {
        return None;
    }
    let picture: Vec<Vec<char>> = grid.rows.iter().map(|row| row.chars().collect()).collect();
    let reduced = underscores(&picture, notes)
        .or_else(|| framed(grid, notes))
        .or_else(|| lattice(&picture, notes))
        .or_else(|| narrowed(&picture, notes));
    reduced.filter(|grid| grid.size().1 > 0)
}

fn is_line(mark: char) -> bool {
    matches!(mark, '+' | '-' | '=' | '|') || is_box_line(mark)
}

/// Lines around a grid that has other symbols for its floor and walls.
fn framed(picture: &Grid, notes: &mut Notes) -> Option<Grid> {
    let [top, middle @ .., bottom] = &picture.rows[..] else { return None };
    let inside = |row: &String| {
        Some(row.trim().strip_prefix(is_upright)?.strip_suffix(is_upright)?.to_owned())
    };
    let mut grid = Grid { rows: middle.iter().map(inside).collect::<Option<_>>()? };
    let has_terrain = grid.symbols().any(|mark| ".·0#X".contains(mark));
    if !is_rule(top) || !is_rule(bottom) || !has_terrain || grid.symbols().any(is_line) {
        return None;
    }
    grid.pad();
    let is_spaced = |row: &String| {
        row.trim().chars().skip(1).step_by(2).all(|gap| gap == ' ') && !row.trim().contains("  ")
    };
    if grid.rows.iter().all(|row| is_spaced(row) && !row.trim().is_empty()) {
        grid.rows.iter_mut().for_each(|row| row.retain(|mark| mark != ' '));
        grid.pad();
    }
    notes.doubt("left out the frame around the grid");
    Some(grid)
}

/// `+--+` and box drawing: a board cell for each post, each wall between posts, and each room.
fn lattice(picture: &[Vec<char>], notes: &mut Notes) -> Option<Grid> {
    let marks = || picture.iter().flatten().copied();
    let is_box = marks().any(is_box_line);
    if !marks().any(is_level)
        || !marks().any(is_upright)
        || !marks().any(|mark| mark == ' ' || mark == '.')
    {
        return None;
    }
    let (rows, cols) = (picture.len(), picture[0].len());
    let is_post = |mark: char| is_line(mark) && !is_level(mark);
    let across = period((0..cols).filter(|&col| picture.iter().any(|row| is_post(row[col]))), cols);
    let down = period(
        (0..rows)
            .filter(|&row| picture[row].iter().any(|&mark| is_line(mark) && !is_upright(mark))),
        rows,
    );
    let wall = if is_box { BOX_WALL } else { ASCII_WALL };
    // Some mazes have `o` or `*` for their posts.
    let is_odd_post = across > 1
        && down > 1
        && picture.iter().step_by(down).all(|row| {
            row.iter().step_by(across).all(|&mark| mark == picture[0][0] && mark != ' ')
        });
    let mut has_lost = false;
    let mut cell = |(row, rows): (usize, usize), (col, cols): (usize, usize)| {
        let area = picture[row..row + rows].iter().flat_map(|row| &row[col..col + cols]);
        let mut drawn =
            area.map(|&mark| if is_line(mark) { wall } else { mark }).filter(|&mark| mark != ' ');
        let first = drawn.next().unwrap_or(' ');
        has_lost |= drawn.any(|mark| mark != first);
        if is_odd_post && row % down == 0 && col % across == 0 { wall } else { first }
    };
    let mut row = |span| spans(cols, across).map(|cols| cell(span, cols)).collect();
    let grid = Grid { rows: spans(rows, down).map(&mut row).collect() };
    if has_lost {
        notes.doubt("some cells of the maze hold several symbols; kept the first of each");
    }
    match (across, down) {
        (2..=5, 2) => notes
            .remark("each post, wall and cell of the maze is a cell, so a step in the maze is two"),
        _ => notes.doubt("read the lines as walls; their spacing is a guess"),
    }
    Some(grid)
}

/// The spacing of lines that lie at `places` in a picture of this `length`.
fn period(places: impl Iterator<Item = usize>, length: usize) -> usize {
    let common = places.fold(length - 1, |mut larger, mut smaller| {
        while smaller > 0 {
            (larger, smaller) = (smaller, larger % smaller);
        }
        larger
    });
    common.max(1)
}

/// The start and length of each line, and of each stretch between two.
fn spans(length: usize, period: usize) -> impl Iterator<Item = (usize, usize)> {
    let both =
        (0..length).step_by(period).flat_map(move |line| [(line, 1), (line + 1, period - 1)]);
    both.filter(move |&(start, span)| span > 0 && start < length)
}

/// `|_ _|`: an underscore is the wall below its cell, so a line gives two rows.
fn underscores(picture: &[Vec<char>], notes: &mut Notes) -> Option<Grid> {
    let (top, body) = picture.split_first()?;
    let is_lid = top.contains(&'_') && top.iter().all(|&mark| "_ .".contains(mark));
    let is_ruled = |row: &Vec<char>| row.iter().skip(1).step_by(2).all(|&mark| mark != '|');
    if !is_lid || top.len() % 2 == 0 || !body.iter().all(|row| row.contains(&'|') && is_ruled(row))
    {
        return None;
    }
    let below = |row: &Vec<char>| {
        let cell = |(col, &mark)| if col % 2 == 0 || mark == '_' { ASCII_WALL } else { ' ' };
        row.iter().enumerate().map(cell).collect()
    };
    let beside = |row: &Vec<char>| {
        let cell = |&mark| match mark {
            '|' => ASCII_WALL,
            '_' | '.' => ' ',
            _ => mark,
        };
        row.iter().map(cell).collect()
    };
    notes.doubt("read each underscore as the wall below its cell, so a step in the maze is two");
    let rows = body.iter().flat_map(|row| [beside(row), below(row)]);
    Some(Grid { rows: std::iter::once(below(top)).chain(rows).collect() })
}

/// Programs print a space behind each cell, or each cell twice, to make it square.
fn narrowed(picture: &[Vec<char>], notes: &mut Notes) -> Option<Grid> {
    let pairs = || picture.iter().flat_map(|row| row.chunks(2));
    let is_spaced = pairs().all(|pair| pair.get(1).is_none_or(|&gap| gap == ' '));
    let is_marker =
        |pair: &[char]| pair.contains(&' ') && pair.iter().any(|mark| mark.is_alphanumeric());
    let is_doubled = pairs().all(|pair| pair.len() == 2 && (pair[0] == pair[1] || is_marker(pair)));
    if picture[0].len() < 5 || !is_spaced && !is_doubled {
        return None;
    }
    let cell = |pair: &[char]| pair.iter().copied().find(|&mark| mark != ' ').unwrap_or(' ');
    let grid = Grid { rows: picture.iter().map(|row| row.chunks(2).map(cell).collect()).collect() };
    let has_blocks = pairs().any(|pair| ('▀'..='▟').contains(&pair[0]));
    let is_sure = grid.is_closed() || grid.symbols().any(writes_floor);
    // A few scattered walls may fall into such a pattern by chance.
    let marks = grid.symbols().filter(|&it| it != ' ').count();
    if !is_sure && (marks < 4 || !is_spaced && picture[0].len() <= 10) {
        return None;
    }
    notes.add(is_sure && (is_spaced || has_blocks), "read every two characters as one cell");
    Some(grid)
}
