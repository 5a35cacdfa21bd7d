//! What the Python and C++ listings are filled in with. `www/listings` has their text.

use super::plan::Mode;
use super::solution::Solution;
use crate::document::{Algorithm, Answers, Language, Method};
use crate::lesson::guards::Task;
use serde::Serialize;

/// A room that is no plain rectangle is written out in its program, up to this side.
pub const LONGEST_WRITTEN_SIDE: usize = 50;

/// The first pane's programs, where it has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct Programs {
    pub route: Option<RouteProgram>,
    pub guards: Option<GuardProgram>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct RouteProgram {
    pub algorithm: Algorithm,
    /// Each step, and how often one move may repeat it.
    pub rays: Vec<((i32, i32), u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(page_exports, derive(tsify::Tsify))]
pub struct GuardProgram {
    pub counts: bool,
    pub rows: usize,
    pub cols: usize,
    pub target: usize,
    /// Board text. Empty for a plain rectangle with a guard in every row, or in every column.
    pub floor: Vec<String>,
}

impl Programs {
    pub(super) fn of(solution: &Solution) -> Self {
        let Solution { plan, routes, guards, .. } = solution;
        let settings = &plan.settings;
        if settings.listing == Language::Pseudocode
            || !settings.code.0.is_empty()
            || plan.mode != Mode::Lesson
        {
            return Self::default();
        }
        let search = routes.search(0);
        let has_finish = solution.board().finish().is_some();
        let route =
            (search.is_lesson && has_finish && search.algorithm != Algorithm::States).then(|| {
                RouteProgram {
                    algorithm: search.algorithm,
                    rays: settings.movement().rays().collect(),
                }
            });
        let guards = match guards.lessons.of_pane(0) {
            // The program has the count in it.
            _ if settings.answers == Answers::Hidden => None,
            (Method::Backtrack, Some(replay)) => GuardProgram::of(&replay.task, false),
            (Method::Count, Some(replay)) => GuardProgram::of(&replay.task, true),
            _ => None,
        };
        Self { route, guards }
    }
}

impl GuardProgram {
    fn of(task: &Task, counts: bool) -> Option<Self> {
        let (rows, cols) = (task.rows, task.cols);
        let is_classic = task.open.is_empty() && task.target == rows.min(cols);
        let floor = match rows.max(cols) {
            _ if is_classic => Vec::new(),
            ..=LONGEST_WRITTEN_SIDE => task.text(),
            _ => return None,
        };
        Some(Self { counts, rows, cols, target: task.target, floor })
    }
}
