use queens_palace::document::Brush;
use queens_palace::edit::{Spot, stroke};
use queens_palace::word::Word;
use queens_palace::{format_board, parse_board};

fn drawn(board: &str, brush: Brush, trail: &[Spot]) -> (String, Option<&'static str>) {
    let (board, remark) = stroke(&parse_board(board).unwrap(), brush, trail, true);
    (format_board(&board).replace('\n', "/"), remark.map(|remark| remark.id))
}

#[test]
fn each_brush_does_its_work() {
    for (before, brush, trail, after) in [
        (".../.../...", Brush::Wall, &[(0, 0), (2, 2)][..], "X../XX./.XX"),
        ("G.S", Brush::Door, &[(0, -3), (0, 9)], "++S"),
        ("GXS", Brush::Erase, &[(0, 0), (0, 2)], "..."),
        (".../...", Brush::Line, &[(0, 0), (1, 1), (0, 2)], "XXX/..."),
        ("SX.F", Brush::Start, &[(0, 0), (0, 2), (0, 3)], ".XSF"),
        ("SX.F", Brush::Start, &[(0, 0), (0, 1)], "SX.F"),
        ("SX.F", Brush::Finish, &[(0, 1)], "SF.."),
        ("G..", Brush::Guard, &[(0, 0)], "..."),
        ("G..", Brush::Guard, &[(0, 0), (0, 2)], "..G"),
        (".+../.X../....", Brush::Room, &[(0, 0), (2, 3)], "X+XX/X..X/XXXX"),
    ] {
        assert_eq!(drawn(before, brush, trail).0, after, "{before} {brush:?}");
    }
}

#[test]
fn a_marker_steps_aside_for_a_wall() {
    for (before, brush, trail, after) in [
        ("S.../..../..../...F", Brush::Room, &[(0, 0), (3, 3)][..], "XXXX/XS.X/X.FX/XXXX"),
        ("..../.S../..../....", Brush::Room, &[(1, 0), (3, 2)], "..../XXX./XSX./XXX."),
        (".S./...", Brush::Line, &[(0, 0), (0, 2)], "XXX/.S."),
        ("G../S.F", Brush::Wall, &[(1, 1), (1, 0)], "GS./XXF"),
    ] {
        assert_eq!(drawn(before, brush, trail), (after.into(), None), "{before} {brush:?}");
    }
}

#[test]
fn a_marker_with_nowhere_to_go_leaves_a_gap_and_says_so() {
    assert_eq!(drawn(".S.", Brush::Line, &[(0, 0), (0, 2)]), ("XSX".into(), Some("edit.gap")));
}

#[test]
fn any_stroke_leaves_a_legal_board() {
    let mut board = parse_board("S..X../.G.+../...X.F/......").unwrap();
    let mut state = 7u32;
    let mut draw = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) % limit
    };
    for _ in 0..5000 {
        let brush = Brush::ALL[draw(8) as usize];
        let trail: Vec<_> =
            (0..=draw(3)).map(|_| (draw(6) as i32 - 1, draw(8) as i32 - 1)).collect();
        board = stroke(&board, brush, &trail, draw(2) == 0).0;
        assert_eq!(parse_board(format_board(&board)).unwrap().cells(), board.cells());
    }
}
