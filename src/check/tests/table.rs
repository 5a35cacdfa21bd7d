use super::{COMPASS, RIGHT, Student};
use crate::check::boards::BoardMaker;
use crate::check::table::{TableCheck, check_table, table_figure};
use crate::random::Random;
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
        "0: 0 1 1 -1 -1\n1: -1 -1 2 -1 -1",
        "Row 0: [0, 1, 1, -1, -1]\nRow 1: [-1, -1, 2, -1, -1]",
        "dist[0] = [0, 1, 1, -1, -1]\ndist[1] = [-1, -1, 2, -1, -1]",
        "   0  1  2  3  4\n0  0  1  1 -1 -1\n1 -1 -1  2 -1 -1",
        "0 | 0 1 1 # .\n1 | # # 2 # .",
        "+-+-+-+-+-+\n|0|1|1|#| |\n+-+-+-+-+-+\n|#|#|2|#| |\n+-+-+-+-+-+",
        "Case #1:\n0 1 1 -1 -1\n-1 -1 2 -1 -1\nanswer: 3",
        "Case #1: 3\n2 5\nS..X.\nXX.X.\n\n0 1 1 -1 -1\n-1 -1 2 -1 -1\nIt takes 3 moves.",
        "[\n  [\n    0, 1, 1,\n    -1, -1\n  ],\n  [\n    -1, -1, 2,\n    -1, -1\n  ]\n]",
        "0,1,1,,\r,,2,,",
        "0\t1\t1\t-1\t-1\t\n-1\t-1\t2\t-1\t-1\t",
        "0 1 1 -1 0\n-1 -1 2 -1 0",
        "Row 0  0 1 1 ## -1\nRow 1  ## ## 2 ## -1",
        "[0] 0 1 1 -1 -1\n[1] -1 -1 2 -1 -1",
        "0 1 1 -1 -1 9\n-1 -1 2 -1 -1 9\n9 9 9 9 9 9",
        "Distances: 0 1 1 -1 -1\n-1 -1 2 -1 -1",
        "[0] [1] [1] [-1] [-1]\n[-1] [-1] [2] [-1] [-1]",
        "0 1 1 -1 -1 -1 -1\n-1 -1 2 -1 -1 -1 -1\n-1 -1 -1 -1 -1 -1 -1\n-1 -1 -1 -1 -1 -1 -1",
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
    for text in ["hello", "F F F\nF F F"] {
        assert!(error(text).ends_with("the table has no numbers"));
    }
    assert_eq!(error("0 F F\nF F F"), "line 1, column 3: \"F\" is not a count of moves");
    assert!(error("0 1 1\nX X 2\n\n0 1 1\nX X 3").starts_with("line 4, column 1: a second table"));
    assert!(check("...", "0 1 1").is_err_and(|error| error.contains("no start")));
}

#[test]
fn a_search_may_end_at_the_finish() {
    assert!(check("S.F/XX./...", "0 1 1\n-1 -1 -1\n-1 -1 -1").unwrap().wrong.is_empty());
    // This one went on beyond the finish, so it has missed the cell that it left out.
    assert_eq!(
        check("SF./XX./.../.XX/...", "0 1 1\nX X 2\n3 3 2\n4 X X\n4 5 -1")
            .unwrap()
            .wrong
            .iter()
            .filter(|it| it.given.is_none())
            .count(),
        1
    );
    assert!(check("S./..", "0 1\n1 1\nstart: 0 0").unwrap().wrong.is_empty());
    assert_eq!(check("S../XX./F..", "0 1 1\n-1 -1 -1\n-1 -1 -1").unwrap().wrong.len(), 4);
}

#[test]
fn the_first_wrong_cell_is_explained() {
    assert_eq!(
        explanation("F../XX./..S", "3 2 1\nX X 1\n1 1 0"),
        "Your table says 3 at [0, 0], but this cell is 2 moves away. \
         One move leads there from [0, 2], whose distance is 1."
    );
    assert!(
        explanation("S../..X", "0 1 1\n1 1 2")
            .ends_with("says 2 at [1, 2], but this cell is a wall.")
    );
    assert!(explanation("SX.", "0 -1 1").contains("the wall at [0, 1] stands between"));
    assert!(explanation("S..", "2 1 1").ends_with("this cell is the start, which has 0."));
}

#[test]
fn a_zero_is_a_count_where_something_else_means_not_reached() {
    assert!(explanation("S../XX.", "0 0 0\n-1 -1 1").starts_with("Your table says 0 at [0, 1]"));
    assert_eq!(check("SF./XX./...", "0 1 1\n-1 -1 0\n-1 -1 -1").unwrap().wrong.len(), 1);
    assert!(explanation("S../XX.", "0 0 0\n0 0 0").contains("has no number at [0, 1]"));
}

#[test]
fn advice_is_for_the_mistake_that_the_program_has() {
    let (movement, mut random) = (Movement::default(), Random::new(7));
    let mut maker = BoardMaker::new(4, 0, movement);
    let mut named = [0; 3];
    for round in 0..240 {
        let board = maker.any(6, 7);
        let mut steps = COMPASS;
        random.shuffle(&mut steps);
        let (student, words) = match round % 3 {
            0 => (Student { steps, stops_at_visited: true, ..RIGHT }, "stop at visited"),
            1 => (Student { refuses_gaps: true, ..RIGHT }, "corner gaps"),
            _ => {
                steps[0] = steps[1];
                (Student { steps, ..RIGHT }, "never moves")
            }
        };
        let check = check_table(&board, movement, &format!("{:?}", student.table(&board))).unwrap();
        let advice = check.advice.filter(|advice| !advice.starts_with("Several"));
        assert!(advice.as_ref().is_none_or(|it| it.contains(words)), "{words}: {advice:?}");
        named[round % 3] += usize::from(advice.is_some());
    }
    assert!(named.iter().all(|&count| count > 5), "{named:?}");
    let walked = check("S.../.XX./...F", "0 1 2 3\n1 -1 -1 4\n2 3 4 5").unwrap();
    assert!(walked.advice.unwrap().contains("right for single steps"));
    assert_eq!(check("S../.X./..F", "0 0 0\n0 0 0\n0 0 0").unwrap().advice, None);
    assert_eq!(check("S../...", "0 1 7\n1 3 2").unwrap().advice, None);
}

#[test]
fn the_figure_marks_each_wrong_cell_and_draws_the_missed_move() {
    let board = parse_board("F../XX./..S").unwrap();
    let check = check_table(&board, Movement::default(), "3 2 1\nX X 1\n1 1 0").unwrap();
    assert_eq!(check.summary, "1 cell is wrong.");
    let figure = table_figure(&board, Movement::default(), &check);
    let drawn: Vec<_> = figure.annotations.iter().map(ToString::to_string).collect();
    assert_eq!(drawn, ["mark: 0,0 red \"=3\"", "mark: 0,0 yellow", "arrow: 0,2 0,0"]);
    let check = check_table(&board, Movement::default(), "3 3 1\nX X 1\n1 1 0").unwrap();
    let figure = table_figure(&board, Movement::default(), &check);
    let drawn: Vec<_> = figure.annotations[..2].iter().map(ToString::to_string).collect();
    assert_eq!(drawn, ["mark: 0,0 0,1 red \"=3\"", "mark: 0,0 yellow"]);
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
