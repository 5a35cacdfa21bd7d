//! Importing, generating and exporting boards.

use crate::document::{Answers, Document, Practice, Reading, View, read_figures};
use crate::format::{self, Legend};
use crate::generate::Generator;
use crate::text::counted;
use crate::wasm::convert::{TextOrBytes, read, read_document, read_input, write};
use crate::{Board, Error, Guarding, Import, bfs, place_guards};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Up to this size, a short search for guards is quick enough for a whole list of boards.
const MOST_GUARDED_CELLS: usize = 10_000;
const SHORT_SEARCH: u64 = 200_000;

/// The importer's reading, with what its preview needs.
#[derive(Serialize, Tsify)]
pub struct Guess {
    figures: Vec<Imported>,
    sure: bool,
    /// What was guessed, and what else there is to say.
    doubts: Vec<String>,
    notes: Vec<String>,
    /// Each symbol and its role, which is one word or "start and finish".
    roles: Vec<(String, &'static str)>,
    /// A number above the grid that may be the piece's range.
    range: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    reading: Reading,
    /// Options, a link and SPOJ input bring their own rules.
    has_rules: bool,
}

#[wasm_bindgen(js_name = importText)]
pub fn import_text(input: &TextOrBytes, legend: &str) -> Result<Ts<Guess>, Error> {
    let bytes = read_input(input)?;
    let import = crate::import_boards(&bytes, legend)?;
    let is_ours = import.is_strict && import.sure && legend.is_empty();
    guess_of(import, is_ours.then(|| read_figures(&bytes)).transpose()?)
}

/// `rgba` has four bytes for each pixel, row by row.
#[wasm_bindgen(js_name = importPicture)]
pub fn import_picture(width: usize, rgba: &[u8], legend: &str) -> Result<Ts<Guess>, Error> {
    guess_of(crate::import_picture(width, rgba, legend)?, None)
}

/// `ours` is the strict reader's reading of a text in our own formats, which needs no note.
fn guess_of(import: Import, ours: Option<Vec<Reading>>) -> Result<Ts<Guess>, Error> {
    let Import { boards, titles, legend, notes: mut doubts, sure, guesses, range, .. } = import;
    let notes = Some(doubts.split_off(guesses)).filter(|_| ours.is_none()).unwrap_or_default();
    let titled = |(board, title)| Reading { title, ..Reading::from(board) };
    let readings = ours.unwrap_or_else(|| boards.into_iter().zip(titles).map(titled).collect());
    let with_rules = |reading: Reading| {
        let has_rules = import.has_own_rules || !reading.document.is_bare();
        Imported { reading, has_rules }
    };
    let legend: Legend = legend.parse()?;
    let roles =
        legend.entries().iter().map(|(symbol, role)| (symbol.clone(), role.name())).collect();
    Ok(write(&Guess {
        figures: readings.into_iter().map(with_rules).collect(),
        sure,
        doubts,
        notes,
        roles,
        range,
    }))
}

/// For a list of boards: the fewest moves, or else the most guards. Empty if there is no telling.
#[wasm_bindgen(js_name = answerOf)]
pub fn answer_of(document: &Ts<Document>) -> Result<String, Error> {
    let Document { board, options, .. } = read_document(document)?;
    let settings = options.settings();
    // An exercise does not give itself away.
    let is_exercise = settings.answers == Answers::Hidden || settings.practice != Practice::Off;
    let view = if is_exercise { View::Board } else { settings.view };
    Ok(if view.has_route() && board.start().is_some() && board.finish().is_some() {
        bfs(&board, settings.movement()).moves.map_or("no route".into(), |it| counted(it, "move"))
    } else if view.has_guards() && board.cells().len() <= MOST_GUARDED_CELLS {
        let guarding =
            Guarding { guard: settings.guard, work: Some(SHORT_SEARCH), ..Guarding::default() };
        let placement = place_guards(&board, &guarding)?;
        format!(
            "{}{}",
            if placement.proved { "" } else { "at least " },
            counted(placement.count, "guard")
        )
    } else {
        String::new()
    })
}

#[wasm_bindgen]
pub fn generate(
    generator: &Ts<Generator>,
    rows: usize,
    cols: usize,
    seed: u32,
) -> Result<Ts<Board>, Error> {
    Ok(write(&crate::generate::generate(read(generator)?, rows, cols, seed)?))
}

#[wasm_bindgen(js_name = formatSpoj)]
pub fn format_spoj(board: &Ts<Board>) -> Result<String, Error> {
    Ok(format::format_spoj(&[read(board)?]))
}
