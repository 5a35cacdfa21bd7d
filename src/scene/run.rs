//! A scene that shows a student's recorded run in the place of our own search.

use super::attacked::shade;
use super::frame::Frame;
use super::state::Scene;
use super::step::Place;
use super::window::CellWindow;
use crate::document::{Document, Grain, Layer, Panel, Settings, View};
use crate::guards::conflicts_among;
use crate::lesson::Recording;

pub struct Run {
    pub scene: Scene,
    recording: Recording,
}

impl Run {
    /// On another board than its own, a recording has no steps.
    pub fn new(document: Document, mut recording: Recording) -> Self {
        if document.board != *recording.board {
            recording =
                Recording { board: document.board.clone().into(), changes: [].into(), steps: 0 };
        }
        let Settings { piece, range, guard, theme, ref lang, .. } = *document.options.settings();
        let settings = Settings {
            view: View::Route,
            grain: Grain::Cell,
            layers: vec![Layer::Distances, Layer::Coordinates],
            panels: vec![Panel::Timeline, Panel::Narration, Panel::Queue],
            lang: lang.clone(),
            piece,
            range,
            guard,
            theme,
            ..Settings::default()
        };
        let mut scene =
            Scene::new(Document { options: settings.into(), stops: Vec::new(), ..document });
        scene.show_run(Box::new(recording.clone()));
        Self { scene, recording }
    }

    /// It has no narration, which is about the program's text.
    pub fn frame(&self, place: Place, window: Option<CellWindow>) -> Frame {
        let step = self.scene.step(place);
        let mut frame = Frame { routed: true, narration: Vec::new(), ..Frame::of(&step, window) };
        let Some(scenery) = &mut frame.scenery else { return frame };
        // A table of flags gives the finish no number.
        scenery.claim.take_if(|(moves, _)| *moves == 0);
        scenery.numbered &= !self.recording.until(frame.step).is_empty();
        // Queens are recorded on an open square, which is one room.
        let (queens, rooms) = (self.recording.queens(frame.step), step.guards.rooms());
        if !queens.is_empty() && queens.iter().all(|&queen| rooms.at(queen) == Some(0)) {
            if queens.len() < step.board.rows() {
                shade(&step, 0, &queens, scenery.window, &mut scenery.cells.paints.0);
            }
            scenery.clashes = conflicts_among(rooms, step.plan.settings.guard, &queens);
            scenery.guards = queens;
        }
        frame
    }
}
