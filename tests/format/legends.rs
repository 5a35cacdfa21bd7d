//! `legend:` gives roles to other symbols.

use crate::{check_all, read};

#[test]
fn a_legend_respells_the_board() {
    let cases = [
        ("legend: *=wall A=start B=finish\nA.*\n*.B", "S.X/X.F"),
        ("piece: rook\nlegend: *=wall, o=floor\ncaption: x\n***\nSoF", "XXX/S.F"),
        ("legend: G=finish\nS.#/..G", "S.X/..F"),
        ("legend: X=floor .=wall\nXX.\n.XX", "..X/X.."),
        ("legend: 1=floor 0=wall\n1 1 0\n0 1 1", "..X/X.."),
        ("legend: 1=floor\n1 1 0\n0 1 1", "..X/X.."),
        ("legend: 0=wall\n1 1 0\n0 1 1", "..X/X.."),
        ("legend: 1=floor 2=wall\n1 1 0\n0 2 1", ".../.X."),
        ("legend: 1=floor 0=wall 2=start -1=finish\n[[2,1,0],\n[0,1,-1]]", "S.X/X.F"),
        ("legend: +=wall d=door Q=pin\n[\"+dQ\", \"..+\"]", "X+G/..X"),
        ("legend: C=start C=finish\n2 3\n.C#\nC..", ".SX/F.."),
        ("legend: *=wall\n2\n1 3\nS*F\n1 2\n**", "SXF XX"),
        ("legend: ⬜=floor ⬛️=wall 🟩=start\n🟩⬜️⬛\n⬛️⬜⬜", "S.X/X.."),
        ("legend: space=floor\n  #####\n   S #\n  ## F#", "XXXXX/.S.X./XX.FX"),
        ("legend: space=floor\n\n# # #\nS   F\n\nOutput: 1", "X.X.X/S...F"),
        ("legend: space=floor\n3 4\nS #\n    \n#  F", "S.X./..../X..F"),
        ("legend: space=floor\nS #/  F", "S.X/..F"),
        ("legend: space=wall\nS,,.\n.,.,F", "SX./..F"),
        ("legend: space=floor\n[\"S #\",\n \"  F\"]", "S.X/..F"),
        ("legend: ,=floor /=wall\nS,/\n/,F", "S.X/X.F"),
        ("legend: ==wall ~=wall\n~~~\nS=F", "XXX/SXF"),
        ("Legend: the hall\nS.F", "S.F"),
    ];
    check_all(cases, |(text, expected)| {
        (read(text) != expected).then(|| format!("{text:?} gave {:?}", read(text)))
    });
}

#[test]
fn a_bad_legend_is_refused() {
    let cases = [
        ("legend: *=lava\nS*F", "line 1, column 9: a role in a legend is floor, wall, door,"),
        ("legend: walls\nS.F", "line 1, column 9: a legend is a list such as"),
        ("legend: *=wall *=floor\nS*F", "line 1, column 9: the legend gives \"*\" two roles"),
        ("legend: *=wall\nS*.\n.?F", "line 3, column 2: unknown character \"?\"; the legend"),
        ("legend: C=start\nC.C", "line 2, column 3: a second start"),
        ("legend: *=wall\nS*F\nooo", "line 3, column 1: unknown character \"o\""),
    ];
    check_all(cases, |(text, start)| {
        (!read(text).starts_with(start)).then(|| format!("{text:?} gave {:?}", read(text)))
    });
}

#[test]
fn a_fence_before_a_row_is_no_cell_under_a_legend() {
    let boards = queens_palace::import_boards("```\t\tF\r\r\nOutput:\t\tS", ".=floor F=finish");
    assert_eq!(queens_palace::format_board(&boards.unwrap().boards[0]), "..F");
}
