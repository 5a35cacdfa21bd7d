use crate::lesson::guards::Method;
use crate::lesson::route::{Algorithm, Grain};
use crate::scene::{GuardSettings, Layers, RouteSettings, View, Window};
use crate::wasm::convert::{field, integer, read_cell};
use crate::{Board, Cell, Error, Movement};
use std::num::NonZeroU32;
use wasm_bindgen::prelude::*;

fn word(options: &JsValue, key: &str) -> Option<String> {
    field(options, key)?.as_string()
}

fn number(options: &JsValue, key: &str) -> Option<u64> {
    Some(field(options, key)?.as_f64()? as u64)
}

/// Reads a figure's options, which `checkOption` has passed.
pub fn read_settings(options: &JsValue) -> Result<(View, RouteSettings, GuardSettings), Error> {
    let view = match word(options, "view").as_deref() {
        Some("route") => View::Route,
        Some("guards") => View::Guards,
        _ => View::Both,
    };
    let piece = word(options, "piece").map(|name| name.parse()).transpose()?;
    let range = number(options, "range").and_then(|range| NonZeroU32::new(range as u32));
    let algorithm = word(options, "algorithm").and_then(|name| Algorithm::named(&name));
    let route = RouteSettings {
        movement: Movement::new(piece.unwrap_or_default(), range),
        algorithm: algorithm.filter(|_| view != View::Guards),
        grain: match word(options, "grain").as_deref() {
            Some("ray") => Grain::Ray,
            Some("cell") => Grain::Cell,
            _ => Grain::Level,
        },
    };
    let method = word(options, "method").and_then(|name| Method::named(&name));
    let guards = GuardSettings {
        guard: word(options, "guard").map(|name| name.parse()).transpose()?.unwrap_or_default(),
        seed: number(options, "seed").unwrap_or(0) as u32,
        work: number(options, "work"),
        method: method.filter(|_| view != View::Route),
        room: field(options, "room").map(|cell| read_cell("room", &cell)).transpose()?,
    };
    Ok((view, route, guards))
}

pub fn read_window(window: &JsValue, board: &Board) -> Result<Window, Error> {
    let part = |key, least, most: usize| {
        integer(key, &field(window, key).unwrap_or_default(), least, most as u64)
            .map(|value| value as usize)
    };
    let corner = Cell::new(part("top", 0, board.rows() - 1)?, part("left", 0, board.cols() - 1)?);
    Ok(Window {
        corner,
        rows: part("rows", 1, board.rows() - corner.row)?,
        cols: part("cols", 1, board.cols() - corner.col)?,
        stride: part("stride", 1, crate::board::MAX_SIDE)?,
    })
}

pub fn read_layers(layers: &JsValue) -> Layers {
    let on = |key| field(layers, key).and_then(|value| value.as_bool()) == Some(true);
    Layers {
        distances: on("distances"),
        rooms: on("rooms"),
        guards_as_pixels: on("guardsAsPixels"),
        path_as_pixels: number(layers, "pathAsPixels").unwrap_or(0) as usize,
    }
}
