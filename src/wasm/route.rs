//! `bfs` and `distances` for solver.js.

use super::convert::{check_options, field, integer, object, read_board, string, write_cells};
use crate::{Error, Movement, Piece};
use std::num::NonZeroU32;
use wasm_bindgen::prelude::*;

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
pub fn distances(board: &JsValue, movement: &JsValue) -> Result<Vec<i32>, Error> {
    Ok(crate::distances(&read_board(board)?, read_movement(movement)?))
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
