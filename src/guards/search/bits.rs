//! Sets of vertices, as slices of words.

#[inline(always)]
pub fn empty(vertices: usize) -> Vec<u64> {
    vec![0; vertices.div_ceil(64)]
}

pub fn full(vertices: usize) -> Vec<u64> {
    let mut set = empty(vertices);
    (0..vertices).for_each(|vertex| insert(&mut set, vertex));
    set
}

#[inline(always)]
pub fn contains(set: &[u64], vertex: usize) -> bool {
    set[vertex / 64] >> (vertex % 64) & 1 == 1
}

#[inline(always)]
pub fn insert(set: &mut [u64], vertex: usize) {
    set[vertex / 64] |= 1 << (vertex % 64);
}

#[inline(always)]
pub fn remove(set: &mut [u64], vertex: usize) {
    set[vertex / 64] &= !(1 << (vertex % 64));
}

/// Tells whether anything is left.
pub fn intersect(set: &mut [u64], other: &[u64]) -> bool {
    let mut left = 0;
    for (word, other) in set.iter_mut().zip(other) {
        *word &= other;
        left |= *word;
    }
    left != 0
}

pub fn subtract(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= !other);
}

/// Replaces `list` with the vertices that are in both sets, in order.
pub fn list_common(a: &[u64], b: &[u64], list: &mut Vec<u32>) {
    list.clear();
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        let mut word = a & b;
        while word != 0 {
            list.push(64 * index as u32 + word.trailing_zeros());
            word &= word - 1;
        }
    }
}

pub fn list(set: &[u64]) -> Vec<u32> {
    let mut list = Vec::new();
    list_common(set, set, &mut list);
    list
}
