use super::*;
use crate::board::WALL;
use crate::random::Random;
use crate::{Cell, distances, parse_board};

const RIGHT: [Algorithm; 3] = [Algorithm::Flags, Algorithm::Naive, Algorithm::States];

fn rubble(random: &mut Random, rows: usize, cols: usize) -> Board {
    let density = random.below(50);
    let mut cells: Vec<u8> =
        (0..rows * cols).map(|_| (random.below(100) < density) as u8).collect();
    let start = Cell::new(random.below(rows), random.below(cols));
    cells[start.row * cols + start.col] = 0;
    Board::new(rows, cols, cells).unwrap().with_markers(Some(start), None, vec![]).unwrap()
}

fn recorded(board: &Board, piece: Piece, algorithm: Algorithm) -> Trace {
    let mut trace = Trace::new(board, piece, algorithm).unwrap();
    while !trace.advance(100) {}
    trace.seek(Grain::Level, u64::MAX);
    trace
}

fn shown_distances(trace: &Trace, board: &Board) -> Vec<i32> {
    let moves = |index| trace.reach(board.cell_at(index)).map_or(-1, |reach| reach.moves as i32);
    (0..board.cells().len()).map(moves).collect()
}

/// Everything that a frame is drawn from.
fn picture(trace: &Trace, board: &Board) -> String {
    let cells = (0..board.cells().len()).map(|index| board.cell_at(index));
    let cells: Vec<_> = cells.map(|cell| (trace.reach(cell), trace.flags(cell))).collect();
    let queue: Vec<_> = (0..).map_while(|place| trace.queued(place)).collect();
    let Cursor { touched, pushes, .. } = trace.cursor();
    format!("{cells:?} {queue:?} {:?} {:?} {touched} {pushes}", trace.rays(), trace.current())
}

#[test]
fn the_right_algorithms_find_the_true_distances() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let (rows, cols) = (1 + random.below(14), 1 + random.below(14));
        let board = rubble(&mut random, rows, cols);
        for piece in [Piece::Queen, Piece::Rook, Piece::Bishop] {
            let expected = distances(&board, Movement::from(piece));
            for algorithm in RIGHT {
                let found = shown_distances(&recorded(&board, piece, algorithm), &board);
                assert_eq!(found, expected, "{algorithm:?} {piece:?} {board:?}");
            }
        }
    }
}

#[test]
fn stopping_at_visited_cells_costs_a_move_in_any_direction_order() {
    let board = parse_board("F../XX./..S").unwrap();
    let mut random = Random::new(2);
    for _ in 0..50 {
        let mut directions = Piece::Queen.directions().to_vec();
        random.shuffle(&mut directions);
        let directions = &*directions.leak();
        for (algorithm, moves) in [(Algorithm::StopAtVisited, 3), (Algorithm::Flags, 2)] {
            let mut trace = Trace::along(&board, directions, algorithm).unwrap();
            trace.advance(u64::MAX);
            trace.seek(Grain::Level, u64::MAX);
            assert_eq!(shown_distances(&trace, &board)[0], moves);
        }
    }
}

#[test]
fn flags_queue_each_cell_once_and_touch_it_at_most_sixteen_times() {
    let board = rubble(&mut Random::new(3), 40, 40);
    let trace = recorded(&board, Piece::Queen, Algorithm::Flags);
    let reached = shown_distances(&trace, &board).iter().filter(|&&moves| moves >= 0).count();
    assert_eq!(trace.cursor().pushes, reached as u64);
    assert!(trace.cursor().touched <= 16 * reached as u64);
}

#[test]
fn a_step_of_a_finished_run_is_what_a_run_halted_there_shows() {
    let mut random = Random::new(4);
    // Large enough to have several checkpoints.
    let cells = (0..110 * 110).map(|index| if index % 37 == 5 { WALL } else { 0 }).collect();
    let start = Some(Cell::new(50, 50));
    let board = Board::new(110, 110, cells).unwrap().with_markers(start, None, vec![]).unwrap();
    for algorithm in [RIGHT.as_slice(), &[Algorithm::StopAtVisited]].concat() {
        let mut whole = recorded(&board, Piece::Queen, algorithm);
        for grain in [Grain::Level, Grain::Ray, Grain::Cell].repeat(3) {
            let step = random.below(whole.last_step(grain) as usize + 1) as u64;
            let mut partial = Trace::new(&board, Piece::Queen, algorithm).unwrap();
            while partial.last_step(grain) < step {
                partial.advance(1);
            }
            whole.seek(grain, step);
            partial.seek(grain, step);
            assert_eq!(picture(&whole, &board), picture(&partial, &board), "{algorithm:?} {step}");
        }
    }
}

#[test]
fn the_four_cases_follow_the_editorial() {
    let board = parse_board("S..").unwrap();
    let mut trace = Trace::along(&board, &[(0, 1), (0, -1)], Algorithm::Flags).unwrap();
    trace.advance(u64::MAX);
    let mut cases = Vec::new();
    for step in 1..=trace.last_step(Grain::Cell) {
        trace.seek(Grain::Cell, step);
        cases.push(trace.rays().last().map_or(Case::Dequeued, |ray| ray.case));
    }
    use Case::*;
    let expected = [
        [Dequeued, New, New, Blocked, Blocked].as_slice(),
        &[Dequeued, Swept, Swept],
        &[Dequeued, Blocked, Passed, Swept],
    ];
    assert_eq!(cases, expected.concat());
}
