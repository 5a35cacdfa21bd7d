//! A stop of a guided walk: a moment, and what the author says and draws there.

use super::annotation::Annotation;
use super::moment::Moment;
use super::spelling::on_one_line;
use super::value::Value;
use crate::Error;
use serde::{Deserialize, Serialize};
use std::fmt;

const LONGEST_WORDS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Stop {
    pub moment: Moment,
    pub words: String,
    pub annotations: Vec<Annotation>,
    /// Its line in the text that it was read from, for a message about it.
    pub line: Option<u32>,
}

impl Stop {
    /// Reads `MOMENT | the author's words`.
    pub fn read(text: &str) -> Result<Self, Error> {
        match text.split_once(['|', '｜']) {
            Some((moment, words)) => Self::new(moment, words),
            None => Self::new(text, "")
                .map_err(|error| error.with_advice("the author's words follow a |")),
        }
    }

    fn new(moment: &str, words: &str) -> Result<Self, Error> {
        let moment = Moment::read("a stop's moment", moment)?;
        if matches!(moment, Moment::Stop(_)) {
            return Err(Error::option(
                "a stop cannot be at another stop; repeat that one's moment",
            ));
        }
        if words.chars().nth(LONGEST_WORDS).is_some() {
            let cause = format!("the stop is too long: the limit is {LONGEST_WORDS} characters");
            return Err(Error::limit(cause));
        }
        Ok(Self { moment, words: on_one_line(words), annotations: Vec::new(), line: None })
    }
}

/// Its lines of figure text.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = on_one_line(&self.words);
        let bar = if words.is_empty() { "" } else { " | " };
        writeln!(f, "stop: {}{bar}{words}", self.moment.write())?;
        self.annotations.iter().try_for_each(|annotation| writeln!(f, "  {annotation}"))
    }
}
