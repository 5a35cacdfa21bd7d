//! The lines of numbers around grids: counts, sizes, coordinates and terminating zeros.

use super::places::Ends;
use crate::import::find::{Findings, Found, Numbers};
use crate::import::grid::Spellings;
use crate::import::line::Line;
use crate::import::notes::Notes;
use crate::text::{is_listed, words};
use std::mem::take;

/// A number, and the line that it stands in.
#[derive(Clone, Copy)]
struct Number {
    value: usize,
    line: usize,
    /// No number of its line precedes it.
    leads: bool,
}

/// Where the size stands among the numbers above a grid.
struct Header {
    at: usize,
    length: usize,
    /// Up to here, numbers share the size's line.
    line_end: usize,
    is_width_first: bool,
}

/// The start and finish that numbers give each grid, and a number that may be a range.
pub(super) fn read_numbers(
    findings: &mut Findings,
    notes: &mut Notes,
) -> (Vec<Ends>, Option<usize>) {
    let count = findings.grids.len();
    let (mut ends, mut range) = (vec![Ends::default(); count], None);
    let mut is_headed = false;
    for (index, found) in findings.grids.iter_mut().enumerate() {
        let numbers = flatten(take(&mut found.numbers));
        let inline = fold(found, &numbers, &findings.words, &findings.spellings, notes);
        ends[index].take(&inline, inline.first().map(|_| found.first_line), notes);
        let header = find_header(&numbers, found.grid.size(), index == 0);
        is_headed = header.is_some();
        let before = &numbers[..header.as_ref().map_or(numbers.len(), |header| header.at)];
        // Four numbers in front belong below the last grid, if there is one.
        let owner = index.saturating_sub(1);
        let is_count =
            matches!(before, [only] if only.value == count || index > 0 && only.value == 1);
        if !is_count {
            ends[owner].take(&values(before), before.first().map(|first| first.line), notes);
        }
        let Some(Header { at, length, line_end, is_width_first }) = header else { continue };
        ends[index].is_width_first = is_width_first;
        if is_width_first {
            notes.remark(format!("line {} gives the width first", numbers[at].line));
        }
        let mut after = &numbers[at + length..];
        if let [extra] = numbers[at + length..line_end] {
            let Number { value, line, .. } = extra;
            notes
                .doubt(format!("left out the number {value} in line {line}, which may be a range"));
            range = range.or(Some(value).filter(|&value| value > 0));
            after = &after[1..];
        }
        ends[index].take(&values(after), after.first().map(|first| first.line), notes);
    }
    let mut below = take(&mut findings.numbers);
    let total: usize = below.iter().map(|line| line.values.len()).sum();
    let is_zeros = |line: &mut Numbers| line.values.iter().all(|&value| value == 0);
    if is_headed && (total != 4 || below.len() == 1) {
        below.pop_if(is_zeros);
    }
    let below = flatten(below);
    ends[count - 1].take(&values(&below), below.first().map(|first| first.line), notes);
    (ends, range)
}

fn flatten(lines: Vec<Numbers>) -> Vec<Number> {
    let numbers = |Numbers { line, values }| {
        (0..).zip(values).map(move |(index, value)| Number { value, line, leads: index == 0 })
    };
    lines.into_iter().flat_map(numbers).collect()
}

fn values(numbers: &[Number]) -> Vec<usize> {
    numbers.iter().map(|number| number.value).collect()
}

/// The size that leaves the fewest numbers unexplained.
fn find_header(numbers: &[Number], (rows, cols): (usize, usize), is_first: bool) -> Option<Header> {
    let forms: [(&[usize], usize); 4] = [
        (&[rows, cols], 0),
        (&[cols, rows], 1),
        (&[rows], if rows == cols { 1 } else { 3 }),
        (&[cols], 3),
    ];
    let mut best: Option<(usize, Header)> = None;
    for at in numbers.len().saturating_sub(12)..numbers.len() {
        for (form, (size, oddness)) in forms.into_iter().enumerate() {
            let end = at + size.len();
            let rest = numbers.get(end..).unwrap_or_default();
            let line_end = end + rest.iter().take_while(|number| !number.leads).count();
            let is_alone = numbers[at].leads && (line_end == end || rows == cols);
            if numbers.get(at..end).map(values).as_deref() != Some(size)
                || size.len() == 1 && !is_alone
                || !numbers[at].leads && !numbers[at - 1].leads
            {
                continue;
            }
            let extras = usize::from(line_end == end + 1);
            let cost = oddness
                + 2 * extras
                + if matches!(rest.len() - extras, 0 | 4) { 0 } else { 3 }
                + if matches!(at, 0 | 4) || at == 1 && is_first { 0 } else { 3 }
                + if numbers[at].leads { 0 } else { 3 };
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((
                    cost,
                    Header { at, length: size.len(), line_end, is_width_first: form == 1 },
                ));
            }
        }
    }
    best.map(|(_, header)| header)
}

/// Cuts a grid of one long row into the rows that a size announces. Returns the coordinates that
/// end that row, if any.
fn fold(
    found: &mut Found,
    above: &[Number],
    lines: &[Line],
    spellings: &Spellings,
    notes: &mut Notes,
) -> Vec<usize> {
    let [row] = &found.grid.rows[..] else { return Vec::new() };
    let cells: Vec<_> = row.chars().collect();
    let numbers = |cells: &[char]| -> Vec<usize> {
        cells.iter().map_while(|&cell| spellings.text(cell).parse().ok()).collect()
    };
    let leading = numbers(&cells[..cells.len().min(2)]);
    let trailing = numbers(&cells[cells.len().saturating_sub(4)..]);
    let width_for = |size: &[usize], length: usize| match *size {
        [.., rows, cols] if rows > 1 && cols > 0 && rows.checked_mul(cols) == Some(length) => {
            Some(cols)
        }
        [side, ..] if side > 1 && side.checked_mul(side) == Some(length) => Some(side),
        _ => None,
    };
    let inline = |end: usize| {
        let fit =
            |start| Some((start..end, width_for(&leading[..start], end.checked_sub(start)?)?));
        (1..=leading.len()).rev().find_map(fit)
    };
    let named = || {
        named_width(lines).filter(|&cols| cols > 1 && cols < cells.len() && cells.len() % cols == 0)
    };
    let given = width_for(&values(above), cells.len()).or_else(named);
    let with_ends = || (trailing.len() == 4).then(|| inline(cells.len() - 4)).flatten();
    let whole = given.map(|cols| (0..cells.len(), cols));
    let Some((own, cols)) = whole.or_else(|| inline(cells.len())).or_else(with_ends) else {
        if above.is_empty() && cells.len() > 8 && !row.contains(char::is_alphabetic) {
            notes.doubt(
                "read the grid as a single row; put its rows and columns above it to fold it",
            );
        }
        return Vec::new();
    };
    let has_ends = own.end < cells.len();
    found.grid.rows = cells[own].chunks(cols).map(String::from_iter).collect();
    notes.add(!has_ends, format!("cut line {} into rows of {cols}", found.first_line));
    if has_ends { trailing } else { Vec::new() }
}

fn named_width(lines: &[Line]) -> Option<usize> {
    lines.iter().find_map(|line| {
        let tokens: Vec<_> = words(&line.text).collect();
        let name = tokens.iter().position(|token| is_listed(token, "width cols columns w"))?;
        tokens[name + 1..].iter().take(3).find_map(|token| token.parse().ok())
    })
}
