//! The playground's handle on a student's run. It stands in for `figure::Scene`.

use crate::document::{Document, Moment, Value};
use crate::lesson::Recording;
use crate::scene::{CellWindow, Frame, Inspection, Located, Place, Run, Summary};
use crate::wasm::convert::{read, read_document, write};
use crate::wasm::figure::{read_cell, read_window};
use crate::{Board, Cell, Error};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RunScene {
    run: Run,
    recording: Recording,
}

#[wasm_bindgen]
impl RunScene {
    /// `Recording::read` says what the `changes` are.
    #[wasm_bindgen(constructor)]
    pub fn new(
        document: &Ts<Document>,
        board: &Ts<Board>,
        changes: &[i32],
        steps: u32,
    ) -> Result<RunScene, Error> {
        let recording = Recording::read(read(board)?, changes, steps.into())?;
        Ok(Self { run: Run::new(read_document(document)?, recording.clone()), recording })
    }

    pub fn update(&mut self, document: &Ts<Document>) -> Result<(), Error> {
        read_document(document).map(|it| self.run = Run::new(it, self.recording.clone()))
    }

    pub fn summary(&self) -> Ts<Summary> {
        write(&self.run.scene.summary())
    }

    pub fn frame(
        &self,
        place: &Ts<Place>,
        window: Option<Ts<CellWindow>>,
    ) -> Result<Ts<Frame>, Error> {
        Ok(write(&self.run.frame(read(place)?, read_window(&self.run.scene, window)?)))
    }

    pub fn inspect(&self, place: &Ts<Place>, cell: &Ts<Cell>) -> Result<Ts<Inspection>, Error> {
        Ok(write(&self.run.scene.inspect(read(place)?, read_cell(&self.run.scene, cell)?)))
    }

    pub fn locate(&self, moment: &str) -> Result<Ts<Located>, Error> {
        Ok(write(&self.run.scene.locate(Moment::read("a moment", moment)?)))
    }
}
