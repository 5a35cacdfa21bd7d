//! An author's own listing, for the code panel.

use super::value::{Value, refusal};
use super::vocabulary::Case;
use crate::Error;
use crate::text::trim;
use serde::{Deserialize, Serialize};

pub(super) const MOST_CODE_LINES: usize = 200;
const LONGEST_LINE: usize = 200;

/// Each line is `CASES | text`, with one space on each side of the bar.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Code(pub Vec<String>);

fn read_line(line: &str) -> Result<String, Error> {
    let Some((cases, text)) = line.split_once(['|', '｜']) else {
        let wanted = "the cases that light the line, if any, then a | and its text";
        return Err(refusal("code", wanted, line));
    };
    let cases = Vec::<Case>::read("the cases before the |", cases)?.write();
    // Code that is copied from a web page is often indented with no-break spaces.
    let is_space = |mark: char| mark == '\u{a0}' || mark.is_ascii_control() && mark != '\t';
    let text: String = text.chars().map(|mark| if is_space(mark) { ' ' } else { mark }).collect();
    let text = text.strip_prefix(' ').unwrap_or(&text);
    if text.chars().nth(LONGEST_LINE).is_some() {
        let cause = format!("the line of code is too long: the limit is {LONGEST_LINE} characters");
        return Err(Error::limit(cause));
    }
    Ok(trim(&format!("{cases} | {text}")).into())
}

impl Value for Code {
    fn read(_: &str, text: &str) -> Result<Self, Error> {
        let mut lines = Vec::new();
        for line in text.lines().filter(|line| !trim(line).is_empty()) {
            if lines.len() == MOST_CODE_LINES {
                let cause = format!("too many lines of code: the limit is {MOST_CODE_LINES}");
                return Err(Error::limit(cause));
            }
            lines.push(read_line(line)?);
        }
        Ok(Self(lines))
    }

    fn write(&self) -> String {
        self.0.join("\n")
    }
}
