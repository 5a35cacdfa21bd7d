//! Judges what an N-Queens program gives for one size: a count, one placement, or all of them.

use super::placement::{Setting, read_placements};
use crate::board::FLOOR;
use crate::guard_check::check_alone;
use crate::text::counted;
use crate::{Board, Cell, Error, Guard};
use std::collections::BTreeSet;

/// Counting for a larger side would take more than a moment.
pub const LONGEST_SIDE: usize = 13;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum QueensMark {
    /// `placements` is how many it gave, beside or instead of a count.
    Right { placements: usize },
    /// `queens` is a placement that is not valid.
    Wrong { sentence: String, queens: Vec<Cell> },
    /// The output has neither a count nor a placement, though there are solutions.
    Unread,
}

/// With `lists_all`, one placement is not enough.
pub fn mark_queens(
    side: usize,
    guard: Guard,
    output: &str,
    lists_all: bool,
) -> Result<QueensMark, Error> {
    if side > LONGEST_SIDE {
        return Err(Error::limit(format!("queens are judged up to a side of {LONGEST_SIDE}")));
    }
    let room = Board::new(side, side, vec![FLOOR; side * side])?;
    let total = solutions(side, guard, &mut Vec::new());
    let wrong = |what: String, queens: &[Cell]| {
        Ok(QueensMark::Wrong {
            sentence: format!("For {side}×{side}, {what}."),
            queens: queens.into(),
        })
    };
    let miscount = |verb: &str, count: usize| {
        let there = if total == 1 { "is" } else { "are" };
        wrong(format!("it {verb} {}, but there {there} {total}", counted(count, "solution")), &[])
    };
    let placements = placements_in(output, &room, guard);
    for queens in &placements {
        if let Some((one, other)) = check_alone(&room, queens, guard).clashes.first() {
            return wrong(format!("its queens at {one} and {other} attack each other"), queens);
        } else if queens.len() != side {
            return wrong(format!("it places {}", counted(queens.len(), "queen")), queens);
        }
    }
    let distinct: BTreeSet<BTreeSet<_>> = placements.iter().map(|it| it.iter().collect()).collect();
    if distinct.len() < placements.len() {
        return wrong("it gives the same placement twice".into(), &[]);
    }
    // A sentence may name the side too, and another line may give a time or a count of calls.
    let words = output.split(|mark: char| !mark.is_ascii_digit() && !"-.".contains(mark));
    let mut numbers: Vec<usize> =
        words.filter_map(|it| it.trim_end_matches('.').parse().ok()).collect();
    let is_counted = numbers.contains(&total);
    numbers.retain(|&number| number != side || output.trim() == side.to_string());
    let is_denial = |word: &str| ["no", "not", "none", "false", "impossible", "-1"].contains(&word);
    let denies = output.to_lowercase().split([' ', '\n', '.', '!']).any(is_denial);
    match (placements.len(), &numbers[..]) {
        (0, _) if is_counted => Ok(QueensMark::Right { placements: 0 }),
        (0, &[count]) => miscount("counts", count),
        (0, []) if total > 0 && (lists_all || denies) => miscount("finds", 0),
        (0, rest) if total > 0 || !rest.is_empty() => Ok(QueensMark::Unread),
        (given, _) if given != total && (given > 1 || lists_all) => miscount("gives", given),
        (placements, _) => Ok(QueensMark::Right { placements }),
    }
}

/// A count, or a sentence with one, is no placement.
fn placements_in(output: &str, room: &Board, guard: Guard) -> Vec<Vec<Cell>> {
    let is_number = |mark: char| mark.is_ascii_digit();
    let is_row = |line: &&str| {
        let numbers = line.split(|mark| !is_number(mark)).filter(|it| !it.is_empty()).count();
        let is_prose = line.split(|mark: char| !mark.is_ascii_lowercase()).any(|it| it.len() > 3);
        let is_digit_row = room.cols() > 3
            && line.trim().len() == room.cols()
            && !line.contains(|mark| ('2'..='9').contains(&mark));
        numbers >= room.cols().max(2) || !is_prose && numbers != 1 || is_digit_row
    };
    let rows: Vec<_> = output.lines().map(|line| if is_row(&line) { line } else { "" }).collect();
    let text = rows.join("\n");
    let read =
        |base| read_placements(&text, Setting { room: Some(room), guard, legend: None, base });
    let all = read(None).or_else(|_| read(Some(0))).map(|read| read.all).unwrap_or_default();
    all.into_iter().map(|placed| placed.guards).filter(|it| !it.is_empty()).collect()
}

fn solutions(side: usize, guard: Guard, columns: &mut Vec<usize>) -> usize {
    if columns.len() == side {
        return 1;
    }
    let mut count = 0;
    for col in 0..side {
        let attacks = |(down, other): (usize, &usize)| {
            let across = col.abs_diff(*other);
            across == 0
                || across == down && guard != Guard::Rook
                || across * down == 2 && guard == Guard::Superqueen
        };
        if !(1..).zip(columns.iter().rev()).any(attacks) {
            columns.push(col);
            count += solutions(side, guard, columns);
            columns.pop();
        }
    }
    count
}
