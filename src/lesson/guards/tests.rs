use super::lesson::Action;
use super::*;
use crate::document::Case;
use crate::{Cell, Guard};

const METHODS: [Method; 5] =
    [Method::Backtrack, Method::Shuffle, Method::Restart, Method::GoodSeed, Method::Anneal];

fn square(side: usize) -> Task {
    Task::rectangle(side, side, side, Guard::Superqueen)
}

fn recorded(task: Task, method: Method, seed: u32) -> Replay {
    let mut trace = Replay::new(task, Cell::new(0, 0), lesson_of(method).unwrap(), seed);
    while !trace.record(10_000) {}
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
            let trace = recorded(Task::rectangle(rows, cols, target, Guard::Superqueen), method, 7);
            let guards = trace.state(u64::MAX).guards;
            assert!(trace.outcome().ended, "{method:?} on {rows}×{cols}");
            assert_eq!((guards.len(), pairs_in_sight(&guards)), (target, 0));
            assert!(guards.iter().all(|guard| guard.row < rows && guard.col < cols));
        }
    }
}

#[test]
fn columns_in_order_stall_where_the_other_methods_succeed() {
    let stalled = recorded(square(50), Method::Backtrack, 0);
    assert!(stalled.is_recorded() && !stalled.outcome().ended);
    for method in [Method::Restart, Method::GoodSeed, Method::Anneal] {
        assert!(recorded(square(100), method, 0).outcome().ended, "{method:?}");
    }
}

#[test]
fn a_good_seed_needs_no_backtracking() {
    let found = recorded(square(30), Method::GoodSeed, 0);
    let replay = recorded(square(30), Method::Shuffle, found.outcome().seed);
    assert_eq!((replay.outcome().steps, replay.outcome().backtracks), (31, 0));
    assert_eq!(replay.state(u64::MAX).guards, found.state(u64::MAX).guards);
}

#[test]
fn the_seed_hunt_gives_up_where_no_seed_is_good() {
    let trace = recorded(square(9), Method::GoodSeed, 0);
    assert_eq!((trace.outcome().ended, trace.outcome().restarts), (false, 20_000));
}

#[test]
fn annealing_counts_its_conflicts_truly() {
    for task in [square(20), Task::rectangle(8, 9, 7, Guard::Superqueen)] {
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
            assert_eq!(trace.step_of(Case::Restart, times), Some(step));
        }
    }
    assert!(times > 0);
    assert_eq!(trace.step_of(Case::Restart, times + 1), None);
}

fn counted(side: usize, guard: Guard) -> Status {
    recorded(Task::rectangle(side, side, side, guard), Method::Count, 0).outcome()
}

#[test]
fn counts_are_those_of_the_oeis() {
    let a000170 = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200];
    let a051223 = [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180];
    let factorials = [1, 2, 6, 24, 120, 720];
    for (guard, counts) in
        [(Guard::Queen, &a000170[..]), (Guard::Superqueen, &a051223), (Guard::Rook, &factorials)]
    {
        for (side, &count) in (1..).zip(counts) {
            let outcome = counted(side, guard);
            assert_eq!((outcome.solutions, outcome.ended), (count, true), "{guard:?} {side}");
        }
    }
}

#[test]
fn a_count_is_cut_short_at_its_limit() {
    for (side, limit) in [(13, 3_000_000), (200, 300_000)] {
        let outcome = counted(side, Guard::Queen);
        assert_eq!((outcome.steps, outcome.ended), (limit, false));
    }
}
