//! Times `bfs` and `distances` on the board of standard input, and prints JSON for `route.mjs`.

use queens_palace::{Movement, bfs, distances, parse_board};
use std::hint::black_box;
use std::time::Instant;

/// The median milliseconds of `task`.
fn time<T>(task: impl Fn() -> T) -> f64 {
    let mut times = [(); 15].map(|()| {
        let start = Instant::now();
        black_box(task());
        start.elapsed()
    });
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if !std::env::args().any(|argument| argument == "--stdin") {
        eprintln!("`npm run bench` runs this benchmark, with its boards and the baseline");
        return Ok(());
    }
    let board = parse_board(std::io::read_to_string(std::io::stdin())?)?;
    let queen = Movement::default();
    println!(
        r#"{{ "moves": {}, "bfs": {}, "distances": {} }}"#,
        bfs(&board, queen).moves.map_or(-1, |moves| moves as i64),
        time(|| bfs(black_box(&board), queen)),
        time(|| distances(black_box(&board), queen)),
    );
    Ok(())
}
