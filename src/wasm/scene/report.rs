//! A scene described in JSON, which takes far less wasm than building objects field by field.
//! A `Cell` prints as a JSON array.

use crate::Cell;
use crate::guards::rectangle::{self, Case};
use crate::guards::sight;
use crate::lesson::guards::Status;
use crate::lesson::route::Trace;
use crate::scene::{Lesson, Scene, Timeline};
use std::fmt::Display;

const QUEUE_SHOWN: usize = 24;
const ROOMS_OFFERED: usize = 100;

#[derive(Default)]
struct List(String);

impl List {
    fn of(cells: &[Cell]) -> String {
        let mut list = Self::default();
        cells.iter().for_each(|cell| list.push(cell));
        list.0
    }

    fn push(&mut self, item: &dyn Display) {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0 += &format!("{comma}{item}");
    }
}

fn nullable(value: &Option<impl Display>) -> &dyn Display {
    match value {
        Some(value) => value,
        None => &"null",
    }
}

/// Printing floats would add several kilobytes.
fn thousandths(value: f64) -> String {
    format!("{}e-3", (value * 1000.0) as u32)
}

pub fn summary(scene: &Scene) -> String {
    let planner = &scene.guards.planner;
    let rooms = planner.rooms().len();
    let (count, bound) = planner.totals();
    let Timeline { search, walk, guards, complete } = scene.timeline();
    format!(
        r#"{{"moves":{},"count":{count},"bound":{bound},"done":{},"rooms":{rooms},"clashes":{},
"revision":{},"progress":{},"searchSteps":{search},"walkSteps":{walk},"guardSteps":{guards},
"recorded":{complete},"refusal":"{}","routeLesson":{},"guardLesson":{}}}"#,
        nullable(&scene.route.moves()),
        scene.guards.is_done(),
        planner.conflicts().len(),
        planner.revision(),
        thousandths(planner.progress()),
        scene.route.refusal.unwrap_or_default(),
        scene.route.lesson.is_some(),
        scene.guards.lesson.is_some(),
    )
}

/// Describes the step that the scene shows.
pub fn frame(scene: &Scene, step: u64) -> String {
    let Timeline { search, walk, .. } = scene.timeline();
    match (scene.guards.revealed, &scene.guards.lesson) {
        (0, _) if step > search + walk => "{}".into(),
        (0, _) => {
            let [reached, frontier, wrong] = scene.route.census(&scene.board);
            let search = scene.route.lesson.as_ref().map(|trace| searching(scene, trace));
            let search = nullable(&search);
            format!(
                r#"{{"reached":{reached},"frontier":{frontier},"wrong":{wrong},"search":{search}}}"#
            )
        }
        (_, Some(lesson)) => format!(r#"{{"placing":{}}}"#, placing(scene, lesson)),
        (revealed, None) => format!(r#"{{"room":{}}}"#, room(scene, revealed - 1)),
    }
}

fn searching(scene: &Scene, trace: &Trace) -> String {
    let [mut directions, mut rays, mut queue] = <[List; 3]>::default();
    for (down, right) in scene.route.settings.movement.piece.directions() {
        directions.push(&format_args!("[{down},{right}]"));
    }
    for ray in trace.rays() {
        let ((row, col), way, outcome) = (ray.end, ray.direction, ray.case as usize);
        rays.push(&format_args!(
            r#"{{"end":[{row},{col}],"direction":{way},"outcome":{outcome}}}"#
        ));
    }
    for (cell, way, moves) in (0..QUEUE_SHOWN).filter_map(|place| trace.queued(place)) {
        queue.push(&format_args!(r#"{{"cell":{cell},"direction":{way},"moves":{moves}}}"#));
    }
    let cursor = trace.cursor();
    let answer = scene.board.finish().and_then(|finish| Some(trace.reach(finish)?.moves));
    format!(
        r#"{{"current":{},"moves":{},"answer":{},"touched":{},"pushes":{},"queued":{},
"directions":[{}],"rays":[{}],"queue":[{}]}}"#,
        nullable(&trace.current()),
        cursor.moves,
        nullable(&answer),
        cursor.touched,
        cursor.pushes,
        cursor.queue_length(),
        directions.0,
        rays.0,
        queue.0,
    )
}

fn placing(scene: &Scene, lesson: &Lesson) -> String {
    let status = lesson.trace.status();
    let Status { solved, placed, steps, backtracks, restarts, seed, conflicts, .. } = status;
    let on_board = |cell: Option<Cell>| cell.map(|at| scene.guards.on_board(lesson.room, at));
    format!(
        r#"{{"room":{},"action":{},"cell":{},"other":{},"solved":{solved},"placed":{placed},
"steps":{steps},"backtracks":{backtracks},"restarts":{restarts},"seed":{seed},
"conflicts":{conflicts},"temperature":{}}}"#,
        room(scene, lesson.room),
        status.action as usize,
        nullable(&on_board(status.cell)),
        nullable(&on_board(status.other)),
        thousandths(status.temperature),
    )
}

pub fn room(scene: &Scene, index: usize) -> String {
    let planner = &scene.guards.planner;
    let room = planner.rooms().get(index);
    format!(
        r#"{{"index":{index},"first":{},"corner":{},"rows":{},"cols":{},"rectangle":{},"count":{},"bound":{}}}"#,
        room.first(),
        room.corner(),
        room.rows(),
        room.cols(),
        room.is_rectangle(),
        planner.count(index),
        planner.bound(index),
    )
}

pub fn rooms(scene: &Scene, indices: &mut dyn Iterator<Item = usize>) -> String {
    let mut list = List::default();
    indices.for_each(|index| list.push(&room(scene, index)));
    format!("[{}]", list.0)
}

pub fn sight_from(scene: &Scene, cell: Cell) -> String {
    let sight = sight(scene.guards.rooms(), scene.guards.settings.guard, cell);
    format!(r#"{{"lines":[{}],"leaps":[{}]}}"#, List::of(&sight.line_ends), List::of(&sight.leaps))
}

pub fn rectangles(scene: &Scene) -> String {
    let act = &scene.guards;
    let fit = act.fit_rooms.iter().enumerate();
    let offered =
        fit.filter(|&(place, &room)| place < ROOMS_OFFERED || Some(room) == act.chosen_room);
    let chosen = act.chosen_room.map(|index| {
        let shape = act.rooms().get(index);
        let solution = rectangle::solve(shape.rows(), shape.cols(), act.settings.seed);
        let (reason, guards) = match &solution.case {
            Case::Searched => ("searched", &solution.guards),
            Case::Cut(whole) => ("cut", whole),
            Case::Square => ("square", &solution.guards),
        };
        let (room, guards) = (room(scene, index), List::of(guards));
        format!(r#"{{"room":{room},"reason":"{reason}","guards":[{guards}]}}"#)
    });
    let offered = rooms(scene, &mut offered.map(|(_, &room)| room));
    format!(r#"{{"offered":{offered},"chosen":{}}}"#, nullable(&chosen))
}

/// A guard lesson's run, sampled.
pub fn plot(scene: &Scene) -> String {
    let mut samples = List::default();
    for sample in scene.guards.lesson.as_ref().map_or(&[][..], |lesson| lesson.trace.samples()) {
        let Status { steps, placed, conflicts, .. } = sample;
        let temperature = thousandths(sample.temperature);
        samples.push(&format_args!(
            r#"{{"steps":{steps},"placed":{placed},"conflicts":{conflicts},"temperature":{temperature}}}"#
        ));
    }
    format!("[{}]", samples.0)
}
