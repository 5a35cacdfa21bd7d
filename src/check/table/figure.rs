//! A table's verdict as a figure.

use super::verdict::TableCheck;
use crate::check::figures::{MOST_ANNOTATIONS, route_figure};
use crate::document::AnnotationKind::{Arrow, Mark};
use crate::document::Colour::{Blue, Red, Yellow};
use crate::document::{Annotation, Document, Layer, MOST_BLOCKS, Settings};
use crate::{Board, Cell, Movement};
use std::collections::BTreeMap;

/// The true distances, with the student's number in each wrong cell and the first one's move drawn.
pub fn table_figure(board: &Board, movement: Movement, check: &TableCheck) -> Document {
    let settings = Settings {
        layers: vec![Layer::Distances, Layer::Coordinates],
        panels: Vec::new(),
        caption: "A wrong cell has your number in red, above the true distance. The yellow frame marks the first one.".into(),
        ..Settings::default()
    };
    // The piece would stand on the finish, and hide its number.
    let plain = board.clone().with_markers(board.start(), None, Vec::new());
    let mut figure = route_figure(plain.as_ref().unwrap_or(board), movement, settings);
    let mut by_number: BTreeMap<Option<u32>, Vec<Cell>> = BTreeMap::new();
    for wrong in &check.wrong {
        by_number.entry(wrong.given).or_default().push(wrong.cell);
    }
    let numbers = by_number.iter().flat_map(|(given, cells)| {
        let label = given.map_or("–".to_owned(), |given| given.to_string());
        let mark =
            move |cells| Annotation { label: label.clone(), ..Annotation::at(Mark, cells, Red) };
        cells.chunks(MOST_BLOCKS).map(mark)
    });
    figure.annotations.extend(numbers.take(MOST_ANNOTATIONS));
    if let Some((first, wrong)) = check.first.as_ref().zip(check.wrong.first()) {
        figure.annotations.push(Annotation::at(Mark, &[wrong.cell], Yellow));
        let arrow = first.from.map(|from| Annotation::at(Arrow, &[from, wrong.cell], Blue));
        let obstacle = first.obstacle.map(|cell| Annotation::at(Mark, &[cell], Blue));
        figure.annotations.extend(arrow.into_iter().chain(obstacle));
    }
    figure
}
