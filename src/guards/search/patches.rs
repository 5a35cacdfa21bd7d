//! Improves the guards of a room by annealing, a patch at a time.
//!
//! A patch is a window with its guards and a sample of its other cells. All guards outside stay,
//! so the work is local, and no graph of a whole large room is ever built.
//!
//! The windows sweep the room in passes. The constants make the first pass quick and each later
//! one more thorough, so that a small budget still improves the whole room:
//!
//! 1. `MAX_GUARDS` limits the window.
//! 2. `SITES_A_GUARD`, `CELLS_A_GUARD` and `MIN_SITES` say how many of its cells are sampled.
//! 3. `MAX_DOUBLINGS` limits the work that the patch gets, which is spent in cycles of annealing.
//! 4. `FIRST_MOVES` and `MAX_MOVES` set the length of a cycle.
//! 5. A cycle starts hotter if the last one paid and cooler if not, up to a limit that grows from
//!    `FIRST_HEAT` to `MAX_HEAT`.

use super::anneal::Annealer;
use super::costs::{Census, Costs};
use super::fill::top_up;
use super::floor::{FREE, Floor, GUARDED};
use super::region::Region;
use super::relaxation::Relaxation;
use super::sites::{MAX_SITES, Sites};
use super::windows::Windows;
use crate::random::Random;

/// A patch is annealed for as long as it took to cut, times an effort that doubles with each pass
/// over the room. So quick gains come first.
const MAX_DOUBLINGS: usize = 4;
/// The cells that are sampled for each guard, pass by pass. Narrow choices find placements close
/// to the relaxation's; wide ones find those that it misjudges.
const SITES_A_GUARD: [usize; 4] = [14, 8, 28, 10];
/// Where lines are long, so many free cells count as one guard more, up to four times the guards.
const CELLS_A_GUARD: usize = 24;
const MIN_SITES: usize = 1000;
/// A window with more guards is made smaller.
const MAX_GUARDS: usize = 8000;
/// The most heat of the first pass, which doubles with each, and of any.
const FIRST_HEAT: usize = 64;
const MAX_HEAT: usize = 700;
/// The moves for each guard in a stage of a cycle: in the first pass, and at most.
const FIRST_MOVES: usize = 2;
const MAX_MOVES: usize = 6;

pub struct Patches<'a> {
    floor: Floor<'a>,
    /// The guards on the floor, without the pins.
    count: usize,
    random: Random,
    costs: Costs,
    windows: Windows,
    heat: usize,
    /// The patch in hand, and the work that it has left.
    patch: Option<Annealer>,
    work_left: u64,
    /// `count` at the last offer, and the work spent when one was last due.
    offered: usize,
    due_at: Option<u64>,
}

impl<'a> Patches<'a> {
    /// The floor has `count` guards.
    pub fn new(floor: Floor<'a>, count: usize, random: Random) -> Self {
        Self {
            windows: Windows::new(floor.shape, count),
            floor,
            count,
            random,
            costs: Costs::default(),
            heat: 0,
            patch: None,
            work_left: 0,
            offered: count,
            due_at: None,
        }
    }

    /// Lets a relaxation steer the later patches.
    pub fn steer(&mut self, places: &[u32], relaxation: &Relaxation) {
        self.costs.update(&self.floor, places, relaxation);
    }

    /// Gives a patch one more cycle.
    pub async fn improve(&mut self) {
        if self.patch.is_none() {
            self.cut_patch().await;
        }
        let Some(mut patch) = self.patch.take() else { return };
        self.anneal(&mut patch).await;
        if self.work_left > 0 {
            self.patch = Some(patch);
        } else if self.windows.advance(self.floor.shape, self.count, &mut self.random) {
            self.count = top_up(&mut self.floor).await.len();
        }
        self.offer_if_due().await;
    }

    /// An offer takes a scan of the whole room, so it waits until that is cheap.
    async fn offer_if_due(&mut self) {
        let (ledger, total) = (self.floor.ledger, self.count + self.floor.shape.pins.len());
        let wait = 3 * self.floor.cells.len() as u64 + 1000 * total as u64;
        if self.due_at.is_some_and(|last| ledger.spent() - last < wait) && total < ledger.bound() {
            return;
        }
        if self.count > self.offered {
            self.offered = self.count;
            // A cell outside the patch may be unseen. It is guarded on a copy, as the patch in hand
            // would not know of that guard.
            let mut floor = self.floor.clone();
            ledger.spend(floor.cells.len() / 4).await;
            let guards = top_up(&mut floor).await;
            floor.offer(&guards);
        }
        self.due_at = Some(ledger.spent());
    }

    async fn anneal(&mut self, patch: &mut Annealer) {
        let (ledger, passes) = (self.floor.ledger, self.windows.passes);
        let start = ledger.spent();
        let has_paid =
            patch.cycle(self.heat, MAX_MOVES.min(FIRST_MOVES + passes / 2), ledger).await;
        self.heat = if has_paid { self.heat * 5 / 4 + 1 } else { self.heat * 2 / 3 };
        self.heat = self.heat.min(MAX_HEAT).min(FIRST_HEAT << passes.min(MAX_DOUBLINGS));
        for (&place, &is_guarded) in patch.sites.places.iter().zip(&patch.is_guarded) {
            let cell = &mut self.floor.cells[place as usize];
            self.count = self.count + usize::from(is_guarded) - usize::from(*cell == GUARDED);
            *cell = if is_guarded { GUARDED } else { FREE };
        }
        ledger.charge(2 * patch.sites.len());
        let work = ledger.spent() - start;
        self.work_left = if 2 * self.work_left < 3 * work { 0 } else { self.work_left - work };
    }

    /// Takes the window in hand as the patch, unless it must first move on or shrink.
    async fn cut_patch(&mut self) {
        let (shape, ledger) = (self.floor.shape, self.floor.ledger);
        let start = ledger.spent();
        let (rows, cols) = self.windows.current(shape);
        let census = self.costs.census(&self.floor, rows, cols).await;
        if census.guards == 0 {
            self.windows.advance(shape, self.count, &mut self.random);
            return;
        } else if census.guards > MAX_GUARDS {
            return self.windows.shrink();
        }
        let passes = self.windows.passes;
        let guards = census.guards + (census.free_cells() / CELLS_A_GUARD).min(3 * census.guards);
        let mut wanted = SITES_A_GUARD[passes % SITES_A_GUARD.len()] * guards;
        wanted = wanted.clamp(MIN_SITES, MAX_SITES - MAX_GUARDS - MIN_SITES);
        while self.patch.is_none() {
            self.patch = self.sample(&census, wanted).await;
            wanted /= 2;
        }
        self.work_left = (ledger.spent() - start) << passes.min(MAX_DOUBLINGS);
    }

    /// The guards of the window and about `wanted` of its cheapest cells, unless that is too much.
    async fn sample(&mut self, census: &Census, wanted: usize) -> Option<Annealer> {
        let Self { floor, random, costs, .. } = self;
        let cutoff = census.cutoff(wanted);
        let mut wants = |place| match floor.cells[place] {
            FREE if costs.at(place) == cutoff.cost => random.below(cutoff.tied) < cutoff.taken,
            FREE => costs.at(place) < cutoff.cost,
            cell => cell == GUARDED,
        };
        let (rows, cols) = self.windows.current(floor.shape);
        let sites = Sites::new(floor, Region::new(floor, rows, cols, &mut wants).await).await?;
        let weight_of = cutoff.weights();
        let (mut weights, mut guards) = (Vec::new(), Vec::new());
        for (site, &place) in sites.places.iter().enumerate() {
            weights.push(weight_of[costs.at(place as usize)]);
            if floor.cells[place as usize] == GUARDED {
                guards.push(site as u16);
            }
        }
        Some(Annealer::new(sites, weights, &guards, random.next_u32(), floor.ledger).await)
    }
}
