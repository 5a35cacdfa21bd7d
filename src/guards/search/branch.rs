//! A node of the search tree: some guards are placed and some cells are ruled out.

use super::bits;
use super::graph::Graph;
use super::relaxation::{Relaxation, UNIT, WHOLE};
use crate::guards::ledger::Ledger;

#[derive(Clone)]
pub struct Branch {
    /// The vertices that are still undecided.
    pub live: Vec<u64>,
    pub taken: Vec<u64>,
    pub count: usize,
    /// Over the live vertices, once `simplify` has run.
    pub relaxation: Relaxation,
}

impl Branch {
    pub fn root(graph: &Graph, relaxation: Relaxation) -> Self {
        Self {
            live: bits::full(graph.len()),
            taken: bits::empty(graph.len()),
            count: 0,
            relaxation,
        }
    }

    pub fn take(&mut self, graph: &Graph, vertex: usize) {
        bits::insert(&mut self.taken, vertex);
        bits::remove(&mut self.live, vertex);
        bits::subtract(&mut self.live, graph.seen_by(vertex));
        self.count += 1;
    }

    /// How far the bound is above `goal` guards, in `UNIT`s. Below zero, the goal is out of reach.
    pub fn slack(&self, goal: usize) -> i64 {
        self.relaxation.bound() - self.missing(goal)
    }

    /// The guards still needed for `goal`, in `UNIT`s.
    pub fn missing(&self, goal: usize) -> i64 {
        (goal as i64 - self.count as i64) * i64::from(UNIT)
    }

    /// Rules out the vertices where a guard would lose more than `slack` from the bound.
    pub fn drop_costly(&mut self, slack: i64) {
        for &vertex in &self.relaxation.vertices {
            if i64::from(self.relaxation.profit(vertex)) + slack < 0 {
                bits::remove(&mut self.live, vertex as usize);
            }
        }
    }

    /// The taken vertices, and the live ones where a guard loses less than `loss` from the bound.
    pub fn cheaper_than(&self, loss: i32) -> Vec<u64> {
        let mut set = self.taken.clone();
        for &vertex in &self.relaxation.vertices {
            if self.relaxation.profit(vertex) > -loss {
                bits::insert(&mut set, vertex as usize);
            }
        }
        set
    }

    /// Takes each vertex that sees no other. Rules out each that sees another and all that the
    /// other sees, as its guard could move there. Only vertices with a share are tried as the other.
    pub async fn simplify(&mut self, graph: &Graph, ledger: &Ledger) {
        let (mut seen, mut worse) = (Vec::new(), self.live.clone());
        for vertex in bits::list(&self.relaxation.support(WHOLE / 10)) {
            if !bits::contains(&self.live, vertex as usize) {
                continue;
            }
            worse.copy_from_slice(&self.live);
            bits::intersect(&mut worse, graph.seen_by(vertex as usize));
            bits::list_common(&worse, &worse, &mut seen);
            let mut work = 80 + 4 * graph.words + 3 * seen.len();
            if seen.is_empty() {
                self.take(graph, vertex as usize);
            }
            for turn in 0..seen.len() {
                // From both ends, since far cells have the least in common.
                let other = seen[if turn % 2 == 0 { turn / 2 } else { seen.len() - 1 - turn / 2 }];
                let was_worse = bits::contains(&worse, other as usize);
                let any_left = bits::intersect(&mut worse, graph.seen_by(other as usize));
                work += 15 + 2 * graph.words;
                if was_worse {
                    bits::insert(&mut worse, other as usize);
                } else if !any_left {
                    break;
                }
            }
            bits::subtract(&mut self.live, &worse);
            ledger.spend(work).await;
        }
        ledger.charge(self.relaxation.restrict(&self.live, &self.taken));
    }

    /// The vertex to branch on: one whose share is near a half, and which sees many other shares.
    pub fn pivot(&self, graph: &Graph, ledger: &Ledger) -> Option<usize> {
        let support = self.relaxation.support(0);
        let (mut best, mut best_score, mut seen) = (None, -1, Vec::new());
        for vertex in bits::list(&self.live) {
            let share = i64::from(self.relaxation.share[vertex as usize]);
            let mut score = share;
            if share > 0 {
                bits::list_common(graph.seen_by(vertex as usize), &support, &mut seen);
                score += share * (i64::from(WHOLE) - share) * self.relaxation.load(&seen);
                ledger.charge(40 + 3 * graph.words + 4 * seen.len());
            }
            if score > best_score {
                (best, best_score) = (Some(vertex as usize), score);
            }
        }
        best
    }
}
