//! The reader's place in a text.

use super::legend::Legend;
use crate::text::{offset, trim};
use crate::tokenizer::{first_line, without_end_mark};
use std::cell::Cell;
use std::rc::Rc;

/// Whether a line that starts with this word, and goes on so, is meant as `key: value`. Only the
/// caller knows the keys.
pub(crate) type IsDirective = fn(word: &str, rest: &str) -> bool;

/// A position between lines. Readers look ahead with a clone.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    text: &'a str,
    offset: usize,
    passed: usize,
    /// Set once any clone asks for a line past the last: more text could change its verdict.
    exhausted: &'a Cell<bool>,
    pub is_directive: IsDirective,
    /// Further symbols that rows are made of from here on.
    pub legend: Option<Rc<Legend>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, exhausted: &'a Cell<bool>, is_directive: IsDirective) -> Self {
        let text = without_end_mark(text);
        Self { text, offset: 0, passed: 0, exhausted, is_directive, legend: None }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The number of lines behind this position.
    pub fn passed(&self) -> usize {
        self.passed
    }

    /// Goes back to `part`, a slice of the last line. The next line starts there.
    pub fn resume_at(&mut self, part: &str) {
        self.offset = offset(self.text, part);
        self.passed -= 1;
    }

    /// The next line that is not blank, trimmed, without moving on. Empty if there is none.
    pub fn peek(&self) -> &'a str {
        self.clone().next_filled()
    }

    /// The next line that is not blank, trimmed. Empty if there is none.
    pub fn next_filled(&mut self) -> &'a str {
        self.map(trim).find(|line| !line.is_empty()).unwrap_or_else(|| self.rest())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        if rest.is_empty() {
            self.exhausted.set(true);
            return None;
        }
        let (line, rest) = first_line(rest);
        self.offset = self.text.len() - rest.len();
        self.passed += 1;
        Some(line)
    }
}
