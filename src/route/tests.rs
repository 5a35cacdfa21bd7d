//! What only the figure uses. The public functions meet their oracle in `tests/route`.

use super::*;
use crate::random::Random;
use std::num::NonZeroU32;

fn rubble(random: &mut Random) -> Board {
    let (rows, cols) = (1 + random.below(20), 1 + random.below(20));
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| u8::from(random.below(4) == 0)).collect();
    let start = Cell::new(random.below(rows), random.below(cols));
    cells[start.row * cols + start.col] = 0;
    Board::new(rows, cols, cells).unwrap().with_markers(Some(start), None, vec![]).unwrap()
}

#[test]
fn paths_and_landings_agree_with_the_distances() {
    let mut random = Random::new(1);
    let mut found = Vec::new();
    for name in Piece::NAMES.iter().cycle().take(120) {
        let board = rubble(&mut random);
        let range = NonZeroU32::new(random.below(3).pow(3) as u32);
        let movement = Movement::new(name.parse().unwrap(), range);
        distances_into(&board, movement, &mut found);
        assert_eq!(found, distances(&board, movement), "a used buffer");

        let start = board.start().unwrap();
        let first_moves = landings(&board, movement, start);
        for (index, &distance) in found.iter().enumerate() {
            let target = board.cell_at(index);
            assert_eq!(first_moves.contains(&target), distance == 1);
            let path = path_to(&board, movement, &found, target);
            assert_eq!(path.len() as i32, distance + 1);
            assert!(path.is_empty() || (path[0], path[path.len() - 1]) == (start, target));
            for pair in path.windows(2) {
                assert!(landings(&board, movement, pair[0]).contains(&pair[1]));
            }
        }
        assert_eq!(path_to(&board, movement, &found, Cell::new(0, board.cols())), []);
    }
}

#[test]
fn a_sweep_reaches_the_landings_of_its_frontier() {
    let mut random = Random::new(2);
    for piece in [Piece::Queen, Piece::Rook, Piece::Bishop].into_iter().cycle().take(150) {
        let (rows, cols) = (1 + random.below(50), 1 + random.below(50));
        let mut cells: Vec<u8> =
            (0..rows * cols).map(|_| u8::from(random.below(25) == 0)).collect();
        let starts = [(); 3].map(|()| Cell::new(random.below(rows), random.below(cols)));
        // A slide over another cell of the frontier lands where that cell's own slide does.
        starts.iter().for_each(|start| cells[start.row * cols + start.col] = 0);
        let board = Board::new(rows, cols, cells).unwrap();
        let tiling = tile::Tiling::of(&board);
        let tiles_of = |cells: &[Cell]| {
            let mut tiles = vec![0u64; tiling.count];
            for (tile, bit) in cells.iter().map(|&cell| tiling.locate(cell)) {
                tiles[tile] |= 1 << bit;
            }
            tiles
        };
        let own = tiles_of(&starts);
        let others =
            |tiles: Vec<u64>| tiles.iter().zip(&own).map(|(all, own)| all & !own).collect();
        let patches = own.iter().enumerate().map(|(tile, &cells)| frontier::Patch { tile, cells });
        let patches: Vec<_> = patches.filter(|patch| patch.cells != 0).collect();

        let open: Vec<u64> = others(tiling.passable(&board));
        let (mut reached, mut touched) = (vec![0; tiling.count], vec![0; tiling.count]);
        let next = frontier::NextLevel::new(tiling, &open, &mut reached, &mut touched);
        sweep::sweep(next, &patches, piece);
        let expected = starts.map(|start| landings(&board, piece.into(), start)).concat();
        assert_eq!(reached, others(tiles_of(&expected)));
    }
}
