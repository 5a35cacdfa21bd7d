//! What stands on the board in one window, at one step.

use super::cause::Cause;
use super::cover::{Group, cover};
use super::guards::Room;
use super::paint::Cells;
use super::plan::Mode;
use super::sight::Sight;
use super::step::Step;
use super::timeline::Act;
use super::window::{CellWindow, Detail};
use crate::board::{FLOOR, WALL};
use crate::document::{Annotation, AnnotationKind, Block, Case, Layer, View};
use crate::guards::{Proof, conflicts_among};
use crate::lesson::{Ray, Still};
use crate::message::{Message, say};
use crate::{Board, Cell};
use serde::Serialize;

const MOST_CLASHES: usize = 1000;
/// Among tiny cells, a longer path is painted and not drawn.
const LONGEST_DRAWN_PATH: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scenery {
    pub window: CellWindow,
    pub cells: Cells,
    pub start: Option<Cell>,
    pub finish: Option<Cell>,
    /// Where the piece stands.
    pub piece: Option<Cell>,
    /// The moves that it has made.
    pub legs: Vec<Leg>,
    /// The moves that are traced back from the finish.
    pub traced: Vec<Leg>,
    /// A shortest route, beside a search's longer one.
    pub shortest: Vec<Leg>,
    /// Where a student may move next.
    pub landings: Vec<Cell>,
    /// The cell that a lesson is expanding, and its rays so far.
    pub current: Option<Cell>,
    pub rays: Vec<Ray>,
    /// What each bit of a cell's flags stands for.
    pub directions: Vec<(i32, i32)>,
    /// Whether the cells show their distances.
    pub numbered: bool,
    /// The distance that the search has given the finish, and whether that is wrong.
    pub claim: Option<(usize, bool)>,
    /// With the pins that stand.
    pub guards: Vec<Cell>,
    pub pins: Vec<Cell>,
    /// Pins that see each other, and so count for nothing.
    pub set_aside: Vec<Cell>,
    pub clashes: Vec<(Cell, Cell)>,
    /// That of a lone guard. What several see is shaded.
    pub sights: Vec<Sight>,
    pub badges: Vec<Badge>,
    pub lesson: Option<LessonRoom>,
    /// For each of the frame's annotations, the lines that it asks for.
    pub annotated: Vec<Option<Sight>>,
    pub cover: Vec<Group>,
    /// Null unless the window is moving, and small enough for that.
    pub cause: Option<Cause>,
}

/// The `number`th move of a route, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Leg {
    pub from: Cell,
    pub to: Cell,
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Badge {
    pub room: Room,
    /// The longest doorless stretch of wall over the room's first row.
    pub wall: Block,
    /// The longest first.
    pub wordings: Vec<Message>,
}

/// The room of a guard lesson, and the cells that its step is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct LessonRoom {
    pub room: Block,
    pub cells: Vec<Cell>,
    /// A guard was taken from there.
    pub lifted: bool,
    /// At a dead end: each cell of the row, and the nearest guard that sees it.
    pub covered: Vec<(Cell, Cell)>,
}

pub(super) fn legs_within(path: &[Cell], window: Option<CellWindow>) -> Vec<Leg> {
    let legs =
        (1..path.len()).map(|number| Leg { from: path[number - 1], to: path[number], number });
    legs.filter(|leg| window.is_none_or(|it| it.meets(Block::between(leg.from, leg.to)))).collect()
}

impl Scenery {
    pub(super) fn of(step: &Step, window: CellWindow) -> Self {
        let Step { board, plan, solution, .. } = *step;
        let (settings, tiny) = (&plan.settings, window.detail == Detail::Pixels);
        let path = match plan.mode {
            Mode::Puzzle => &step.attempt.path,
            _ => step.path.get(..=step.walked).unwrap_or_default(),
        };
        let piece =
            path.last().copied().or(board.start()).filter(|_| settings.view != View::Guards);
        let follows_route = matches!(step.act, Act::Trace | Act::Walk);
        // The narration sets the two routes side by side, so both are drawn.
        let is_detour = follows_route && step.path.len() > step.routes.path.len();
        let is_shown = plan.mode == Mode::Puzzle || plan.shows(Layer::Path) || is_detour;
        let path = if is_shown { path } else { &[] };
        let is_drawn = |path: &[Cell]| !tiny || path.len() <= LONGEST_DRAWN_PATH;
        let legs = |path, is_shown: bool| match is_shown && is_drawn(path) {
            true => legs_within(path, Some(window)),
            false => Vec::new(),
        };
        let latest = if step.act == Act::Trace { step.traced_path() } else { path };
        let painted = if is_drawn(latest) { &[] } else { latest };

        let (pins, set_aside) = if tiny { Default::default() } else { step.pins_within(window) };
        let mut guards = step.guards_within(window);
        let sighted = plan.shows(Layer::Sight) && !tiny;
        let is_lone =
            sighted && step.revealed <= 1 && step.guards_within(CellWindow::over(board)).len() == 1;
        let cells =
            Cells::of(step, window, painted, if tiny { &guards } else { &[] }, sighted && !is_lone);
        guards.truncate(if tiny { 0 } else { usize::MAX });

        let rays = step.run().filter(|_| !step.is_exhausted).and_then(Still::rays);
        let flags = step.search.as_ref().and_then(|search| search.flags(board.start()?));
        let has_flags = flags.is_some() && plan.shows(Layer::Flags);
        let has_markers = settings.view != View::Guards || settings.editable;
        let numbered = step.search.is_some() && step.shows_search() && plan.shows(Layer::Distances);
        let claim = step.claim().filter(|_| numbered);
        let lines = |annotation: &Annotation| match annotation.kind {
            AnnotationKind::Moves => Some(Sight::of_piece(solution, annotation.blocks[0].0)),
            AnnotationKind::Sight => Some(Sight::of_guard(solution, annotation.blocks[0].0)),
            AnnotationKind::Mark | AnnotationKind::Arrow => None,
        };
        Self {
            window,
            cells,
            cover: cover(step, window),
            cause: Cause::of(step, window),
            start: board.start().filter(|_| has_markers),
            finish: board.finish().filter(|_| has_markers),
            piece,
            legs: legs(path, true),
            traced: legs(step.traced_path(), follows_route),
            shortest: legs(step.routes.shortest(), is_detour),
            landings: step.attempt.landings.clone(),
            current: rays.map(|(from, _)| from),
            rays: rays.map(|(_, rays)| rays.to_vec()).unwrap_or_default(),
            directions: if has_flags { settings.piece.directions().to_vec() } else { Vec::new() },
            numbered,
            claim: claim
                .map(|claim| (claim, step.marks_mistakes() && Some(claim) != step.routes.moves())),
            sights: guards
                .iter()
                .filter(|_| is_lone)
                .map(|&it| Sight::of_guard(solution, it))
                .collect(),
            guards,
            pins,
            set_aside,
            clashes: clashes(step, tiny),
            badges: badges(step, window),
            lesson: step.placing.as_ref().map(|(room, placing)| LessonRoom {
                room: step.guards.bounds_of(*room),
                cells: placing.touched.clone(),
                lifted: step.event().0 == Some(Case::Backtrack),
                covered: placing.covered.clone(),
            }),
            annotated: step.annotations().map(lines).collect(),
        }
    }
}

fn clashes(step: &Step, tiny: bool) -> Vec<(Cell, Cell)> {
    let (settings, planner) = (&step.plan.settings, &step.guards.planner);
    let of_lesson = match &step.placing {
        // Annealing a huge room has more than could be told apart, so its badge counts them.
        Some((_, placing)) if placing.conflicts > 0 && !tiny => {
            conflicts_among(planner.rooms(), settings.guard, &placing.guards)
        }
        _ => Vec::new(),
    };
    let others = match step.plan.mode {
        Mode::Puzzle => &step.attempt.clashes,
        _ if settings.view.has_guards() => planner.conflicts(),
        _ => &[],
    };
    of_lesson.iter().chain(others).take(MOST_CLASHES).copied().collect()
}

fn badges(step: &Step, window: CellWindow) -> Vec<Badge> {
    let rooms = step.rooms_within(window).filter(|_| step.plan.shows(Layer::Rooms));
    let large = rooms.filter(|&room| {
        let room = step.guards.rooms().get(room);
        room.rows().min(room.cols()) >= window.badged
    });
    // The answer, or the heading of a pane, has the count of a board's only room.
    let is_only = step.guards.rooms().len() == 1;
    let badge = |room: Room| {
        let Room { count, bound, index, .. } = room;
        let wordings = match step.placing_in(index) {
            _ if is_only && step.guards.lessons.runs.len() > 1 => return None,
            Some(now) if now.conflicts > 0 => {
                vec![say!("badge.conflicts", conflicts = now.conflicts)]
            }
            Some(now) if !now.solved => {
                vec![say!("badge.placed", placed = now.guards.len(), count)]
            }
            _ if is_only && step.solution.shown_proof(index).is_none() => return None,
            _ if step.guards.cost_of_pins(index) > 0 => {
                vec![say!("badge.pinned", count), say!("badge.pinned-short", count)]
            }
            _ if count == bound => {
                let why = step.solution.shown_proof(index).map(|proof| match proof {
                    Proof::Cover(_) => say!("badge.covered", count),
                    Proof::Search { .. } => say!("badge.searched", count),
                });
                let plain = [say!("badge.proved", count), say!("badge.proved-short", count)];
                why.into_iter().chain(plain).collect()
            }
            _ => vec![say!("badge.open", count, bound), say!("badge.open-short", count, bound)],
        };
        Some(Badge { room, wall: wall_over(step.board, room.first), wordings })
    };
    large
        .map(|room| step.guards.room(room))
        .filter(|room| room.count > 0)
        .filter_map(badge)
        .collect()
}

/// The cells of a room's first row that lie under the longest stretch of wall.
fn wall_over(board: &Board, first: Cell) -> Block {
    let terrain = |row: usize, col: usize| board.cells()[row * board.cols() + col];
    let (mut from, mut best) = (first.col, (first.col, first.col));
    for col in (first.col..board.cols()).take_while(|&col| terrain(first.row, col) == FLOOR) {
        if first.row > 0 && terrain(first.row - 1, col) != WALL {
            from = col + 1;
        } else if col - from > best.1 - best.0 {
            best = (from, col);
        }
    }
    Block(Cell::new(first.row, best.0), Cell::new(first.row, best.1))
}
