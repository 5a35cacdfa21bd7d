//! The text around a grid as a list of words, numbers and marks.

/// A legend or a pair of coordinates is short, so only this much of the text is searched.
pub(super) const MAX_SEARCHED: usize = 1 << 18;

/// Runs of letters, numbers and single marks. `startRow` and `start_row` are two words each.
pub(super) fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text[..text.floor_char_boundary(MAX_SEARCHED)].trim_start();
    while let Some(first) = rest.chars().next() {
        let (mut previous, mut marks) = (first, rest.char_indices().skip(1));
        let is_negative = first == '-' && rest[1..].starts_with(|mark: char| mark.is_ascii_digit());
        let ends = |&(_, mark): &(usize, char)| {
            let continues = match first {
                _ if first.is_ascii_digit() || is_negative => mark.is_ascii_digit(),
                _ if first.is_alphabetic() => {
                    mark.is_alphabetic() && !(previous.is_lowercase() && mark.is_uppercase())
                }
                _ => false,
            };
            previous = mark;
            !continues
        };
        let (token, after) = rest.split_at(marks.find(ends).map_or(rest.len(), |(at, _)| at));
        tokens.push(token);
        // `2.0` is `2`.
        let decimals = after.strip_prefix(".0").filter(|_| first.is_ascii_digit());
        rest = decimals.map_or(after, |rest| rest.trim_start_matches('0')).trim_start();
    }
    tokens
}
