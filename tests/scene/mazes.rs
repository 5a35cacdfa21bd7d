//! Parents, depth-first search, and the route that each search draws.

use crate::*;
use queens_palace::Cell;
use queens_palace::document::Case;
use queens_palace::scene::{Act, Paint};
use std::collections::{HashMap, VecDeque};

const MAZE: &str = "view: route\npiece: walker\nS..X.../...X.X./.X...X./...X..F";

/// A textbook search with a queue or a stack. It gives each cell's parent, and what waits after each turn.
fn textbook(rows: &[&str], stacks: bool) -> (HashMap<Cell, Cell>, Vec<Vec<Cell>>) {
    let start = Cell::new(0, 0);
    let (mut parents, mut waiting, mut turns) =
        (HashMap::new(), VecDeque::from([start]), Vec::new());
    while let Some(cell) = waiting.pop_front() {
        for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            let next =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            let symbol = rows.get(next.row).and_then(|row| row.as_bytes().get(next.col));
            if symbol.is_some_and(|&symbol| symbol != b'X')
                && next != start
                && !parents.contains_key(&next)
            {
                parents.insert(next, cell);
                if stacks { waiting.push_front(next) } else { waiting.push_back(next) }
            }
        }
        turns.push(waiting.iter().copied().collect());
    }
    (parents, turns)
}

#[test]
fn bfs_and_dfs_wait_and_point_as_a_textbook_does() {
    for (seed, algorithm) in (0..30).flat_map(|seed| [(seed, "bfs"), (seed, "dfs")]) {
        let board = rubble(4 + seed % 9, seed, false);
        let options = "view: route\npiece: walker\ngrain: ray\npanels: queue\nlayers: parents";
        let scene = solved(&format!("{options}\nalgorithm: {algorithm}\n{board}"));
        let (parents, turns) = textbook(&board.split('/').collect::<Vec<_>>(), algorithm == "dfs");
        assert_eq!(scene.summary().timeline.parts[0].steps, turns.len() as u64);
        for (step, waiting) in (1..).zip(&turns) {
            let queue = frame(&scene, step).panels.queue.unwrap();
            let ends = [
                &waiting[..waiting.len().min(12)],
                &waiting[waiting.len().saturating_sub(12).max(12).min(waiting.len())..],
            ];
            assert_eq!(
                queue.entries.iter().map(|entry| entry.cell).collect::<Vec<_>>(),
                ends.concat()
            );
            assert_eq!((queue.length, queue.is_stack), (waiting.len(), algorithm == "dfs"));
            let paints = frame(&scene, step).scenery.unwrap().cells.paints.0;
            assert_eq!(
                paints.iter().filter(|&&it| it == Paint::Frontier as u8).count(),
                waiting.len()
            );
        }
        let drawn = frame(&scene, turns.len() as u64).scenery.unwrap().cells.parents;
        assert_eq!(HashMap::from_iter(drawn), parents, "{algorithm} {board}");
    }
}

#[test]
fn every_search_traces_back_and_walks_legal_moves_as_many_as_it_claims() {
    let mut longer = 0;
    for seed in 0..40 {
        for algorithm in ["fast", "bfs", "dfs", "flags", "states", "stop-at-visited"] {
            let board = rubble(5 + seed % 8, seed, true);
            let scene = solved(&format!(
                "view: route\nlayers: distances parents path\nalgorithm: {algorithm}\n{board}"
            ));
            let summary = scene.summary();
            let Some(fewest) = summary.result.moves else { continue };
            let end = frame(&scene, summary.timeline.end).scenery.unwrap();
            assert_eq!(end.legs.len(), end.claim.unwrap().0, "{algorithm} {board}");
            assert_eq!(end.shortest.len(), if end.legs.len() > fewest { fewest } else { 0 });
            longer += usize::from(end.legs.len() > fewest);
            for leg in &end.legs {
                let (down, across) =
                    (leg.from.row.abs_diff(leg.to.row), leg.from.col.abs_diff(leg.to.col));
                assert!(down == 0 || across == 0 || down == across);
                let between = |from: usize, to: usize, k| {
                    from.wrapping_add_signed(to.cmp(&from) as isize * k as isize)
                };
                let rows: Vec<_> = board.split('/').map(str::as_bytes).collect();
                let symbol = |k| {
                    rows[between(leg.from.row, leg.to.row, k)][between(leg.from.col, leg.to.col, k)]
                };
                assert!((1..=down.max(across)).all(|k| symbol(k) != b'X'), "{algorithm} {board}");
                assert!(end.cells.parents.contains(&(leg.to, leg.from)), "{algorithm} {board}");
            }
            for (back, leg) in (1..).zip(end.legs.iter().rev()) {
                let tracing = frame(&scene, step_of(&scene, &format!("trace {back}")).unwrap());
                assert_eq!((tracing.act, tracing.cell), (Act::Trace, Some(leg.from)));
                let scenery = tracing.scenery.unwrap();
                assert_eq!((scenery.traced.len(), scenery.legs.len()), (back, 0));
            }
        }
    }
    assert!(longer > 10, "{longer}");
}

#[test]
fn an_arrow_appears_as_its_cell_is_found() {
    let scene = solved(&format!("algorithm: bfs\ngrain: cell\nlayers: parents\n{MAZE}"));
    for time in 1..20 {
        let step = step_of(&scene, &format!("new {time}")).unwrap();
        let arrows = |step| frame(&scene, step).scenery.unwrap().cells.parents.len();
        assert_eq!([step - 1, step].map(arrows), [time - 1, time]);
    }
}

#[test]
fn each_pane_draws_its_own_route() {
    for (figure, moves, verdict) in [
        (format!("compare: bfs dfs\n{MAZE}"), [9, 15], "pane.longer 15"),
        ("compare: flags stop-at-visited\nF../XX./..S".into(), [2, 3], "pane.wrong-moves 3"),
    ] {
        let scene = solved(&figure);
        let step = scene.summary().timeline.end;
        let [right, other] =
            [0, 1].map(|pane| frame_at(&scene, Place { step, pane, ..Place::default() }));
        assert_eq!(said(&other.heading[1..2]), verdict);
        assert!(
            said(&other.narration)
                .ends_with(&format!("step.missed-route {} {}", moves[1], moves[0]))
        );
        assert_eq!([right, other].map(|frame| frame.scenery.unwrap().legs.len()), moves);
    }
}

#[test]
fn dfs_says_that_its_route_is_long_or_lucky_and_marks_no_cell_wrong() {
    let corridor = "view: route\npiece: walker\nS..F";
    for (board, ending) in [(MAZE, "step.false-claim 15 9"), (corridor, "step.lucky 3")] {
        let scene = solved(&format!("algorithm: dfs\n{board}"));
        let last = frame(&scene, scene.summary().timeline.parts[0].steps);
        assert_eq!(said(&last.narration), format!("step.exhausted, {ending}"));
        assert!(!last.scenery.unwrap().cells.paints.0.contains(&(Paint::Wrong as u8)));
    }
}

#[test]
fn every_step_has_a_case_at_every_grain() {
    for grain in ["level", "ray", "cell"] {
        for lessons in [
            "",
            "algorithm: bfs\nmethod: count",
            "algorithm: dfs\nmethod: anneal",
            "algorithm: states\nmethod: good-seed",
        ] {
            let scene = solved(&format!(
                "grain: {grain}\nlayers: parents\n{lessons}\nS...X../....+../....X.F/....X.."
            ));
            let cases: Vec<_> =
                (0..=scene.summary().timeline.end).map(|step| frame(&scene, step).case).collect();
            assert!(!cases.contains(&None), "{grain} {lessons}");
            let goes_by_levels = lessons.is_empty() || grain == "level" && !lessons.contains("dfs");
            let second = if goes_by_levels { Case::Level } else { Case::Dequeue };
            assert_eq!(cases[..2], [Some(Case::Start), Some(second)]);
            assert!(cases.contains(&Some(Case::Trace)) && cases.contains(&Some(Case::Move)));
        }
    }
}

#[test]
fn pointing_at_a_cell_shows_the_way_that_dfs_came() {
    let scene = solved(&format!("algorithm: dfs\n{MAZE}"));
    let place = Place { step: scene.summary().timeline.end, ..Place::default() };
    let inspection = scene.inspect(place, Cell::new(0, 4));
    assert_eq!((inspection.legs.len(), said(&inspection.label)), (10, "pane.longer 10".into()));
}
