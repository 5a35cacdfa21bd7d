//! The checks of a student's work. Each takes its board and rules from a document.

use crate::check::figures::{failure_figure, guards_figure, table_figure};
use crate::check::guards::{faults, summary};
use crate::check::placement::{Placed, read_placement};
use crate::check::{pasted, table};
use crate::document::Document;
use crate::guards::{Planner, WORK_PER_MS};
use crate::wasm::convert::{read_document, read_text, run_for, write};
use crate::{Error, Guard, GuardCheck, Guarding, check_guards};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The playground has one test input for each movement, so an output stays good after a reload.
const SEED: u32 = 0;
const MOST_FAULTS: usize = 8;

/// The verdict on a student's work.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    is_right: bool,
    summary: String,
    details: Vec<String>,
    figure: Option<Document>,
    lesson: Option<Document>,
}

/// SPOJ QUEEN input for a student to run.
#[wasm_bindgen(js_name = testInput)]
pub fn test_input(document: &Ts<Document>) -> Result<String, Error> {
    Ok(pasted::test_input(SEED, read_document(document)?.options.settings().movement()).text())
}

/// Judges what a program printed for `testInput`.
#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(text: &JsString, document: &Ts<Document>) -> Result<Ts<Finding>, Error> {
    let movement = read_document(document)?.options.settings().movement();
    let pasted::Marking { is_right, summary, miss, diagnosis } =
        pasted::mark(&read_text("the output", text)?, SEED, movement)?;
    let (advice, lesson) = diagnosis.map(|found| (found.text, found.lesson)).unzip();
    let details = miss.iter().map(pasted::Miss::sentence).chain(advice).collect();
    let figure = miss.map(|it| failure_figure(&it.board, movement, it.expected, it.got.as_deref()));
    Ok(write(&Finding { is_right, summary, details, figure, lesson: lesson.flatten() }))
}

/// Judges a program's table of distances.
#[wasm_bindgen(js_name = checkTable)]
pub fn check_table(text: &JsString, document: &Ts<Document>) -> Result<Ts<Finding>, Error> {
    let Document { board, options, .. } = read_document(document)?;
    let movement = options.settings().movement();
    let check = table::check_table(&board, movement, &read_text("the table", text)?)?;
    let is_right = check.wrong.is_empty();
    let figure = (!is_right).then(|| table_figure(&board, movement, &check));
    let details = check.first.into_iter().map(|first| first.text).collect();
    Ok(write(&Finding { is_right, summary: check.summary, details, figure, lesson: None }))
}

/// Judges a placement of guards at once, and then searches for a better one in slices.
#[wasm_bindgen]
pub struct PlacementCheck {
    placed: Placed,
    guard: Guard,
    check: GuardCheck,
    planner: Planner,
}

#[wasm_bindgen]
impl PlacementCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsString, document: &Ts<Document>) -> Result<PlacementCheck, Error> {
        let Document { board, options, .. } = read_document(document)?;
        let (guard, seed) = (options.settings().guard, options.settings().seed);
        let placed = read_placement(&read_text("the placement", text)?, Some(&board))?;
        let guarding = Guarding { guard, seed, ..Guarding::default() };
        let check = check_guards(
            &placed.board,
            &placed.guards,
            &Guarding { work: Some(0), ..guarding.clone() },
        )?;
        let planner =
            guarding.planner(&placed.board.clone().with_markers(None, None, Vec::new())?)?;
        Ok(Self { placed, guard, check, planner })
    }

    /// Searches for about this long, and tells whether the finding is final.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        !self.check.valid || run_for(milliseconds, || self.planner.advance(WORK_PER_MS))
    }

    pub fn finding(&self) -> Ts<Finding> {
        let (Placed { board, guards, note }, (count, bound)) =
            (&self.placed, self.planner.totals());
        let (best, bound) = (self.check.best.max(count), self.check.bound.min(bound));
        let check = GuardCheck { best, bound, ..self.check.clone() };
        let mut summary = summary(&check);
        summary[..1].make_ascii_uppercase();
        write(&Finding {
            is_right: check.valid,
            summary,
            details: faults(&check, board, MOST_FAULTS).into_iter().chain(note.clone()).collect(),
            figure: Some(guards_figure(board, guards, self.guard, &check)),
            lesson: None,
        })
    }
}
