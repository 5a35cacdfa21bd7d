//! The words and symbols that people write for each role.

use crate::format::Role;
use crate::text::is_listed;

/// Symbols that hardly ever mean anything else.
pub(super) const FLOORS: &str = ". ·⬜□▫◻░";
/// These are floor only where the grid has no other.
pub(super) const LIKELY_FLOORS: &str = "0_-Oo";

pub(super) const STARTS: &str = "start starts starting source src begin entrance entry origin";
pub(super) const FINISHES: &str = "finish end ends ending goal target destination dest dst exit";
const MEANINGS: [(Role, &str); 6] = [
    (
        Role::Floor,
        "floor open empty free path paths passable walkable traversable passage road clear safe \
         space spaces unblocked corridor ground accessible way",
    ),
    (
        Role::Wall,
        "wall walls blocked block blocks obstacle obstacles closed impassable barrier barriers \
         rock rocks solid blocker unwalkable forbidden",
    ),
    (Role::Door, "door doors"),
    (Role::Start, STARTS),
    (Role::Finish, FINISHES),
    (Role::Pin, "pin pins queen queens guard guards"),
];

pub(super) fn role_of(word: &str) -> Option<Role> {
    MEANINGS.iter().find(|(_, words)| is_listed(word, words)).map(|&(role, _)| role)
}

/// Whether a symbol other than a space is likely to be floor.
pub(super) fn writes_floor(symbol: char) -> bool {
    symbol != ' ' && (FLOORS.contains(symbol) || LIKELY_FLOORS.contains(symbol))
}
