//! `queens-palace guards --check`: the verdict on a placement.

use super::json::{array, object};
use crate::check::guards::{faults, summary};
use crate::check::placement::{Placed, is_list, read_placement, with_usual_marks};
use crate::command::input::read_all;
use crate::document::{Reading, read_figures};
use crate::format::decode;
use crate::{Cell, Error, GuardCheck, format_board};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

const MOST_FAULTS: usize = 20;

/// A placement, and the figure whose options apply to it.
type Attempt = (Placed, Option<Reading>);

/// The placements to judge. `-` is standard input, and so is no path at all.
///
/// When the one file that is named holds only half of what is needed, a pipe may bring the rest.
pub fn attempts(boards: Option<&Path>, placement: Option<&Path>) -> Result<Vec<Attempt>, Error> {
    if let Some((boards, placement)) = boards.zip(placement).filter(|(one, other)| one != other) {
        return Text::read(placement)?.placed_on(Some(&Text::read(boards)?));
    }
    let input = Path::new("-");
    let named = boards.or(placement).unwrap_or(input);
    let piped = || match named == input || io::stdin().is_terminal() {
        true => Ok(None),
        false => Text::read(input).map(|text| (!text.content.trim().is_empty()).then_some(text)),
    };
    let text = Text::read(named)?;
    if is_list(&text.content) {
        return text.placed_on(piped()?.as_ref());
    }
    let figures = text.figures()?;
    if figures.iter().all(|figure| figure.document.board.pins().is_empty())
        && let Some(placement) = piped()?
    {
        return placement.placed_on(Some(&text));
    }
    let marked = |figure: Reading| {
        let (board, guards) =
            (figure.document.board.clone(), figure.document.board.pins().to_vec());
        let note = guards.is_empty().then(|| "No guard is marked: write each as G.".to_owned());
        (Placed { board, guards, note }, Some(figure))
    };
    Ok(figures.into_iter().map(marked).collect())
}

/// A file's content, and how an error names it.
struct Text {
    content: String,
    name: String,
}

impl Text {
    fn read(path: &Path) -> Result<Self, Error> {
        let is_input = path == Path::new("-");
        let name = if is_input { String::new() } else { format!("{}: ", path.display()) };
        let bytes = read_all((!is_input).then_some(path)).map_err(|error| blame(&name, error))?;
        Ok(Self { content: with_usual_marks(&decode(&bytes)), name })
    }

    fn figures(&self) -> Result<Vec<Reading>, Error> {
        read_figures(self.content.as_bytes()).map_err(|error| blame(&self.name, error))
    }

    /// This text as a placement on the one board of another.
    fn placed_on(&self, boards: Option<&Self>) -> Result<Vec<Attempt>, Error> {
        let mut figures = boards.map(Self::figures).transpose()?.unwrap_or_default();
        if figures.len() > 1 {
            let count = figures.len();
            return Err(Error::text(format!(
                "a placement is for one board, but {count} were given"
            )));
        }
        let figure = figures.pop();
        let placed =
            read_placement(&self.content, figure.as_ref().map(|figure| &figure.document.board));
        Ok(vec![(placed.map_err(|error| blame(&self.name, error))?, figure)])
    }
}

fn blame(name: &str, error: Error) -> Error {
    Error::new(error.kind(), format!("{name}{error}"))
}

/// The verdict and, if there are faults, a list of them and the board with the guards at fault.
pub fn print(out: &mut impl Write, placed: &Placed, check: &GuardCheck) -> io::Result<()> {
    writeln!(out, "{}", summary(check))?;
    if check.valid {
        return Ok(());
    }
    let Placed { board, guards, .. } = placed;
    for fault in faults(check, board, MOST_FAULTS) {
        writeln!(out, "{fault}")?;
    }
    let mut text = format_board(board).replace('G', ".").into_bytes();
    let clashing = check.clashes.iter().flat_map(|(one, other)| [one, other]);
    let at_fault = clashing.chain(&check.misplaced).map(|cell| (cell, b'!'));
    for (cell, symbol) in guards.iter().map(|cell| (cell, b'G')).chain(at_fault) {
        text[cell.row * (board.cols() + 1) + cell.col] = symbol;
    }
    out.write_all(&text)?;
    writeln!(out)
}

/// The fields of `checkGuards` in solver.js.
pub fn print_json(out: &mut impl Write, check: &GuardCheck) -> io::Result<()> {
    let cell = |cell: &Cell| format!("[{},{}]", cell.row, cell.col);
    let verdict = object(&[
        ("valid", check.valid.to_string()),
        ("clashes", array(check.clashes.iter().map(|(one, other)| array([one, other].map(cell))))),
        ("misplaced", array(check.misplaced.iter().map(cell))),
        ("count", check.count.to_string()),
        ("best", check.best.to_string()),
        ("bound", check.bound.to_string()),
    ]);
    writeln!(out, "{verdict}")
}
