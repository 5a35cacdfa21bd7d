//! `bfs` and `distances` for solver.js.

use super::convert::{check_options, field, integer, object, read_board, string, write_cells};
use crate::route::Levels;
use crate::{Error, Movement, Piece};
use js_sys::Int32Array;
use std::num::NonZeroU32;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An `Int32Array`. The `set` of js-sys takes no slice.
    type Rows;
    #[wasm_bindgen(method)]
    fn set(this: &Rows, values: &[i32], offset: usize);
}

/// Callers use it to say "no limit", so it is a valid range.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// `{ moves, path }`, with the path flat.
#[wasm_bindgen]
pub fn bfs(board: &JsValue, movement: &JsValue) -> Result<JsValue, Error> {
    let route = crate::bfs(&read_board(board)?, read_movement(movement)?);
    let moves = route.moves.map_or(JsValue::NULL, |moves| (moves as u32).into());
    Ok(object(&[("moves", moves), ("path", write_cells(&route.path))]))
}

#[wasm_bindgen]
pub fn distances(board: &JsValue, movement: &JsValue) -> Result<Int32Array, Error> {
    let board = read_board(board)?;
    let levels = Levels::of(&board, read_movement(movement)?);
    // Row by row: a copy of the whole would treble the wasm's memory, which never shrinks.
    let distances = Int32Array::new_with_length(board.cells().len() as u32);
    let mut written = 0;
    levels.write_rows(&board, &mut |row| {
        distances.unchecked_ref::<Rows>().set(row, written);
        written += row.len();
    });
    Ok(distances)
}

fn read_movement(movement: &JsValue) -> Result<Movement, Error> {
    check_options(movement)?;
    if movement.is_null_or_undefined() {
        return Ok(Movement::default());
    }
    let piece = match field(movement, "piece") {
        Some(name) => string("piece", &name)?.parse()?,
        None => Piece::default(),
    };
    let range = match field(movement, "range") {
        Some(range) => NonZeroU32::new(
            integer("range", &range, 1, MAX_SAFE_INTEGER)?.min(u32::MAX.into()) as u32,
        ),
        None => None,
    };
    Ok(Movement::new(piece, range))
}
