//! What the importer hands back.

use super::hints::Counting;
use super::notes::Notes;
use super::own;
use crate::document::{Reading, read_text};
use crate::format::{Legend, Role, whole_text};
use crate::{Board, Error};

/// The importer's reading of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// One or more.
    pub boards: Vec<Board>,
    /// The role of each symbol, such as `.=floor *=wall A=start`.
    pub legend: String,
    /// What was guessed or left out, the guesses first.
    pub notes: Vec<String>,
    /// No other reading is plausible.
    pub sure: bool,
    /// How many of the notes are guesses.
    #[doc(hidden)]
    pub guesses: usize,
    /// One for each board.
    #[doc(hidden)]
    pub titles: Vec<Option<String>>,
    /// A number above the grid that may be the piece's range.
    #[doc(hidden)]
    pub range: Option<usize>,
    /// The strict reader took the text, so it may have options too.
    #[doc(hidden)]
    pub is_strict: bool,
    /// A link, or the judge's input: where it names no rules, it means the default ones.
    #[doc(hidden)]
    pub has_own_rules: bool,
    /// How the text's coordinates were read, if it has any.
    #[doc(hidden)]
    pub counting: Option<Counting>,
    /// The first and the last line of the first grid, if that was a guess.
    #[doc(hidden)]
    pub lines: Option<(usize, usize)>,
    /// Rows were filled up or markers dropped, which is no reading to recommend.
    pub(super) is_mended: bool,
    pub(super) has_leftovers: bool,
    /// A size stands above the grid, as in a contest.
    pub(super) is_sized: bool,
}

impl Import {
    /// The boards, with their options if they have any. `bytes` and `legend` are what was imported.
    #[doc(hidden)]
    pub fn take_figures(&mut self, bytes: &[u8], legend: &Legend) -> Result<Vec<Reading>, Error> {
        let boards = std::mem::take(&mut self.boards);
        match self.is_strict {
            true => read_text(&whole_text(bytes)?, legend),
            false => Ok(boards.into_iter().map(Reading::from).collect()),
        }
    }

    /// Whether it poses a route, as a contest's sample or a program does, but names no piece.
    #[doc(hidden)]
    pub fn lacks_movement(&self) -> bool {
        let has_route = |board: &Board| board.start().is_some() && board.finish().is_some();
        (self.is_sized || self.counting.is_some()) && self.boards.iter().any(has_route)
    }

    pub(super) fn doubting(mut self, note: &str) -> Self {
        if std::mem::take(&mut self.sure) {
            self.notes.insert(0, note.into());
            self.guesses += 1;
        }
        self
    }

    pub(super) fn new(boards: Vec<Board>, legend: &Legend, notes: &Notes) -> Self {
        Self {
            boards,
            legend: legend.to_string(),
            notes: [&notes.doubts[..], &notes.remarks].concat(),
            sure: notes.doubts.is_empty(),
            guesses: notes.doubts.len(),
            is_mended: notes.is_mended,
            has_leftovers: notes.has_leftovers,
            ..Self::default()
        }
    }

    /// `legend` has the roles that are not our usual ones.
    pub(super) fn strict(figures: Vec<Reading>, legend: Legend) -> Self {
        let (boards, titles): (Vec<_>, _) =
            figures.into_iter().map(|figure| (figure.document.board, figure.title)).unzip();
        let mut notes = Notes::default();
        if boards.iter().all(own::may_have_goal) && legend.role("G") != Some(Role::Pin) {
            notes.remark("read \"G\" as a pin, as in our own files, and not as the goal");
        }
        let is_map = legend.role("@").is_some() && legend.role("S") == Some(Role::Floor);
        let legend = if is_map { legend } else { legend.or(&own::legend(&boards)) };
        Self { titles, is_strict: true, ..Self::new(boards, &legend, &notes) }
    }

    /// Where the strict reader finds grids of other sizes, one of the two is wrong.
    pub(super) fn reconcile(self, strict: Self) -> Self {
        let size = |board: &Board| (board.rows(), board.cols());
        if !self.boards.iter().map(size).eq(strict.boards.iter().map(size)) {
            let is_misread = self.is_mended || self.has_leftovers;
            let chosen = if is_misread { Self { lines: self.lines, ..strict } } else { self };
            chosen.doubting("the text can be split into grids in another way too")
        } else if strict.boards[0].pins().len() > self.boards[0].pins().len() && !self.is_sized {
            self.doubting("\"G\" may be a pin, as in our own files, and not the goal")
        } else {
            self
        }
    }
}
