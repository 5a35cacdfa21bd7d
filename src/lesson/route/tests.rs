use super::memory::Cursor;
use super::replay::State;
use super::*;
use crate::board::WALL;
use crate::document::{Case, Grain, Moment};
use crate::random::Random;
use crate::word::Word;
use crate::{Board, Cell, Movement, Piece, distances, parse_board};
use std::num::NonZeroU32;

const RIGHT: [Algorithm; 3] = [Algorithm::Flags, Algorithm::Bfs, Algorithm::States];

fn rubble(random: &mut Random, rows: usize, cols: usize) -> Board {
    let density = random.below(50);
    let mut cells: Vec<u8> =
        (0..rows * cols).map(|_| (random.below(100) < density) as u8).collect();
    let start = Cell::new(random.below(rows), random.below(cols));
    cells[start.row * cols + start.col] = 0;
    Board::new(rows, cols, cells).unwrap().with_markers(Some(start), None, vec![]).unwrap()
}

fn recorded(board: &Board, movement: impl Into<Movement>, algorithm: Algorithm) -> Replay {
    let mut trace = Replay::new(board, movement.into(), lesson_of(algorithm).unwrap()).unwrap();
    while !trace.advance(100) {}
    trace
}

fn along(board: &Board, directions: &[(i32, i32)], algorithm: Algorithm) -> Replay {
    let rays = directions.iter().map(|&step| (step, u32::MAX)).collect();
    let mut trace = Replay::along(board, rays, lesson_of(algorithm).unwrap()).unwrap();
    trace.advance(u64::MAX);
    trace
}

fn found_distances(trace: &Replay, board: &Board) -> Vec<i32> {
    let reach = |index| trace.reach(trace.recorded(), board.cell_at(index));
    (0..board.cells().len()).map(|index| reach(index).map_or(-1, |it| it.moves as i32)).collect()
}

/// Everything that a frame is drawn from.
fn picture(trace: &Replay, board: &Board, grain: Grain, step: u64) -> String {
    let State { cursor, current, rays } = trace.state(grain, step, &vec![0; board.cells().len()]);
    let cells = (0..board.cells().len()).map(|index| board.cell_at(index));
    let cells: Vec<_> =
        cells.map(|cell| (trace.reach(&cursor, cell), trace.flags(&cursor, cell))).collect();
    let queue: Vec<_> = trace.waiting(&cursor, &mut (0..cursor.queue_length()));
    format!("{cells:?} {queue:?} {rays:?} {current:?} {} {}", cursor.touched(), cursor.pushes)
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
                let found = found_distances(&recorded(&board, piece, algorithm), &board);
                assert_eq!(found, expected, "{algorithm:?} {piece:?} {board:?}");
            }
        }
        for &piece in Piece::ALL {
            let movement = Movement::new(piece, NonZeroU32::new(random.below(4) as u32));
            let found = found_distances(&recorded(&board, movement, Algorithm::Bfs), &board);
            assert_eq!(found, distances(&board, movement), "{movement:?} {board:?}");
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
        for (algorithm, moves) in [(Algorithm::StopAtVisited, 3), (Algorithm::Flags, 2)] {
            assert_eq!(found_distances(&along(&board, &directions, algorithm), &board)[0], moves);
        }
    }
}

#[test]
fn a_run_has_a_harmful_step_exactly_if_it_ends_wrong() {
    let (mut random, mut wrong_runs) = (Random::new(5), [0; 2]);
    for round in 0..600 {
        let board = rubble(&mut random, 7, 7);
        let (algorithm, range) = [(Algorithm::StopAtVisited, 0), (Algorithm::Flags, 3)][round % 2];
        let movement = Movement::new(Piece::Queen, NonZeroU32::new(range));
        let (trace, truth) = (recorded(&board, movement, algorithm), distances(&board, movement));
        let harm = trace.locate(Moment::Case(Case::Wrong, 1), Grain::Cell, &truth);
        assert_eq!(harm.is_some(), found_distances(&trace, &board) != truth, "{board:?}");
        if let Some(step) = harm {
            assert_eq!(
                trace.state(Grain::Cell, step, &truth).rays.last().unwrap().case,
                Case::Wrong
            );
            wrong_runs[round % 2] += 1;
        }
    }
    assert!(wrong_runs.iter().all(|&runs| runs > 10), "{wrong_runs:?}");
}

#[test]
fn flags_queue_each_cell_once_and_touch_it_at_most_sixteen_times() {
    let board = rubble(&mut Random::new(3), 40, 40);
    let trace = recorded(&board, Piece::Queen, Algorithm::Flags);
    let reached = found_distances(&trace, &board).iter().filter(|&&moves| moves >= 0).count();
    assert_eq!((trace.recorded().pushes, trace.recorded().reached), (reached as u64, reached));
    assert!(trace.recorded().touched() <= 16 * reached as u64);
}

/// Large enough to have several checkpoints.
fn hall() -> Board {
    let cells = (0..110 * 110).map(|index| if index % 37 == 5 { WALL } else { 0 }).collect();
    Board::new(110, 110, cells)
        .unwrap()
        .with_markers(Some(Cell::new(50, 50)), None, vec![])
        .unwrap()
}

#[test]
fn a_step_of_a_finished_run_is_what_a_run_halted_there_shows() {
    let (mut random, board) = (Random::new(4), hall());
    for algorithm in [RIGHT.as_slice(), &[Algorithm::StopAtVisited]].concat() {
        let whole = recorded(&board, Piece::Queen, algorithm);
        for grain in Grain::ALL.repeat(3) {
            let step = random.below(whole.last_step(grain) as usize + 1) as u64;
            let mut partial = Replay::new(&board, Movement::default(), whole.lesson).unwrap();
            while partial.last_step(grain) < step {
                partial.advance(1);
            }
            let [whole, partial] = [&whole, &partial].map(|run| picture(run, &board, grain, step));
            assert_eq!(whole, partial, "{algorithm:?} {step}");
        }
    }
}

#[test]
fn a_moment_is_the_first_step_at_which_it_has_happened() {
    let (mut random, board) = (Random::new(6), hall());
    let truth = distances(&board, Movement::default());
    for algorithm in RIGHT {
        let trace = recorded(&board, Piece::Queen, algorithm);
        for grain in Grain::ALL.repeat(4) {
            let cell = board.cell_at(37 * random.below(300) + 1);
            let time = 1 + random.below(trace.recorded().times(Case::New) as usize) as u64;
            type Test<'a> = &'a dyn Fn(&Cursor) -> bool;
            let happened: [(Moment, Test); 2] = [
                (Moment::Reach(cell), &|cursor| trace.reach(cursor, cell).is_some()),
                (Moment::Case(Case::New, time), &|cursor| cursor.times(Case::New) >= time),
            ];
            for (moment, has_happened) in happened {
                let step = trace.locate(moment, grain, &truth).unwrap();
                let at = |step| has_happened(&trace.state(grain, step, &truth).cursor);
                assert!(at(step) && !at(step - 1), "{algorithm:?} {grain:?} {moment:?}");
            }
            let step = trace.locate(Moment::Dequeue(cell), Grain::Ray, &truth).unwrap();
            assert_eq!(trace.state(Grain::Ray, step, &truth).current, Some(cell));
        }
    }
}

#[test]
fn the_four_cases_follow_the_editorial() {
    let trace = along(&parse_board("S..").unwrap(), &[(0, 1), (0, -1)], Algorithm::Flags);
    let case_at = |step| {
        trace.state(Grain::Cell, step, &[0, 1, 1]).rays.last().map_or(Case::Dequeue, |ray| ray.case)
    };
    let cases: Vec<_> = (1..=trace.last_step(Grain::Cell)).map(case_at).collect();
    use Case::*;
    let expected = [
        [Dequeue, New, New, Blocked, Blocked].as_slice(),
        &[Dequeue, Swept, Swept],
        &[Dequeue, Blocked, Seen, Swept],
    ];
    assert_eq!(cases, expected.concat());
}
