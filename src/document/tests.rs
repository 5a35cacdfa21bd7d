use super::*;
use crate::Cell;

fn read(text: &str) -> Document {
    read_figure(text.as_bytes()).unwrap().document
}

fn error(text: &str) -> String {
    read_figure(text.as_bytes()).err().expect(text).to_string()
}

fn normalise(key: &str, value: &str) -> Option<String> {
    match Keyword::named(key).unwrap().read(value).ok()? {
        Directive::Option(_, text) => Some(text),
        other => panic!("{other:?} is no option"),
    }
}

const DIRECTED: &str = "\
id: bug
view: route
algorithm: stop-at-visited
mark: 0,0 \"goal\"
mark: 1,0-1,1 2,2 green
stop: start | Two moves | are enough.
stop: first wrong | This ray gives up.
  mark: 0,1 red \"\"seen\"\"
  arrow: 0,2 0,0
  moves: 2,2
stop: end
F..
XX.
..S
";

#[test]
fn values_are_normalised() {
    for (key, value, normal) in [
        ("VIEW", " Route ", "route"),
        ("algorithm", "\"stop-at-visited\"", "stop-at-visited"),
        ("seed", "007", "7"),
        ("work", "9007199254740991", "9007199254740991"),
        ("room", "[2, 5]", "2,5"),
        ("editable", "", "true"),
        ("editable", "editable", "true"),
        ("autoplay", "Yes", "true"),
        ("autoplay", "off", "false"),
        ("panels", "Why,queue  why\ncode", "why queue code"),
        ("layers", "none", ""),
        ("layers", "", ""),
        ("caption", " \"a/b\": #1 <b>\n   next ", "\"a/b\": #1 <b> next"),
        ("playground", "HTTPS://example.org/A?b#c", "HTTPS://example.org/A?b#c"),
        ("playground", "../play/a:b", "../play/a:b"),
        ("playground", "//example.org", "//example.org"),
        ("step", "First-Wrong", "first wrong"),
        ("step", "seen 1", "first seen"),
        ("from", "dequeue-[0, 2]", "dequeue 0,2"),
        ("to", "dequeue 12", "dequeue 12"),
        ("speed", ".50x", "0.5"),
        ("speed", "10", "10"),
        ("compare", "naive, flags", "naive flags"),
        ("compare", "anneal restart best", "anneal restart best"),
        ("attempt", "0,1,2,3", "0,1 2,3"),
        ("lang", "zh-Hans", "zh-Hans"),
        ("step", "solution-12", "solution 12"),
        ("step", "first trace", "trace 1"),
        ("tools", "Erase, wall", "erase wall"),
        ("code", "New,seen|x | y\n\n |\u{a0}\u{a0}\u{a0}z \n|", "new seen | x | y\n|   z\n|"),
    ] {
        assert_eq!(normalise(key, value).as_deref(), Some(normal), "{key}: {value}");
    }
}

#[test]
fn bad_values_are_refused() {
    for (key, values) in [
        ("view", &["", "both route", "both,", "rout"][..]),
        ("range", &["0", "-1", "1.5", "1e3", "", "4294967296"]),
        ("step", &["9007199254740992", "18446744073709551617", "NaN", "-1", "seen 0", "first"]),
        ("room", &["1", "1,2,3", "-1,2", "4096,0", "a,b"]),
        ("editable", &["autoplay", "maybe"]),
        ("panels", &["none queue", "path"]),
        ("playground", &["javascript:x", " JavaScript:x", "java\tscr\nipt:x", "\x01javascript:x"]),
        ("playground", &["data:text/html,x", "\u{a0}javascript:x", "'javascript:x'", "https://"]),
        ("compare", &["naive", "naive anneal", "naive naive", "fast flags naive states"]),
        ("speed", &["0", "-1", "fast", "1.5.2", "1001", ""]),
        ("id", &["two words", "a@b", "a:b", "a\"b"]),
        ("attempt", &["1", "0,1 2"]),
        ("tools", &["pan", "wall brush"]),
        (
            "code",
            &["while queue:", "popped | x", &"|\n".repeat(201), &format!("| {}", "é".repeat(201))],
        ),
    ] {
        for value in values {
            assert_eq!(normalise(key, value), None, "{key}: {value:?}");
        }
    }
}

#[test]
fn a_directed_figure_is_written_as_it_was_read() {
    let document = read(DIRECTED);
    assert_eq!(document.to_string(), DIRECTED);
    assert_eq!(document.annotations.len(), 2);
    let stop = &document.stops[1];
    assert_eq!((stop.moment, stop.line), (Moment::Case(Case::Wrong, 1), Some(7)));
    assert_eq!((stop.annotations.len(), &stop.annotations[0].label[..]), (3, "\"seen\""));
}

#[test]
fn a_listing_keeps_its_lines_whatever_they_hold() {
    let lines = [
        "| def f():",
        "|",
        "new |     s = \"\"\"S..F\"\"\"",
        "| \tXX/.. # [0, 1]",
        "| ```",
        "| Input: 3 3",
    ];
    let text =
        format!("tools: none\n{}S.F\n", lines.map(|line| format!("code: {line}\n")).concat());
    let document = read(&text);
    assert_eq!(document.options.settings().code.0, lines);
    assert_eq!(document.to_string(), text);
    let error = read_figure(format!("{}S.F", "code: | x\n".repeat(201)).as_bytes()).err().unwrap();
    assert!(error.to_string().starts_with("line 201, column 1: too many lines of code"), "{error}");
    let block = read_figure(b"code: |\n  while queue:\n    pop()\nS.F").err().unwrap().to_string();
    assert!(block.starts_with("line 2, column 3: each line of a listing"), "{block}");
}

#[test]
fn a_size_stands_for_bare_floor() {
    let text = "size: 30x20\nstart: 0,0\nfinish: 29,19\nview: route\n";
    let document = read(text);
    assert_eq!((document.board.rows(), document.board.cols()), (30, 20));
    assert_eq!(document.board.finish(), Some(Cell::new(29, 19)));
    assert_eq!(document.to_string(), text);
    assert_eq!(read("start: 0,1\nS.F").to_string(), ".SF\n");
}

#[test]
fn later_keys_in_another_case_stay_titles() {
    for title in ["Start: top left", "Size: 5x5", "Mark: 0,0", "Moves: 3", "ID: 7", "Loop: 2"] {
        let figure = read_figure(format!("{title}\nS.F").as_bytes()).unwrap();
        assert_eq!(figure.title.as_deref(), Some(title));
        assert_eq!(figure.document.to_string(), "S.F\n");
    }
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (line, cause) in [
        ("mark: 3,0", "outside the board of 1×3"),
        ("mark: 0", "cells such as 2,3"),
        ("mark: -1,0", "cells such as 2,3"),
        ("mark: 0,0 pink", "one of blue, red"),
        ("mark: 0,0 red goal", "between quotes"),
        ("mark: 0,0 \"goal\" red", "a label stands last"),
        ("arrow: 0,0", "two or more"),
        ("moves: 0,0 0,1", "one cell"),
        ("stop: first bug | Words", "the cases are blocked"),
        ("stop: start Words", "follow a |"),
        ("stop: stop 1 | Words", "another stop"),
        ("size: 3x3", "in place of board text"),
        ("size: 5000x1", "1 to 4096"),
        ("start: 0,2", "shares its cell"),
        ("marks: 0,0", "did you mean \"mark\""),
    ] {
        let error = error(&format!("view: route\n{line}\nS.F"));
        assert!(error.starts_with("line 2, ") && error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn limits_are_refused_where_they_are_passed() {
    assert!(error(&"mark: 0,0\n".repeat(5000)).starts_with("line 2001, column 1: too many"));
    assert!(error(&"stop: end\n".repeat(5000)).starts_with("line 201, column 1: too many"));
    assert!(error(&format!("mark: {}\n.", "0,0 ".repeat(1001))).contains("too many cells"));
    assert!(error(&format!("mark: 0,0 \"{}\"\n.", "é".repeat(201))).contains("too long"));
}

#[test]
fn a_mistyped_option_is_a_title_with_a_warning() {
    let typos = |line: &str| {
        let figure = read_figure(format!("view: route\n{line}\nS.F").as_bytes()).unwrap();
        figure.typos.iter().map(|typo| (typo.line, typo.meant.name())).collect::<Vec<_>>()
    };
    for line in ["piece; rook", "pieec rook", "- piece: rook", "Piece rook", "\"piece\": \"rook\","]
    {
        assert_eq!(typos(line), [(2, "piece")], "{line}");
    }
    assert_eq!(typos("Algo: flags"), [(2, "algorithm")]);
    assert_eq!(typos("mark 0,0 red"), [(2, "mark")]);
    for title in
        ["The hall", "Start: top left", "Room 2,3", "Step 1", "Piece of cake", "Caption this"]
    {
        assert_eq!(typos(title), [], "{title}");
    }
}

#[test]
fn annotations_are_clipped_to_a_smaller_board() {
    let mut document = read("mark: 0,0-2,2 2,2\narrow: 0,0 2,2\n.../.../...");
    document.board = crate::parse_board("../..").unwrap();
    document.clip_annotations();
    assert_eq!(document.to_string(), "mark: 0,0-1,1\n..\n..\n");
}
