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
