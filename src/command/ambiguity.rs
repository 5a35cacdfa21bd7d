//! Boards that the reader takes, but that more likely mean something else. `route` refuses them,
//! since it prints only a number. A text with an option, as a saved file has, means what it says.

use crate::board::{DOOR, WALL};
use crate::document::Reading;
use crate::format::{Role, Spelling};
use crate::guards::Rooms;
use crate::import::{are_halves, is_walled_by_doors, may_have_goal};
use crate::{Board, Cell, Movement, bfs};

/// The cause, and what to do about it. `earlier` is the board before, if that lacked an end.
pub fn doubt(
    figure: &Reading,
    earlier: Option<&Board>,
    movement: Movement,
) -> Option<&'static str> {
    let (board, spelling) = (&figure.document.board, figure.spelling);
    if !figure.document.is_bare() {
        None
    } else if may_have_goal(board) && !has_legend_for(figure, Role::Pin) {
        Some("it has no finish, and G is a pinned guard; if G is the goal, give --legend G=finish")
    } else if spelling == Spelling::Rows && earlier.is_some_and(|upper| are_halves(upper, board)) {
        Some("it looks like the lower half of the board before; delete the empty line between them")
    } else if !has_legend_for(figure, Role::Door) && doors_may_be_walls(board, spelling, movement) {
        Some("+ may be a wall or a door here; give --legend +=wall or --legend +=door")
    } else {
        None
    }
}

pub fn has_legend_for(figure: &Reading, role: Role) -> bool {
    figure.legend.iter().flat_map(|legend| legend.entries()).any(|entry| entry.1 == role)
}

/// LeetCode writes its walls as `+`, in an array.
fn doors_may_be_walls(board: &Board, spelling: Spelling, movement: Movement) -> bool {
    if board.cells().contains(&WALL) || !board.cells().contains(&DOOR) {
        return false;
    }
    let walls = board.cells().iter().map(|&cell| if cell == DOOR { WALL } else { cell }).collect();
    let walled = Board::new(board.rows(), board.cols(), walls)
        .and_then(|walled| walled.with_markers(board.start(), board.finish(), Vec::new()));
    (spelling == Spelling::Array || is_walled_by_doors(board) || !doors_join_rooms(board))
        && walled.is_ok_and(|walled| bfs(&walled, movement).moves != bfs(board, movement).moves)
}

/// Whether every door has two rooms beside it, as in a drawing of ours.
fn doors_join_rooms(board: &Board) -> bool {
    let rooms = Rooms::label(board);
    let joins = |index: usize| {
        let (row, col) = (index / board.cols(), index % board.cols());
        let sides = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let sides = sides.into_iter().map(|(row, col)| Cell::new(row, col));
        let mut beside =
            sides.filter(|&side| board.contains(side)).filter_map(|side| rooms.at(side));
        beside.next().is_some_and(|first| beside.any(|other| other != first))
    };
    (0..board.cells().len()).filter(|&index| board.cells()[index] == DOOR).all(joins)
}
