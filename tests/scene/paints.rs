use super::*;
use queens_palace::scene::Paint;

fn paints(scene: &Scene, step: u64, window: CellWindow) -> Vec<u8> {
    scene.frame(Place { step, ..Place::default() }, Some(window)).scenery.unwrap().cells.paints.0
}

#[test]
fn a_lesson_shades_just_the_cells_that_its_guards_see() {
    let board = format!("XXXXXXXXXX/{}.XXXXXXXXX", ".X......../".repeat(6));
    let room: Vec<_> = (1..7).flat_map(|row| (2..10).map(move |col| (row, col))).collect();
    for method in ["backtrack", "good-seed", "anneal"] {
        let scene = solved(&format!("view: guards\nmethod: {method}\n{board}"));
        let mut shaded = 0;
        for step in 0..scene.summary().timeline.end.min(60) {
            let guards = frame(&scene, step).scenery.unwrap().guards;
            let is_seen = |(row, col): (usize, usize)| {
                let mut others = guards.iter().filter(|it| room.contains(&(it.row, it.col)));
                room.contains(&(row, col))
                    && others.any(|guard| {
                        let (down, across) = (guard.row.abs_diff(row), guard.col.abs_diff(col));
                        down + across > 0 && (down == across || [0, 2].contains(&(down * across)))
                    })
            };
            for (top, left, rows, cols) in [(0, 0, 8, 10), (3, 4, 3, 5), (0, 0, 4, 2)] {
                let window = CellWindow { top, left, rows, cols, ..whole(&scene) };
                for (at, paint) in paints(&scene, step, window).into_iter().enumerate() {
                    let cell = (top + at / cols, left + at % cols);
                    let is_shaded = paint == Paint::Attacked as u8;
                    assert_eq!(is_shaded, is_seen(cell), "{method}, step {step}, {cell:?}");
                    shaded += usize::from(is_shaded);
                }
            }
        }
        assert!(shaded > 0, "{method}");
    }
}

#[test]
fn a_block_of_cells_has_the_colour_of_one_of_them() {
    for options in ["view: route", "view: route\nalgorithm: flags"] {
        let scene = solved(&format!("{options}\n{}", rubble(23, 1, true)));
        let sharp = paints(&scene, 3, whole(&scene));
        for (stride, cols) in (2..9).flat_map(|stride| [(stride, 1), (stride, 17), (stride, 21)]) {
            let window = CellWindow { left: 2, cols, stride, ..whole(&scene) };
            let width = cols.div_ceil(stride);
            for (at, paint) in paints(&scene, 3, window).into_iter().enumerate() {
                let (top, left) = (at / width * stride, at % width * stride);
                let mut block = (top..23.min(top + stride)).flat_map(|row| {
                    (left..cols.min(left + stride)).map(move |col| row * 23 + 2 + col)
                });
                assert!(block.any(|cell| sharp[cell] == paint), "stride {stride}, block {at}");
            }
        }
    }
}

#[test]
fn only_a_moving_window_is_told_the_cause() {
    let (scene, place) = (solved("S...X.F"), Place { step: 1, ..Place::default() });
    for moving in [false, true] {
        let frame = scene.frame(place, Some(CellWindow { moving, ..whole(&scene) }));
        assert_eq!(frame.scenery.unwrap().cause.is_some(), moving);
    }
}
