//! Whole runs of the teaching algorithms, measured for the playground's charts.

use super::clock::run_for;
use super::convert::{integer, object, read_board, string};
use crate::board::MAX_SIDE;
use crate::guards::rectangle;
use crate::lesson::guards::{self, Method, Task};
use crate::lesson::route::{self, Algorithm, Grain, refusal};
use crate::route::effort;
use crate::{Cell, Error, Movement, bfs};
use wasm_bindgen::prelude::*;

/// The work between two looks at the clock.
const SLICE: u64 = 100_000;

fn route_effort(done: bool, moves: Option<usize>, touched: u64, pushes: u64) -> JsValue {
    object(&[
        ("done", done.into()),
        ("moves", moves.map_or(JsValue::NULL, |moves| (moves as u32).into())),
        ("touched", (touched as f64).into()),
        ("pushes", (pushes as f64).into()),
    ])
}

/// What [`RouteTrial::advance`] returns, for the fast search, which counts in tiles.
#[wasm_bindgen(js_name = fastEffort)]
pub fn fast_effort(board: &JsValue, piece: &JsValue) -> Result<JsValue, Error> {
    let (board, piece) = (read_board(board)?, string("piece", piece)?.parse()?);
    let movement = Movement::new(piece, None);
    let effort = effort(&board, movement);
    Ok(route_effort(true, bfs(&board, movement).moves, effort.tiles_touched, effort.tiles_queued))
}

#[wasm_bindgen]
pub struct RouteTrial {
    trace: route::Trace,
    finish: Option<Cell>,
}

#[wasm_bindgen]
impl RouteTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, piece: &JsValue, name: &str) -> Result<RouteTrial, Error> {
        let (board, piece) = (read_board(board)?, string("piece", piece)?.parse()?);
        let algorithm = Algorithm::named(name).ok_or_else(|| Error::new("unknown algorithm"))?;
        if let Some(reason) = refusal(&board, Movement::new(piece, None)) {
            return Err(Error::new(format!("the {name} lesson {reason}")));
        }
        let trace = route::Trace::new(&board, piece, algorithm);
        let trace = trace.ok_or_else(|| Error::new("the board has no start"))?;
        Ok(Self { trace, finish: board.finish() })
    }

    /// Runs on for about this long, and returns `{ done, moves, touched, pushes }` so far.
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let done = run_for(milliseconds, || self.trace.advance(SLICE));
        self.trace.seek(Grain::Ray, u64::MAX);
        let reach = self.finish.and_then(|finish| self.trace.reach(finish));
        let cursor = self.trace.cursor();
        route_effort(done, reach.map(|reach| reach.moves), cursor.touched, cursor.pushes)
    }
}

/// One method on one square room.
#[wasm_bindgen]
pub struct GuardTrial(guards::Trace);

#[wasm_bindgen]
impl GuardTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(side: &JsValue, name: &str, seed: u32) -> Result<GuardTrial, Error> {
        let side = integer("side", side, 1, MAX_SIDE as u64)? as usize;
        let method = Method::named(name).ok_or_else(|| Error::new("unknown method"))?;
        let target = rectangle::solve(side, side, seed).guards.len();
        Ok(Self(guards::Trace::new(Task { rows: side, cols: side, target }, method, seed)))
    }

    /// Runs on for about this long, and returns `{ done, solved, work, seed }` so far.
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let done = run_for(milliseconds, || self.0.advance(SLICE));
        let outcome = self.0.outcome();
        object(&[
            ("done", done.into()),
            ("solved", outcome.solved.into()),
            ("work", (outcome.work as f64).into()),
            ("seed", outcome.seed.into()),
        ])
    }
}
