//! Texts that are easy to misread. Each is read right, or is a guess that the user can mend.

use crate::cases::{Case, files};
use crate::{check_all, written};
use queens_palace::import::{Counting, Hints, import_with};
use queens_palace::import_boards;

fn mended(text: &str, hints: &Hints) -> String {
    import_with(text.as_bytes(), hints).map_or_else(|it| it.to_string(), |it| written(&it.boards))
}

fn lines(first: usize, last: usize) -> Hints {
    Hints { lines: Some((first, last)), ..Hints::default() }
}

fn counting(base: usize, is_col_first: bool) -> Hints {
    Hints { counting: Some(Counting { base, is_col_first }), ..Hints::default() }
}

/// What a user would choose in the preview.
fn choices(name: &str) -> Hints {
    let legend = match name {
        "coords-either-base.txt" => return counting(0, false),
        "solved-path-x.txt" => "X=floor",
        "true-is-open.txt" => "true=floor",
        "costly-floor.txt" => "~=floor",
        "digits-on-floor.txt" => "1=floor 3=floor",
        "entry-and-exit.txt" => "e=start x=finish",
        "goal-number.txt" => "99=finish",
        _ => "",
    };
    Hints { legend: legend.parse().unwrap(), ..Hints::default() }
}

#[test]
fn each_input_is_read_right_or_can_be_mended() {
    assert_eq!(files("inputs").len(), 22);
    check_all(files("inputs"), |Case { name, text, expected, verdict }| {
        let (first, found) = (import_boards(&text, "").unwrap(), mended(&text, &choices(&name)));
        let is_as_asked = match verdict.as_str() {
            "unsure" => !first.sure,
            _ => written(&first.boards) == expected,
        };
        (!is_as_asked || found != expected).then(|| format!("{name}: {found} {:?}", first.notes))
    });
}

#[test]
fn coordinates_count_as_the_user_says() {
    let text = "...\n...\n..#\n1 2 2 1";
    let first = import_boards(text, "").unwrap();
    assert_eq!((first.sure, first.counting), (false, counting(1, false).counting));
    assert_eq!(mended(text, &counting(1, false)), ".S./F../..X");
    assert_eq!(mended(text, &counting(1, true)), ".F./S../..X");
    assert_eq!(mended(text, &counting(0, false)), ".../..S/.FX");
    assert_eq!(mended(text, &counting(0, true)), ".../..F/.SX");
    let outside = import_with(b"...\n..#\n1 1 2 1", &counting(0, false)).unwrap();
    assert!(!outside.sure && outside.notes[0].contains("outside the grid"));
}

#[test]
fn the_grid_is_in_the_lines_that_the_user_says() {
    for (text, guessed, (first, last), expected) in [
        ("Maze\nS..#\n#..E", (2, 3), (1, 3), "XXXX/S..X/X..F"),
        ("..#\n#..\n\n.#.\n...", (1, 2), (1, 5), "..X/X../.X./..."),
        ("0 0 1\n1 0 0\n0 1 0\n0 0 0", (1, 4), (2, 4), "X../.X./..."),
        ("\nS #\n # E\n\n", (2, 3), (1, 4), "..../S.X./.X.F/...."),
        ("---\nS.#\n..E", (1, 3), (2, 3), "S.X/..F"),
        ("Wand,,\n,,Ziel\n,#,", (2, 3), (1, 3), "X../.../.X."),
    ] {
        assert_eq!(import_boards(text, "").unwrap().lines, Some(guessed), "{text}");
        let legend = "M=wall a=wall z=wall e=wall Wand=wall Ziel=floor".parse().unwrap();
        assert_eq!(mended(text, &Hints { legend, ..lines(first, last) }), expected, "{text}");
    }
    assert_eq!(mended("S.#\n..E", &lines(5, 6)), "there is no board in lines 5 to 6");
}

#[test]
fn text_that_was_used_is_not_called_left_out() {
    let text = "# 0 = wall, 1 = open\n[[1,0],\n[1,1]]\nstart = (0, 0)\nend = (1, 1)\nsolve()";
    let notes = import_boards(text, "").unwrap().notes;
    let left_out: Vec<_> = notes.iter().filter(|note| note.contains("left out")).collect();
    assert_eq!(left_out, ["left out the text \"solve()\" in line 6"]);
}

#[test]
fn a_refusal_names_nothing_that_the_user_did_not_write() {
    for text in ["Hello there", "42", "a = b", "\t\t\n\t\t\n"] {
        let refusal = import_boards(text, "q=wall").unwrap_err().to_string();
        assert!(refusal.contains("holds no board"), "{refusal}");
        assert!(!["legend", "import", "G"].iter().any(|word| refusal.contains(word)), "{refusal}");
    }
}

#[test]
fn only_a_route_from_a_contest_or_a_program_lacks_a_movement() {
    let lacks = |text| import_boards(text, "").unwrap().lacks_movement();
    assert!(lacks("2 3\nA.#\n..B") && lacks("..#\n...\nstart = (0, 0)\nend = (1, 2)"));
    assert!(!lacks("1\n2 3\nS.X\n..F") && !lacks("2 3\n..#\n..."));
}
