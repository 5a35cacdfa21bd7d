//! The figure's handle on a scene. `scene::Scene` says what each method does.

use crate::document::{Document, Moment, Value};
use crate::scene::{self, CellWindow, Frame, Inspection, Located, Place, Response, Summary};
use crate::wasm::convert::{read, read_document, run_for, write};
use crate::{Cell, Error};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Scene(scene::Scene);

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(document: &Ts<Document>) -> Result<Scene, Error> {
        Ok(Self(scene::Scene::new(read_document(document)?)))
    }

    pub fn update(&mut self, document: &Ts<Document>) -> Result<(), Error> {
        read_document(document).map(|document| self.0.update(document))
    }

    /// Works for about this long, and with `all` also on guards that are not shown. True when no
    /// work remains.
    pub fn advance(&mut self, milliseconds: f64, all: bool) -> bool {
        run_for(milliseconds, || self.0.advance(all))
    }

    pub fn search(&mut self, on: bool) {
        self.0.search(on);
    }

    pub fn summary(&self) -> Ts<Summary> {
        write(&self.0.summary())
    }

    pub fn frame(
        &self,
        place: &Ts<Place>,
        window: Option<Ts<CellWindow>>,
    ) -> Result<Ts<Frame>, Error> {
        Ok(write(&self.0.frame(read(place)?, read_window(&self.0, window)?)))
    }

    pub fn inspect(&self, place: &Ts<Place>, cell: &Ts<Cell>) -> Result<Ts<Inspection>, Error> {
        Ok(write(&self.0.inspect(read(place)?, read_cell(&self.0, cell)?)))
    }

    /// The moment is as a script or a link in the prose spells it.
    pub fn locate(&self, moment: &str) -> Result<Ts<Located>, Error> {
        Ok(write(&self.0.locate(Moment::read("a moment", moment)?)))
    }

    #[wasm_bindgen(js_name = momentAt)]
    pub fn moment_at(&self, step: f64) -> Ts<Moment> {
        write(&self.0.moment_at(step as u64))
    }

    /// What comes of a student's picking a cell, or with null of asking for a hint.
    pub fn respond(&mut self, cell: Option<Ts<Cell>>) -> Result<Ts<Response>, Error> {
        Ok(write(&match cell {
            Some(cell) => self.0.pick(read_cell(&self.0, &cell)?),
            None => self.0.hint(),
        }))
    }
}

pub fn read_cell(scene: &scene::Scene, cell: &Ts<Cell>) -> Result<Cell, Error> {
    let cell = Some(read(cell)?).filter(|&cell| scene.board().contains(cell));
    cell.ok_or_else(|| Error::board("the cell is outside the board"))
}

pub fn read_window(
    scene: &scene::Scene,
    window: Option<Ts<CellWindow>>,
) -> Result<Option<CellWindow>, Error> {
    let window = window.as_ref().map(read).transpose()?;
    if window.is_some_and(|window| !window.fits(scene.board())) {
        return Err(Error::board("the window is outside the board"));
    }
    Ok(window)
}
