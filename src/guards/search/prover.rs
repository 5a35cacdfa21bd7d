//! Branch and cut on a room that fits in one graph, taking turns with the tabu search.
//!
//! Each tree asks one question: is there a placement as large as the bound? If so the room is
//! proved; if not the bound falls by one. So the bound improves even where no proof is in reach.

use super::branch::Branch;
use super::clusters::Cluster;
use super::floor::Floor;
use super::graph::Graph;
use super::patches::Patches;
use super::relaxation::{Relaxation, UNIT};
use super::tabu::Tabu;
use super::{bits, cliques};
use crate::random::Random;

/// The tabu search's part of all work besides annealing.
const TABU_PERCENT: u64 = 30;
/// The tabu search keeps to cells that lose less than each of these in turn. Narrow choices find
/// placements close to the relaxation's; wide ones find those that it misjudges.
const TABU_LOSSES: [Option<i32>; 4] = [Some(UNIT / 4), Some(UNIT / 8), Some(UNIT / 14), None];
const TABU_TURN_WORK: u64 = 2_000_000;

/// Annealing's work, against all other, by the guards between the count and the bound.
const ANNEALING_PERCENT: [u64; 6] = [0, 0, 30, 100, 150, 200];
/// The work for each cell before annealing begins, by when the relaxation can steer it.
const ANNEALING_STARTS: u64 = 10_000;

/// Rounds of new groups at the root, before each tree. The first few add cliques alone.
const ROOT_ROUNDS: usize = 15;
const CLIQUE_ROUNDS: usize = 5;
const ROOT_SWEEPS: usize = 15;
/// The most rounds at any other node.
const NODE_ROUNDS: usize = 8;
const NODE_SWEEPS: usize = 12;
/// A cluster is grown from one in so many vertices with a share.
const ROOT_CLUSTER_ODDS: usize = 4;
const NODE_CLUSTER_ODDS: usize = 32;

pub struct Prover<'a> {
    floor: &'a Floor<'a>,
    graph: &'a Graph,
    random: Random,
    cluster: Cluster<'a>,
    tabu: Tabu<'a>,
    tabu_work: u64,
    patches: Patches<'a>,
    annealing_work: u64,
    /// The work that annealing is owed, and all other work when that was last worked out.
    owed: i64,
    owed_at: u64,
    /// The most guards that the first fill or the tabu search has offered.
    offered: usize,
}

impl<'a> Prover<'a> {
    /// The graph has all the free cells of the floor.
    pub fn new(
        floor: &'a Floor<'a>,
        graph: &'a Graph,
        patches: Patches<'a>,
        mut random: Random,
    ) -> Self {
        Self {
            floor,
            graph,
            cluster: Cluster::new(graph),
            tabu: Tabu::new(graph, random.next_u32()),
            tabu_work: 0,
            random,
            patches,
            annealing_work: 0,
            owed: 0,
            owed_at: 0,
            offered: floor.ledger.count(),
        }
    }

    /// Leaves all the work to the trees.
    #[cfg(test)]
    pub fn without_local_search(self) -> Self {
        Self { tabu_work: u64::MAX, owed: i64::MIN, ..self }
    }

    /// Runs until the room is proved.
    pub async fn run(&mut self) {
        let (floor, graph) = (self.floor, self.graph);
        let mut root = Branch::root(graph, Relaxation::of_lines(floor, &graph.numbering).await);
        for round in 1.. {
            self.let_tabu_catch_up(&root).await;
            for _ in 0..ROOT_SWEEPS {
                floor.ledger.spend(root.relaxation.sweep()).await;
            }
            floor.limit((root.slack(0) / i64::from(UNIT)) as usize);
            root.simplify(graph, floor.ledger).await;
            self.add_groups(&mut root, (round > CLIQUE_ROUNDS).then_some(ROOT_CLUSTER_ODDS)).await;
            if round % ROOT_ROUNDS == 0 {
                self.search_tree(&root).await;
            }
        }
    }

    /// Finds a placement as large as the bound, or lowers the bound by one.
    async fn search_tree(&mut self, root: &Branch) {
        let (floor, graph) = (self.floor, self.graph);
        let goal = floor.ledger.bound() - floor.shape.pins.len();
        let mut pending = vec![root.clone()];
        let mut cases = 0;
        while let Some(mut branch) = pending.pop() {
            cases += 1;
            self.let_tabu_catch_up(root).await;
            if !self.may_reach(&mut branch, goal).await {
                continue;
            }
            if branch.count >= goal {
                return floor.offer(&graph.places_in(&branch.taken));
            }
            if let Some(pivot) = branch.pivot(graph, floor.ledger) {
                let mut with_guard = branch.clone();
                with_guard.take(graph, pivot);
                bits::remove(&mut branch.live, pivot);
                floor.ledger.charge(branch.relaxation.size() / 2 + graph.len());
                pending.push(branch);
                pending.push(with_guard);
            }
        }
        floor.ledger.limit_by_cases(floor.shape.pins.len() + goal - 1, cases);
    }

    /// Tightens a branch until its bound is below the goal, or falls too slowly to get there.
    async fn may_reach(&mut self, branch: &mut Branch, goal: usize) -> bool {
        let ledger = self.floor.ledger;
        branch.simplify(self.graph, ledger).await;
        let mut slack = i64::MAX / 4;
        for _ in 0..NODE_ROUNDS {
            let slack_before = slack;
            for sweep in 1..=NODE_SWEEPS {
                ledger.spend(branch.relaxation.sweep()).await;
                if sweep % 4 == 0 {
                    ledger.charge(branch.relaxation.size() / 3);
                    slack = branch.slack(goal);
                    if slack < 0 {
                        return false;
                    }
                    branch.drop_costly(slack);
                }
            }
            let is_stalling = 2 * (slack_before - slack) < slack;
            if is_stalling && branch.relaxation.estimate() > branch.missing(goal) {
                break;
            }
            ledger.charge(branch.relaxation.restrict(&branch.live, &branch.taken));
            self.add_groups(branch, Some(NODE_CLUSTER_ODDS)).await;
        }
        true
    }

    async fn add_groups(&mut self, branch: &mut Branch, cluster_odds: Option<usize>) {
        let Branch { live, relaxation, .. } = branch;
        let (ledger, random) = (self.floor.ledger, &mut self.random);
        cliques::add_overloaded(self.graph, relaxation, live, random, ledger).await;
        if let Some(odds) = cluster_odds {
            self.cluster.add_overloaded(relaxation, live, odds, random, ledger).await;
        }
    }

    async fn let_tabu_catch_up(&mut self, root: &Branch) {
        let (floor, graph) = (self.floor, self.graph);
        // A head start, because guards are worth more than a bound when work is short.
        let head_start = (graph.len() * graph.len()) as u64;
        while self.tabu_work < head_start + self.work_besides_annealing() / 100 * TABU_PERCENT {
            let turn = self.tabu_work / TABU_TURN_WORK;
            let work = self.tabu.run(graph.len().min(256));
            self.tabu_work += work as u64;
            if self.tabu_work / TABU_TURN_WORK > turn {
                self.tabu.allowed = match TABU_LOSSES[(turn % TABU_LOSSES.len() as u64) as usize] {
                    Some(loss) => root.cheaper_than(loss),
                    None => bits::full(graph.len()),
                };
            }
            if floor.shape.pins.len() + self.tabu.best_count > self.offered {
                self.offered = floor.shape.pins.len() + self.tabu.best_count;
                floor.offer(&graph.places_in(&self.tabu.best));
            }
            floor.ledger.spend(work).await;
        }
        self.let_annealing_catch_up(root).await;
    }

    /// Annealing gets more time the further a proof is.
    async fn let_annealing_catch_up(&mut self, root: &Branch) {
        let (ledger, other_work) = (self.floor.ledger, self.work_besides_annealing());
        let since = other_work - std::mem::replace(&mut self.owed_at, other_work);
        if other_work >= ANNEALING_STARTS * self.graph.len() as u64 {
            let gap = (ledger.bound() - ledger.count()).min(ANNEALING_PERCENT.len() - 1);
            self.owed += (since * ANNEALING_PERCENT[gap] / 100) as i64;
        }
        while self.owed > 0 {
            let start = ledger.spent();
            self.patches.steer(&self.graph.numbering.places, &root.relaxation);
            self.patches.improve().await;
            let work = ledger.spent() - start;
            self.annealing_work += work;
            self.owed -= work as i64;
        }
    }

    fn work_besides_annealing(&self) -> u64 {
        self.floor.ledger.spent() - self.annealing_work
    }
}
