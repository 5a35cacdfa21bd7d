//! Who sees whom among a few thousand free cells, as a matrix of bits.

use super::bits;
use super::floor::{FREE, Floor};

/// The most vertices of a graph: two megabytes of matrix.
pub const MAX_VERTICES: usize = 4096;

pub struct Graph {
    /// The place of each vertex on the floor, in reading order.
    pub places: Vec<u32>,
    /// The words of one set of vertices.
    pub words: usize,
    matrix: Vec<u64>,
}

impl Graph {
    /// `places` are free, and in reading order.
    pub async fn new(floor: &mut Floor<'_>, places: Vec<u32>) -> Self {
        let words = places.len().div_ceil(64);
        let mut graph = Self { matrix: vec![0; places.len() * words], places, words };
        for vertex in 0..graph.len() {
            let place = graph.places[vertex];
            floor.look(place as usize);
            let mut work = 2 * words;
            for &seen in &floor.seen {
                if seen > place && floor.cells[seen as usize] == FREE {
                    work += 30;
                    if let Some(other) = graph.vertex_at(seen) {
                        bits::insert(&mut graph.matrix[vertex * words..], other);
                        bits::insert(&mut graph.matrix[other * words..], vertex);
                    }
                }
            }
            floor.ledger.spend(work).await;
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The set that a vertex sees, which leaves out the vertex itself.
    #[inline(always)]
    pub fn seen_by(&self, vertex: usize) -> &[u64] {
        &self.matrix[vertex * self.words..][..self.words]
    }

    pub fn vertex_at(&self, place: u32) -> Option<usize> {
        self.places.binary_search(&place).ok()
    }

    pub fn places_in(&self, set: &[u64]) -> Vec<u32> {
        let mut list = bits::list(set);
        for vertex in &mut list {
            *vertex = self.places[*vertex as usize];
        }
        list
    }
}
