//! Comments and long strings: around the rows, in front of each, and behind one.

use crate::import::line::{Form, Line, Page, is_prose, numbers};
use crate::import::notes::Notes;
use crate::tokenizer::{Gap, cells, ruled_cells};
use std::mem::take;

/// What opens and closes a stretch of lines.
const BLOCKS: [(&str, &str); 10] = [
    ("```", "```"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("R\"(", ")\""),
    ("r#\"", "\"#"),
    ("<pre>", "</pre>"),
    ("<!--", "-->"),
    ("/**", "*/"),
    ("/*", "*/"),
    ("`", "`"),
];
const MARKERS: [&str; 11] = ["///", "//!", "//", "--", "#", "*", "%", ";", ">", "'", "REM"];

/// Takes away the delimiters of blocks, and keeps a row that shares its line with one.
pub(super) fn open_blocks(page: &mut Page) {
    let mut closer = None;
    for line in take(&mut page.lines) {
        let (number, mut text) = (line.number, line.text.as_str());
        if ["```", "~~~", "sep="].iter().any(|fence| is_fence(text, fence)) {
            page.lines.push(Line::end(number));
            continue;
        }
        if closer.is_none()
            && let Some((before, inside, end)) = opening(text)
        {
            page.set_aside(number, before);
            page.lines.push(Line::end(number));
            (text, closer) = (if inside.trim() == "\\" { "" } else { inside }, Some(end));
        }
        let closed = closer.and_then(|end| text.split_once(end));
        let inside = closed.map_or(text, |(inside, _)| inside);
        if inside.len() == line.text.len() {
            page.lines.push(line);
            continue;
        }
        if !inside.trim().is_empty() {
            page.lines.push(Line::plain(number, inside));
        }
        if let Some((_, after)) = closed {
            page.set_aside(number, after);
            page.lines.push(Line::end(number));
            closer = None;
        }
    }
}

fn is_fence(line: &str, fence: &str) -> bool {
    // A row of `~` is water.
    line.trim().strip_prefix(fence).is_some_and(|name| {
        !name.contains(['.', '#', '~']) && (fence != "~~~" || name.is_empty() || is_prose(name))
    })
}

/// What precedes the delimiter that opens a block, what follows it, and what will close it.
fn opening(line: &str) -> Option<(&str, &str, &'static str)> {
    if !line.contains(['"', '\'', '<', '/', '`']) {
        return None;
    }
    BLOCKS.iter().find_map(|&(open, close)| {
        let (before, inside) = line.split_once(open)?;
        let is_code = before.trim().is_empty() || is_prose(before);
        // Code that goes on behind a short string or comment is read as one line.
        let is_inline = matches!(open, "`" | "/*") && inside.contains(close);
        let is_alone = before.trim().is_empty() && inside.trim_end().ends_with("*/");
        (is_code && (!is_inline || is_alone)).then_some((before, inside, close))
    })
}

/// Strips the marker from each run of lines that is commented out or quoted.
pub(super) fn strip_markers(lines: &mut [Line], notes: &mut Notes) {
    let mut from = 0;
    while from < lines.len() {
        let marked = |marker: &&str| behind(&lines[from], marker).is_some();
        let Some(marker) = MARKERS.into_iter().find(marked) else {
            from += 1;
            continue;
        };
        let rests: Vec<_> = lines[from..].iter().map_while(|line| behind(line, marker)).collect();
        let to = from + rests.len();
        let is_wall = |line: &Line| line.is_symbols() && line.text.contains(marker);
        let neighbours = [lines[..from].last(), lines.get(to)];
        let is_comment = match marker.starts_with("//") {
            // Among the rows of an array, a comment must stay one.
            true => rests.iter().any(|rest| !rest.trim().is_empty() && !is_prose(rest)),
            false => !neighbours.into_iter().flatten().any(is_wall) && hides_rows(&rests, marker),
        };
        if is_comment {
            let rests: Vec<_> = rests.into_iter().map(String::from).collect();
            lines[from..to].iter_mut().zip(rests).for_each(|(line, rest)| line.text = rest);
            notes.remark(format!("left out the \"{marker}\" in front of the rows"));
        }
        from = to;
    }
}

fn behind<'a>(line: &'a Line, marker: &str) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix(marker)?;
    // A second apostrophe makes it a string.
    let rest = Some(rest).filter(|rest| marker != "'" || !rest.contains(marker))?;
    (marker.starts_with("//") || rest.is_empty() || rest.starts_with(' ')).then_some(rest)
}

/// Whether a marker that could be the left wall of a grid with spaces is a comment's.
fn hides_rows(rests: &[&str], marker: &str) -> bool {
    let is_row = |rest: &&&str| !rest.trim().is_empty() && !is_prose(rest);
    let rows: Vec<_> = rests.iter().filter(is_row).collect();
    let indent = |rest: &str| rest.len() - rest.trim_start().len();
    let is_aligned = rows.iter().all(|rest| indent(rest) == indent(rows[0]));
    let is_compact =
        |rest: &&&str| cells(rest, Gap::Blanks).any(|run| run.chars().nth(1).is_some());
    let is_size = |rest: &&&str| numbers(rest).is_some_and(|size| size.iter().all(|&n| n > 1));
    let is_foreign =
        |rest: &&&str| !rest.contains(marker) && (marker == ">" || rest.contains(char::is_numeric));
    rows.len() >= 2
        && (is_aligned && rows.iter().any(is_compact)
            || rows.iter().any(|rest| is_size(rest) || rest.contains(['[', '{', '"']))
            || rows.iter().all(is_foreign))
}

/// Parts a row from the words in front of it or behind it: `Row 1: S..#  <- the start`.
pub(super) fn split_remarks(page: &mut Page) {
    let mut lines = take(&mut page.lines);
    for line in &mut lines {
        if line.form != Form::Plain || !is_prose(&line.text) || ruled_cells(&line.text).is_some() {
            continue;
        }
        if let Some((row, words)) = before_remark(&line.text).or_else(|| after_label(&line.text)) {
            page.set_aside(line.number, words);
            line.text = row.into();
        }
    }
    page.lines = lines;
}

fn before_remark(line: &str) -> Option<(&str, &str)> {
    const LEADS: [&str; 7] = [" //", " <-", " ←", " -- ", " (", " # ", "  "];
    // The remark starts at the last lead before the first word.
    let word = line.split_whitespace().find(|word| is_prose(word))?;
    let head =
        &line[..word.as_ptr().addr() - line.as_ptr().addr() + usize::from(word.starts_with('('))];
    let cut = LEADS.iter().find_map(|lead| head.rfind(lead))?;
    let (row, words) = (line[..cut].trim_end(), &line[cut..]);
    (row.trim().chars().nth(2).is_some() && !row.contains('=') && !is_prose(row))
        .then_some((row, words))
}

fn after_label(line: &str) -> Option<(&str, &str)> {
    let (label, row) = line.split_once([':', '='])?;
    let is_row = match numbers(row) {
        Some(numbers) => {
            numbers.len() > 2
                && numbers.iter().all(|&number| number <= 1)
                && label.contains(char::is_numeric)
        }
        None => {
            row.trim().chars().nth(2).is_some() && !row.contains(['=', '(', '[', '{', '\'', '"'])
        }
    };
    let has_cells = row.contains(['.', '#', '0', '1', '*']) && !row.trim().contains(". ")
        || cells(row, Gap::Blanks).all(|cell| cell.chars().nth(1).is_none());
    (is_row && has_cells && !is_prose(row)).then_some((row.trim(), label))
}
