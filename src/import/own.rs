//! Texts that are never guessed at: our links and files, and maps, whose format fixes every role.

use crate::Board;
use crate::board::{DOOR, WALL};
use crate::document::Keyword;
use crate::format::{Legend, Role};
use crate::tokenizer::lines;

/// Whether the text has our options, sound or not. What the strict reader says of it then stands.
pub(super) fn is_figure_text(text: &str, is_sound: bool) -> bool {
    /// Other people write these above their grids too.
    const COMMON: [&str; 9] =
        ["start", "finish", "size", "from", "to", "step", "room", "id", "moves"];
    let lines = lines(text).take(1000);
    lines.filter_map(|line| line.trim_start().split_once(':')).any(|(name, value)| {
        match name.trim_end() {
            "legend" => value.parse::<Legend>().is_ok(),
            name if is_sound => Keyword::find(name).is_some(),
            name => {
                name.bytes().all(|letter| letter.is_ascii_lowercase())
                    && Keyword::near(name).any(|keyword| !COMMON.contains(&keyword.name()))
            }
        }
    })
}

pub(super) fn is_map(text: &str) -> bool {
    let lines = lines(text).map(str::trim).filter(|line| !line.is_empty());
    let is_field = |name: &str| {
        lines
            .clone()
            .take(8)
            .any(|line| line.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name)))
    };
    lines.clone().take(8).any(|line| line.eq_ignore_ascii_case("map")) && is_field("height")
}

/// Whether a text that the strict reader takes is spelled as we write board text and SPOJ input.
pub(super) fn is_as_written(text: &str) -> bool {
    let (mut has_sizes, mut has_extras, mut has_blanks) = (false, false, false);
    for whole in lines(text) {
        let line = whole.trim();
        let is_title = line.starts_with("count ") && line.ends_with("proved")
            || line.starts_with("Board ") && line.ends_with(':');
        if line
            .bytes()
            .all(|symbol| matches!(symbol, b'.' | b'X' | b'+' | b'S' | b'F' | b'G' | b'/'))
        {
            has_extras |= line.contains('G') || line.contains('+');
            has_blanks |= line.len() < whole.len();
        } else if line.len() < 10
            && line.bytes().all(|digit| digit.is_ascii_digit() || digit == b' ')
        {
            has_sizes = true;
        } else if !is_title {
            return false;
        }
    }
    // Digits alone are a matrix, blanks may be the floor, and the judge's input has no doors or pins.
    text.contains(['.', 'X', '+', 'S', 'F', 'G'])
        && (text.contains('.') || !has_blanks)
        && !(has_sizes && (has_extras || has_matrix_row(text)))
}

fn has_matrix_row(text: &str) -> bool {
    lines(text).any(|line| line.trim_start().starts_with('0'))
}

/// Whether the board's one pin may be a `G` for its goal.
pub fn may_have_goal(board: &Board) -> bool {
    board.start().is_some() && board.finish().is_none() && board.pins().len() == 1
}

/// Whether a stray empty line seems to have cut one board in two.
pub fn are_halves(upper: &Board, lower: &Board) -> bool {
    let ends = |board: &Board| (board.start().is_some(), board.finish().is_some());
    let has_one_each = matches!(
        [ends(upper), ends(lower)],
        [(true, false), (false, true)] | [(false, true), (true, false)]
    );
    has_one_each && upper.cols() == lower.cols()
}

/// A drawing has few doors for its walls. Without any wall, many of them are someone else's walls.
pub fn is_walled_by_doors(board: &Board) -> bool {
    let doors = || board.cells().iter().filter(|&&cell| cell == DOOR).count();
    !board.cells().contains(&WALL)
        && board.pins().is_empty()
        && doors() > 3
        && 4 * doors() > board.cells().len()
}

pub(super) fn map_legend() -> Legend {
    let entries =
        |symbols: &'static str, role| symbols.chars().map(move |symbol| (symbol.into(), role));
    entries(".GS", Role::Floor).chain(entries("@OTW", Role::Wall)).collect()
}

/// Those of our own symbols that the boards use.
pub(super) fn legend(boards: &[Board]) -> Legend {
    let is_used = |role| {
        boards.iter().any(|board| match role {
            Role::Wall => board.cells().contains(&WALL),
            Role::Door => board.cells().contains(&DOOR),
            Role::Start => board.start().is_some(),
            Role::Finish => board.finish().is_some(),
            Role::Pin => !board.pins().is_empty(),
            _ => true,
        })
    };
    let all = ".X+SFG".chars().map(String::from).zip(Role::NAMED);
    all.filter(|&(_, role)| is_used(role)).collect()
}
