use crate::check::figures::guards_figure;
use crate::check::guards::summary;
use crate::check::improvement::Improvement;
use crate::check::placement::{Placed, Setting, read_placements};
use crate::guard_check::check_alone;
use crate::random::Random;
use crate::{Board, Cell, ErrorKind, Guard, Guarding, parse_board, place_guards};

const ROOM: &str = "...../.X.../.....";

type Guards = Vec<(usize, usize)>;

fn read_in(room: &str, text: &str, base: Option<u8>) -> Result<Vec<Guards>, String> {
    let room = parse_board(room).unwrap();
    let setting = Setting { room: Some(&room), base, ..Setting::default() };
    let placements = read_placements(text, setting).map_err(|error| error.to_string())?;
    assert!(placements.all.iter().all(|placed| placed.board == room), "{text}");
    let guards = |placed: &Placed| placed.guards.iter().map(|cell| (cell.row, cell.col)).collect();
    Ok(placements.all.iter().map(guards).collect())
}

fn read(text: &str) -> Result<Vec<Guards>, String> {
    read_in(ROOM, text, None)
}

#[test]
fn every_form_gives_the_same_guards() {
    for text in [
        "G....\n.X...\n....G",
        "count 2\nQ . . . .\n. # . . .\n. . . . Q\n",
        "*..../...../....*",
        "Q * * * *\n* * * * *\n* * * * Q",
        "Q x x x x\nx x x x x\nx x x x Q",
        "Q----\n-----\n----Q",
        "3 5\nQ....\n.....\n....Q\nSolutions found: 10",
        "  0 1 2 3 4\n0 Q . . . .\n1 . . . . .\n2 . . . . Q",
        "3 Q . . . .\n2 . . . . .\n1 . . . . Q\n  a b c d e",
        "|Q| | | | |\n| | | | | |\n| | | | |Q|",
        "+-+-+-+-+-+\n|Q| | | | |\n+-+-+-+-+-+\n| | | | | |\n+-+-+-+-+-+\n| | | | |Q|",
        "[Q][ ][ ][ ][ ]\n[ ][ ][ ][ ][ ]\n[ ][ ][ ][ ][Q]",
        "Q\t\t\t\t\n\t\t\t\t\n\t\t\t\tQ",
        "['Q....', '.....', '....Q']",
        "Q....\n.....\n....Q\n[(0, 0), (2, 4)]",
        "1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1",
        "10000\n00000\n00001",
        "[[True, False, False, False, False], [False, False, False, False, False], \
          [False, False, False, False, True]]",
        "0 0\n2 4",
        "2\r\n0 0\r\n2 4\r\n",
        "0 0\r2 4\r",
        "0 0\n\n2 4\n",
        "0;0\n2;4",
        "0 0; 2 4",
        "1 1\n3 5",
        "row,col\n0,0\n2,4",
        "x y\n0 0\n2 4",
        "col,row\n0,0\n4,2",
        "Placed 2 guards\nGuards: [(0, 0), (2, 4)]",
        "Guard 1: (0, 0)\nGuard 2: (2, 4)",
        "[(0, 0), (2, 4)]",
        "[[0,0],[2,4]]",
        "[\n  [\n    0,\n    0\n  ],\n  [\n    2,\n    4\n  ]\n]",
        r#"{"count": 2, "guards": [{"row": 0, "col": 0}, {"row": 2, "col": 4}]}"#,
        r#"[{"col": 0, "row": 0}, {"col": 4, "row": 2}]"#,
        "row=0, col=0\nrow=2, col=4",
        "Queen 1: row 0, column 0\nQueen 2: row 2, column 4",
        "Row 0 -> Col 0\nRow 2 -> Col 4",
        "{0: 0, 2: 4}",
        "q[0] = 0\nq[2] = 4\ncount = 2",
        "[{x: 0, y: 0}, {x: 4, y: 2}]",
        "Board: 3, 5\n1 1\n3 5",
        "3 5\n0 0\n2 4",
        "0 0\n2 4\nTime: 3 ms",
        "[[1. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 1.]]",
        "legend: K=pin\nK....\n.....\n....K",
        "Enter board size: Queen at (0, 0)\nQueen at (2, 4)",
        "Queen placed on the board at (0, 0)\nQueen placed on the board at (2, 4)",
        "Enter n: Q . . . .\n. . . . .\n. . . . Q",
        "Row 0: 0\nRow 1: -1\nRow 2: 4\nSolutions for 3 queens: 2",
        "0 -> 0\n2 -> 4",
        "[[Q...., ....., ....Q]]",
        "0 0\n2 4\nTime (ms): 3\nreal\t0m0.012s\nProcess returned 0 (0x0)   execution time : 0.016 s",
        "0,0 2,4",
        "0 -1 4",
        "[0, -1, 4]",
        "[0, None, 4]",
        "1\n-1\n5",
        "3\n0 -1 4",
    ] {
        assert_eq!(read(text), Ok(vec![vec![(0, 0), (2, 4)]]), "{text}");
    }
}

#[test]
fn random_placements_are_read_back_one_by_one() {
    let mut random = Random::new(24);
    for round in 0..600 {
        let (side, count) = (4 + random.below(7), 1 + random.below(4));
        let shuffled = |_| {
            let mut columns: Vec<_> = (0..side).collect();
            random.shuffle(&mut columns);
            columns
        };
        let all: Vec<Vec<usize>> = (0..count).map(shuffled).collect();
        let pairs =
            |columns: &Vec<usize>| -> Guards { columns.iter().copied().enumerate().collect() };
        let rows = |columns: &Vec<usize>, [floor, queen]: [&str; 2]| -> Vec<String> {
            columns
                .iter()
                .map(|&col| floor.repeat(col) + queen + &floor.repeat(side - col - 1))
                .collect()
        };
        let rule = " ---".repeat(side);
        let write = |(index, columns): (usize, &Vec<usize>)| match round % 12 {
            0 => format!("{:?}", pairs(columns)),
            1 => format!("{columns:?}"),
            2 => format!(
                "Solution {index}: {:?}",
                columns.iter().map(|it| it + 1).collect::<Vec<_>>()
            ),
            3 => format!("{:#?}", pairs(columns)),
            4 => format!("{:#?},", rows(columns, [".", "Q"])),
            5 => format!("Solution {index}\n{}", rows(columns, ["0 ", "1 "]).join("\n")),
            6 => format!("{}\n{}", rows(columns, ["_ ", "♛ "]).join("\n"), "=".repeat(side)),
            7 => format!(
                "{rule}\n{}|\n{rule}\n",
                rows(columns, ["|   ", "| Q "]).join(&format!("|\n{rule}\n"))
            ),
            8 => pairs(columns).iter().map(|pair| format!("{pair:?} ")).collect(),
            9 => format!("{}\n", rows(columns, [". ", "X "]).join("\n")),
            10 => {
                format!("Solution {index}:\n")
                    + &pairs(columns)
                        .iter()
                        .map(|(row, col)| format!("q[{row}] = {col}\n"))
                        .collect::<String>()
            }
            _ => format!("{}\n", rows(columns, [",", "Q,"]).join("\n")),
        };
        let text = all.iter().enumerate().map(write).collect::<Vec<_>>().join("\n");
        let expected: Vec<_> = all.iter().map(pairs).collect();
        assert_eq!(read_in(&format!("size: {side}x{side}"), &text, None), Ok(expected), "{text}");
    }
}

#[test]
fn a_guard_in_the_last_cell_is_no_size() {
    assert_eq!(read("[(3, 5), (1, 1), (2, 3)]"), Ok(vec![vec![(2, 4), (0, 0), (1, 2)]]));
}

#[test]
fn a_list_of_rows_beside_the_columns_is_no_placement() {
    let guards = vec![(0, 0), (1, 2), (2, 4)];
    assert_eq!(read("(array([0, 1, 2]), array([0, 2, 4]))"), Ok(vec![guards]));
}

#[test]
fn a_marked_guard_may_hide_a_wall() {
    assert_eq!(read("...../.G.../....."), Ok(vec![vec![(1, 1)]]));
}

#[test]
fn a_placement_is_never_judged_on_walls_of_its_own() {
    assert_eq!(read("GXG../...../....."), Ok(vec![vec![(0, 0), (0, 2)]]));
    assert!(
        read("GX/..")
            .unwrap_err()
            .ends_with("has 2 rows of 2 cells, but the room has 3 rows of 5 cells")
    );
}

#[test]
fn the_base_is_asked_for_only_where_it_changes_the_verdict() {
    let room = parse_board(ROOM).unwrap();
    let asked = read_placements("1 1\n2 4", Setting { room: Some(&room), ..Setting::default() });
    assert_eq!(asked.err().map(|error| error.kind()), Some(ErrorKind::Option));
    assert_eq!(read_in(ROOM, "1 1\n2 4", Some(1)), Ok(vec![vec![(0, 0), (1, 3)]]));
    assert_eq!(read_in(ROOM, "1 1\n2 4", Some(0)), Ok(vec![vec![(1, 1), (2, 4)]]));
    assert_eq!(read_in("size: 3x5", "1 1\n2 4", None), Ok(vec![vec![(1, 1), (2, 4)]]));
}

#[test]
fn a_bad_placement_is_refused_with_its_place() {
    let error = |text| read(text).unwrap_err();
    assert_eq!(
        error("0 0\n2 7"),
        "line 2, column 3: the room has no column 7; they run from 0 to 4"
    );
    assert!(error("0 1 2 3").contains("the list has 4 columns, but the room has 3 rows"));
    assert!(error("0 0\n1 2 3").starts_with("line 2, column 1: expected a row and a column"));
    assert!(error("0 0\n1\n2 4").starts_with("line 2, column 1: expected a row and a column"));
    assert!(error("0 0\n1-2 3").starts_with("line 2, column 1: \"1-2\""));
    assert!(error("Q....\n....\n....Q").starts_with("line 2, column 1: this row has 4 cells"));
    assert!(error("2 0 0 0 0\n0 1 0 0 0\n0 0 0 0 2").contains("has 1 for a guard"));
    assert_eq!(error("[(0, 0), (2,"), "line 1, column 1: this bracket is never closed");
    for worded in
        ["0 0\n2 4 done", "0 0\n2 4 (last)", "0 0\nguard 1 3\n2 4", "Queens (2): 0 0\n2 4"]
    {
        assert!(error(worded).contains("these numbers may be a guard"), "{worded}");
    }
    for parted in [
        "0 0\n0 4\n\n2 0\n2 4",
        "Row 0: (0, 0)\nRow 2: (2, 0) (2, 4)",
        "Guard at (0, 0)\nGuard at (2, 4)\nWall at (1, 1)",
    ] {
        assert!(error(parted).contains("another placement, or more of the last"), "{parted}");
    }
    assert!(read_in("..../..X./..../....", "x,y\n2,1", Some(0)).unwrap_err().contains("x may be"));
    for empty in [ROOM, "3 5\nR....\n.....\n....R", "No solution", "Case 1: 4", "board[0][1] = 1"] {
        assert!(error(empty).starts_with("no guards were found"), "{empty}");
    }
    assert_eq!(error(" "), "the placement is empty");
    assert_eq!(read("[]"), Ok(vec![vec![]]));
}

#[test]
fn the_figure_has_the_student_s_guards_and_no_others() {
    let board = parse_board("S...G/.X.../....F").unwrap();
    let guards = [(0, 0), (1, 1), (2, 1)].map(|(row, col)| Cell::new(row, col)).to_vec();
    let check = check_alone(&board, &guards, Guard::Superqueen);
    let document = guards_figure(&Placed { board, guards }, Guard::Superqueen, &check, None);
    assert_eq!(document.board, parse_board("G..../.X.../.G..F").unwrap());
    assert!(document.to_string().starts_with("view: board\n"));
    let drawn: Vec<_> = document.annotations.iter().map(ToString::to_string).collect();
    assert_eq!(drawn, ["arrow: 0,0 2,1 red", "mark: 1,1 red"]);
}

#[test]
fn an_improvement_gives_a_valid_placement_of_one_more_guard() {
    let (mut random, mut kinds) = (Random::new(5), [0; 3]);
    for _ in 0..300 {
        let cells = (0..49).map(|_| u8::from(random.below(7) == 0)).collect();
        let board = Board::new(7, 7, cells).unwrap();
        let is_valid = |guards: &[Cell]| check_alone(&board, guards, Guard::Superqueen).valid;
        let mut guards = Vec::new();
        for _ in 0..random.below(200) {
            guards.push(Cell::new(random.below(7), random.below(7)));
            guards.truncate(guards.len() - usize::from(!is_valid(&guards)));
        }
        let rooms = place_guards(&board, &Guarding::default()).unwrap().rooms;
        let best: Vec<_> = rooms.into_iter().flat_map(|room| room.guards).collect();
        let found = Improvement::find(&board, Guard::Superqueen, &guards, &best);
        assert_eq!(found.is_some(), guards.len() < best.len());
        let Some(Improvement { shift, addition }) = found else { continue };
        if let Some((from, to)) = shift {
            *guards.iter_mut().find(|guard| **guard == from).unwrap() = to;
            assert!(addition.is_some() || best.contains(&to) && !best.contains(&from));
        }
        guards.extend(addition);
        assert!(addition.is_none() || is_valid(&guards));
        kinds[usize::from(shift.is_some()) + usize::from(addition.is_none())] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 5), "{kinds:?}");
}

#[test]
fn a_thinned_count_of_pairs_says_so() {
    let board = parse_board("size: 1x500").unwrap();
    let row = |count| -> Vec<_> { (0..count).map(|col| Cell::new(0, col)).collect() };
    let told = |count| summary(&check_alone(&board, &row(count), Guard::Rook));
    assert_eq!(told(400), "not valid: 79,800 pairs see each other");
    assert!(told(500).starts_with("not valid: at least 100,"), "{}", told(500));
}
