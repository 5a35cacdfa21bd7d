//! Handles on the trials behind the playground's charts.

use crate::Error;
use crate::board::check_size;
use crate::document::{Algorithm, Document, Method};
use crate::lesson::trial::{self, GuardEffort, RouteEffort};
use crate::wasm::convert::{read, read_document, run_for, write};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RouteTrial(Option<trial::RouteTrial>);

#[wasm_bindgen]
impl RouteTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(document: &Ts<Document>, algorithm: &Ts<Algorithm>) -> Result<Self, Error> {
        let Document { board, options, .. } = read_document(document)?;
        Ok(Self(trial::RouteTrial::new(&board, options.settings().movement(), read(algorithm)?)?))
    }

    /// Runs on for about this long, and tells whether that was all.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        self.0.as_mut().is_none_or(|trial| run_for(milliseconds, || trial.advance()))
    }

    /// Undefined if the algorithm does not take the piece or its range.
    pub fn effort(&self) -> Option<Ts<RouteEffort>> {
        self.0.as_ref().map(|trial| write(&trial.effort()))
    }
}

#[wasm_bindgen]
pub struct GuardTrial(trial::GuardTrial);

#[wasm_bindgen]
impl GuardTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(side: usize, method: &Ts<Method>, seed: u32) -> Result<Self, Error> {
        check_size(side, side)?;
        Ok(Self(trial::GuardTrial::new(side, read(method)?, seed)?))
    }

    /// Runs on for about this long, and tells whether that was all.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        run_for(milliseconds, || self.0.advance())
    }

    pub fn effort(&self) -> Ts<GuardEffort> {
        write(&self.0.effort())
    }
}
