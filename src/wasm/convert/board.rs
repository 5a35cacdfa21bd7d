//! Boards and cells.

use super::checked::{field, integer};
use super::typed::Preserved;
use crate::board::{DOOR, MAX_SIDE, check_shape, unknown_terrain};
use crate::{Board, Cell, Error, ErrorKind};
use js_sys::{Array, ArrayBuffer, Uint8Array};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Array)]
    fn pair(row: u32, col: u32) -> JsValue;
}

pub fn write_cell(cell: Cell) -> JsValue {
    pair(cell.row as u32, cell.col as u32)
}

#[derive(Tsify)]
pub struct CellList(pub Vec<Cell>);

/// Three times as fast as that of a `Vec<Cell>`.
impl Serialize for CellList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = Array::new_with_length(self.0.len() as u32);
        for (index, cell) in (0..).zip(&self.0) {
            list.set(index, write_cell(*cell));
        }
        preserve::serialize(&list, serializer)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut board = serializer.serialize_struct("Board", 6)?;
        board.serialize_field("rows", &self.rows())?;
        board.serialize_field("cols", &self.cols())?;
        board.serialize_field("cells", &Preserved(Uint8Array::from(self.cells())))?;
        board.serialize_field("start", &self.start())?;
        board.serialize_field("finish", &self.finish())?;
        board.serialize_field("pins", self.pins())?;
        board.end()
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            rows: usize,
            cols: usize,
            #[serde(with = "serde_bytes")]
            cells: Vec<u8>,
            start: Option<Cell>,
            finish: Option<Cell>,
            pins: Vec<Cell>,
        }
        let Fields { rows, cols, cells, start, finish, pins } = Fields::deserialize(deserializer)?;
        Self::new(rows, cols, cells)
            .and_then(|board| board.with_markers(start, finish, pins))
            .map_err(de::Error::custom)
    }
}

fn read_cell(name: &str, value: &JsValue) -> Result<Cell, Error> {
    let pair = value.dyn_ref::<Array>().filter(|pair| pair.length() == 2);
    let part = |index| Some(integer(name, &pair?.get(index), 0, u32::MAX.into()).ok()? as usize);
    match (part(0), part(1)) {
        (Some(row), Some(col)) => Ok(Cell::new(row, col)),
        _ => Err(Error::option(format!("{name} must be [row, col], two integers from 0"))),
    }
}

pub fn read_cells(name: &str, value: &JsValue) -> Result<Vec<Cell>, Error> {
    let list: &Array = value
        .dyn_ref()
        .ok_or_else(|| Error::option(format!("{name} must be an array of cells")))?;
    let each = format!("each of {name}");
    let mut cells = Vec::new();
    for index in 0..list.length() {
        cells.push(read_cell(&each, &list.get(index))?);
    }
    Ok(cells)
}

pub fn read_board(board: &JsValue) -> Result<Board, Error> {
    read_fields(board).map_err(|error| match error.kind() {
        ErrorKind::Option => Error::board(error.reason()),
        _ => error,
    })
}

fn read_fields(board: &JsValue) -> Result<Board, Error> {
    if !board.is_object() {
        return Err(Error::board("a board must be an object, such as parseBoard returns"));
    }
    let required = |key| field(board, key).unwrap_or_default();
    let side = |key| integer(key, &required(key), 1, MAX_SIDE as u64).map(|side| side as usize);
    let marker = |key| field(board, key).map(|cell| read_cell(key, &cell)).transpose();
    let (rows, cols) = (side("rows")?, side("cols")?);
    let pins = field(board, "pins").map_or(Ok(Vec::new()), |pins| read_cells("pins", &pins))?;
    Board::new(rows, cols, read_terrain(rows, cols, &required("cells"))?)?.with_markers(
        marker("start")?,
        marker("finish")?,
        pins,
    )
}

fn read_terrain(rows: usize, cols: usize, cells: &JsValue) -> Result<Vec<u8>, Error> {
    if let Some(bytes) = cells.dyn_ref::<Uint8Array>() {
        check_shape(rows, cols, bytes.length() as usize)?;
        return Ok(bytes.to_vec());
    }
    if !Array::is_array(cells) && !ArrayBuffer::is_view(cells) {
        return Err(Error::board("cells must be a Uint8Array"));
    }
    // Converting with `new Uint8Array` would turn 256 and NaN into floor.
    let list: &Array = cells.unchecked_ref();
    check_shape(rows, cols, list.length() as usize)?;
    let mut terrain = Vec::with_capacity(rows * cols);
    for index in 0..rows * cols {
        let value = integer("", &list.get(index as u32), 0, DOOR.into());
        terrain
            .push(value.map_err(|_| unknown_terrain(Cell::new(index / cols, index % cols)))? as u8);
    }
    Ok(terrain)
}
