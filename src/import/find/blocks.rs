//! Which lines belong together, and which of those blocks are grids.

use super::split::{Row, Split};
use super::tidy::tidy;
use crate::board::MAX_SIDE;
use crate::import::grid::Spellings;
use crate::import::hints::Hints;
use crate::import::line::{Form, is_mostly};
use crate::import::notes::Notes;
use std::collections::BTreeSet;
use std::ops::Range;

pub(super) struct Block {
    /// Indexes of rows. Blank ones among them are no part of the grid.
    pub rows: Range<usize>,
    /// A size above it says where it ends.
    is_sized: bool,
}

/// The lines that the user has chosen, as one grid.
pub(super) fn chosen(rows: &mut [Row], hints: &Hints) -> Option<Block> {
    let is_chosen = |row: &Row| hints.chooses(row.line.number) && row.line.form != Form::Break;
    let own = rows.iter().position(is_chosen)?..rows.iter().rposition(is_chosen)? + 1;
    if rows[own.clone()].iter().any(|row| row.split == Split::Drawn) {
        let others = rows[own.clone()].iter_mut().filter(|row| row.split != Split::Drawn);
        others
            .filter(|row| is_chosen(row))
            .for_each(|row| row.set(Split::Drawn, row.line.text.clone()));
    }
    rows[own.clone()].iter().any(Row::has_cells).then_some(Block { rows: own, is_sized: false })
}

pub(super) fn blocks(rows: &[Row], spellings: &Spellings, notes: &mut Notes) -> Vec<Block> {
    let mut run_ends = vec![rows.len(); rows.len()];
    for index in (1..rows.len()).rev() {
        let is_joined = joins(&rows[index - 1], &rows[index]);
        run_ends[index - 1] = if is_joined { run_ends[index] } else { index };
    }
    let (mut blocks, mut index) = (Vec::new(), 0);
    while index < rows.len() {
        if !rows[index].has_cells() {
            index += 1;
            continue;
        }
        let block = below_size(rows, index, &run_ends, spellings, notes)
            .unwrap_or(Block { rows: index..run_ends[index], is_sized: false });
        index = block.rows.end;
        blocks.push(block);
    }
    keep_grids(rows, bridge_gaps(rows, blocks, notes))
}

fn joins(above: &Row, below: &Row) -> bool {
    // Below four columns of symbols, four numbers are a start and a finish.
    let is_ends = below.split == Split::Spaced
        && below.numbers.as_ref().is_some_and(|numbers| numbers.len() == 4)
        && !above.cells.contains(char::is_numeric)
        && above.cells.contains(['.', '#', 'X']);
    if above.split != below.split || !above.has_cells() || is_ends {
        return false;
    }
    let is_counted = above.numbers.is_some() || below.numbers.is_some();
    let is_alike = || {
        is_mostly(&above.cells, |mark| below.cells.contains(mark) || mark.is_alphabetic())
            || is_mostly(&below.cells, |mark| above.cells.contains(mark))
    };
    above.width == below.width
        || match above.split {
            Split::Drawn | Split::Items => true,
            // A sheet's row may lack the closing comma, or have a note.
            Split::Sheet => above.width.min(below.width) > 2 || !is_counted,
            _ if is_counted => [above, below].iter().all(|row| row.width > 2 && is_binary(row)),
            _ => is_alike(),
        }
}

fn is_binary(row: &Row) -> bool {
    row.cells.chars().all(|cell| "01 ".contains(cell))
}

/// The sizes that a line of numbers may announce, as rows and columns.
fn sizes(numbers: &[usize]) -> Vec<(usize, usize)> {
    let pairs =
        numbers.windows(2).take(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
    let all = pairs.chain([(numbers[0], numbers[0])]);
    all.filter(|&(rows, cols)| rows * cols > 1 && rows.max(cols) <= MAX_SIDE).collect()
}

/// The grid that the numbers at `header` announce. Only so can a matrix be told from the lines of
/// numbers that touch it.
fn below_size(
    rows: &[Row],
    header: usize,
    run_ends: &[usize],
    spellings: &Spellings,
    notes: &mut Notes,
) -> Option<Block> {
    const MOST_BETWEEN: usize = 4;
    // Four numbers are coordinates.
    let numbers = rows[header].numbers.as_ref().filter(|numbers| numbers.len() != 4)?;
    let numbers: Vec<_> = numbers.iter().map(|&number| number.min(MAX_SIDE + 1)).collect();
    if numbers[..numbers.len().min(2)].contains(&0) || rows[header].line.form == Form::Items {
        return None;
    }
    let mut fitting: Vec<(usize, Range<usize>)> = Vec::new();
    let filled =
        (header + 1..rows.len()).take(20).filter(|&index| rows[index].split != Split::Blank);
    for first in filled.take(MOST_BETWEEN + 1) {
        for (height, width) in sizes(&numbers) {
            let (window, end) = (first..first + height, run_ends[first]);
            let ends_well =
                window.end == end || window.end < end && rows[window.end].numbers.is_some();
            let is_loose = matches!(rows[first].split, Split::Sheet | Split::Drawn);
            if !rows[first].has_cells() || !ends_well || !is_loose && rows[first].width != width {
                continue;
            }
            let found = &rows[window.clone()];
            let heads_symbols =
                rows.get(window.end).is_some_and(|row| row.has_cells() && row.numbers.is_none());
            // Two coordinates may look like a size and a grid of one row.
            let is_matrix = height > 1 && (width > 2 || found.iter().all(is_binary));
            if (heads_symbols || !is_matrix) && found.iter().all(|row| row.numbers.is_some()) {
                continue;
            }
            let tidied = || tidy(found, spellings, &Hints::default(), &mut Notes::default());
            if !is_loose || tidied().size() == (height, width) {
                let is_counted = |row: &&Row| row.numbers.is_some();
                let digits = found.iter().filter(is_counted).flat_map(|row| row.cells.chars());
                let strange: BTreeSet<_> = digits.filter(|digit| !"01 ".contains(*digit)).collect();
                let counted = usize::from(found.iter().all(|row| is_counted(&row)));
                fitting.push((strange.len() + counted, window));
            }
        }
        if rows[first].numbers.is_none() {
            break;
        }
    }
    fitting.sort_by_key(|(strangeness, _)| *strangeness);
    let (least, window) = fitting.first()?.clone();
    if fitting.iter().any(|(strangeness, other)| *strangeness == least && *other != window) {
        let line = rows[window.start].line.number;
        notes.doubt(format!("took the grid to start at line {line}, among other lines of numbers"));
    }
    Some(Block { rows: window, is_sized: true })
}

/// Joins blocks of one width that only blank lines part, where they seem to be one grid.
fn bridge_gaps(rows: &[Row], blocks: Vec<Block>, notes: &mut Notes) -> Vec<Block> {
    let is_gap = |row: &Row| row.split == Split::Blank && row.line.form != Form::Break;
    let continues = |above: &Block, below: &Block| {
        let (last, next) = (&rows[above.rows.end - 1], &rows[below.rows.start]);
        !above.is_sized
            && !below.is_sized
            && (last.split, last.width) == (next.split, next.width)
            && (last.width > 2 || last.numbers.is_none() && next.numbers.is_none())
            && rows[above.rows.end..below.rows.start].iter().all(is_gap)
    };
    let mut bridged = Vec::new();
    for chain in blocks.chunk_by(continues) {
        let whole = chain[0].rows.start..chain[chain.len() - 1].rows.end;
        let is_one = chain.len() > 1 && is_one_grid(rows, chain, notes);
        if is_one {
            bridged.push(Block { rows: whole, is_sized: false });
        } else {
            bridged.extend(chain.iter().map(|block| Block { rows: block.rows.clone(), ..*block }));
        }
    }
    bridged
}

fn is_one_grid(rows: &[Row], chain: &[Block], notes: &mut Notes) -> bool {
    let first = &chain[0].rows;
    let height: usize = chain.iter().map(|block| block.rows.len()).sum();
    let above = rows[..first.start].iter().rfind(|row| row.split != Split::Blank);
    let size = above.and_then(|row| row.numbers.as_deref()).unwrap_or_default();
    if size.contains(&height)
        && size.contains(&rows[first.start].width)
        && !size.contains(&first.len())
    {
        return true;
    }
    let has = |block: &Block, letters: &[char]| {
        rows[block.rows.clone()].iter().any(|row| row.cells.contains(letters))
    };
    let count = |letters| chain.iter().filter(|block| has(block, letters)).count();
    let (starts, finishes) = (count(&['S', 's', 'A']), count(&['F', 'f', 'E', 'G', 'g', 'B', 'T']));
    if starts == chain.len() {
        return false;
    }
    let is_one = starts == 1 && finishes == 1
        || chain.iter().any(|block| block.rows.len() == 1)
        || rows[first.start].split == Split::Sheet
            && chain.iter().any(|block| block.rows.len() != rows[first.start].width);
    let line = rows[first.end].line.number;
    match is_one {
        true if height == chain.len() && height > 2 => {}
        true => notes.doubt(format!("read the rows around the empty line {line} as one grid")),
        false => notes.doubt(format!("took the empty line {line} to part two grids")),
    }
    is_one
}

/// Beside a real grid, a lone line or a few pairs of numbers are something else.
fn keep_grids(rows: &[Row], mut blocks: Vec<Block>) -> Vec<Block> {
    let rank = |block: &Block| {
        let lines = &rows[block.rows.clone()];
        let cols = lines.iter().map(|row| row.width).max().unwrap_or(0);
        let is_binary = lines.iter().all(is_binary);
        let is_listed = lines[0].split == Split::Items;
        let is_numeric = lines.iter().all(|row| row.numbers.is_some())
            || is_listed && cols == 2 && !lines.iter().any(|row| row.cells.contains(['.', '#']));
        match (lines.len(), cols) {
            _ if block.is_sized => 3,
            (1, _) | (_, 1) => usize::from(!is_numeric || cols > 4),
            (_, 2) if is_numeric && !(is_binary && is_listed) => 1,
            (_, 3 | 4) if is_numeric && !is_binary => 2,
            _ => 3,
        }
    };
    let best = blocks.iter().map(rank).max().unwrap_or(0).max(1);
    blocks.retain(|block| rank(block) == best);
    if best == 1 {
        let area =
            |block: &Block| rows[block.rows.clone()].iter().map(|row| row.width).sum::<usize>();
        return blocks.into_iter().rev().max_by_key(area).into_iter().collect();
    }
    blocks
}
