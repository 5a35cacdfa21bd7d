//! Findings as figures, for the playground to show and the command to link to.

use super::excerpt::excerpt;
use super::improvement::Improvement;
use super::placement::Placed;
use crate::board::FLOOR;
use crate::document::AnnotationKind::{Arrow, Mark};
use crate::document::Colour::{Blue, Red};
use crate::document::{Annotation, Document, Layer, Settings, View};
use crate::text::counted;
use crate::{Board, Cell, Guard, GuardCheck, Movement};
use std::collections::BTreeSet;

/// More annotations than this would hide the board, and each costs time to draw.
const MOST_ANNOTATIONS: usize = 400;

/// The route on `board`, with these other settings.
pub(super) fn route_figure(board: &Board, movement: Movement, settings: Settings) -> Document {
    let Movement { piece, range } = movement;
    let options = Settings { view: View::Route, piece, range, ..settings }.into();
    Document { options, ..Document::new(board.clone()) }
}

/// The true route on a board on which a program failed.
pub fn failure_figure(
    board: &Board,
    movement: Movement,
    expected: i32,
    got: Option<&str>,
) -> Document {
    let mut caption = match usize::try_from(expected) {
        Ok(moves) => format!("The shortest route has {}.", counted(moves, "move")),
        Err(_) => "There is no route, so the answer is -1.".to_owned(),
    };
    caption.extend(got.map(|got| format!(" Your program printed {}.", excerpt(got, 20))));
    route_figure(board, movement, Settings { caption, ..Settings::default() })
}

/// The student's guards alone, with a line between each two that see each other.
pub fn guards_figure(
    Placed { board, guards }: &Placed,
    guard: Guard,
    check: &GuardCheck,
    improvement: Option<&Improvement>,
) -> Document {
    let on_floor = |guard: &Cell| board.cells()[board.index(*guard)] == FLOOR;
    let pins: BTreeSet<_> = guards.iter().copied().filter(on_floor).collect();
    let [start, finish] =
        [board.start(), board.finish()].map(|end| end.filter(|it| !pins.contains(it)));
    let pinned = board.clone().with_markers(start, finish, pins.into_iter().collect());
    let shift = improvement
        .and_then(|it| it.shift)
        .map(|(from, to)| Annotation::at(Arrow, &[from, to], Blue));
    let addition =
        improvement.and_then(|it| it.addition).map(|cell| Annotation::at(Mark, &[cell], Blue));
    let clashes =
        check.clashes.iter().map(|&(one, other)| Annotation::at(Arrow, &[one, other], Red));
    let misplaced = check.misplaced.iter().map(|&cell| Annotation::at(Mark, &[cell], Red));
    let (view, layers) = (View::Board, vec![Layer::Coordinates]);
    Document {
        options: Settings { view, layers, guard, ..Settings::default() }.into(),
        annotations: clashes
            .take(MOST_ANNOTATIONS)
            .chain(misplaced.take(MOST_ANNOTATIONS))
            .chain(shift)
            .chain(addition)
            .collect(),
        ..Document::new(pinned.unwrap_or_else(|_| board.clone()))
    }
}
