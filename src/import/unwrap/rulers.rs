//! The numbers and letters that label the rows and columns of a printed grid.

use crate::import::hints::Hints;
use crate::import::line::{Form, Line, is_prose};
use crate::import::notes::Notes;
use crate::tokenizer::tokens;

pub(super) fn strip(lines: &mut [Line], hints: &Hints, notes: &mut Notes) {
    let is_ruler = |line: &Line| !hints.chooses(line.number) && is_ruler(&line.text);
    let mut from = 0;
    while from < lines.len() {
        let rows = numbered_rows(&lines[from..]);
        let to = from + rows.len().max(1);
        // A frame's edge may lie between the rows and the labels of the columns.
        let near = (from.saturating_sub(2)..from).chain(to..lines.len().min(to + 2));
        let rulers: Vec<_> = near.filter(|&index| is_ruler(&lines[index])).collect();
        let is_digits = |row: &String| row.chars().all(|mark| "0123456789 ,;\t-".contains(mark));
        let is_matrix = rows.iter().any(is_digits);
        let is_wide = |row: &String| row.len() > 3;
        let is_labelled = match rulers.is_empty() {
            false => rows.len() >= 2,
            true if is_matrix => rows.len() >= 4 && rows.iter().all(is_wide),
            true => rows.len() >= 3,
        };
        if is_labelled {
            lines[from..to].iter_mut().zip(rows).for_each(|(line, row)| line.text = row);
            rulers.iter().for_each(|&index| lines[index] = Line::end(lines[index].number));
            // Numbers that count up may be a matrix's own.
            let is_sure = !is_matrix || !rulers.is_empty();
            notes.add(is_sure, "left out the numbers that label the rows");
        }
        from = to;
    }
    for index in 1..lines.len() {
        let (above, below) = (&lines[index - 1], &lines[index]);
        let is_first = lines[..index - 1].last().is_none_or(|line| !line.is_symbols());
        if is_first && is_ruler(above) && labels_other_symbols(&above.text, &below.text) {
            notes
                .doubt(format!("left out line {}, which seems to label the columns", above.number));
            lines[index - 1] = Line::end(above.number);
        }
    }
}

fn labels_other_symbols(ruler: &str, row: &str) -> bool {
    let is_shared =
        |mark: char| mark.is_alphanumeric() && !"01".contains(mark) && ruler.contains(mark);
    let length = ruler.matches(char::is_alphanumeric).count();
    length > 3 && row.len() >= length && !row.contains(is_shared)
        || length == 3 && ruler.contains(char::is_alphabetic) && !is_prose(row)
}

/// The lines from the first on that count up or down, without their numbers.
fn numbered_rows(lines: &[Line]) -> Vec<String> {
    let mut labels: Vec<usize> = Vec::new();
    let mut rows = Vec::new();
    for line in lines.iter().take_while(|line| line.form == Form::Plain) {
        let Some((label, row)) = split_label(&line.text) else { break };
        let is_next = match labels[..] {
            [] => true,
            [only] => label.abs_diff(only) == 1,
            [.., before, last] => label + before == 2 * last,
        };
        if !is_next {
            break;
        }
        labels.push(label);
        rows.push(row);
    }
    let counts_from_the_edge = labels.iter().min().is_some_and(|&least| least <= 1);
    if rows.len() < 2 || !counts_from_the_edge && rows.len() < 5 {
        return Vec::new();
    }
    // A chess diagram repeats each number on the right.
    let bare = |(row, label): (&&str, &usize)| {
        Some(row.trim_end().strip_suffix(&label.to_string())?.into())
    };
    let repeated: Option<_> = rows.iter().zip(&labels).map(bare).collect();
    repeated.unwrap_or_else(|| rows.into_iter().map(String::from).collect())
}

fn split_label(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start();
    let (digits, rest) = line.split_at(line.find(|mark: char| !mark.is_ascii_digit())?);
    let is_framed = rest.trim_end().ends_with(['|', '│']) || rest.trim_end().ends_with(digits);
    let row = match rest.trim_start().strip_prefix(['|', '│']) {
        Some(_) if is_framed => rest,
        Some(row) => row,
        None => rest
            .strip_prefix([' ', '\t', ',', ';', ':', ')'])
            .or(rest.strip_prefix(". ").filter(|row| !row.trim().contains(' ')))?,
    };
    Some((digits.parse().ok()?, row)).filter(|_| !row.trim_matches(' ').is_empty())
}

/// `0 1 2 3`, `0123456789012` or `a b c`.
fn is_ruler(line: &str) -> bool {
    let is_gap = |mark: char| mark.is_whitespace() || ",;|".contains(mark);
    let mut fields =
        tokens(line).map(|token| token.text).filter(|field| !field.chars().all(is_gap));
    let Some(first) = fields.next() else { return false };
    let counts = |from: usize| {
        first == from.to_string()
            && fields.clone().nth(1).is_some()
            && fields.clone().zip(from + 1..).all(|(field, due)| field.parse() == Ok(due))
    };
    let marks = line.chars().filter(|&mark| !is_gap(mark));
    let follows = |order: &str| {
        marks.clone().nth(2).is_some()
            && marks
                .clone()
                .zip(order.chars().cycle())
                .all(|(mark, due)| mark.eq_ignore_ascii_case(&due))
    };
    counts(0)
        || counts(1)
        || ["0123456789", "1234567890", "abcdefghijklmnopqrstuvwxyz"].into_iter().any(follows)
}
