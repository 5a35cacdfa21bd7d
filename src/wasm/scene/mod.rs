//! The figure's handle on a scene. `www/figure/scene-types.ts` types what it returns.

mod report;
mod settings;

use super::clock::run_for;
use super::convert::{read_board, read_cell, read_cells, write_cells, write_pairs};
use crate::guards::conflicts_among;
use crate::route::landings;
use crate::scene::{self, Window};
use crate::{Cell, Error};
use settings::{read_layers, read_settings, read_window};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
pub struct Scene(scene::Scene);

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Scene, Error> {
        let (view, route, guards) = read_settings(options)?;
        Ok(Self(scene::Scene::new(read_board(board)?, view, route, guards)))
    }

    pub fn update(&mut self, board: &JsValue, options: &JsValue) -> Result<(), Error> {
        let (view, route, guards) = read_settings(options)?;
        self.0.update(read_board(board)?, view, route, guards);
        Ok(())
    }

    /// Works for about this long. True when no work remains.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        run_for(milliseconds, || self.0.advance())
    }

    /// Stops the search for better placements, or grants it more work.
    pub fn search(&mut self, on: bool) {
        if on { self.0.guards.keep_searching() } else { self.0.guards.stopped = true }
    }

    pub fn summary(&self) -> JsValue {
        parse(report::summary(&self.0))
    }

    /// Shows a step, and describes it.
    pub fn seek(&mut self, step: f64) -> JsValue {
        self.0.seek(step as u64);
        parse(report::frame(&self.0, step as u64))
    }

    /// Shows the bare board, shaded where a student's guards see. Returns those that clash.
    pub fn attempt(&mut self, guards: &JsValue) -> Result<JsValue, Error> {
        let guards = read_cells("guards", guards)?;
        self.0.attempt(&guards);
        let act = &self.0.guards;
        Ok(write_pairs(&conflicts_among(act.rooms(), act.settings.guard, &guards)))
    }

    pub fn paint(
        &self,
        window: &JsValue,
        layers: &JsValue,
        palette: &[u32],
    ) -> Result<ImageData, JsValue> {
        let window = self.window(window)?;
        if palette.len() < scene::PALETTE_SIZE {
            return Err(Error::new("the palette is too short").into());
        }
        let pixels = self.0.paint(window, read_layers(layers), palette);
        // An image made from the slice would be a view of memory that is about to be freed.
        let bytes = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&bytes, window.width() as u32)
    }

    pub fn details(&self, window: &JsValue) -> Result<Vec<i32>, Error> {
        Ok(self.0.details(self.window(window)?))
    }

    pub fn guards(&self, window: &JsValue) -> Result<JsValue, Error> {
        Ok(write_cells(&self.0.guards_within(self.window(window)?)))
    }

    /// The guarded rooms in a window that have at least `least_side` rows and columns.
    pub fn badges(&self, window: &JsValue, least_side: usize) -> Result<JsValue, Error> {
        let rooms = self.0.guards.rooms();
        let large =
            |&room: &usize| rooms.get(room).rows().min(rooms.get(room).cols()) >= least_side;
        let mut badged = self.0.rooms_within(self.window(window)?).filter(large);
        Ok(parse(report::rooms(&self.0, &mut badged)))
    }

    /// The true route to a cell.
    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, cell: &JsValue) -> Result<JsValue, Error> {
        Ok(write_cells(&self.0.route.path_to(&self.0.board, self.cell(cell)?)))
    }

    /// The room of a cell, or null.
    pub fn room(&self, cell: &JsValue) -> Result<JsValue, Error> {
        let room = self.0.guards.rooms().at(self.cell(cell)?);
        Ok(room.map_or(JsValue::NULL, |room| parse(report::room(&self.0, room))))
    }

    pub fn sight(&self, cell: &JsValue) -> Result<JsValue, Error> {
        Ok(parse(report::sight_from(&self.0, self.cell(cell)?)))
    }

    pub fn landings(&self, from: &JsValue) -> Result<JsValue, Error> {
        Ok(write_cells(&landings(&self.0.board, self.0.route.settings.movement, self.cell(from)?)))
    }

    pub fn path(&self) -> JsValue {
        write_cells(&self.0.route.path)
    }

    /// The best guards so far, whatever step is shown.
    pub fn placement(&self) -> JsValue {
        let planner = &self.0.guards.planner;
        let mut guards = Vec::new();
        for room in 0..planner.rooms().len() {
            guards.extend(planner.guards(room));
        }
        write_cells(&guards)
    }

    /// The pins, and the guards of a lesson, that see each other, pair after pair.
    pub fn conflicts(&self) -> JsValue {
        write_pairs(&[self.0.guards.planner.conflicts(), &self.0.guards.lesson_clashes()].concat())
    }

    /// The rooms that lessons can take, the one chosen, and why its answer is what it is.
    pub fn rectangles(&self) -> JsValue {
        parse(report::rectangles(&self.0))
    }

    pub fn plot(&self) -> JsValue {
        parse(report::plot(&self.0))
    }

    fn window(&self, window: &JsValue) -> Result<Window, Error> {
        read_window(window, &self.0.board)
    }

    fn cell(&self, cell: &JsValue) -> Result<Cell, Error> {
        let cell = Some(read_cell("a cell", cell)?).filter(|&cell| self.0.board.contains(cell));
        cell.ok_or_else(|| Error::new("the cell is outside the board"))
    }
}

fn parse(json: String) -> JsValue {
    js_sys::JSON::parse(&json).unwrap_throw()
}
