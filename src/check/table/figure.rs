//! A table's verdict as a figure.

use super::verdict::TableCheck;
use crate::check::figures::route_figure;
use crate::document::AnnotationKind::{Arrow, Mark};
use crate::document::Colour::{Blue, Red, Yellow};
use crate::document::{Annotation, Document, Layer, MOST_BLOCKS, Settings};
use crate::{Board, Cell, Movement};
use std::collections::BTreeMap;

/// As many cells as one mark can hold.
const MOST_MARKED: usize = MOST_BLOCKS;

/// The true distances, with the student's number in each wrong cell and the first one's move drawn.
pub fn table_figure(board: &Board, movement: Movement, check: &TableCheck) -> Document {
    let mut caption = String::from(
        "A wrong cell has your number in red, above the true distance. The first has a yellow frame.",
    );
    if check.wrong.len() > MOST_MARKED {
        caption += &format!(" Only the first {MOST_MARKED} are marked.");
    }
    let settings = Settings {
        layers: vec![Layer::Distances, Layer::Coordinates],
        panels: Vec::new(),
        caption,
        ..Settings::default()
    };
    // The piece would stand on the finish, and hide its number.
    let plain = board.clone().with_markers(board.start(), None, Vec::new());
    let mut figure = route_figure(plain.as_ref().unwrap_or(board), movement, settings);
    let mut by_number: BTreeMap<Option<u32>, Vec<Cell>> = BTreeMap::new();
    for wrong in check.wrong.iter().take(MOST_MARKED) {
        by_number.entry(wrong.given).or_default().push(wrong.cell);
    }
    for (given, cells) in by_number {
        let label = given.map_or("=–".to_owned(), |given| format!("={given}"));
        figure.annotations.push(Annotation { label, ..Annotation::at(Mark, &cells, Red) });
    }
    if let Some((first, wrong)) = check.first.as_ref().zip(check.wrong.first()) {
        figure.annotations.push(Annotation::at(Mark, &[wrong.cell], Yellow));
        let arrow = first.from.map(|from| Annotation::at(Arrow, &[from, wrong.cell], Blue));
        let obstacle = first.obstacle.map(|cell| Annotation::at(Mark, &[cell], Blue));
        figure.annotations.extend(arrow.into_iter().chain(obstacle));
    }
    figure
}
