//! What is said of a step.

use super::cover::tell_proof;
use super::plan::Mode;
use super::solution::Solution;
use super::step::Step;
use super::timeline::Act;
use crate::Cell;
use crate::document::{Layer, Method, View};
use crate::lesson::Still;
use crate::message::{Message, say};
use crate::word::Word;

pub fn narrate(step: &Step) -> Vec<Message> {
    let (rooms, settings) = (step.guards.rooms().len(), &step.plan.settings);
    let sentence = match (step.plan.mode, step.act) {
        (Mode::Diagram, _) => return Vec::new(),
        (Mode::Puzzle, _) if settings.view == View::Route => {
            return step.attempt.route_standing(step.solution);
        }
        (Mode::Puzzle, _) => return step.attempt.guard_standing(step.solution),
        _ if step.placing.is_some() => {
            let remark = step.placing.as_ref().and_then(|(_, placing)| placing.remark.clone());
            return step.run().and_then(Still::narration).into_iter().chain(remark).collect();
        }
        (_, Act::Guards) if step.revealed > 0 => {
            let mut sentences =
                tell_room(step.solution, drawn_room(step).unwrap_or(step.revealed - 1));
            sentences.extend(
                (!step.routes.path.is_empty() && settings.view == View::Both)
                    .then(|| say!("step.apart")),
            );
            return sentences;
        }
        (_, Act::Trace) => tell_trace(step),
        (_, Act::Walk) => return tell_walk(step),
        _ if rooms == 0 => say!("step.no-floor"),
        (_, Act::Guards) if step.plan.shows(Layer::Chessboard) => say!("step.chessboard"),
        (_, Act::Guards) => say!("step.rooms", rooms, guard = settings.guard.word()),
        _ if step.board.start().is_none() => say!("step.no-start"),
        _ if step.made == 0 => say!("step.start", piece = settings.piece.word()),
        _ if step.is_exhausted => return tell_ending(step),
        _ => step.run().and_then(Still::narration).unwrap_or_else(|| tell_level(step)),
    };
    vec![sentence]
}

/// In a comparison: this pane's search, its answer so far and its work so far.
pub fn heading(step: &Step) -> Vec<Message> {
    let pane = step.place.pane;
    if let Some(search) = step.search.as_ref().filter(|_| step.routes.searches.len() > 1) {
        let is_wrong = step.routes.false_claim(step.board, pane).is_some();
        let answer = match step.claim() {
            _ if step.hidden => say!("answer.hidden"),
            Some(moves) if is_wrong && step.is_depth_first() => say!("pane.longer", moves),
            Some(moves) if is_wrong => say!("pane.wrong-moves", moves),
            Some(moves) => say!("answer.moves", moves),
            None if step.is_exhausted => step.solution.route_answer(),
            None => say!("pane.searching"),
        };
        let algorithm = step.routes.search(pane).algorithm.word();
        return vec![say!("pane.algorithm", algorithm), answer, search.work()];
    }
    if step.guards.lessons.runs.len() == 1 {
        return Vec::new();
    }
    let method = step.guards.lessons.of_pane(pane).0;
    let name = say!("pane.method", method = method.word());
    let Some(((room, placing), lesson)) = step.placing.as_ref().zip(step.run()) else {
        let answer = if step.hidden { say!("answer.hidden") } else { step.solution.guard_answer() };
        return vec![name, answer, say!("pane.rooms", rooms = step.revealed)];
    };
    let placed = placing.guards.len();
    let answer = match placing.conflicts {
        _ if method == Method::Count && placing.stalled => {
            say!("answer.some-solutions", solutions = placing.solutions)
        }
        _ if method == Method::Count => say!("answer.solutions", solutions = placing.solutions),
        _ if placing.solved => say!("pane.solved", guards = placed),
        _ if placing.stalled => say!("pane.stalled"),
        0 => say!("badge.placed", placed, count = step.guards.planner.count(*room)),
        conflicts => say!("badge.conflicts", conflicts),
    };
    vec![name, answer, lesson.work()]
}

fn tell_level(step: &Step) -> Message {
    let (level, cells) = (step.made, step.run().and_then(Still::queue).map_or(0, |it| it.length));
    match step.claim() == Some(level as usize) {
        true => say!("step.level-with-finish", level, cells),
        false => say!("step.level", level, cells),
    }
}

fn tell_ending(step: &Step) -> Vec<Message> {
    // A depth is no wrong distance.
    let wrong = if step.is_depth_first() { 0 } else { step.routes.search(step.place.pane).wrong };
    let mut sentences = vec![say!("step.exhausted")];
    match (step.routes.false_claim(step.board, step.place.pane), step.routes.moves()) {
        _ if step.hidden => return sentences,
        (Some(claim), Some(moves)) => sentences.push(say!("step.false-claim", claim, moves)),
        _ if wrong > 0 => {}
        (_, Some(moves)) if step.is_depth_first() => sentences.push(say!("step.lucky", moves)),
        (_, Some(moves)) => sentences.push(say!("step.found", moves)),
        _ if step.board.finish().is_some() => sentences.push(say!("step.no-route")),
        _ => sentences.push(say!("step.no-finish")),
    }
    sentences.extend((wrong > 0).then(|| say!("step.wrong-cells", cells = wrong)));
    sentences
}

fn tell_trace(step: &Step) -> Message {
    let path = step.traced_path();
    match path.len() == step.path.len() {
        true => say!("step.traced", cell = path[1], moves = step.traced),
        false => say!("step.trace", cell = path[1], parent = path[0]),
    }
}

fn tell_walk(step: &Step) -> Vec<Message> {
    let (path, made, piece) = (step.path, step.walked, step.plan.settings.piece.word());
    let moves = path.len() - 1;
    let mut sentences = vec![match made == moves {
        true => say!("step.last-move", made, moves, piece),
        false => say!("step.move", made, moves, piece, cell = path[made]),
    }];
    let claim = step.routes.false_claim(step.board, step.place.pane);
    let shortest = step.routes.path.len() - 1;
    sentences.extend(claim.map(|claim| say!("step.missed-route", claim, moves = shortest)));
    sentences
}

/// The room in which the reader has drawn, or else one that the cell's wall touches.
fn drawn_room(step: &Step) -> Option<usize> {
    let Cell { row, col } = step.place.drawn?;
    let near = |at: usize| [at, at + 1, at.saturating_sub(1)];
    let mut cells = near(row).into_iter().flat_map(|row| near(col).map(|col| Cell::new(row, col)));
    cells.find_map(|cell| step.guards.rooms().at(cell)).filter(|&room| room < step.revealed)
}

fn tell_room(solution: &Solution, index: usize) -> Vec<Message> {
    let guards = &solution.guards;
    let (room, cost) = (guards.room(index), guards.cost_of_pins(index));
    let sentence = match (room.count == room.bound, guards.rooms().get(index).is_rectangle()) {
        (true, _) if cost > 0 => say!("step.pinned-room"),
        (false, _) if cost > 0 => say!("step.pinned-open-room"),
        (true, true) => say!("step.rectangle", rows = room.rows, cols = room.cols),
        (true, false) => say!("step.room"),
        (false, _) => say!("step.open-room"),
    };
    let mut sentences = vec![
        sentence
            .with("room", index + 1)
            .with("rooms", guards.rooms().len())
            .with("count", room.count)
            .with("bound", room.bound)
            .with("guard", solution.plan.settings.guard.word()),
    ];
    sentences.extend(solution.shown_proof(index).iter().flat_map(|it| tell_proof(it, room.count)));
    sentences.extend((cost > 0).then(|| say!("step.without-pins", count = room.count + cost)));
    sentences.extend(guards.sets_pins_aside(index).then(|| say!("step.pins-aside")));
    sentences
}
