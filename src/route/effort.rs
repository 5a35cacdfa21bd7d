use super::Movement;
use super::search::Search;
use super::tile::Tiling;
use crate::Board;

/// How much the fast search does to cover a board, for comparison with the lessons.
#[derive(Default)]
pub(crate) struct Effort {
    pub tiles_touched: u64,
    pub tiles_queued: u64,
}

pub(crate) fn effort(board: &Board, movement: Movement) -> Effort {
    let mut effort = Effort::default();
    let Some(start) = board.start() else { return effort };
    let mut search = Search::new(board, Tiling::of(board).passable(board), movement, start);
    while !search.frontier().is_empty() {
        effort.tiles_queued += search.frontier().len() as u64;
        search.advance(|_| ());
    }
    effort.tiles_touched = search.visits();
    effort
}
