//! What a running search and its owner share: the work left, and the best found.
//!
//! A search is an `async fn` used as a coroutine. It reads like the plain algorithm, and can stop
//! wherever it awaits [`Ledger::spend`]. No runtime is involved: the owner polls it.

use super::shape::Spot;
use std::cell::Cell;
use std::pin::Pin;
use std::task::{Context, Poll};

#[derive(Default)]
pub(super) struct Ledger {
    /// All the work done so far.
    spent: Cell<u64>,
    /// The search pauses once `spent` reaches this.
    pause_at: Cell<u64>,
    /// `spent` when the first fill ended. Budgets count from there.
    filled_at: Cell<Option<u64>>,
    count: Cell<usize>,
    bound: Cell<usize>,
    /// The cases that were tried to reach that bound.
    cases: Cell<u64>,
    /// The best placement, until the owner takes it.
    guards: Cell<Vec<Spot>>,
}

impl Ledger {
    pub fn new(bound: usize) -> Self {
        Self { bound: Cell::new(bound), ..Self::default() }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// The work since the first fill, if that has ended.
    pub fn searched(&self) -> Option<u64> {
        self.filled_at.get().map(|start| self.spent() - start)
    }

    pub fn grant(&self, work: u64) {
        self.pause_at.set(self.spent().saturating_add(work));
    }

    /// Counts work where the search cannot pause.
    #[inline(always)]
    pub fn charge(&self, work: usize) {
        self.spent.set(self.spent.get() + work as u64);
    }

    /// Counts work, and pauses if the grant is used up or the room is proved.
    pub fn spend(&self, work: usize) -> Pause {
        self.charge(work);
        Pause(self.spent.get() >= self.pause_at.get() || self.is_proved())
    }

    /// Ends the first fill, which no budget covers.
    pub fn end_fill(&self) -> Pause {
        self.filled_at.set(Some(self.spent()));
        Pause(true)
    }

    pub fn count(&self) -> usize {
        self.count.get()
    }

    pub fn bound(&self) -> usize {
        self.bound.get()
    }

    #[inline(always)]
    pub fn is_proved(&self) -> bool {
        self.count.get() >= self.bound.get()
    }

    /// Keeps a placement, pins included, if it is the largest yet.
    pub fn offer(&self, guards: Vec<Spot>) {
        if guards.len() > self.count() {
            self.count.set(guards.len());
            self.guards.set(guards);
        }
    }

    /// Records that no placement has more than `bound` guards, unless it is the best one found.
    pub fn limit(&self, bound: usize) {
        self.limit_by_cases(bound, 1);
    }

    /// The same, for a bound that took a search of so many cases.
    pub fn limit_by_cases(&self, bound: usize, cases: u64) {
        if bound.max(self.count()) < self.bound() {
            self.bound.set(bound.max(self.count()));
            self.cases.set(cases);
        }
    }

    pub fn cases(&self) -> u64 {
        self.cases.get()
    }

    /// The best placement, or nothing if it was taken before.
    pub fn take_guards(&self) -> Vec<Spot> {
        self.guards.take()
    }
}

/// Hands control back to the owner once, if it holds `true`.
#[must_use]
pub(super) struct Pause(bool);

impl Future for Pause {
    type Output = ();

    #[inline(always)]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
    }
}
