//! Every slide within a tile, and its first step beyond, for two tiles at once.

use super::Piece;
use super::frontier::{NextLevel, Patch};
use super::tile::{TOP_ROW, twice};
use bytemuck::cast;
use wide::{CmpEq, i16x8, u64x2};

const TOP: u64x2 = twice(TOP_ROW);
const BOTTOM: u64x2 = twice(TOP_ROW << 7);
const TOP_RIGHT: u64x2 = twice(1 << 56);
const BOTTOM_LEFT: u64x2 = twice(1 << 7);

/// For each of the `EXITS` and both patches, the open cells of the next tile that rays enter.
pub type Crossings = [u64x2; 16];

/// Adds what the patches reach in their own tiles to `next`, and writes what leaves them to
/// `crossings`, which must start as zeros. Returns which hold a ray: bit `2 * exit + patch`.
#[inline(always)]
pub fn fill_pair(
    next: &mut NextLevel,
    [first, second]: [Patch; 2],
    piece: Piece,
    range: Option<u32>,
    crossings: &mut Crossings,
) -> u32 {
    let [[north_west, north, north_east], [west, open, east], [south_west, south, south_east]] =
        open_around(next, first.tile, second.tile);
    let corners = north_west | north_east | south_west | south_east;
    if corners | north | west | open | east | south == u64x2::ZERO {
        return 0;
    }
    let (north, south) = (north & BOTTOM, south & TOP);
    let cells = u64x2::new([first.cells, second.cells]);
    let clear = open | cells;

    let mut reached = u64x2::ZERO;
    // Each shift is `cross` for the exit of that index; the masks cut what it wraps around.
    if piece != Piece::Bishop {
        let across = spread::<8>(cells, clear, clear, range);
        crossings[0] = across >> 56 & east;
        crossings[1] = across << 56 & west;
        let upright = spread::<1>(cells, clear, clear & !TOP, range);
        crossings[2] = upright >> 7 & south;
        crossings[3] = upright << 7 & north;
        reached |= across | upright;
    }
    if !matches!(piece, Piece::Rook | Piece::Walker) {
        let falling = spread::<9>(cells, clear, clear & !TOP, range);
        crossings[4] = falling << 1 & south;
        crossings[5] = falling >> 55 & east & !TOP;
        crossings[6] = falling >> 63 & south_east;
        crossings[7] = falling >> 1 & north;
        crossings[8] = falling << 55 & west & !BOTTOM;
        crossings[9] = falling << 63 & north_west;
        let rising = spread::<7>(cells, clear, clear & !BOTTOM, range);
        crossings[10] = rising >> 15 & south;
        crossings[11] = rising << 57 & west & !TOP;
        crossings[12] = rising << 49 & south_west & TOP_RIGHT;
        crossings[13] = rising << 15 & north;
        crossings[14] = rising >> 57 & east & !BOTTOM;
        crossings[15] = rising >> 49 & north_east & BOTTOM_LEFT;
        reached |= falling | rising;
    }
    let reached = (reached & open).to_array();
    next.add(first.tile, reached[0], reached[0] != 0);
    next.add(second.tile, reached[1], reached[1] != 0);
    nonzero_lanes(crossings)
}

/// A bit for each lane that is not zero, which narrowing with saturation preserves.
#[inline(always)]
fn nonzero_lanes(crossings: &Crossings) -> u32 {
    macro_rules! narrow {
        ($vectors:expr, $($pair:literal)*) => {{
            let pairs = $vectors.as_chunks::<2>().0;
            [$(i16x8::from_i32x8_saturate(cast(pairs[$pair]))),*]
        }};
    }
    let halves = narrow!(crossings, 0 1 2 3 4 5 6 7);
    let [a, b, c, d] = narrow!(halves, 0 1 2 3);
    let zeros = |lanes: i16x8| lanes.cmp_eq(i16x8::ZERO).move_mask() as u32;
    !(zeros(a) | zeros(b) << 8 | zeros(c) << 16 | zeros(d) << 24)
}

/// The open cells of the 3×3 tiles around each of two tiles.
#[inline(always)]
fn open_around(next: &NextLevel, first: usize, second: usize) -> [[u64x2; 3]; 3] {
    // Knowing that a stride is small, the compiler needs one bounds check for all nine tiles.
    let stride = usize::from(next.tiling.stride as u16);
    let first = &next.open[first - stride - 1..][..2 * stride + 3];
    let second = &next.open[second - stride - 1..][..2 * stride + 3];
    macro_rules! row {
        ($left:expr) => {
            [
                u64x2::new([first[$left], second[$left]]),
                u64x2::new([first[$left + 1], second[$left + 1]]),
                u64x2::new([first[$left + 2], second[$left + 2]]),
            ]
        };
    }
    [row!(0), row!(stride), row!(2 * stride)]
}

/// Spreads `cells` both ways over `clear`, along the lines whose cells are `BITS` apart.
/// `inner` is `clear` without the cells that a shift by `BITS` would reach by wrapping around.
#[inline(always)]
fn spread<const BITS: u32>(
    mut cells: u64x2,
    clear: u64x2,
    inner: u64x2,
    range: Option<u32>,
) -> u64x2 {
    // The cells with a clear line to the one that is 1, then 2, then 4 steps back.
    let mut links = inner & clear << BITS;
    if let Some(steps @ ..7) = range {
        for _ in 0..steps {
            cells |= links & cells << BITS | (links & cells) >> BITS;
        }
        return cells;
    }
    cells |= links & cells << BITS | (links & cells) >> BITS;
    links &= links << BITS;
    cells |= links & cells << (2 * BITS) | (links & cells) >> (2 * BITS);
    links &= links << (2 * BITS);
    cells | links & cells << (4 * BITS) | (links & cells) >> (4 * BITS)
}
