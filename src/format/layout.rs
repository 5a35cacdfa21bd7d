//! How a run of rows is laid out: which blank lines end a board, and what tabs and commas mean.

use super::clean::Terrain;
use super::kind::{Kind, kind};
use super::line::{Style, cells};
use super::lines::Lines;
use crate::board::MAX_SIDE;
use crate::text::trim;
use crate::tokenizer::{Tabs, is_separator};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub style: Style,
    /// The fewest blank lines between two rows. More than that separate boards.
    pub spacing: usize,
    /// Some floor is written as `.` or `0`, as opposed to being left empty.
    pub writes_floor: bool,
}

impl Layout {
    /// Looks at the rows and blank lines ahead, up to the first line of another kind.
    pub fn survey(lines: &Lines) -> Self {
        let mut clues = Clues::default();
        for_each_line(lines, &mut |line| {
            clues.note(line);
            ControlFlow::Continue(())
        });
        let (tabs, writes_floor) = (clues.tabs.separate_cells(), clues.writes_floor);
        // Where floor is written out, an empty last column is only a closing comma.
        let closed = writes_floor && !clues.open_row && !tabs;
        let mut layout = Self { style: Style { tabs, closed }, spacing: 0, writes_floor };

        let (mut fewest, mut blanks) = (usize::MAX, None);
        for_each_line(lines, &mut |line| {
            if layout.is_blank(line) {
                blanks = blanks.map(|blanks| blanks + 1);
            } else {
                fewest = fewest.min(blanks.replace(0).unwrap_or(fewest));
            }
            if fewest == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if fewest < usize::MAX && !clues.slashes {
            layout.spacing = fewest;
        }
        layout
    }

    /// In a spreadsheet, a line of tabs is a row of floor.
    pub fn is_blank(self, line: &str) -> bool {
        trim(line).is_empty() && !(self.style.tabs && line.contains('\t'))
    }
}

fn for_each_line(lines: &Lines, visit: &mut dyn FnMut(&str) -> ControlFlow<()>) {
    /// So much tells a layout, and more would only delay the refusal of a huge text.
    const MOST_BYTES: usize = 4 << 20;
    let (mut lines, mut rows) = (lines.clone(), 0);
    let stop = lines.rest().len().saturating_sub(MOST_BYTES);
    // One board has no more rows in one piece, so the reader will stop here too.
    while rows <= MAX_SIDE
        && let Some(line) = lines.next()
    {
        rows = match kind(line, &lines) {
            Kind::Row => rows + 1,
            Kind::Blank => 0,
            _ => return,
        };
        // A single board is always seen whole.
        if visit(line).is_break() || rows == 0 && lines.rest().len() < stop {
            return;
        }
    }
}

#[derive(Default)]
struct Clues {
    tabs: Tabs,
    slashes: bool,
    writes_floor: bool,
    /// A row does not end in a separator, or has another empty cell.
    open_row: bool,
}

impl Clues {
    fn note(&mut self, line: &str) {
        self.tabs.note(line);
        let row = trim(line);
        if row.is_empty() {
            return;
        }
        if Terrain::BOARD.is_clean(row.as_bytes()) {
            self.open_row = true;
            return;
        }
        for byte in row.bytes() {
            self.slashes |= byte == b'/';
            self.writes_floor |= matches!(byte, b'.' | b'0');
        }
        let open = row.trim_end_matches(is_separator);
        self.open_row |= row.len() - open.len() != 1;
        self.open_row = self.open_row || cells(open, Style::default()).any(str::is_empty);
    }
}
