use crate::check::figures::guards_figure;
use crate::check::placement::read_placement;
use crate::{Cell, Guard, Guarding, check_guards, parse_board};

const ROOM: &str = "...../.X.../.....";

fn read(text: &str) -> Result<Vec<(usize, usize)>, String> {
    let board = parse_board(ROOM).unwrap();
    let placed = read_placement(text, Some(&board)).map_err(|error| error.to_string())?;
    assert_eq!(placed.board, board, "{text}");
    Ok(placed.guards.iter().map(|&Cell { row, col }| (row, col)).collect())
}

#[test]
fn every_form_gives_the_same_guards() {
    for text in [
        "G....\n.X...\n....G",
        "count 2\nQ . . . .\n. # . . .\n. . . . Q\n",
        "*..../...../....*",
        "1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1",
        "10000\n00000\n00001",
        "0 0\n2 4",
        "2\r\n0 0\r\n2 4\r\n",
        "1 1\n3 5",
        "[(0, 0), (2, 4)]",
        "[[0,0],[2,4]]",
        "0,0 2,4",
        "0 -1 4",
        "[0, -1, 4]",
        "1\n-1\n5",
        "3\n0 -1 4",
    ] {
        assert_eq!(read(text), Ok(vec![(0, 0), (2, 4)]), "{text}");
    }
}

#[test]
fn a_marked_guard_may_hide_a_wall() {
    assert_eq!(read("...../.G.../....."), Ok(vec![(1, 1)]));
}

#[test]
fn another_marked_board_stands_for_itself_and_says_so() {
    let placed = read_placement("GX/..", Some(&parse_board(ROOM).unwrap())).unwrap();
    assert_eq!(placed.board.cells(), [0, 1, 0, 0]);
    assert!(placed.note.unwrap().contains("a different one"));
}

#[test]
fn the_figure_has_the_student_s_guards_and_no_others() {
    let board = parse_board("S...G/.X.../.....").unwrap();
    let guards = [(0, 0), (1, 1), (2, 1)].map(|(row, col)| Cell::new(row, col));
    let check = check_guards(&board, &guards, &Guarding::default()).unwrap();
    let document = guards_figure(&board, &guards, Guard::Superqueen, &check);
    assert_eq!(document.board, parse_board("G..../.X.../.G...").unwrap());
    assert!(document.to_string().starts_with("view: board\n"));
    let drawn: Vec<_> = document.annotations.iter().map(ToString::to_string).collect();
    assert_eq!(drawn, ["arrow: 0,0 2,1 red", "mark: 1,1 red"]);
}

#[test]
fn a_bad_placement_is_refused_with_its_place() {
    let error = |text| read(text).unwrap_err();
    assert_eq!(
        error("0 0\n2 7"),
        "line 2, column 3: the board has no column 7; they run from 0 to 4"
    );
    assert!(error("0 1 2 3").contains("the list has 4 columns, but the board has 3 rows"));
    assert!(error("0 0\n1 2 3").starts_with("line 2, column 1: expected a row and a column"));
    assert!(error("0 0\n1-2 3").starts_with("line 2, column 1: \"1-2\""));
    assert_eq!(error(" "), "the placement is empty");
    assert_eq!(read("[]"), Ok(vec![]));
}
