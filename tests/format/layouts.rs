//! The ways in which people write a board, and how overlaps between them are settled.

use crate::{check_all, read, utf16};

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    check_all(cases, |&(text, expected)| {
        let found = read(text);
        (found != expected).then(|| format!("{text:?} gave {found:?}, not {expected:?}"))
    });
}

#[track_caller]
fn assert_all_read_as(expected: &str, texts: &[&str]) {
    assert_reads(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

const FORMATS: [(&str, &str); 7] = [
    ("S...X\n.X+.G\n....F\n", "S...X/.X+.G/....F"),
    ("view: route\ncaption: a/b: #1\nS...X\n....F\n", "S...X/....F"),
    ("3\n2 3\nS..\nX.F\n1 1\n.\n3 2\nSX\n..\nXF\n", "S../X.F . SX/../XF"),
    ("2 4\nS...\nXX.F\n", "S.../XX.F"),
    ("type octile\nheight 3\nwidth 4\nmap\n@@TW\n.GSO\n...@\n", "XXXX/...X/...X"),
    ("0 1 0\n1 1 0\n", ".X./XX."),
    ("[\n\"S...\",\n\"X..F\"\n]\n", "S.../X..F"),
];

#[test]
fn every_format_survives_everyday_handling() {
    let handlings: [fn(&str) -> String; 20] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\r\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end().into(),
        |text| format!("{text}\x1a"),
        |text| format!("{}\x1a\r\n", text.trim_end()),
        |text| format!("\n \n{text}\n\t\n"),
        |text| text.replace('\n', "\n\n"),
        |text| format!("    {}", text.replace('\n', "\n    ")),
        |text| format!("\t{}", text.replace('\n', "\n\t")),
        |text| text.replace('\n', " \t\u{a0}\n"),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.to_lowercase(),
        |text| text.replace("...", "…"),
        |text| format!("The winter palace\n{text}"),
        |text| format!("Input:\n{text}\nOutput:\n1\n3\n-1\n"),
        |text| format!("```text\n{text}```\n"),
        |text| format!("## Sample Input 1\n\n~~~\n{text}~~~\n\n**Sample Output 1**\n\n~~~\n2\n~~~"),
    ];
    let cases = FORMATS.iter().flat_map(|case| handlings.iter().map(move |handle| (case, handle)));
    check_all(cases, |(&(clean, expected), handle)| {
        let text = handle(clean);
        let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        let encodings = [
            text.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        let wrong = encodings.iter().map(read).find(|found| found != expected);
        wrong.map(|found| format!("{text:?} gave {found:?}"))
    });
}

#[test]
fn cells_may_be_separated() {
    assert_all_read_as(
        "S.X/.../X.F",
        &[
            "S.#/.../#.F",
            " S.X / ... / X.F /",
            "\"S.X/.../X.F\"",
            "S . X\n. . .\nX . F",
            "S  .  X\n.  .  .\nX  .  F",
            "S,.,X\n.,.,.\nX,.,F",
            "S, ., X\n., ., .\nX, ., F",
            "S,\t.,\tX\n.,\t.,\t.\nX,\t.,\tF",
            "S;.;X\n.;.;.\nX;.;F",
            "S\t.\tX\n.\t.\t.\nX\t.\tF",
            "S,.,X,\n.,.,.,\nX,.,F,",
            "S,,X/,,/X,,F",
            "S,,X\n,,\nX,,F",
            "sep=;\nS;;X\n;;\nX;;F",
            "S\t\tX\n\t\t\nX\t\tF",
            "S\t\tX\n\n\t\t\n\nX\t\tF",
            "\"S\",\"\",\"X\"\n\"\",\"\",\"\"\n\"X\",\"\",\"F\"",
            "Palace,,\nS,,X\n,,\nX,,F",
            "1,,\n3,3,\nS,,X\n,,\nX,,F",
            "1\n3\t3\nS\t\tX\n\t\t\nX\t\tF",
            "1\n3 3\nS . X\n. . .\nX . F",
            "3x3\nS.X/.../X.F",
            "3 × 3\n\nS.X\n\n\n...\nX.F",
        ],
    );
}

#[test]
fn a_spreadsheet_keeps_its_empty_edges() {
    assert_reads(&[
        ("\t\t\n\tS\tF\n\t\t\n", ".../.SF/..."),
        ("Input:\n\t\t\r\nS\tF\t\r\n", ".../SF."),
        ("S\t\t\n\t\t\n\t\tF", "S../.../..F"),
        ("2 3\n\t\t\nS\tF\t", ".../SF."),
        (",,\n,S,\n,,", ".../.S./..."),
        ("S,X,\nX,F,", "SX./XF."),
        ("sep=,\nS,,,F", "S..F"),
        ("Palace\t\t\nS\t\tF", "S.F"),
        // Without a tab between cells, tabs are indentation.
        ("\tS\n\t.\n\tF", "S/./F"),
        ("S.\t\n\t.F", "S./.F"),
    ]);
}

#[test]
fn matrices_are_told_from_headers() {
    assert_reads(&[
        ("010\n110", ".X./XX."),
        ("10\n11", "X./XX"),
        ("1\n0\n1", "X/./X"),
        ("0110", ".XX."),
        ("1 1\n1 0", "XX/X."),
        ("1 1", "XX"),
        ("1,0,\n1,1,", "X./XX"),
        ("S 0 1\n0 0 F", "S.X/..F"),
        ("0.0,1.0\n1.0,0.0", ".X/X."),
        ("0.000e+00 1.000e+00\n1.000e+00 0.000e+00", ".X/X."),
        ("1 1\nS", "S"),
        ("1\n1 1\n1", "X"),
        ("2 2\n1 1\n1 0", "XX/X."),
        ("2\n2 2\n10\n11\n2 2\n01\n00", "X./XX .X/.."),
        ("2\n1 2\n1 1\n1 1\n0", "XX ."),
        ("1 10\n0000011111", ".....XXXXX"),
    ]);
}

#[test]
fn arrays_are_read() {
    assert_all_read_as(
        "S.X/X.F",
        &[
            r#"["S.X","X.F"]"#,
            "['S.X', 'X.F',]",
            "[“S.X”, “X.F”]",
            "grid = [\n    'S.X',\n    'X.F',\n]",
            "const grid = [\n  \"S.X\", // top\n  \"X.F\"\n];",
            "String[] grid = {\"S.X\", \"X.F\"};",
            "(\"S.X\",\n \"X.F\")",
            "Input: grid = [\"S.X\",\"X.F\"]\nOutput: 2",
            "\"S.X\",\n\"X.F\"",
            "S.X,\nX.F,",
            "grid = \"\"\"\nS.X\nX.F\n\"\"\"",
            "grid = \"\"\"S.X\nX.F\"\"\"",
            "'''S.X\nX.F\n'''",
            "```S.X\nX.F```",
            r#"[["S",".","X"],["X",".","F"]]"#,
            "['S', '.', 'X']\n['X', '.', 'F']",
            "[[S, ., #], [#, ., F]]",
            "2 3\n[\"S.X\", \"X.F\"]",
        ],
    );
    assert_reads(&[
        ("[[0,1],[1,0]]", ".X/X."),
        ("[[0. 1.]\n [1. 0.]]", ".X/X."),
        ("a = np.array([[0, 1], [1, 0]])", ".X/X."),
        ("[\n [\n  0,\n  1\n ],\n [\n  1,\n  0\n ]\n]", ".X/X."),
        ("[0, 1, 0]", ".X."),
        (r#"["S", ".", "F"]"#, "S/./F"),
        ("[\"S.\", \".F\"]\n\n[\"SF\"]", "S./.F SF"),
    ]);
}

#[test]
fn wider_gaps_separate_boards() {
    assert_reads(&[
        ("S.\n.F\n\nSX\nXF", "S./.F SX/XF"),
        ("S.\n\n.F\n\n\n\nSX\n\nXF", "S./.F SX/XF"),
        ("S.F\n\nSX\nXF", "S.F SX/XF"),
        ("S./.F\n\nSX/XF", "S./.F SX/XF"),
        ("Board 1\nS.\n.F\nBoard 2\nSX\nXF", "S./.F SX/XF"),
        ("1 2\nSF\n2 1\nS\nF", "SF S/F"),
        ("piece: rook\nS.F\n\npiece: king\nSXF", "S.F SXF"),
        ("Input\n1\n1 2\nSF\nOutput\n1\nInput\n1\n1 3\nSXF\nOutput\n-1", "SF SXF"),
        ("height 1\nwidth 1\nmap\n@\ntype octile\nwidth 2\nheight 1\nmap\n.T", "X .X"),
    ]);
}

#[test]
fn titles_are_skipped() {
    let titles = [
        "Input:",
        "INPUT",
        "Maze\n",
        "# Maze",
        "Case #10:",
        "Case n=max(1,2):",
        "queens-palace",
        "Test 1",
        "Room 1",
        "Guards:",
        "Example: two rooms",
        "Two rooms\n=========",
        "// level 3",
        "[draft] hall",
        "宫殿",
        "https://example.org/problems/QUEEN/",
        "Output of my generator",
    ];
    check_all(titles, |title| {
        let found = read(format!("{title}\nS....X\n.....F"));
        (found != "S....X/.....F").then(|| format!("{title:?} gave {found:?}"))
    });
    assert_eq!(read("Hall XX\nSF\n.."), "SF/..");
    assert_eq!(read("Try this:\n```\nS.F\n```\nIt takes one move."), "S.F");
}
