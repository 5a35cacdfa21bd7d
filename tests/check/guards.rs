use crate::support::{COMMAND, run, scratch};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_palace::{Board, Cell, Guard, Guarding, check_guards, place_guards};

/// The rule of sight, read off the manual.
fn sees(room_of: &[i32], cols: usize, guard: Guard, one: Cell, other: Cell) -> bool {
    let room = |row: i64, col: i64| room_of[row as usize * cols + col as usize];
    let (row, col) = (one.row as i64, one.col as i64);
    let (down, right) = (other.row as i64 - row, other.col as i64 - col);
    let in_line = down == 0 || right == 0 || guard != Guard::Rook && down.abs() == right.abs();
    let is_open = (1..down.abs().max(right.abs())).all(|far| {
        !in_line || room(row + far * down.signum(), col + far * right.signum()) == room(row, col)
    });
    let is_leap = guard == Guard::Superqueen && (down * right).abs() == 2;
    room(row, col) == room(row + down, col + right) && (in_line && is_open || is_leap)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_is_that_of_a_plain_oracle(
        cells in prop::collection::vec(prop::sample::select(&[0u8, 0, 0, 0, 0, 1, 1, 2][..]), 30),
        places in prop::collection::btree_set(0..30usize, 0..6),
        guard in prop::sample::select(&[Guard::Superqueen, Guard::Queen, Guard::Rook][..]),
    ) {
        let board = Board::new(5, 6, cells.clone()).unwrap();
        let mut guarding = Guarding::default();
        guarding.guard = guard;
        let most = place_guards(&board, &guarding).unwrap();
        let cell = |&place: &usize| Cell::new(place / 6, place % 6);
        let standing: Vec<_> = places.iter().filter(|&&at| cells[at] == 0).map(cell).collect();
        let pairs = standing.iter().flat_map(|&one| standing.iter().map(move |&other| (one, other)));
        let clashes: Vec<_> =
            pairs.filter(|&(one, other)| one < other && sees(&most.room_of, 6, guard, one, other)).collect();

        let guards: Vec<_> = places.iter().rev().map(cell).collect();
        let check = check_guards(&board, &guards, &guarding).unwrap();
        prop_assert_eq!(check.valid, clashes.is_empty() && standing.len() == guards.len());
        prop_assert_eq!(check.clashes, clashes);
        prop_assert_eq!(check.misplaced.len(), guards.len() - standing.len());
        prop_assert_eq!((check.count, check.best, check.bound), (guards.len(), most.count, most.bound));
    }
}

fn guards(flags: &[&str], input: &str) -> (Option<i32>, String, String) {
    run(&[&[COMMAND, "guards"], flags].concat(), input)
}

#[test]
fn the_solver_s_own_output_is_valid_and_best() {
    let placed = guards(&[], "S..X..\n...+.F\n\n.....\n.....\n.....\n.....\n.....").1;
    let (status, verdicts, _) = guards(&["--check"], &placed);
    assert_eq!((status, verdicts.as_str()), (Some(0), "valid, 2 of 2\n\nvalid, 4 of 4\n"));
}

#[test]
fn rooms_of_one_cell_keep_their_walls() {
    let placed = guards(&[], "XXXXX\nX.X.X\nXXXXX\nX.X.X\nXXXXX").1;
    assert_eq!(guards(&["--check"], &placed).1, "valid, 4 of 4\n");
}

#[test]
fn the_board_and_the_placement_may_each_be_a_file_or_a_pipe() {
    let (room, list) = ("guard: rook\n..X.\n....", "0 0\n0 3\n");
    let file = |name, content| {
        std::fs::write(scratch(name), content).unwrap();
        scratch(name).display().to_string()
    };
    let (room_file, list_file) = (file("room.txt", room), file("guards.txt", list));
    let cases: [(&[&str], &str); 5] = [
        (&[&room_file, "--check", &list_file], ""),
        (&["--check", &list_file, &room_file], ""),
        (&["--check", &list_file], room),
        (&[&room_file, "--check", "-"], list),
        (&["--check", &room_file], list),
    ];
    for (flags, input) in cases {
        assert_eq!(
            guards(flags, input).1,
            "valid, 2 of 3\nMore fit. Add a guard at [1, 1].\n",
            "{flags:?}"
        );
    }
    let (status, _, error) = guards(&["--check", &list_file], "..\n..");
    assert_eq!(status, Some(2));
    assert!(error.contains("guards.txt: line 2, column 3: the room has no column 3"), "{error}");
}

#[test]
fn queens_are_judged_as_programs_print_them() {
    let full = "valid, 5 of 5\n";
    let boxes =
        " --- --- ---\n| Q |   |   |\n --- --- ---\n|   |   | Q |\n --- --- ---\n| Q |   |   |";
    for (text, verdict) in [
        ("| | |Q| |\n|Q| | | |\n| | | |Q|\n| |Q| | |", "valid, 4 of 4\n"),
        ("X X Q X\nQ X X X\nX X X Q\nX Q X X", "valid, 4 of 4\n"),
        ("Q X X X\nQ X X X\nX X X X\nX X X Q", "not valid: 2 pairs"),
        ("Enter n: Q . . .\n. . . Q\nQ . . .\n. . Q .", "not valid"),
        ("[.] [Q] [.] [.]\n[.] [.] [.] [Q]\n[Q] [.] [.] [.]\n[.] [.] [Q] [.]", "valid, 4 of 4"),
        (boxes, "not valid: 1 pair"),
        ("..Q..\nQ....\n...Q.\n.Q...\n....Q\nSolutions found: 10", full),
        (
            "[[0, 0], [1, 2], [2, 4], [3, 1], [4, 3]]\n[[0, 1], [1, 3], [2, 0], [3, 2], [4, 4]]",
            &format!("{full}\n{full}"),
        ),
    ] {
        let (_, found, error) = guards(&["--check", "--guard=queen"], text);
        assert!(found.starts_with(verdict), "{text}\n{found}{error}");
    }
}

#[test]
fn what_cannot_be_judged_exits_2_and_says_why() {
    std::fs::write(scratch("hall.txt"), "....\n.X..\n....").unwrap();
    let hall = scratch("hall.txt").display().to_string();
    let cases: [(&[&str], &str, &str); 5] = [
        (&["--check"], "G.@.G\n.....", "\"@\" may be floor or a wall"),
        (&[&hall, "--check", "-"], "1 1", "give --count-from 0 or --count-from 1"),
        (&["--check"], "....\n....", "no guards were found"),
        (&["--check"], "gaurd: rook\nG.\n.G", "did you mean"),
        (&["--check"], "Q..\n.Q", "line 2, column 1: this row has 2 cells"),
    ];
    for (flags, text, cause) in cases {
        let (status, _, error) = guards(flags, text);
        assert!(status == Some(2) && error.contains(cause), "{text}: {error}");
    }
    let told = |base| guards(&[&hall, "--check", "-", "--count-from", base], "1 1").0;
    assert_eq!([told("0"), told("1")], [Some(1), Some(0)]);
}

#[test]
fn a_clash_exits_1() {
    let (status, verdict, _) = guards(&["--check", "--json"], "Q.Q");
    assert_eq!(status, Some(1));
    assert!(
        verdict
            .starts_with(r#"{"valid":false,"clashes":[[[0,0],[0,2]]],"misplaced":[],"count":2,"#)
    );
}
