//! What a document's options come to, since some of them decide others.

use crate::document::{
    Algorithm, Answers, Comparison, Document, Grain, Key, Layer, Method, Panel, Practice, Settings,
    View,
};
use crate::word::words;

words! {
    Mode {
        /// The board and its annotations alone.
        Diagram = "diagram",
        /// The fast search level by level, and the best placement room by room.
        Answer = "answer",
        /// A teaching algorithm, or several side by side.
        Lesson = "lesson",
        /// The reader looks for the route or the guards, whichever the view is of.
        Puzzle = "puzzle",
    }
}

pub struct Plan {
    pub mode: Mode,
    /// The options as they take effect.
    pub settings: Settings,
    /// One for each pane. Neither is empty.
    pub algorithms: Vec<Algorithm>,
    pub methods: Vec<Method>,
}

impl Plan {
    pub fn of(document: &Document) -> Self {
        let mut settings = document.options.settings().clone();
        let (mut algorithms, mut methods) = (vec![settings.algorithm], vec![settings.method]);
        match settings.compare.clone() {
            _ if settings.view == View::Board => {}
            Comparison::Algorithms(none) if none.is_empty() => {}
            Comparison::Algorithms(compared) => {
                (settings.view, algorithms) = (View::Route, compared)
            }
            Comparison::Methods(compared) => (settings.view, methods) = (View::Guards, compared),
        }
        let is_given = |key| document.options.given().any(|given| given == key);
        let can_have_route = document.board.start().is_some() || settings.editable;
        if methods != [Method::Best] && !can_have_route && !is_given(Key::view) {
            settings.view = View::Guards;
        }
        let teaches = |algorithms: &[_], methods: &[_]| {
            algorithms != [Algorithm::Fast] || methods != [Method::Best]
        };
        // With nothing to watch and no answer, all that is left is to try it.
        let shows_a_search =
            teaches(&algorithms, &methods) || settings.step.is_some() || !document.stops.is_empty();
        if settings.answers == Answers::Hidden
            && settings.practice == Practice::Off
            && !shows_a_search
        {
            let has_ends = document.board.start().is_some() && document.board.finish().is_some();
            settings.practice = match settings.view {
                View::Board => Practice::Off,
                View::Route => Practice::Route,
                View::Both if has_ends => Practice::Route,
                View::Both | View::Guards => Practice::Guards,
            };
        }
        let is_puzzle = settings.practice != Practice::Off;
        if is_puzzle {
            settings.view =
                if settings.practice == Practice::Route { View::Route } else { View::Guards };
        }
        if is_puzzle || !settings.view.has_route() {
            algorithms = vec![Algorithm::Fast];
        }
        if is_puzzle || !settings.view.has_guards() {
            methods = vec![Method::Best];
        }
        // A stack has no levels.
        if algorithms.contains(&Algorithm::Dfs) && settings.grain == Grain::Level {
            settings.grain = Grain::Ray;
        }
        let has_listing = !settings.code.0.is_empty() || is_given(Key::listing);
        if has_listing && !settings.panels.contains(&Panel::Code) {
            settings.panels.push(Panel::Code);
        }
        let mode = match settings.view {
            _ if is_puzzle => Mode::Puzzle,
            View::Board => Mode::Diagram,
            _ if teaches(&algorithms, &methods) => Mode::Lesson,
            _ => Mode::Answer,
        };
        Self { mode, settings, algorithms, methods }
    }

    pub fn is_puzzle_of(&self, view: View) -> bool {
        self.mode == Mode::Puzzle && self.settings.view == view
    }

    pub fn is_handed_in(&self) -> bool {
        !self.settings.student.is_empty()
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.settings.layers.contains(&layer)
            && (layer != Layer::Rooms || self.settings.view.has_guards())
    }
}
