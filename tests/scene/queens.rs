//! Backtracking and counting in any room, against a search of every set of cells.

use crate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_palace::Cell;
use queens_palace::document::Case;
use queens_palace::scene::Paint;
use std::collections::BTreeSet;

const EIGHT: &str = "view: guards\nguard: queen\nsize: 8x8";

struct Room {
    guard: &'static str,
    cells: BTreeSet<(i32, i32)>,
}

fn pair(cell: Cell) -> (i32, i32) {
    (cell.row as i32, cell.col as i32)
}

impl Room {
    /// The floor that is joined to the top left cell.
    fn of(rows: &[String], guard: &'static str) -> Self {
        let (mut cells, mut todo) = (BTreeSet::new(), vec![(0, 0)]);
        while let Some((row, col)) = todo.pop() {
            let symbol = rows.get(row as usize).and_then(|line| line.as_bytes().get(col as usize));
            if symbol.is_some_and(|&symbol| symbol != b'X') && cells.insert((row, col)) {
                todo.extend([(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]);
            }
        }
        Self { guard, cells }
    }

    fn sees(&self, from: (i32, i32), to: (i32, i32)) -> bool {
        let (down, right) = (to.0 - from.0, to.1 - from.1);
        let in_line = down * right == 0 || down.abs() == right.abs() && self.guard != "rook";
        let is_clear = (1..down.abs().max(right.abs())).all(|k| {
            self.cells.contains(&(from.0 + k * down.signum(), from.1 + k * right.signum()))
        });
        from != to
            && (in_line && is_clear || (down * right).abs() == 2 && self.guard == "superqueen")
    }

    /// The largest placements that have the pins.
    fn best(&self, pins: &[(i32, i32)]) -> BTreeSet<BTreeSet<(i32, i32)>> {
        let mut all = vec![BTreeSet::from_iter(pins.iter().copied())];
        for &cell in self.cells.iter().filter(|cell| !pins.contains(cell)) {
            let open =
                all.iter().filter(|guards| !guards.iter().any(|&guard| self.sees(guard, cell)));
            let grown: Vec<_> = open.map(|guards| guards | &BTreeSet::from([cell])).collect();
            all.extend(grown);
        }
        let most = all.iter().map(BTreeSet::len).max();
        all.into_iter().filter(|guards| Some(guards.len()) == most).collect()
    }

    fn guards_in(&self, frame: &Frame) -> BTreeSet<(i32, i32)> {
        let guards = frame.scenery.iter().flat_map(|scenery| &scenery.guards);
        guards.map(|&guard| pair(guard)).filter(|guard| self.cells.contains(guard)).collect()
    }
}

/// Up to 5×5, with walls and perhaps a pin.
fn boards() -> impl Strategy<Value = Vec<String>> {
    (1..6usize, 1..6usize, prop::collection::vec(0..5, 25), 1..40usize).prop_map(
        |(rows, cols, dice, pin)| {
            let symbol = |at: usize| match dice[at] {
                _ if at == pin => 'G',
                0 if at > 0 => 'X',
                _ => '.',
            };
            (0..rows).map(|row| (0..cols).map(|col| symbol(row * cols + col)).collect()).collect()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_count_meets_each_best_placement_once(
        rows in boards(),
        guard in prop::sample::select(&["queen", "rook", "superqueen"][..]),
    ) {
        let room = Room::of(&rows, guard);
        let is_pin = |&&(row, col): &&(i32, i32)| rows[row as usize].as_bytes()[col as usize] == b'G';
        let best = room.best(&room.cells.iter().filter(is_pin).copied().collect::<Vec<_>>());
        let figure = format!("view: guards\nguard: {guard}\nroom: 0,0\n{}", rows.join("\n"));
        let scene = solved(&format!("method: count\n{figure}"));
        prop_assert_eq!(scene.summary().solutions.unwrap().0, best.len() as u64);

        let mut met = BTreeSet::new();
        for step in 0..=scene.summary().timeline.end {
            let frame = frame(&scene, step);
            let (guards, scenery) = (room.guards_in(&frame), frame.scenery.as_ref().unwrap());
            for &cell in &room.cells {
                let paint = scenery.cells.paints.0[cell.0 as usize * rows[0].len() + cell.1 as usize];
                prop_assert_eq!(paint == Paint::Attacked as u8, guards.iter().any(|&it| room.sees(it, cell)));
            }
            let covered = &scenery.lesson.as_ref().unwrap().covered;
            prop_assert_eq!(frame.case == Some(Case::DeadEnd), !covered.is_empty());
            for &(cell, guard) in covered {
                prop_assert!(guards.contains(&pair(guard)) && room.sees(pair(guard), pair(cell)));
            }
            if frame.case == Some(Case::Solution) {
                let is_shared = guards.iter().map(|it| it.0).collect::<BTreeSet<_>>().len() < guards.len();
                prop_assert_eq!(frame.narration.len(), 1 + usize::from(is_shared));
                prop_assert!(met.insert(guards));
            }
        }
        prop_assert_eq!(&met, &best);

        for method in ["backtrack", "shuffle", "restart"] {
            let scene = solved(&format!("method: {method}\n{figure}"));
            let end = frame(&scene, scene.summary().timeline.end);
            prop_assert!(best.contains(&room.guards_in(&end)), "{}", method);
        }
    }
}

#[test]
fn every_method_takes_every_kind_of_guard() {
    for (guard, side, most) in
        [("queen", 8, 8), ("queen", 3, 2), ("rook", 5, 5), ("superqueen", 6, 4)]
    {
        for method in ["backtrack", "shuffle", "restart", "anneal", "count"] {
            let scene = solved(&format!(
                "view: guards\nguard: {guard}\nmethod: {method}\nsize: {side}x{side}"
            ));
            let room = Room::of(&vec![".".repeat(side); side], guard);
            let guards = room.guards_in(&frame(&scene, step_of(&scene, "first solution").unwrap()));
            assert_eq!(guards.len(), most, "{guard} {method}");
            assert!(guards.iter().all(|&one| guards.iter().all(|&other| !room.sees(one, other))));
        }
    }
}

#[test]
fn a_dead_end_comes_before_the_guard_is_lifted() {
    let scene = solved(&format!("method: backtrack\n{EIGHT}"));
    let step = step_of(&scene, "first dead-end").unwrap();
    for name in ["dead-end", "dead-end 1", "dead-end-1", "first-dead-end", "first dead end"] {
        assert_eq!(step_of(&scene, name), Some(step), "{name}");
    }
    assert_eq!(step_of(&scene, "first backtrack"), Some(step + 1));
    let [stuck, lifted] = [step, step + 1].map(|step| frame(&scene, step).scenery.unwrap());
    assert_eq!((stuck.guards.len(), lifted.guards.len()), (5, 4));
    let row: Vec<_> = stuck.lesson.unwrap().covered.iter().map(|&(cell, _)| cell).collect();
    assert_eq!(row, (0..8).map(|col| Cell::new(5, col)).collect::<Vec<_>>());
}

#[test]
fn the_tree_has_the_present_path_and_what_was_tried_beside_it() {
    let scene = solved(&format!("method: count\npanels: tree\n{EIGHT}"));
    let end = scene.summary().timeline.end;
    for step in (0..end).step_by(37) {
        let now = frame(&scene, step);
        let nodes = now.panels.tree.unwrap().levels.concat();
        let path: Vec<_> =
            nodes.iter().filter(|node| node.stands).filter_map(|node| node.cell).collect();
        assert_eq!(path, now.scenery.unwrap().guards);
        for node in nodes {
            let then = frame(&scene, node.step);
            assert!(node.step <= step);
            assert_eq!((then.case, then.cell), (Some(Case::Place), node.cell));
        }
    }
    let top = frame(&scene, end).panels.tree.unwrap().levels.concat();
    assert_eq!(
        top.iter().map(|node| node.solutions).collect::<Vec<_>>(),
        [4, 8, 16, 18, 18, 16, 8, 4]
    );
    assert!(top.iter().all(|node| node.spent));
}

#[test]
fn a_count_says_whether_it_has_tried_everything() {
    for (side, total, ending) in [
        (8, "answer.solutions 92", "placing.counted"),
        (400, "answer.some-solutions 0", "placing.cut-short 150000"),
    ] {
        let scene =
            solved(&format!("view: guards\nguard: queen\nmethod: count\nsize: {side}x{side}"));
        let summary = scene.summary();
        assert_eq!(said([&summary.solutions.unwrap().1]), total);
        let last = scene.frame(Place { step: summary.timeline.end, ..Place::default() }, None);
        assert!(said(&last.narration).starts_with(ending));
    }
}

#[test]
fn two_guards_in_one_row_are_told_of() {
    let told = |board: &str, moment: &str| {
        let scene = solved(&format!("view: guards\nguard: queen\nmethod: backtrack\n{board}"));
        said(&frame(&scene, step_of(&scene, moment).unwrap()).narration[1..])
    };
    let pillar = "....../..X.../....../....../....../......";
    assert_eq!([told(pillar, "start"), told(pillar, "end")], ["placing.needs-two"; 2]);
    assert_eq!(told(".X.X./.X.X./...../XXXX./XXXX.", "end"), "placing.has-two");
    assert_eq!(told("size: 6x6", "end"), "");
}

#[test]
fn the_sight_of_one_guard_is_lines_and_that_of_several_is_shade() {
    for (board, sights, shaded) in [("G.../..../....", 1, 0), ("G.../..G./....", 0, 10)] {
        let scene = solved(&format!("view: guards\nguard: queen\nlayers: sight\n{board}"));
        let scenery = frame(&scene, 0).scenery.unwrap();
        let paints = scenery.cells.paints.0.iter();
        assert_eq!(
            (scenery.sights.len(), paints.filter(|&&it| it == Paint::Attacked as u8).count()),
            (sights, shaded)
        );
    }
}

#[test]
fn a_lesson_that_cannot_run_names_its_key_and_the_cause() {
    for (figure, note) in [
        ("algorithm: flags\npiece: knight\nS.F", "algorithm note.no-piece"),
        ("method: anneal\n.../.X./...", "method note.no-room"),
        ("compare: backtrack good-seed\n.../.X./...", "compare note.no-room"),
        ("method: anneal\nroom: 0,0\n..X./.XX.", "room note.other-room"),
        ("method: count\nroom: 0,2\n..X.", "room note.not-a-room"),
        ("listing: python\nS.F", "listing note.no-listing"),
        ("listing: cpp\nalgorithm: bfs\nmethod: anneal\nS.F", "listing note.no-listing"),
        ("listing: cpp\nalgorithm: bfs\nS..", "listing attempt.no-ends"),
        ("panels: tree\nmethod: anneal\n...", "panels note.no-tree"),
        ("listing: cpp\nalgorithm: bfs\nS.F", ""),
        ("listing: cpp\nmethod: backtrack\nguard: queen\nsize: 60x60", ""),
    ] {
        let notes = solved(figure).summary().notes;
        let told: Vec<_> =
            notes.iter().map(|note| format!("{} {}", note.key, note.cause.id)).collect();
        assert_eq!(told.join(", "), note, "{figure}");
    }
}

#[test]
fn a_split_row_is_told_and_shown_a_stretch_at_a_time() {
    let scene = solved(
        "view: guards\nguard: queen\nmethod: backtrack\n....../..X.../....../...X../G...../XX....",
    );
    let skip = frame(&scene, step_of(&scene, "first skip").unwrap());
    assert!(skip.narration[0].args.contains(&("line", Argument::Text("stretch".into()))));
    assert_eq!(skip.scenery.unwrap().lesson.unwrap().cells, [Cell::new(1, 0), Cell::new(1, 1)]);
}

#[test]
fn a_count_that_is_running_is_not_called_cut_short_and_a_hidden_one_has_no_program() {
    let figure = "view: guards\nguard: queen\nmethod: count\nsize: 11x11\nlisting: cpp";
    let mut scene = Scene::new(document(figure));
    scene.advance(false);
    assert_eq!(scene.summary().solutions.unwrap().1.id, "pane.searching");
    assert!(scene.summary().programs.guards.is_some());
    let hidden = solved(&format!("answers: hidden\n{figure}")).summary();
    assert_eq!((hidden.programs.guards, hidden.notes), (None, vec![]));
}
