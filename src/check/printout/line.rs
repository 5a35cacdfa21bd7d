//! One line of a printout: its label, its words and its rows.

use crate::text::{is_listed, offset, trim, words};
use crate::tokenizer::{Gap, cells, is_opening, is_rule, ruled_cells};

/// Words that programs print as the value of a cell.
const VALUES: &str = "inf infinity none null nil nan undefined true false";

/// Cells, or a single run of symbols that may be one cell or many.
pub type Row<'a> = Vec<&'a str>;

/// Cuts `..Q.` into its symbols.
pub fn spread(row: &mut Row) {
    if let [run] = row[..] {
        *row = cells(run, Gap::Nothing).collect();
    }
}

/// Whether the cells count, as the labels of rows or columns do: `0 1 2`, `8 7 6` or `a b c`.
pub fn is_ruler<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label: &str| match label.as_bytes() {
        &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] => Some(i64::from(letter % 32)),
        _ => label.parse().ok(),
    };
    let values: Option<Vec<_>> = labels.filter(|label| !label.is_empty()).map(value).collect();
    values.is_some_and(|mut values| {
        if values.first() > values.last() {
            values.reverse();
        }
        matches!(values[..], [0 | 1, _, ..])
            && (values[0]..).zip(&values).all(|(due, &it)| due == it)
    })
}

/// The cells between the lines of a table, or those behind a label as in `0 | 1 1 2`.
pub(super) fn ruled_row(line: &str) -> Option<Row<'_>> {
    let fields = ruled_cells(line).filter(|_| !is_rule(line))?;
    match fields[..] {
        [_, row] if row.contains(' ') => Some(cells(row, Gap::Blanks).collect()),
        _ => Some(fields),
    }
}

/// The line from its first list on. The bracket of `dist[0]` starts none.
pub(super) fn list_start(line: &str) -> Option<&str> {
    let is_glued =
        |at: usize| line[..at].ends_with(|mark: char| mark.is_alphanumeric() || mark == ']');
    let (_, bracket) = line.match_indices(is_opening).find(|&(at, _)| !is_glued(at))?;
    Some(&line[offset(line, bracket)..])
}

/// A line may hold several rows: `Q../..Q`, `0 0; 1 3` or `0,0 1,3`.
pub(super) fn rows_of(line: &str, is_sheet: bool) -> Vec<Row<'_>> {
    let split = |row, tabs| match Gap::of(row, tabs) {
        Gap::Nothing => vec![trim(row)],
        gap => cells(row, gap).collect(),
    };
    let parted = |gap| {
        let parts = cells(line, gap).filter(|part| !part.is_empty());
        let rows: Vec<Row> = parts.map(|part| split(part, false)).collect();
        let is_row = |row: &Row| gap == Gap::Separator(b'/') || row.len() > 1 && !row.contains(&"");
        (rows.len() > 1 && rows.iter().all(is_row)).then_some(rows)
    };
    let gaps = [Gap::Separator(b'/'), Gap::Separator(b';'), Gap::Blanks, Gap::Separator(b',')];
    gaps.into_iter().find_map(parted).unwrap_or_else(|| vec![split(line, is_sheet)])
}

pub(super) fn is_value(cell: &str) -> bool {
    is_listed(cell, VALUES) || cell.parse::<f64>().is_ok()
}

/// Whether a row is a heading or a remark.
pub(super) fn is_text(row: &Row) -> bool {
    // A run such as `xQxx` or `S.OF` is a row, and no word.
    let is_word = |cell: &&&str| {
        let is_unusual =
            |letter: &char| letter.is_alphabetic() && !"XxQqGgSsFfOo".contains(*letter);
        let is_short_word =
            cell.len() > 1 && cell.bytes().skip(1).all(|it| it.is_ascii_lowercase());
        !is_value(cell) && cell.chars().filter(is_unusual).count() + usize::from(is_short_word) > 1
    };
    let count = row.iter().filter(is_word).count();
    let names_axes = matches!(row[..], [one, other] if one != other && is_listed(one, "x y r c i j") && is_listed(other, "x y r c i j"));
    names_axes || count > 0 && (is_word(&&row[0]) || 2 * count >= row.len())
}

/// The line without a label that has no colon: `Row 0`, `[0]`, `0)` or `r0`.
pub(super) fn without_row_label(line: &str) -> &str {
    let mut pieces = cells(line, Gap::Blanks);
    let is_index =
        |piece: &str| piece.trim_matches(['[', ']', ')', 'r', 'R']).parse::<u16>().is_ok();
    let has_label = match pieces.next() {
        Some(word) if is_listed(word, "row") => pieces.next().is_some_and(is_index),
        Some(index) => {
            is_index(index) && (index.ends_with([']', ')']) || index.starts_with(['r', 'R']))
        }
        None => false,
    };
    let rest = pieces.next().filter(|next| has_label && !next.starts_with(['=', ':', '"', '\'']));
    rest.map_or(line, |rest| &line[offset(line, rest)..])
}

/// The row and the column of `row 0, col 2` or `{"col": 2, "row": 0}`, or else the x and the y.
pub(super) fn named_pair(text: &str) -> Option<Row<'_>> {
    let words: Vec<_> =
        words(text).filter(|word| word.contains(char::is_alphanumeric)).take(20).collect();
    let value = |names| {
        let mut named =
            words.windows(2).filter(|pair| is_listed(pair[0], names) && is_number(pair[1]));
        named.next().filter(|_| named.next().is_none()).map(|pair| pair[1])
    };
    let pair = |rows, cols| Some(vec![value(rows)?, value(cols)?]);
    pair("row r", "col column c").or_else(|| pair("x", "y"))
}

pub(super) fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}

/// Whether two numbers stand side by side in the text, as a row and a column do.
pub(super) fn has_pair(text: &str) -> bool {
    let words: Vec<_> = words(text).filter(|word| !",;".contains(word)).take(100).collect();
    words.windows(2).any(|pair| pair.iter().all(|word| is_number(word)))
}

/// `1` for `1.` and `1.0`, as NumPy prints it.
pub(super) fn without_decimals(cell: &str) -> &str {
    let whole = cell
        .split_once('.')
        .filter(|(whole, rest)| is_number(whole) && rest.bytes().all(|it| it == b'0'));
    whole.map_or(cell, |(whole, _)| whole)
}
