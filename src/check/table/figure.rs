//! A table's verdict as a figure.

use super::verdict::TableCheck;
use crate::check::figures::{MOST_ANNOTATIONS, route_figure};
use crate::document::AnnotationKind::{Arrow, Mark};
use crate::document::Colour::{Blue, Red};
use crate::document::{Annotation, Document, Layer, Settings};
use crate::{Board, Movement};

/// The true distances, with each wrong cell marked and the first one's move drawn.
pub fn table_figure(board: &Board, movement: Movement, check: &TableCheck) -> Document {
    let settings = Settings {
        layers: vec![Layer::Distances, Layer::Coordinates],
        panels: Vec::new(),
        caption: "Each cell shows its true distance. A red label is your number.".into(),
        ..Settings::default()
    };
    // The piece would stand on the finish, and hide its number.
    let plain = board.clone().with_markers(board.start(), None, Vec::new());
    let mut figure = route_figure(plain.as_ref().unwrap_or(board), movement, settings);
    for wrong in check.wrong.iter().take(MOST_ANNOTATIONS) {
        let label = wrong.given.map_or("–".to_owned(), |given| given.to_string());
        figure.annotations.push(Annotation { label, ..Annotation::at(Mark, &[wrong.cell], Red) });
    }
    if let Some((first, wrong)) = check.first.as_ref().zip(check.wrong.first()) {
        let arrow = first.from.map(|from| Annotation::at(Arrow, &[from, wrong.cell], Blue));
        let obstacle = first.obstacle.map(|cell| Annotation::at(Mark, &[cell], Blue));
        figure.annotations.extend(arrow.into_iter().chain(obstacle));
    }
    figure
}
