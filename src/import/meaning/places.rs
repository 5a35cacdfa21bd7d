//! A start and a finish that are given by their coordinates.

use crate::Cell;
use crate::import::find::Found;
use crate::import::grid::Grid;
use crate::import::hints::Counting;
use crate::import::line::Line;
use crate::import::notes::Notes;
use crate::import::vocabulary::{FINISHES, STARTS};
use crate::text::{is_listed, words};

/// Two numbers for the start and two for the finish, as they were written.
#[derive(Clone, Default)]
pub(super) struct Ends {
    pairs: [Option<[usize; 2]>; 2],
    /// The grid's size gives the width first, so coordinates may start with the column.
    pub is_width_first: bool,
    /// They have names, as in code, which counts from 0.
    is_named: bool,
    /// They are called x and y, or column and row, so the column may come first.
    has_axes: bool,
    /// What the user has said.
    pub counting: Option<Counting>,
}

pub(super) type Places = [Option<Cell>; 2];

impl Ends {
    /// Takes the bare numbers that start in `line`, if they can be coordinates.
    pub fn take(&mut self, numbers: &[usize], line: Option<usize>, notes: &mut Notes) {
        let Some(line) = line else { return };
        let list: Vec<_> = numbers.iter().take(8).map(usize::to_string).collect();
        let list = list.join(" ") + if numbers.len() > 8 { " …" } else { "" };
        match (numbers, self.pairs) {
            (&[a, b, c, d], [None, None]) => self.pairs = [Some([a, b]), Some([c, d])],
            (&[a, b], [Some(_), None]) => self.pairs[1] = Some([a, b]),
            _ => notes.leftover(format!(
                "left out \"{list}\" in line {line}, which is neither a size nor a start and a finish"
            )),
        }
    }

    /// The symbol under both ends, and whether every way to count that fits the grid finds it.
    pub fn ground(&self, grid: &Grid) -> Option<(char, bool)> {
        let under = |places: Places| {
            let [start, finish] = places.map(|place| grid.at(place?));
            start
                .filter(|_| start == finish || places[1].is_none())
                .or(finish.filter(|_| places[0].is_none()))
        };
        let is_col_first = self.countings().next()?.is_col_first;
        let countings = self.countings().filter(|counting| counting.is_col_first == is_col_first);
        let mut grounds = countings.filter_map(|counting| under(self.locate(counting, grid)?));
        let first = grounds.next()?;
        Some((first, grounds.all(|other| other == first)))
    }

    /// The cells, by the likeliest way to count that puts neither in a wall.
    /// `None` if the text gives no coordinates.
    pub fn place(
        &self,
        grid: &Grid,
        is_open: impl Fn(char) -> bool,
        notes: &mut Notes,
    ) -> Option<(Counting, Places)> {
        if self.pairs == [None, None] {
            return None;
        }
        let is_free = |places: &Places| {
            places.iter().flatten().all(|&cell| grid.at(cell).is_some_and(&is_open))
        };
        let fitting = |counting| Some((counting, self.locate(counting, grid).filter(is_free)?));
        let mut fitting = self.countings().filter_map(fitting);
        let Some((counting, places)) = fitting.next() else {
            notes.doubt("left out the coordinates, which lie in a wall or outside the grid");
            return Some((self.countings().next()?, [None, None]));
        };
        let may_swap = self.may_swap();
        let is_rival = |(other, cells): (Counting, Places)| {
            cells != places && (may_swap || !other.is_col_first)
        };
        let is_usual = may_swap || !counting.is_col_first || self.counting.is_some();
        let is_sure = is_usual && !fitting.any(is_rival);
        let order = if counting.is_col_first { "column and row" } else { "row and column" };
        notes.add(
            is_sure,
            format!("read the coordinates as {order}, counted from {}", counting.base),
        );
        Some((counting, places))
    }

    fn may_swap(&self) -> bool {
        self.is_width_first || self.has_axes
    }

    /// The likeliest first.
    fn countings(&self) -> impl Iterator<Item = Counting> {
        let bases = if self.is_named { [0, 1] } else { [1, 0] };
        let (is_col_first, given) = (self.may_swap(), self.counting);
        [is_col_first, !is_col_first]
            .into_iter()
            .flat_map(move |is_col_first| bases.map(|base| Counting { base, is_col_first }))
            .filter(move |&counting| given.is_none_or(|given| given == counting))
    }

    fn locate(&self, counting: Counting, grid: &Grid) -> Option<Places> {
        let (rows, cols) = grid.size();
        let mut places = [None, None];
        for (place, pair) in places.iter_mut().zip(self.pairs) {
            let Some([first, second]) = pair else { continue };
            let (row, col) = if counting.is_col_first { (second, first) } else { (first, second) };
            let cell = Cell::new(row.checked_sub(counting.base)?, col.checked_sub(counting.base)?);
            *place = Some(Some(cell).filter(|cell| cell.row < rows && cell.col < cols)?);
        }
        Some(places)
    }
}

/// Adds what `start = [0, 3]` and its like say to the grid that each belongs to. Returns the
/// numbers of those lines.
pub(super) fn read_named(
    lines: &[Line],
    grids: &[Found],
    ends: &mut [Ends],
    notes: &mut Notes,
) -> Vec<usize> {
    let mut is_col_first = false;
    let mut halves = vec![[[None; 2]; 2]; grids.len()];
    let (mut stand_above, mut used, mut unnamed) = (None, Vec::new(), Vec::new());
    for line in lines {
        let tokens: Vec<_> = words(&line.text).collect();
        let (named, has_axes) = named_numbers(&tokens);
        is_col_first |= tokens.windows(3).any(|run| {
            is_listed(run[0], "col column") && run[1] == "," && is_listed(run[2], "row")
        });
        let pair = |run: &[&str]| {
            Some([run[0].parse().ok()?, run[2].parse().ok()?]).filter(|_| run[1] == ",")
        };
        let taken = named.as_flattened().iter().any(Option::is_some);
        let others =
            tokens.windows(3).filter_map(pair).filter(|pair| !named.contains(&pair.map(Some)));
        unnamed.extend(others.take(2).map(|pair| (line.number, pair, taken)));
        if !taken {
            continue;
        }
        used.push(line.number);
        let index = match *stand_above.get_or_insert(line.number < grids[0].first_line) {
            true => grids.partition_point(|grid| grid.last_line < line.number).min(grids.len() - 1),
            false => grids.partition_point(|grid| grid.first_line <= line.number).saturating_sub(1),
        };
        for (known, new) in halves[index].as_flattened_mut().iter_mut().zip(named.as_flattened()) {
            if known.is_some() && new.is_some() && known != new {
                notes.doubt(format!("left out further coordinates in line {}", line.number));
            }
            *known = known.or(*new);
        }
        ends[index].has_axes |= has_axes;
    }
    for (ends, halves) in ends.iter_mut().zip(halves) {
        ends.has_axes |= is_col_first;
        for (pair, [first, second]) in ends.pairs.iter_mut().zip(halves) {
            if let Some((first, second)) = first.zip(second) {
                (*pair, ends.is_named) = (Some([first, second]), true);
            }
        }
    }
    // Beside one end, the only other pair is likely the other end, under a name such as `robot`.
    if let ([ends], &[(line, pair, _)]) = (ends, &unnamed[..])
        && ends.is_named
        && let Some(end) = ends.pairs.iter().position(Option::is_none)
    {
        ends.pairs[end] = Some(pair);
        used.push(line);
        notes.doubt(format!("guessed that line {line} gives the {}", ["start", "finish"][end]));
    } else if let Some((line, ..)) = unnamed.iter().find(|(_, _, is_used)| !is_used) {
        notes.doubt(format!("left out what may be coordinates in line {line}"));
    }
    used
}

/// The two numbers of the start and of the finish that a line names, and whether as x and y.
fn named_numbers(tokens: &[&str]) -> ([[Option<usize>; 2]; 2], bool) {
    const FILLERS: &str =
        "at is in cell position pos point location coordinates square the new int pair point";
    let (mut named, mut has_axes) = ([[None; 2]; 2], false);
    let (mut due, mut axis) = (Vec::new(), None);
    let mut lone = [false; 2];
    for (index, &token) in tokens.iter().enumerate() {
        let is_assigned =
            tokens.get(index + 1).is_some_and(|next| matches!(*next, "=" | ":" | "," | "("));
        // `sr`, `sy`, `gx`, `tc`: an end's initial and an axis.
        let (initial, short_axis) = token
            .split_at_checked(1)
            .filter(|_| is_assigned && token.len() <= 2)
            .unwrap_or_default();
        let is_short = |initials| {
            is_listed(initial, initials)
                && (short_axis.is_empty() || is_listed(short_axis, "r c x y"))
        };
        let end = match () {
            () if is_listed(token, STARTS) || is_listed(token, "from") || is_short("s") => Some(0),
            () if is_listed(token, FINISHES) || is_listed(token, "to") || is_short("f e g t d") => {
                Some(1)
            }
            () => None,
        };
        let word = if end.is_some() { short_axis } else { token };
        if is_listed(word, "row r x col column c y") {
            has_axes |= is_listed(word, "x y");
            axis = Some(usize::from(is_listed(word, "col column c y")));
        } else if end.is_none()
            && token.starts_with(char::is_alphabetic)
            && !is_listed(token, FILLERS)
        {
            due.clear();
        }
        if let Some(end) = end {
            due.retain(|&earlier: &usize| named[earlier] == [None; 2] && earlier != end);
            due.push(end);
        } else if let (Ok(number), Some(&end)) = (token.parse(), due.first()) {
            lone[end] = axis.is_none() && named[end] == [None; 2];
            named[end][axis.take().unwrap_or(usize::from(named[end][0].is_some()))] = Some(number);
            if named[end].iter().all(Option::is_some) {
                due.remove(0);
            }
        }
    }
    // `from 1` and `start = 2` name no cell.
    (0..2).filter(|&end| lone[end]).for_each(|end| named[end] = [None; 2]);
    (named, has_axes)
}
