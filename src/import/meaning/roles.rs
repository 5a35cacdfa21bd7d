//! A role for each symbol: the user's word first, then the text's, then custom.

use super::digits::{crosses, encloses, is_joined, is_placement};
use crate::format::Role;
use crate::import::grid::Grid;
use crate::import::notes::Notes;
use crate::import::vocabulary::{FLOORS, LIKELY_FLOORS, role_of};
use crate::text::Quoted;

/// Symbols that hardly ever mean anything else.
const WALLS: &str = "#█▓■▪◼⬛🧱┼";
/// These are walls only where the grid has no other.
const LIKELY_WALLS: &str = "Xx*@%+1Ww▒🌲🌳🪨";
/// Starts, each with the finishes that are customary beside it.
const PAIRS: [(&str, &str); 4] =
    [("Ss", "FfEeGgTtDd"), ("Aa", "Bb"), ("🟩🟢", "🟥🔴🏁🎯"), ("🐭🐁", "🧀")];
const OTHER_STARTS: &str = "@PpMmRrKkJYI^>v<2🤖🚶🧍🐱🟦🔵🟥🔴";
const OTHER_FINISHES: &str = "FfEeGgTtDdBbZz$*XxCH39!?🟥🔴🏁🎯🧀🚩🚪🏠⭐💎.";
const QUEENS: &str = "Qq♛♕👑";

pub(super) struct Symbol {
    pub mark: char,
    /// As a legend writes it.
    pub text: String,
    pub total: usize,
    /// The most that one grid has of it.
    pub most: usize,
    pub role: Option<Role>,
}

pub(super) struct Guesser<'a> {
    pub symbols: &'a mut [Symbol],
    pub grids: &'a [&'a Grid],
    /// What the start and the finish stand on, if coordinates give them, and whether that is sure.
    pub ground: Option<(char, bool)>,
    pub notes: &'a mut Notes,
}

impl Guesser<'_> {
    /// Gives a role to every symbol that has none.
    pub fn guess(&mut self) {
        self.symbols.iter_mut().for_each(|it| it.role = it.role.or_else(|| role_of(&it.text)));
        self.chess();
        self.queens();
        self.tiles();
        self.ones_and_zeros();
        self.customary_terrain();
        self.customary_ends();
        self.likely_terrain();
        self.other_ends();
        self.rest();
    }

    fn has(&self, role: Role) -> bool {
        let covers =
            |own| own == role || own == Role::Ends && matches!(role, Role::Start | Role::Finish);
        self.symbols.iter().any(|symbol| symbol.role.is_some_and(covers))
    }

    /// The first of `marks` that has no role yet and passes `test`.
    fn open(&self, marks: &str, test: impl Fn(&Symbol) -> bool) -> Option<usize> {
        let fits =
            |symbol: &Symbol, mark| symbol.mark == mark && symbol.role.is_none() && test(symbol);
        marks.chars().find_map(|mark| self.symbols.iter().position(|symbol| fits(symbol, mark)))
    }

    fn unassigned(&self) -> Vec<usize> {
        let mut open: Vec<_> =
            (0..self.symbols.len()).filter(|&at| self.symbols[at].role.is_none()).collect();
        open.sort_by_key(|&at| std::cmp::Reverse(self.symbols[at].total));
        open
    }

    fn assign(&mut self, index: usize, role: Role, is_sure: bool) {
        let symbol = &mut self.symbols[index];
        symbol.role = Some(role);
        let is_ours = matches!(
            (symbol.mark.to_ascii_uppercase(), role),
            ('.', Role::Floor)
                | ('X' | '#' | '┼', Role::Wall)
                | ('+', Role::Door)
                | ('S', Role::Start)
                | ('F', Role::Finish)
                | ('G', Role::Pin)
        );
        if !(is_sure && is_ours) {
            let name = if symbol.mark == ' ' {
                "a blank".into()
            } else {
                Quoted(&symbol.text).to_string()
            };
            let verb = if is_sure { "read" } else { "guessed" };
            self.notes.add(is_sure, format!("{verb} {name} as {}", role.name()));
        }
    }

    /// On a chessboard, the other pieces are in the queens' way.
    fn chess(&mut self) {
        const OTHERS: &str = "pnbrkPNBRK♔♖♗♘♙♚♜♝♞♟";
        let is_piece =
            |symbol: &Symbol| [OTHERS, QUEENS, "."].iter().any(|all| all.contains(symbol.mark));
        let is_board = self.grids.iter().all(|grid| grid.size() == (8, 8));
        let has_king_or_queen = self.open("KkQq♔♕♚♛", |_| true).is_some();
        if is_board && has_king_or_queen && self.symbols.iter().all(is_piece) {
            while let Some(index) = self.open(OTHERS, |_| true) {
                self.assign(index, Role::Wall, false);
            }
        }
    }

    /// Many different numbers are the tiles of a map, of which one is empty.
    fn tiles(&mut self) {
        let mut tiles = self.unassigned();
        tiles.retain(|&index| self.symbols[index].text.parse::<i64>().is_ok());
        if tiles.len() < 6 {
            return;
        }
        let find = |text| tiles.iter().copied().find(|&index| self.symbols[index].text == text);
        if !self.has(Role::Floor) {
            self.assign(find("0").or(find("-1")).unwrap_or(tiles[0]), Role::Floor, false);
        }
        for index in tiles {
            self.symbols[index].role.get_or_insert(Role::Wall);
        }
        self.notes.doubt("guessed the other numbers as walls");
    }

    fn queens(&mut self) {
        let is_bare = self.symbols.len() == 2;
        while let Some(index) = self.open(QUEENS, |_| true) {
            // One queen and one other marker are a route's ends.
            let lone = self
                .symbols
                .iter()
                .filter(|symbol| symbol.most == 1 && symbol.role != Some(Role::Wall))
                .count();
            let is_route =
                self.symbols[index].most == 1 && lone == 2 && self.open("Ss", |_| true).is_none();
            let role = if is_route && !self.has(Role::Start) { Role::Start } else { Role::Pin };
            self.assign(index, role, is_bare || self.symbols[index].most > 1);
        }
        let is_placed =
            |symbol: &Symbol| self.grids.iter().all(|grid| is_placement(grid, symbol.mark));
        if is_bare && let Some(index) = self.open("1*Xx#Oo@", is_placed) {
            let role =
                if "Xx#".contains(self.symbols[index].mark) { Role::Wall } else { Role::Pin };
            self.assign(index, role, false);
        }
    }

    fn ones_and_zeros(&mut self) {
        let [zero, one] = ["0", "1"].map(|digit| self.open(digit, |_| true));
        let (Some(zero), Some(one)) = (zero, one) else {
            // With one of the two settled, the other is what is left.
            let role = [Role::Floor, Role::Wall].into_iter().find(|&role| !self.has(role));
            if let (Some(index), Some(role), true) =
                (zero.or(one), role, self.has(Role::Floor) != self.has(Role::Wall))
            {
                let has_rival =
                    self.open(if role == Role::Floor { FLOORS } else { WALLS }, |_| true);
                self.assign(index, role, has_rival.is_none());
            }
            return;
        };
        let is_maze = |wall, floor| {
            encloses(self.grids, wall) && self.grids.iter().all(|grid| is_joined(grid, floor))
        };
        let (ones_are_open, is_sure) = match self.ground {
            Some((ground @ ('0' | '1'), true)) => (ground == '1', ground == '0'),
            _ if is_maze('1', '0') => (false, self.ground.is_none_or(|(ground, _)| ground != '1')),
            _ if is_maze('0', '1') && self.has_marker() => (true, false),
            _ => (!self.has_marker() && self.grids.iter().all(|grid| crosses(grid, '1')), false),
        };
        let (floor, wall) = if ones_are_open { (one, zero) } else { (zero, one) };
        self.symbols[floor].role = Some(Role::Floor);
        self.symbols[wall].role = Some(Role::Wall);
        let (floor, wall) = (self.symbols[floor].mark, self.symbols[wall].mark);
        let reading = format!("{floor} as floor and {wall} as wall");
        match is_sure {
            true => self.notes.remark(format!("read {reading}")),
            false => {
                self.notes.doubt(format!("guessed {reading}; some write it the other way round"))
            }
        }
    }

    fn has_marker(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.most == 1 && symbol.mark.is_alphabetic())
    }

    fn customary_terrain(&mut self) {
        let is_dot = |symbol: &Symbol| symbol.mark == '.' && symbol.most == 1;
        let has_other_floor = self.open("- _", |symbol| symbol.most > 3).is_some();
        while let Some(index) = self.open(FLOORS, |symbol| !(has_other_floor && is_dot(symbol))) {
            self.assign(index, Role::Floor, !self.has(Role::Floor));
        }
        while let Some(index) = self.open(WALLS, |_| true) {
            self.assign(index, Role::Wall, !self.has(Role::Wall));
        }
    }

    fn customary_ends(&mut self) {
        let is_lone = |symbol: &Symbol| symbol.most == 1;
        for (starts, finishes) in PAIRS {
            let start = self.open(starts, is_lone).filter(|_| !self.has(Role::Start));
            let is_given = self
                .symbols
                .iter()
                .any(|symbol| symbol.role == Some(Role::Start) && starts.contains(symbol.mark));
            let finish = self.open(finishes, is_lone).filter(|_| !self.has(Role::Finish));
            let start = start.filter(|&start| finish.is_some() || self.symbols[start].mark != 'a');
            if let Some(start) = start {
                self.assign(start, Role::Start, finish.is_some() || starts == "Ss");
            }
            if let Some(finish) = finish.filter(|_| start.is_some() || is_given) {
                self.assign(finish, Role::Finish, true);
            }
        }
        if let Some(finish) = self.open("Ff", is_lone).filter(|_| !self.has(Role::Finish)) {
            self.assign(finish, Role::Finish, true);
        }
    }

    fn likely_terrain(&mut self) {
        if let Some(index) = self.open(LIKELY_FLOORS, |_| !self.has(Role::Floor)) {
            self.assign(index, Role::Floor, "0_".contains(self.symbols[index].mark));
        }
        if self.has(Role::Wall) {
            return;
        }
        let has_both_ends =
            self.has(Role::Start) && self.has(Role::Finish) || self.ground.is_some();
        let open = self.unassigned();
        let is_wall = |&&at: &&usize| {
            let symbol = &self.symbols[at];
            LIKELY_WALLS.contains(symbol.mark)
                && (symbol.most > 1 || has_both_ends || "Xx1".contains(symbol.mark))
        };
        // Where no symbol is floor by custom, the commonest is, unless it goes all round.
        let is_floor = |&at: &usize| {
            let mark = self.symbols[at].mark;
            !self.has(Role::Floor) && !"Xx1".contains(mark) && !encloses(self.grids, mark)
        };
        let skipped = usize::from(open.first().is_some_and(is_floor));
        if let Some(&index) = open[skipped..].iter().find(is_wall) {
            let Symbol { mark, most, .. } = self.symbols[index];
            // A few stars may be a path, and a few pluses our doors.
            let cells: usize = self.symbols.iter().map(|symbol| symbol.total).sum();
            // Beside 0, they may be the floor.
            let has_zero = self.symbols.iter().any(|symbol| symbol.mark == '0');
            let is_common = !has_zero && most > 2 && 6 * self.symbols[index].total >= cells;
            let is_sure = self.has(Role::Floor)
                && ("Xx1".contains(mark) || is_common && !"Ww".contains(mark));
            self.assign(index, Role::Wall, is_sure);
        }
    }

    fn other_ends(&mut self) {
        let is_lone = |symbol: &Symbol| symbol.most == 1;
        let has_ends = self.has(Role::Start) || self.has(Role::Finish);
        let is_pair = |symbol: &Symbol| symbol.most == 2 && symbol.total == 2 * self.grids.len();
        if !has_ends && let Some(index) = self.open("CcPpAKMR@", is_pair) {
            self.assign(index, Role::Ends, self.symbols[index].mark == 'C');
        }
        let has_route = self.has(Role::Finish) || self.open(OTHER_STARTS, is_lone).is_none();
        if let Some(index) = self.open("Gg", |symbol| symbol.most > 1 || has_route) {
            self.assign(index, Role::Pin, self.has(Role::Start) == self.has(Role::Finish));
        }
        for (role, marks) in [(Role::Start, OTHER_STARTS), (Role::Finish, OTHER_FINISHES)] {
            let is_finish =
                |symbol: &Symbol| symbol.mark == '2' && self.open("3", is_lone).is_none();
            let fits =
                |symbol: &Symbol| is_lone(symbol) && (role == Role::Finish || !is_finish(symbol));
            if let Some(index) = self.open(marks, fits).filter(|_| !self.has(role)) {
                self.assign(index, role, false);
            }
        }
    }

    /// Nothing is known of these, so the commonest fill the roles that are still free.
    fn rest(&mut self) {
        for index in self.unassigned() {
            let Symbol { mark, most, ref text, .. } = self.symbols[index];
            let is_door = mark == '+'
                && self
                    .symbols
                    .iter()
                    .any(|wall| wall.role == Some(Role::Wall) && "Xx#".contains(wall.mark));
            let is_blocking = "Xx%W~|-=^🌲🌳🪨🟫".contains(mark)
                || text.starts_with('-')
                || ('\u{2500}'..='\u{259f}').contains(&mark);
            let is_tile = text.parse::<u32>().is_ok() && most > 1;
            let role = match () {
                () if is_door => Role::Door,
                () if mark == 'S' && self.has(Role::Floor) && !self.has(Role::Start) => Role::Start,
                () if "FE".contains(mark) && self.has(Role::Floor) && !self.has(Role::Finish) => {
                    Role::Finish
                }
                () if !self.has(Role::Floor)
                    && !encloses(self.grids, mark)
                    && !text.eq_ignore_ascii_case("true") =>
                {
                    Role::Floor
                }
                () if is_blocking || is_tile || !self.has(Role::Wall) && most > 1 => Role::Wall,
                () if most == 1 && !self.has(Role::Finish) && self.has(Role::Start) => Role::Finish,
                () if most == 1 && !self.has(Role::Start) && self.has(Role::Finish) => Role::Start,
                () => Role::Floor,
            };
            self.assign(index, role, is_door && most < 4);
        }
    }
}
