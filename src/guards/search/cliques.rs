//! Finds cliques, cells that all see each other, on which the relaxation puts more than one guard.

use super::bits;
use super::graph::Graph;
use super::relaxation::{Relaxation, TOLERANCE, WHOLE, positive};
use crate::guards::ledger::Ledger;
use crate::random::Random;

/// Grows a clique from each vertex that has a share, and adds those that are overloaded.
pub async fn add_overloaded(
    graph: &Graph,
    relaxation: &mut Relaxation,
    live: &[u64],
    random: &mut Random,
    ledger: &Ledger,
) {
    let support = relaxation.support(0);
    let (mut clique, mut candidates) = (Vec::new(), Vec::new());
    for first in bits::list(&support) {
        bits::list_common(graph.seen_by(first as usize), &support, &mut candidates);
        let mut work = 60 + 3 * graph.words + 4 * candidates.len();
        clique.clear();
        clique.push(first);
        if let Some(&second) = candidates.get(random.below(candidates.len())) {
            work += grow(graph, &relaxation.demand, &mut clique, &mut candidates, second);
        }
        // Demand, unlike a share, falls as soon as a group is added, so none is added twice.
        let load: i32 = clique.iter().map(|&v| positive(relaxation.demand[v as usize])).sum();
        if load > WHOLE + TOLERANCE {
            // Cells without a share join too, or the load would just move to them.
            let mut common = live.to_vec();
            for &member in &clique[1..] {
                bits::intersect(&mut common, graph.seen_by(member as usize));
            }
            bits::list_common(&common, graph.seen_by(first as usize), &mut candidates);
            if let Some(&next) = candidates.first() {
                work += grow(graph, &relaxation.demand, &mut clique, &mut candidates, next);
            }
            work += 200 + clique.len() * (10 + graph.words);
            relaxation.add(&clique, 1);
        }
        ledger.spend(work).await;
    }
}

/// Adds `next` and then the candidates in most demand, while any sees all. Returns the work done.
fn grow(
    graph: &Graph,
    demand: &[i32],
    clique: &mut Vec<u32>,
    candidates: &mut [u32],
    mut next: u32,
) -> usize {
    let (mut left, mut work) = (candidates.len(), 0);
    while left > 0 {
        clique.push(next);
        work += 20 + 4 * left;
        let seen = graph.seen_by(next as usize);
        for index in 0..std::mem::take(&mut left) {
            let candidate = candidates[index];
            candidates[left] = candidate;
            left += usize::from(bits::contains(seen, candidate as usize));
        }
        let mut most = i32::MIN;
        for &candidate in &candidates[..left] {
            if demand[candidate as usize] > most {
                (most, next) = (demand[candidate as usize], candidate);
            }
        }
    }
    work
}
