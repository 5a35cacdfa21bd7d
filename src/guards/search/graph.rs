//! Who sees whom among a few thousand free cells, as a matrix of bits.

use super::bits;
use super::floor::{AHEAD, FREE, Floor};
use super::numbering::Numbering;

/// The most vertices of a graph: two megabytes of matrix.
pub const MAX_VERTICES: usize = 4096;

pub struct Graph {
    pub numbering: Numbering,
    /// The words of one set of vertices.
    pub words: usize,
    matrix: Vec<u64>,
}

impl Graph {
    /// `places` are free.
    pub async fn new(floor: &mut Floor<'_>, places: Vec<u32>) -> Self {
        let words = places.len().div_ceil(64);
        floor.ledger.spend((20 + 2 * words) * places.len()).await;
        let mut matrix = vec![0; places.len() * words];
        let numbering = Numbering::new(places);
        for (vertex, &place) in numbering.places.iter().enumerate() {
            floor.look(place as usize, AHEAD);
            let mut work = 0;
            for &seen in &floor.seen {
                if floor.cells[seen as usize] == FREE {
                    work += 12;
                    if let Some(other) = numbering.vertex_at(seen) {
                        bits::insert(&mut matrix[vertex * words..], other);
                        bits::insert(&mut matrix[other * words..], vertex);
                    }
                }
            }
            floor.ledger.spend(work).await;
        }
        Self { numbering, words, matrix }
    }

    pub fn len(&self) -> usize {
        self.numbering.len()
    }

    /// The set that a vertex sees, which leaves out the vertex itself.
    #[inline(always)]
    pub fn seen_by(&self, vertex: usize) -> &[u64] {
        &self.matrix[vertex * self.words..][..self.words]
    }

    pub fn places_in(&self, set: &[u64]) -> Vec<u32> {
        let mut list = bits::list(set);
        for vertex in &mut list {
            *vertex = self.numbering.places[*vertex as usize];
        }
        list
    }
}
