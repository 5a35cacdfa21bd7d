//! The checks of a student's work. Each takes its board and rules from a document.

use crate::check::figures::{failure_figure, guards_figure};
use crate::check::guards::{faults, summary};
use crate::check::improvement::Improvement;
use crate::check::placement::{Placements, Setting, read_placements};
use crate::check::{pasted, table};
use crate::document::Document;
use crate::format::whole_text;
use crate::guard_check::check_alone;
use crate::guards::{Planner, WORK_PER_MS};
use crate::wasm::convert::{read_document, read_text, run_for, write};
use crate::{Error, Guard, GuardCheck, Guarding};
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
    grade: Grade,
    summary: String,
    details: Vec<String>,
    figure: Option<Document>,
    lesson: Option<Document>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    /// Valid, but not known to be the best.
    Short,
    Wrong,
}

fn grade(is_right: bool) -> Grade {
    if is_right { Grade::Right } else { Grade::Wrong }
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
    Ok(write(&Finding {
        grade: grade(is_right),
        summary,
        details,
        figure,
        lesson: lesson.flatten(),
    }))
}

/// Judges a program's table of distances.
#[wasm_bindgen(js_name = checkTable)]
pub fn check_table(text: &JsString, document: &Ts<Document>) -> Result<Ts<Finding>, Error> {
    let Document { board, options, .. } = read_document(document)?;
    let movement = options.settings().movement();
    let check = table::check_table(&board, movement, &read_text("the table", text)?)?;
    let is_right = check.wrong.is_empty();
    let figure = (!is_right).then(|| table::table_figure(&board, movement, &check));
    let details = check.first.into_iter().map(|first| first.text).chain(check.advice).collect();
    Ok(write(&Finding {
        grade: grade(is_right),
        summary: check.summary,
        details,
        figure,
        lesson: None,
    }))
}

/// Judges placements of guards at once, and then searches for a better one in slices.
#[wasm_bindgen]
pub struct PlacementCheck {
    placements: Placements,
    guard: Guard,
    /// The worst of them, by its index.
    worst: (usize, GuardCheck),
    planner: Planner,
    is_done: bool,
}

#[wasm_bindgen]
impl PlacementCheck {
    /// An error of the kind "option" asks for the `base`, the number of the first row and column.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &JsString,
        document: &Ts<Document>,
        base: Option<u8>,
    ) -> Result<PlacementCheck, Error> {
        let Document { board, options, .. } = read_document(document)?;
        let (guard, seed) = (options.settings().guard, options.settings().seed);
        let text = read_text("the placement", text)?;
        let placements = read_placements(
            &whole_text(text.as_bytes())?,
            Setting { room: Some(&board), guard, legend: None, base },
        )?;
        let checks = placements.all.iter().map(|it| check_alone(&it.board, &it.guards, guard));
        let worst = checks.enumerate().min_by_key(|(_, check)| (check.valid, check.best));
        let worst = worst.ok_or_else(|| Error::text("the placement is empty"))?;
        let guarding = Guarding { guard, seed, ..Guarding::default() };
        let mut planner = guarding.planner(&board.with_markers(None, None, Vec::new())?)?;
        while !planner.filled() && !planner.advance(WORK_PER_MS) {}
        Ok(Self { placements, guard, worst, planner, is_done: false })
    }

    /// Searches for about this long, and tells whether the finding is final.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        self.is_done =
            !self.worst.1.valid || run_for(milliseconds, || self.planner.advance(WORK_PER_MS));
        self.is_done
    }

    pub fn finding(&self) -> Ts<Finding> {
        let (Placements { all, note, .. }, (index, check)) = (&self.placements, &self.worst);
        let (placed, (best, bound)) = (&all[*index], self.planner.totals());
        let check = check.clone().beside(best, bound);
        let best: Vec<_> =
            (0..self.planner.rooms().len()).flat_map(|room| self.planner.guards(room)).collect();
        let improve = || Improvement::find(&placed.board, self.guard, &placed.guards, &best);
        let improvement = check.valid.then(improve).flatten();
        let more = if improvement.is_some() { ", but more fit" } else { "" };
        let verdict = summary(&check) + more;
        let summary = match all.len() {
            1 => verdict[..1].to_uppercase() + &verdict[1..],
            count if check.valid && improvement.is_none() => {
                format!("Each of {count} placements is {verdict}")
            }
            count => format!("Placement {} of {count} is {verdict}", index + 1),
        };
        let is_best = check.count == check.bound || self.is_done && improvement.is_none();
        let advice = improvement.as_ref().map(Improvement::sentence);
        write(&Finding {
            grade: if check.valid && !is_best { Grade::Short } else { grade(check.valid) },
            summary,
            details: faults(&check, &placed.board, MOST_FAULTS)
                .into_iter()
                .chain(advice)
                .chain(note.clone())
                .collect(),
            figure: Some(guards_figure(placed, self.guard, &check, improvement.as_ref())),
            lesson: None,
        })
    }
}
