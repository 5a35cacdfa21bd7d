use super::lesson::Action;
use super::*;
use crate::Cell;
use crate::document::Case;

const METHODS: [Method; 5] =
    [Method::Backtrack, Method::Shuffle, Method::Restart, Method::GoodSeed, Method::Anneal];

fn square(side: usize) -> Task {
    Task { rows: side, cols: side, target: side }
}

fn recorded(task: Task, method: Method, seed: u32) -> Replay {
    let mut trace = Replay::new(task, lesson_of(method).unwrap(), seed);
    while !trace.advance(10_000) {}
    trace
}

fn pairs_in_sight(guards: &[Cell]) -> usize {
    let sees = |a: &Cell, b: &Cell| {
        let gap = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        gap.0 == 0 || gap.1 == 0 || gap.0 == gap.1 || gap == (1, 2) || gap == (2, 1)
    };
    (0..guards.len()).map(|i| guards[..i].iter().filter(|b| sees(&guards[i], b)).count()).sum()
}

#[test]
fn every_method_fills_small_thin_tall_and_square_rooms() {
    let rooms = [(1, 1, 1), (3, 3, 1), (4, 4, 2), (8, 8, 6), (9, 9, 8), (3, 12, 3), (15, 4, 4)];
    for (rows, cols, target) in rooms.into_iter().chain([(10, 10, 10), (14, 14, 14)]) {
        for method in METHODS {
            let trace = recorded(Task { rows, cols, target }, method, 7);
            let guards = trace.state(u64::MAX).guards;
            assert!(trace.outcome().solved, "{method:?} on {rows}×{cols}");
            assert_eq!((guards.len(), pairs_in_sight(&guards)), (target, 0));
            assert!(guards.iter().all(|guard| guard.row < rows && guard.col < cols));
        }
    }
}

#[test]
fn columns_in_order_stall_where_the_other_methods_succeed() {
    let stalled = recorded(square(50), Method::Backtrack, 0);
    assert!(stalled.is_complete() && !stalled.outcome().solved);
    for method in [Method::Restart, Method::GoodSeed, Method::Anneal] {
        assert!(recorded(square(100), method, 0).outcome().solved, "{method:?}");
    }
}

#[test]
fn a_good_seed_needs_no_backtracking() {
    let found = recorded(square(30), Method::GoodSeed, 0);
    let replay = recorded(square(30), Method::Shuffle, found.outcome().seed);
    assert_eq!((replay.outcome().steps, replay.outcome().backtracks), (30, 0));
    assert_eq!(replay.state(u64::MAX).guards, found.state(u64::MAX).guards);
}

#[test]
fn the_seed_hunt_gives_up_where_no_seed_is_good() {
    let trace = recorded(square(9), Method::GoodSeed, 0);
    assert_eq!((trace.outcome().solved, trace.outcome().restarts), (false, 20_000));
}

#[test]
fn annealing_counts_its_conflicts_truly() {
    for task in [square(20), Task { rows: 8, cols: 9, target: 7 }] {
        let trace = recorded(task, Method::Anneal, 1);
        for step in 0..trace.outcome().steps.min(500) {
            let still = trace.state(step);
            assert_eq!(still.status.conflicts, pairs_in_sight(&still.guards));
        }
    }
}

#[test]
fn a_step_looks_the_same_from_either_side() {
    for method in METHODS {
        let trace = recorded(square(60), method, 3);
        let last = trace.outcome().steps;
        let picture = |step| trace.state(step);
        let forwards: Vec<_> = (0..=8).map(|part| picture(last * part / 8)).collect();
        for part in (0..=8).rev() {
            assert_eq!(picture(last * part / 8), forwards[part as usize], "{method:?}");
        }
    }
}

#[test]
fn a_case_is_found_where_it_happens_for_that_time() {
    let trace = recorded(square(60), Method::Restart, 3);
    let mut times = 0;
    for step in 1..=trace.outcome().steps {
        if trace.state(step).status.action == Action::Restarted {
            times += 1;
            assert_eq!(trace.locate(Case::Restart, times), Some(step));
        }
    }
    assert!(times > 0);
    assert_eq!(trace.locate(Case::Restart, times + 1), None);
}
