use queens_palace::generate::{Generator, generate};
use queens_palace::word::Word;
use queens_palace::{Movement, Piece, distances};

#[test]
fn a_generated_board_has_its_finish_as_far_as_can_be() {
    for (seed, &generator) in (0..150).zip(Generator::ALL.iter().cycle()) {
        let (rows, cols) = (1 + seed as usize * 7 % 43, 1 + seed as usize * 11 % 37);
        let board = generate(generator, rows, cols, seed).unwrap();
        assert_eq!(board, generate(generator, rows, cols, seed).unwrap());
        let moves = distances(&board, Movement::default());
        let of_floor = moves.iter().zip(board.cells()).filter(|(_, cell)| **cell == 0);
        let to_finish = board.finish().map_or(0, |cell| moves[cell.row * cols + cell.col]);
        assert_eq!(of_floor.map(|(&moves, _)| moves).max(), Some(to_finish));
        // Even a rook can go everywhere in a palace or a maze.
        let mut cells = distances(&board, Piece::Rook.into()).into_iter().zip(board.cells());
        assert!(
            generator == Generator::Rubble
                || cells.all(|(moves, &cell)| (moves < 0) == (cell == 1))
        );
    }
}
