//! Numbers some places of a floor from 0, as the vertices of a graph or a relaxation.

const NONE: u32 = u32::MAX;

pub struct Numbering {
    /// The place of each vertex.
    pub places: Vec<u32>,
    /// A hash table of vertices, by place. It is far smaller than the floor may be.
    slots: Vec<u32>,
}

impl Numbering {
    pub fn new(places: Vec<u32>) -> Self {
        let slots = vec![NONE; (3 * places.len()).next_power_of_two()];
        let mut numbering = Self { places, slots };
        for vertex in 0..numbering.len() {
            let slot = numbering.slot(numbering.places[vertex]);
            numbering.slots[slot] = vertex as u32;
        }
        numbering
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    #[inline(always)]
    pub fn vertex_at(&self, place: u32) -> Option<usize> {
        let vertex = self.slots[self.slot(place)];
        (vertex != NONE).then_some(vertex as usize)
    }

    /// Where a place is in the table, or would go.
    fn slot(&self, place: u32) -> usize {
        let mut slot =
            ((u64::from(place.wrapping_mul(0x9e37_79b1)) * self.slots.len() as u64) >> 32) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.places.get(self.slots[slot] as usize).is_none_or(|&other| other == place) {
                return slot;
            }
            slot += 1;
        }
    }
}
