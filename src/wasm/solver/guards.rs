use super::options::{Seeding, read_guarding, read_seeding};
use super::rooms::{GuardedRoom, RoomList};
use crate::clock::now;
use crate::guards::square::{MAX_COUNTED, MAX_SUPERQUEENS};
use crate::guards::{Planner, WORK_PER_MS};
use crate::wasm::convert::{CellList, Preserved, integer, read_board, read_cells, run_for, write};
use crate::{Board, Cell, Error, GuardCheck, Guarding};
use js_sys::{Int32Array, Number, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A time limit sets aside this much, for each guard and room, to build the result in JavaScript.
const OUTPUT_MS_EACH: f64 = 0.0003;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// The guards in all rooms, pins included.
    count: usize,
    /// No placement that keeps the pins has more guards than this.
    bound: usize,
    /// Whether the count equals the bound.
    proved: bool,
    /// Passed back as `work`, it gives the same placement again.
    work: u64,
    /// By first cell, row-major. A list of over a million rooms is built when it is first read,
    /// and reading one of over three million throws.
    rooms: Vec<GuardedRoom>,
    /// Row-major: each cell's room, or -1.
    room_of: Preserved<Int32Array>,
    /// Pins that see each other. Their room is solved without pins.
    conflicts: Vec<(Cell, Cell)>,
}

#[derive(Serialize, Tsify)]
pub struct GuardProgress {
    count: usize,
    bound: usize,
    proved: bool,
    work: u64,
    /// The share of the budget that is spent, from 0 to 1.
    progress: f64,
}

/// Places as many guards as it can in each room, so that none sees another.
/// It stops when every room is proved or the budget is spent.
#[wasm_bindgen(js_name = placeGuards)]
pub fn place_guards(
    board: Ts<Board>,
    guarding: Option<Ts<Guarding>>,
) -> Result<Ts<Placement>, Error> {
    let mut search = GuardSearch::new(board, guarding)?;
    search.advance(f64::INFINITY);
    Ok(search.placement())
}

/// `placeGuards` in slices, between which a page can do other work. Call `free` at the end.
#[wasm_bindgen]
pub struct GuardSearch {
    planner: Planner,
    started: f64,
    time_limit_ms: Option<f64>,
    /// Known once every room is filled.
    output_ms: Option<f64>,
    /// Begun once the search is over.
    rooms: Option<RoomList>,
}

#[wasm_bindgen]
impl GuardSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Ts<Board>, guarding: Option<Ts<Guarding>>) -> Result<GuardSearch, Error> {
        let (started, board) = (now(), board.into());
        let (board, guarding) = (read_board(&board)?, read_guarding(&board, guarding)?);
        let time_limit_ms = guarding.time_limit.map(|limit| limit.as_secs_f64() * 1000.0);
        let planner = guarding.planner(&board)?;
        Ok(Self { planner, started, time_limit_ms, output_ms: None, rooms: None })
    }

    /// Searches for about this long, and tells whether the search is over.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        run_for(milliseconds, || {
            if self.rooms.is_none() && (self.planner.advance(WORK_PER_MS) || self.is_out_of_time())
            {
                self.rooms = Some(RoomList::new(&self.planner));
            }
            self.rooms.as_mut().is_some_and(RoomList::advance)
        })
    }

    pub fn progress(&self) -> Ts<GuardProgress> {
        let ((count, bound), work) = (self.planner.totals(), self.planner.work());
        let time_spent = self.time_limit_ms.map_or(0.0, |limit| (now() - self.started) / limit);
        let progress = self.planner.progress().max(time_spent.min(1.0));
        write(&GuardProgress { count, bound, proved: count == bound, work, progress })
    }

    /// The best placement so far.
    pub fn placement(&mut self) -> Ts<Placement> {
        let (planner, (count, bound)) = (&self.planner, self.planner.totals());
        let placement = write(&Placement {
            count,
            bound,
            proved: count == bound,
            work: planner.work(),
            rooms: Vec::new(),
            room_of: Preserved(planner.rooms().room_of().into()),
            conflicts: planner.conflicts().to_vec(),
        });
        let rooms = self.rooms.take().unwrap_or_else(|| RoomList::new(planner));
        rooms.add_to(placement.js_value().unchecked_ref());
        placement
    }

    fn is_out_of_time(&mut self) -> bool {
        let Some(limit) = self.time_limit_ms.filter(|_| self.planner.filled()) else {
            return false;
        };
        let estimate =
            || (self.planner.totals().0 + self.planner.rooms().len()) as f64 * OUTPUT_MS_EACH;
        now() - self.started + *self.output_ms.get_or_insert_with(estimate) >= limit
    }
}

/// Whether `guards` is a valid placement, and how far it is from the best. The board's pins play no
/// part; to check them, give them as the guards. `guarding` also limits the search for `best`.
#[wasm_bindgen(js_name = checkGuards)]
pub fn check_guards(
    board: Ts<Board>,
    guards: Ts<CellList>,
    guarding: Option<Ts<Guarding>>,
) -> Result<Ts<GuardCheck>, Error> {
    let given = board.into();
    let (board, guards) = (read_board(&given)?, read_cells("guards", &guards.into())?);
    Ok(write(&crate::check_guards(&board, &guards, &read_guarding(&given, guarding)?)?))
}

/// The column of the superqueen in each row, or null if there is no placement.
#[derive(Serialize, Tsify)]
pub struct Columns(Option<Preserved<Uint32Array>>);

/// Places `n` superqueens on n×n, for n up to 1,000,000. For 2 to 9 there is no placement.
#[wasm_bindgen]
pub fn superqueens(n: &Number, options: Option<Ts<Seeding>>) -> Result<Ts<Columns>, Error> {
    let seed = read_seeding(options)?.seed;
    let columns = crate::superqueens(integer("n", n, 1, MAX_SUPERQUEENS as u64)? as usize, seed)?;
    Ok(write(&Columns(columns.map(|columns| Preserved(columns[..].into())))))
}

/// The ways to place `n` superqueens on n×n, for n up to 16.
#[wasm_bindgen(js_name = countSuperqueens)]
pub fn count_superqueens(n: &Number) -> Result<f64, Error> {
    Ok(crate::count_superqueens(integer("n", n, 1, MAX_COUNTED as u64)? as usize)? as f64)
}
