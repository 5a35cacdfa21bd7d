//! Small helpers for text.

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\t', '\n', '\r', '\u{a0}', '\u{feff}'])
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{text}\"")
}
