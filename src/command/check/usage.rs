//! The processor time and the memory that programs use.

#[cfg(unix)]
use nix::sys::{resource::UsageWho, resource::getrusage, time::TimeValLike};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// No program can fill much memory in less time, and a look at all processes is not free.
const MEMORY_POLL: Duration = Duration::from_millis(100);

pub(super) enum User {
    Checker,
    /// Only those that have ended count.
    Children,
}

/// A task's result, and the processor time that was used meanwhile.
#[cfg(unix)]
pub(super) fn timed<T>(user: User, task: impl FnOnce() -> T) -> (T, Duration) {
    let who = match user {
        User::Checker => UsageWho::RUSAGE_SELF,
        User::Children => UsageWho::RUSAGE_CHILDREN,
    };
    let used = || {
        let time = getrusage(who).map(|usage| usage.user_time() + usage.system_time());
        Duration::from_micros(time.map_or(0, |time| time.num_microseconds() as u64))
    };
    let before = used();
    (task(), used() - before)
}

/// A task's result, and the time by the clock, which stands in for processor time.
#[cfg(not(unix))]
pub(super) fn timed<T>(_: User, task: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (task(), started.elapsed())
}

/// Watches the resident memory of a program and of all that it starts. A limit on the address space
/// would instead stop Java, Node and sanitizers, which reserve far more than they use.
pub(super) struct MemoryWatch {
    program: Pid,
    looked: Instant,
}

impl MemoryWatch {
    pub fn new(program: u32) -> Self {
        Self { program: Pid::from_u32(program), looked: Instant::now() }
    }

    pub fn exceeds(&mut self, megabytes: u32) -> bool {
        if self.looked.elapsed() < MEMORY_POLL {
            return false;
        }
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        self.looked = Instant::now();
        let all = system.processes();
        // A parent's id may have been given out again, so the chain could be a loop.
        let is_ours = |&id: &Pid| {
            let line = std::iter::successors(Some(id), |id| all.get(id)?.parent());
            line.take(all.len()).any(|id| id == self.program)
        };
        let used: u64 = all.iter().filter(|(id, _)| is_ours(id)).map(|(_, it)| it.memory()).sum();
        used > u64::from(megabytes) << 20
    }
}
