//! All that a figure is, as one value: a board, options, annotations and stops.

use super::annotation::Annotation;
use super::directive::Directive;
use super::moment::Moment;
use super::options::{Key, Options, Scope};
use super::stop::Stop;
use super::value::Value;
use super::vocabulary::{Answers, Practice};
use crate::word::Word;
use crate::{Board, Cell, Error, format_board};
use std::fmt;

/// A bare floor of more cells than this is written as its size.
const MOST_BARE_DOTS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(page_exports, derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Document {
    pub board: Board,
    pub options: Options,
    /// Those shown at every step. A stop has its own.
    pub annotations: Vec<Annotation>,
    pub stops: Vec<Stop>,
}

impl Document {
    pub fn new(board: Board) -> Self {
        Self { board, options: Options::default(), annotations: Vec::new(), stops: Vec::new() }
    }

    /// Applies one line of figure text. An annotation joins the last stop, if there is one.
    pub fn apply(&mut self, directive: Directive) -> Result<(), Error> {
        match directive {
            Directive::Option(Key::code, line) if line.is_empty() => {
                self.options.add_code("|".into())
            }
            Directive::Option(Key::code, line) => self.options.add_code(line),
            Directive::Option(key, text) => self.options.set(key, &text)?,
            // The reader has made the board of this size.
            Directive::Size(..) => {}
            Directive::Start(cell) => self.place_markers(Some(cell), self.board.finish())?,
            Directive::Finish(cell) => self.place_markers(self.board.start(), Some(cell))?,
            Directive::Stop(stop) => self.stops.push(stop),
            Directive::Annotation(annotation) => {
                annotation.check_on(&self.board)?;
                let owner = self.stops.last_mut().map(|stop| &mut stop.annotations);
                owner.unwrap_or(&mut self.annotations).push(annotation);
            }
        }
        Ok(())
    }

    /// Drops what a smaller board has no room for, so that the text can always be read again.
    pub fn clip_annotations(&mut self) {
        let of_stops = self.stops.iter_mut().map(|stop| &mut stop.annotations);
        for list in of_stops.chain([&mut self.annotations]) {
            list.retain_mut(|annotation| annotation.clip(&self.board));
        }
    }

    /// Whether it is a board and no more.
    pub fn is_bare(&self) -> bool {
        self.options.given().next().is_none()
            && self.annotations.is_empty()
            && self.stops.is_empty()
    }

    /// Keeps the stops of these indices, in this order. An option such as `from: stop 2` goes on
    /// meaning the same moment.
    pub fn arrange_stops(&mut self, order: &[usize]) {
        let stops = std::mem::take(&mut self.stops);
        for moment in self.options.moments_mut() {
            let Moment::Stop(number) = *moment else { continue };
            let old = number as usize - 1;
            match (order.iter().position(|&index| index == old), stops.get(old)) {
                (Some(new), _) => *moment = Moment::Stop(new as u64 + 1),
                (None, Some(removed)) => *moment = removed.moment,
                (None, None) => {}
            }
        }
        self.stops = order.iter().filter_map(|&index| stops.get(index).cloned()).collect();
    }

    /// The board and its rules as a puzzle. The author's words and marks may give the answer away.
    pub fn into_puzzle(mut self, practice: Practice) -> Result<Self, Error> {
        self.options.retain(&|key| key.is_portable() || key == Key::work || key == Key::lang);
        self.annotations.clear();
        self.stops.clear();
        self.options.set(Key::practice, practice.word())?;
        self.options.set(Key::view, practice.word())?;
        self.options.set(Key::answers, Answers::Hidden.word())?;
        Ok(self)
    }

    /// The same text for the same board, rules, words and attempt, however they are looked at.
    pub fn into_likeness(mut self) -> String {
        self.options.retain(&|key| matches!(key.scope(), Scope::Rule | Scope::Content));
        self.options = self.options.settings().clone().into();
        self.to_string()
    }

    fn place_markers(&mut self, start: Option<Cell>, finish: Option<Cell>) -> Result<(), Error> {
        self.board = self.board.clone().with_markers(start, finish, self.board.pins().to_vec())?;
        Ok(())
    }

    fn is_bare_floor(&self) -> bool {
        let cells = self.board.cells();
        cells.len() > MOST_BARE_DOTS
            && self.board.pins().is_empty()
            && cells.iter().all(|&cell| cell == crate::board::FLOOR)
    }
}

/// Figure text, which reads back as the same document.
impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (board, bare) = (&self.board, self.is_bare_floor());
        if bare {
            writeln!(f, "size: {}x{}", board.rows(), board.cols())?;
            for (name, marker) in [("start", board.start()), ("finish", board.finish())] {
                if let Some(cell) = marker {
                    writeln!(f, "{name}: {}", cell.write())?;
                }
            }
        }
        for key in self.options.given() {
            // `caption:` is read back. `range:` is refused, and `lang:` is taken for a title.
            let may_be_empty = || key.takes_any_case() && Options::default().set(key, "").is_ok();
            match self.options.text(key) {
                value if !value.is_empty() => {
                    value.lines().try_for_each(|line| writeln!(f, "{}: {line}", key.name()))?
                }
                _ if key == Key::tools => writeln!(f, "tools: none")?,
                _ if may_be_empty() => writeln!(f, "{}:", key.name())?,
                _ => {}
            }
        }
        self.annotations.iter().try_for_each(|annotation| writeln!(f, "{annotation}"))?;
        self.stops.iter().try_for_each(|stop| write!(f, "{stop}"))?;
        if bare { Ok(()) } else { writeln!(f, "{}", format_board(board)) }
    }
}
