//! Text that stands beside a grid: a column of notes, and the labels of a drawing.

use crate::import::line::{Line, Page, is_prose, width};
use crate::import::notes::Notes;
use crate::tokenizer::{is_box_line, is_upright};
use std::mem::take;

/// Cuts off a column of text that a strip of spaces parts from the rows on its left.
pub(super) fn cut_columns(page: &mut Page, notes: &mut Notes) {
    let (mut lines, mut done) = (take(&mut page.lines), 0);
    for index in 0..lines.len() {
        let Some(col) = (index >= done).then(|| text_column(&lines[index].text)).flatten() else {
            continue;
        };
        let is_beside = |line: &&Line| part(&line.text, col).is_some();
        let from = index - lines[done..index].iter().rev().take_while(is_beside).count();
        done = index + lines[index..].iter().take_while(is_beside).count();
        let run = &mut lines[from..done];
        // A single remark has its own rules.
        if run.iter().filter(|line| width(line.text.trim_end()) > col).count() < 2 {
            continue;
        }
        for line in run {
            let Some((row, text)) = part(&line.text, col) else { continue };
            if !text.is_empty() && !is_prose(text) {
                notes.doubt("left out the text to the right of the rows");
            }
            page.set_aside(line.number, text);
            line.text = row.into();
        }
    }
    page.lines = lines;
}

/// The column in which words start, behind a row and three spaces or more.
fn text_column(line: &str) -> Option<usize> {
    const LONGEST: usize = 400;
    let gaps = (line.len() < LONGEST && is_prose(line)).then(|| line.rmatch_indices("   "))?;
    let columns = gaps.map(|(at, gap)| width(&line[..at + gap.len()]));
    columns.into_iter().find(|&col| part(line, col).is_some_and(|(_, text)| is_prose(text)))
}

/// The row to the left of a column, and the text from there on.
fn part(line: &str, col: usize) -> Option<(&str, &str)> {
    let (row, text) = line.split_at(line.char_indices().nth(col).map_or(line.len(), |at| at.0));
    let is_apart = text.is_empty() || row.ends_with("  ");
    (is_apart && !row.trim().is_empty() && !is_prose(row)).then_some((row.trim_end(), text.trim()))
}

/// Puts spaces in place of `(in)` or `exit ->` outside the lines of a maze.
pub(super) fn erase_labels(lines: &mut [Line], notes: &mut Notes) {
    let is_stroke = |mark| matches!(mark, '_' | '|' | '+') || is_box_line(mark);
    let is_label = |piece: &str| {
        width(piece) > 1 && piece.contains(|mark: char| mark.is_alphabetic() || "<>".contains(mark))
    };
    let erase = |text: &str| -> String {
        let piece =
            |piece: &str| if is_label(piece) { " ".repeat(width(piece)) } else { piece.into() };
        text.split(' ').map(piece).collect::<Vec<_>>().join(" ")
    };
    for index in 0..lines.len() {
        let text = &lines[index].text;
        let Some((from, to)) = text.find(is_stroke).zip(text.rfind(is_stroke)) else { continue };
        let (left, rest) = text.split_at(from);
        let (drawing, right) = rest.split_at(rest.ceil_char_boundary(to - from + 1));
        let near = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        let is_maze = from < to
            && near
                .iter()
                .any(|line| line.number != lines[index].number && line.text.contains(is_upright))
            && !is_prose(drawing)
            && (left.is_empty() || left.ends_with(' '))
            && (right.is_empty() || right.starts_with(' '));
        if is_maze && [left, right].iter().any(|side| side.split(' ').any(is_label)) {
            notes.doubt("left out the labels beside the drawing");
            lines[index].text = erase(left) + drawing + erase(right).trim_end();
        }
    }
}
