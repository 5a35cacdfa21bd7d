//! A program's own words, made safe to show.

/// The start of a program's output, with no control character for a terminal to obey.
pub fn excerpt(text: &str, longest: usize) -> String {
    let mut characters = text.trim().chars().filter(|&character| character != '\r');
    let harmless = |character: char| match character {
        '\n' | '\t' => character,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let start: String = characters.by_ref().take(longest).map(harmless).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
