//! Gives each free cell to a guard that sees it, so that the cells of a guard all see each other.
//!
//! This is backtracking. It takes first the cell with the fewest guards left to choose from,
//! and favours those that have been a dead end before.

use crate::guards::proof::Group;
use crate::guards::search::bits;
use crate::guards::search::floor::{FREE, Floor};
use crate::guards::search::graph::{Graph, MAX_VERTICES};

/// Why there is no cover to show.
pub(super) enum Missing {
    Impossible,
    GaveUp,
}

/// The work after which it gives up.
const PATIENCE: u64 = 30_000_000;

struct Sharing<'a> {
    graph: &'a Graph,
    /// For each guard, its cells and those that see them all.
    cliques: Vec<Vec<u64>>,
    /// For each cell, the number of `cliques` that it is in.
    choices: Vec<u32>,
    dead_ends: Vec<u32>,
    is_given: Vec<bool>,
    /// Each guard and cell that was struck from `cliques`, in order.
    struck: Vec<(usize, usize)>,
    scratch: Vec<u32>,
}

struct Gift {
    cell: usize,
    /// The guards before this one were tried. The last of them has the cell.
    next_guard: usize,
    struck_before: usize,
}

/// A clique around each guard, such that they cover the free cells.
pub async fn cover(floor: &mut Floor<'_>, guards: &[usize]) -> Result<Vec<Group>, Missing> {
    let free = floor.find(FREE, MAX_VERTICES).await;
    if free.len() > MAX_VERTICES {
        return Err(Missing::GaveUp);
    }
    let graph = Graph::new(floor, free).await;
    let mut sharing = Sharing::new(&graph, guards);
    let mut gifts = Vec::new();
    let deadline = floor.ledger.spent() + PATIENCE;
    while let Some(cell) = sharing.most_urgent() {
        sharing.dead_ends[cell] += u32::from(sharing.choices[cell] == 0);
        gifts.push(Gift { cell, next_guard: 0, struck_before: sharing.struck.len() });
        while !sharing.give_to_next(gifts.last_mut().ok_or(Missing::Impossible)?) {
            gifts.pop();
        }
        floor.ledger.spend(200 + 3 * graph.len() + 6 * guards.len()).await;
        if floor.ledger.spent() > deadline {
            return Err(Missing::GaveUp);
        }
    }
    let mut owners = vec![0; graph.len()];
    for gift in gifts {
        owners[gift.cell] = gift.next_guard - 1;
    }
    let mut cliques = vec![Vec::new(); guards.len()];
    for (&place, owner) in graph.numbering.places.iter().zip(owners) {
        cliques[owner].push(floor.spot(place as usize).cell());
    }
    Ok(cliques.into_iter().map(Group::Clique).collect())
}

impl<'a> Sharing<'a> {
    fn new(graph: &'a Graph, guards: &[usize]) -> Self {
        let (mut cliques, mut choices) = (Vec::new(), vec![0; graph.len()]);
        for guard in guards.iter().filter_map(|&place| graph.numbering.vertex_at(place as u32)) {
            let mut clique = graph.seen_by(guard).to_vec();
            bits::insert(&mut clique, guard);
            bits::list(&clique).iter().for_each(|&cell| choices[cell as usize] += 1);
            cliques.push(clique);
        }
        let (dead_ends, is_given) = (vec![0; graph.len()], vec![false; graph.len()]);
        let (struck, scratch) = (Vec::new(), Vec::new());
        Self { graph, cliques, choices, dead_ends, is_given, struck, scratch }
    }

    fn most_urgent(&self) -> Option<usize> {
        let (mut best, mut best_urgency) = (None, 0);
        for (cell, &choices) in self.choices.iter().enumerate() {
            let urgency = match choices {
                _ if self.is_given[cell] => 0,
                0 | 1 => u32::MAX - choices,
                _ => 16 * (1 + self.dead_ends[cell]) - choices,
            };
            if urgency > best_urgency {
                (best, best_urgency) = (Some(cell), urgency);
            }
        }
        best
    }

    /// Takes a gift back, and gives its cell to the next guard that can have it, if there is one.
    fn give_to_next(&mut self, gift: &mut Gift) -> bool {
        for (guard, cell) in self.struck.drain(gift.struck_before..) {
            bits::insert(&mut self.cliques[guard], cell);
            self.choices[cell] += 1;
        }
        let mut untried = gift.next_guard..self.cliques.len();
        let guard = untried.find(|&guard| bits::contains(&self.cliques[guard], gift.cell));
        self.is_given[gift.cell] = guard.is_some();
        let Some(guard) = guard else { return false };
        gift.next_guard = guard + 1;
        bits::list_common(&self.cliques[guard], &self.cliques[guard], &mut self.scratch);
        for cell in self.scratch.iter().map(|&cell| cell as usize) {
            if cell != gift.cell && !bits::contains(self.graph.seen_by(gift.cell), cell) {
                bits::remove(&mut self.cliques[guard], cell);
                self.choices[cell] -= 1;
                self.struck.push((guard, cell));
            }
        }
        true
    }
}
