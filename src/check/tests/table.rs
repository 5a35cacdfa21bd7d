use super::{RIGHT, Student};
use crate::check::boards::BoardMaker;
use crate::check::figures::table_figure;
use crate::check::table::{TableCheck, check_table};
use crate::route::landings;
use crate::{Cell, Movement, parse_board};

fn check(board: &str, table: &str) -> Result<TableCheck, String> {
    check_table(&parse_board(board).unwrap(), Movement::default(), table)
        .map_err(|error| error.to_string())
}

fn explanation(board: &str, table: &str) -> String {
    check(board, table).unwrap().first.unwrap().text
}

#[test]
fn tables_are_read_as_programs_print_them() {
    for table in [
        "0 1 1 -1 -1\n-1 -1 2 -1 -1",
        "dist:\r\n0\t1\t1\tX\tinf\r\nX\tX\t2\tX\tinf\r\n",
        "dist = [[0, 1, 1, None, None], [None, None, 2, None, None]]",
        "array([[ 0.,  1.,  1., inf, inf],\n       [inf, inf,  2., inf, inf]])",
        "0 1 1 1061109567 1061109567 1061109567 1061109567 2 1061109567 1061109567",
        "0 1 1 0 0\n0 0 2 0 0\n-1",
        "S11#.\n##2#.",
        "1 2 2 0 0\n0 0 3 0 0",
        "0 0 0 0 0 0\n0 0 1 1 0 0\n0 0 0 2 0 0",
        "0 1 1 1e9 1e9\n1e9 1e9 2 1e9 1e9",
    ] {
        let check = check("S..X./XX.X.", table).unwrap_or_else(|error| panic!("{table}: {error}"));
        assert!(check.wrong.is_empty(), "{table}");
    }
}

#[test]
fn a_bad_table_is_refused_with_its_place() {
    let error = |table| check("S../XX.", table).err().unwrap();
    assert_eq!(error("0 1 1\n-1 two 2"), "line 2, column 4: \"two\" is not a count of moves");
    assert_eq!(error("0 1 1\n-1 2"), "line 2, column 1: this row has 2 cells, but the first has 3");
    assert!(error("0 -1\n1 -1\n1 2").ends_with("rows and columns look swapped"));
    assert_eq!(error("hello"), "the table has no numbers");
    assert!(check("...", "0 1 1").is_err_and(|error| error.contains("no start")));
}

#[test]
fn a_search_may_end_at_the_finish() {
    assert!(check("S.F/XX./...", "0 1 1\n-1 -1 -1\n-1 -1 -1").unwrap().wrong.is_empty());
    assert_eq!(check("S../XX./F..", "0 1 1\n-1 -1 -1\n-1 -1 -1").unwrap().wrong.len(), 4);
}

#[test]
fn the_first_wrong_cell_is_explained() {
    assert_eq!(
        explanation("F../XX./..S", "3 2 1\nX X 1\n1 1 0"),
        "[0, 0] has 3, but it is 2 moves away. One move leads there from [0, 2], which has 1. It \
         passes [0, 1], which another ray also reaches. A ray must go on through a visited cell."
    );
    assert!(explanation("SX/XF", "0 -1\n-1 -1").contains("two walls that touch at a corner"));
    assert!(explanation("S..", "0 1 2").contains("A slide of 2 cells is still one move"));
    assert!(explanation("SX.", "0 -1 1").contains("the wall at [0, 1] stands between"));
    assert!(explanation("S..", "2 1 1").contains("The start must keep its 0"));
}

#[test]
fn the_figure_marks_each_wrong_cell_and_draws_the_missed_move() {
    let board = parse_board("F../XX./..S").unwrap();
    let check = check_table(&board, Movement::default(), "3 2 1\nX X 1\n1 1 0").unwrap();
    assert_eq!(check.summary, "1 cell is wrong.");
    let figure = table_figure(&board, Movement::default(), &check);
    let drawn: Vec<_> = figure.annotations.iter().map(ToString::to_string).collect();
    assert_eq!(drawn, ["mark: 0,0 red \"3\"", "arrow: 0,2 0,0", "mark: 0,1"]);
}

#[test]
fn the_wrong_cells_are_those_that_differ_and_a_missed_move_is_a_real_one() {
    let movement = Movement::default();
    let mut maker = BoardMaker::new(3, 0, movement);
    let students = [
        Student { stops_at_visited: true, ..RIGHT },
        Student { refuses_gaps: true, ..RIGHT },
        Student { jumps: true, ..RIGHT },
    ];
    let mut explained = 0;
    for round in 0..300 {
        let board = maker.any(7, 9);
        let board = board.clone().with_markers(board.start(), None, Vec::new()).unwrap();
        let student = students[round % 3];
        let (given, right) = (student.table(&board), RIGHT.table(&board));
        let check = check_table(&board, movement, &format!("{given:?}")).unwrap();
        let mut marked: Vec<_> = check.wrong.iter().map(|wrong| wrong.cell).collect();
        marked.sort();
        let cells = (0..63).map(|index| Cell::new(index / 9, index % 9));
        let differs = |cell: &Cell| given[cell.row][cell.col] != right[cell.row][cell.col];
        assert_eq!(marked, cells.filter(differs).collect::<Vec<_>>());
        let Some(first) = check.first else { continue };
        let is_a_move =
            landings(&board, movement, first.from.unwrap()).contains(&check.wrong[0].cell);
        assert_eq!(is_a_move, !student.jumps, "{}", first.text);
        explained += 1;
    }
    assert!(explained > 100);
}
