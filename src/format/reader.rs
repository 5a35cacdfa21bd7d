//! The one reader: board after board, whatever the format.

use super::array::check_not_a_cell;
use super::fault::Fault;
use super::header::{Size, two_numbers};
use super::kind::Kind;
use super::layout::Layout;
use super::legend::Legend;
use super::lines::Lines;
use super::preamble::{Context, Preamble, check_count};
use super::rows::{read_bracketed, read_map, read_plain, read_sized};
use crate::Board;
use crate::text::counted;
use std::fmt::Display;
use std::rc::Rc;

/// What is remembered between boards. It borrows nothing, so a text may arrive in pieces.
#[derive(Clone, Default)]
pub(crate) struct Reader {
    boards_read: usize,
    /// SPOJ's count, and how many of those boards are still due.
    announced: Option<(usize, usize)>,
    /// Kept while only blank lines separate one board from the next.
    layout: Option<Layout>,
    context: Context,
}

impl Reader {
    pub fn new(legend: &Legend) -> Self {
        let given = Rc::new(legend.clone());
        let legend = (!legend.is_empty()).then(|| given.clone());
        Self { context: Context { given, legend, skipped: 0 }, ..Self::default() }
    }

    /// What stands above the next board.
    pub fn preamble<'a>(&mut self, lines: &mut Lines<'a>) -> Result<Preamble<'a>, Fault> {
        let may_count = self.layout.is_none() && self.announced.is_none_or(|(_, due)| due == 0);
        Preamble::read(lines, &mut self.context, self.boards_read == 0, may_count)
    }

    /// The board below that preamble, and its first line. `None` at the end of the text.
    ///
    /// `stand_in` is a board that a line of the preamble gives in place of board text.
    pub fn board<'a>(
        &mut self,
        lines: &mut Lines<'a>,
        preamble: &Preamble<'a>,
        stand_in: Option<(Board, &'a str)>,
    ) -> Result<Option<(Board, &'a str)>, Fault> {
        self.count_board(preamble, lines.rest())?;
        let (board, place) = match (preamble.opening, stand_in) {
            (None, None) => {
                return preamble.check_last(self.boards_read == 0, lines.rest()).map(|()| None);
            }
            (None, Some(stand_in)) => stand_in,
            (Some(_), Some((_, size))) => {
                return Err(Fault::at(size, "size stands in place of board text; give only one"));
            }
            (Some((opening, kind)), None) => {
                (self.read_board(lines, preamble, opening, kind)?, opening)
            }
        };
        self.boards_read = check_count(self.boards_read as u64 + 1, place)?;
        Ok(Some((board, place)))
    }

    fn read_board<'a>(
        &mut self,
        lines: &mut Lines<'a>,
        preamble: &Preamble<'a>,
        opening: &'a str,
        kind: Kind<'a>,
    ) -> Result<Board, Fault> {
        let grid = match kind {
            Kind::Map => read_map(lines)?,
            Kind::Size(sides) => {
                lines.next_filled();
                read_sized(lines, Size::new(sides)?)?
            }
            Kind::Array(array) => {
                let grid = read_bracketed(lines, array, None)?;
                if self.boards_read > 0 || !lines.peek().is_empty() {
                    check_not_a_cell(opening, array)?;
                }
                grid
            }
            _ => read_plain(lines, preamble, &mut self.layout)?,
        };
        grid.finish(opening)
    }

    /// Holds the board that follows, or the end of the text, against SPOJ's count.
    fn count_board(&mut self, preamble: &Preamble, here: &str) -> Result<(), Fault> {
        if let Some(count) = preamble.count {
            self.announced = Some((count, count));
        }
        let Some((count, due)) = self.announced else { return Ok(()) };
        let boards = counted(count, "board");
        let mismatch = |at, found: &dyn Display| {
            Fault::worded(at, format_args!("the input announces {boards}, but {found}"))
        };
        match preamble.opening {
            None if due == 0 => Ok(()),
            None => Err(mismatch(here, &format_args!("ends after {}", count - due))),
            Some((line, _)) if due == 0 => Err(mismatch(line, &"another starts here")),
            Some((line, _)) if count > 1 && !preamble.directives.is_empty() => {
                Err(mismatch(line, &"options belong to a single one"))
            }
            Some((_, Kind::Size(_))) => {
                self.announced = Some((count, due - 1));
                Ok(())
            }
            Some((line, _)) => {
                // `0 1` and `1 1` were taken for rows, but here they can only be sizes.
                two_numbers(line).map(Size::new).transpose()?;
                Err(mismatch(line, &"this is not a \"rows cols\" line with its board below"))
            }
        }
    }
}
