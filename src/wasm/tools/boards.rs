//! Importing, generating and exporting boards.

use crate::document::{Answers, Document, Practice, Reading, View, read_figures};
use crate::format::{self, Legend};
use crate::generate::Generator;
use crate::import::{Counting, Hints, import_with};
use crate::text::counted;
use crate::wasm::convert::{TextOrBytes, read, read_document, read_input, write};
use crate::{Board, Error, Guarding, Import, bfs, place_guards, tokenizer};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Up to this size, a short search for guards is quick enough for a whole list of boards.
const MOST_GUARDED_CELLS: usize = 10_000;
const SHORT_SEARCH: u64 = 200_000;
const LISTED_LINES: usize = 500;
const LISTED_WIDTH: usize = 100;

/// The importer's reading, with what its preview needs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
    /// How coordinates were read, if the text has any.
    counting: Option<Counting>,
    /// The first and the last line of the grid, if they can be chosen.
    lines: Option<(usize, usize)>,
    /// The start of each of the text's first lines, to choose from.
    listing: Vec<String>,
    /// It poses a route, but does not say how its piece moves.
    lacks_movement: bool,
    /// It is in one of our own formats, so there is nothing to mend.
    is_ours: bool,
}

/// What the user has chosen in the preview.
#[derive(Deserialize, Tsify)]
pub struct Choices {
    legend: String,
    counting: Option<Counting>,
    lines: Option<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    reading: Reading,
    /// Options, a link and SPOJ input bring their own rules.
    has_rules: bool,
}

#[wasm_bindgen(js_name = importText)]
pub fn import_text(input: &TextOrBytes, choices: &Ts<Choices>) -> Result<Ts<Guess>, Error> {
    let (bytes, Choices { legend, counting, lines }) = (read_input(input)?, read(choices)?);
    let import = import_with(&bytes, &Hints { legend: legend.parse()?, counting, lines })?;
    let is_ours = import.is_strict && import.sure && legend.is_empty();
    let text = format::whole_text(&bytes)?;
    let start = |line: &str| line.chars().take(LISTED_WIDTH).collect();
    let listing = tokenizer::lines(&text).take(LISTED_LINES).map(start).collect();
    Ok(write(&Guess {
        listing,
        ..guess_of(import, is_ours.then(|| read_figures(&bytes)).transpose()?)?
    }))
}

/// `rgba` has four bytes for each pixel, row by row.
#[wasm_bindgen(js_name = importPicture)]
pub fn import_picture(width: usize, rgba: &[u8], legend: &str) -> Result<Ts<Guess>, Error> {
    Ok(write(&guess_of(crate::import_picture(width, rgba, legend)?, None)?))
}

/// `ours` is the strict reader's reading of a text in our own formats, which needs no note.
fn guess_of(import: Import, ours: Option<Vec<Reading>>) -> Result<Guess, Error> {
    let lacks_movement = import.lacks_movement();
    let Import {
        boards,
        titles,
        legend,
        notes: mut doubts,
        sure,
        guesses,
        range,
        counting,
        lines,
        ..
    } = import;
    let notes = doubts.split_off(guesses);
    // In a bare board, a lone G may be the goal.
    let is_ours = ours
        .iter()
        .flatten()
        .any(|it| notes.is_empty() || !it.document.is_bare() || import.has_own_rules);
    let notes = if is_ours { Vec::new() } else { notes };
    let titled = |(board, title)| Reading { title, ..Reading::from(board) };
    let readings = ours.unwrap_or_else(|| boards.into_iter().zip(titles).map(titled).collect());
    let with_rules = |reading: Reading| {
        let has_rules = import.has_own_rules || !reading.document.is_bare();
        Imported { reading, has_rules }
    };
    let legend: Legend = legend.parse()?;
    let roles =
        legend.entries().iter().map(|(symbol, role)| (symbol.clone(), role.name())).collect();
    Ok(Guess {
        figures: readings.into_iter().map(with_rules).collect(),
        sure,
        doubts,
        notes,
        roles,
        range,
        counting,
        lines,
        lacks_movement,
        is_ours,
        listing: Vec::new(),
    })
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
