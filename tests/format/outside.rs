//! Other people's files, which are not part of this repository.

use queens_palace::{Movement, bfs, parse_board, parse_boards};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

fn folder(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/outside").join(name);
    if !folder.is_dir() {
        // The test harness would hide `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: {} is absent", folder.display());
        return None;
    }
    Some(folder)
}

#[test]
fn the_judges_sample() {
    let Some(folder) = folder("contests") else { return };
    let boards = parse_boards(fs::read(folder.join("spoj_queen.in")).unwrap()).unwrap();
    let moves: Vec<_> = boards.iter().map(|board| bfs(board, Movement::default()).moves).collect();
    assert_eq!(moves, [Some(1), Some(3), None]);
}

#[test]
fn moving_ai_maps() {
    let Some(folder) = folder("movingai") else { return };
    for entry in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let symbols = text.lines().skip(4).flat_map(str::chars);
        let cells: Vec<_> = symbols.map(|symbol| u8::from(symbol != '.')).collect();
        let board = parse_board(&text).unwrap();
        assert_eq!((board.rows(), board.cols()), (512, 512));
        assert!(board.cells() == cells);
    }
}
