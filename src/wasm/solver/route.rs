use super::options::read_movement;
use crate::route::Levels;
use crate::wasm::convert::{CellList, read_board, write};
use crate::{Board, Error, Movement};
use js_sys::Int32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An `Int32Array`. The `set` of js-sys takes no slice.
    type Rows;
    #[wasm_bindgen(method)]
    fn set(this: &Rows, values: &[i32], offset: usize);
}

#[derive(Serialize, Tsify)]
pub struct Route {
    /// Null without a route, a start or a finish.
    moves: Option<usize>,
    /// The start, then each landing cell. Empty when `moves` is null.
    path: CellList,
}

/// The fewest moves from the start to the finish, and one path that takes so many.
#[wasm_bindgen]
pub fn bfs(board: Ts<Board>, movement: Option<Ts<Movement>>) -> Result<Ts<Route>, Error> {
    let board = board.into();
    let route = crate::bfs(&read_board(&board)?, read_movement(&board, movement)?);
    Ok(write(&Route { moves: route.moves, path: CellList(route.path) }))
}

/// The fewest moves from the start to each cell, row-major; -1 for walls and unreachable cells.
#[wasm_bindgen]
pub fn distances(board: Ts<Board>, movement: Option<Ts<Movement>>) -> Result<Int32Array, Error> {
    let given = board.into();
    let board = read_board(&given)?;
    let levels = Levels::of(&board, read_movement(&given, movement)?);
    // Row by row: a copy of the whole would treble the wasm's memory, which never shrinks.
    let distances = Int32Array::new_with_length(board.cells().len() as u32);
    let mut written = 0;
    levels.write_rows(&board, &mut |row| {
        distances.unchecked_ref::<Rows>().set(row, written);
        written += row.len();
    });
    Ok(distances)
}
