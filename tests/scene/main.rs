//! What figures show and say, from their text to their frames.
#![cfg(not(target_arch = "wasm32"))]

mod attempts;
mod causes;
mod covers;
mod frames;
mod generated;
mod limits;
mod mazes;
mod moments;
mod paints;
mod queens;
mod recorded;
mod strokes;

use queens_palace::document::{Document, Moment, Value, read_figure};
use queens_palace::message::{Argument, Message};
use queens_palace::scene::{CellWindow, Detail, Frame, Located, Place, Scene};

const TRAP: &str = "algorithm: stop-at-visited\nview: route\nF../XX./..S";

fn document(text: &str) -> Document {
    read_figure(text.as_bytes()).unwrap().document
}

fn solved(text: &str) -> Scene {
    let mut scene = Scene::new(document(text));
    while !scene.advance(false) {}
    scene
}

fn whole(scene: &Scene) -> CellWindow {
    let (rows, cols) = (scene.board().rows(), scene.board().cols());
    CellWindow {
        top: 0,
        left: 0,
        rows,
        cols,
        stride: 1,
        detail: Detail::Marks,
        badged: 1,
        moving: true,
    }
}

fn frame_at(scene: &Scene, place: Place) -> Frame {
    scene.frame(place, Some(whole(scene)))
}

fn frame(scene: &Scene, step: u64) -> Frame {
    frame_at(scene, Place { step, ..Place::default() })
}

fn step_of(scene: &Scene, moment: &str) -> Option<u64> {
    match scene.locate(Moment::read("moment", moment).unwrap()) {
        Located::At { step, .. } => Some(step),
        _ => None,
    }
}

/// Each message's id, with its numbers.
fn said<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    let tell = |message: &Message| {
        let numbers = message.args.iter().filter_map(|(_, value)| match value {
            Argument::Number(number) => Some(format!(" {number}")),
            _ => None,
        });
        format!("{}{}", message.id, numbers.collect::<String>())
    };
    messages.into_iter().map(tell).collect::<Vec<_>>().join(", ")
}

/// Walls by a fixed rule that looks random. `S` and `F` are in opposite corners.
fn rubble(side: usize, seed: usize, doors: bool) -> String {
    let symbol = |at: usize| match (at + seed * 977).wrapping_mul(2_654_435_761) >> 11 & 15 {
        _ if at == 0 => 'S',
        _ if at == side * side - 1 => 'F',
        0..=2 => 'X',
        3 | 4 if doors => '+',
        _ => '.',
    };
    let row = |row| (0..side).map(|col| symbol(row * side + col)).collect::<String>();
    (0..side).map(row).collect::<Vec<_>>().join("/")
}
