//! One run of the student's program, which leaves no process behind.

use super::usage::{MemoryWatch, User, timed};
use crate::Error;
use crate::check::subject::{Ending, Outcome};
use crate::command::report::io_error;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// A right output is at most a path of two thirds of a million letters.
pub(super) const MOST_OUTPUT: usize = 1 << 20;
const KEPT_ERRORS: usize = 2000;
/// How often a silent program is looked in on.
const POLL: Duration = Duration::from_millis(10);
/// The same, once it has closed its output and so is about to end.
const LAST_POLL: Duration = Duration::from_micros(100);
/// A process that has left its group may keep the pipes open for ever.
const TIME_TO_DRAIN: Duration = Duration::from_secs(1);
/// A program that timed out with this share of a processor was kept waiting by a busy machine,
/// and gets another try with the time made up. With a smaller share, it was asleep.
const STARVED: Range<f64> = 0.1..0.8;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program has a process group of its own, which Ctrl-C does not reach, so we pass it on.
pub(super) fn catch_interrupts() {
    // Without the handler, a check still works.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub time: Duration,
    pub megabytes: u32,
}

/// Runs `words`, which are a program and its arguments.
pub(super) fn run(words: &[OsString], input: &str, limits: Limits) -> Result<Outcome, Error> {
    let outcome = run_once(words, input, limits)?;
    let share = outcome.processor_time.div_duration_f64(outcome.time);
    if outcome.ending == Ending::TimedOut && STARVED.contains(&share) {
        return run_once(words, input, Limits { time: limits.time.div_f64(share), ..limits });
    }
    Ok(outcome)
}

fn run_once(words: &[OsString], input: &str, limits: Limits) -> Result<Outcome, Error> {
    // A file, as on the judge: fast readers ask for its size or map it, which a pipe refuses.
    let mut file = input_file(input)
        .map_err(|error| io_error(format!("cannot write a temporary file: {error}")))?;
    let mut running = Running::start(words, &file).map_err(|error| refusal(words, &error))?;
    let started = Instant::now();
    let ((ending, time), processor_time) = timed(User::Children, || {
        let ended = (running.wait(limits), started.elapsed());
        running.stop();
        ended
    });
    let ending = ending.map_err(|error| refusal(words, &error))?;
    if is_interrupted() {
        return Err(io_error("interrupted"));
    }
    let ending = if running.output.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
    Ok(Outcome {
        ending,
        output: String::from_utf8_lossy(&running.output).into_owned(),
        errors: String::from_utf8_lossy(&running.errors).into_owned(),
        has_read: file.stream_position().is_ok_and(|position| position > 0),
        time,
        processor_time,
    })
}

fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

struct Running {
    child: Box<dyn ChildWrapper>,
    pieces: Receiver<Piece>,
    output: Vec<u8>,
    errors: Vec<u8>,
    is_killed: bool,
}

impl Running {
    fn start(words: &[OsString], input: &File) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(input.try_clone()?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let (sender, pieces) = sync_channel(16);
        forward(child.stdout().take(), Piece::Output, sender.clone());
        forward(child.stderr().take(), Piece::Errors, sender);
        Ok(Self { child, pieces, output: Vec::new(), errors: Vec::new(), is_killed: false })
    }

    fn wait(&mut self, limits: Limits) -> io::Result<Ending> {
        let (started, mut memory) = (Instant::now(), MemoryWatch::new(self.child.id()));
        loop {
            if let Some(status) = self.child.try_wait()? {
                return Ok(crash(status).map_or(Ending::Finished, Ending::Crashed));
            }
            if self.output.len() > MOST_OUTPUT {
                return Ok(Ending::Flooded);
            }
            if memory.exceeds(limits.megabytes) {
                return Ok(Ending::OutOfMemory(limits.megabytes));
            }
            if started.elapsed() > limits.time || is_interrupted() {
                return Ok(Ending::TimedOut);
            }
            if self.receive(POLL) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep((started.elapsed() / 32).clamp(LAST_POLL, POLL));
            }
        }
    }

    /// Ends the program and all that it started, and takes what they had still to say.
    fn stop(&mut self) {
        self.kill();
        let started = Instant::now();
        while let Some(left) = TIME_TO_DRAIN.checked_sub(started.elapsed())
            && self.receive(left).is_ok()
        {}
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            // It fails when all have ended already.
            let _ = self.child.kill();
        }
    }

    fn receive(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        match self.pieces.recv_timeout(patience)? {
            Piece::Output(bytes) if self.output.len() <= MOST_OUTPUT => self.output.extend(bytes),
            Piece::Output(_) => {}
            Piece::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(KEPT_ERRORS));
            }
        }
        Ok(())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(wrap(buffer[..length].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
}

/// How the program died, unless it ended well.
fn crash(status: ExitStatus) -> Option<String> {
    if status.success() {
        return None;
    }
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal: Option<i32> = None;
    // These signals have the same numbers on Linux and macOS. The codes are those of Windows.
    let cause = match (signal, status.code().map(|code| code as u32)) {
        (Some(11), _) | (_, Some(0xc000_0005)) => {
            "a segmentation fault, from a bad index or an overflowing stack"
        }
        (_, Some(0xc000_00fd)) => "a stack overflow",
        (Some(6), _) => {
            "an abort, from a failed assertion, an uncaught exception or damaged memory"
        }
        (Some(8), _) | (_, Some(0xc000_0094)) => "a division by zero",
        (Some(9), _) => "a kill signal, perhaps for lack of memory",
        (_, Some(code)) => return Some(format!("exit status {}", code as i32)),
        _ => return Some(status.to_string()),
    };
    Some(cause.to_owned())
}

/// Why the program did not start, and what the student may have meant.
fn refusal(words: &[OsString], error: &io::Error) -> Error {
    let path = Path::new(&words[0]);
    let name = path.display();
    let advice = match path.extension().and_then(|ending| ending.to_str()) {
        _ if !path.exists() && name.to_string().contains(' ') => {
            "; no shell is used, so give the program and each argument as separate words".to_owned()
        }
        _ if !path.is_file() => String::new(),
        Some("py") => format!("; try: python3 {name}"),
        Some("c" | "cc" | "cpp" | "java" | "rs" | "go") => "; compile it first".to_owned(),
        _ if error.kind() == ErrorKind::NotFound && path.components().count() == 1 => {
            format!("; try: .{}{name}", std::path::MAIN_SEPARATOR)
        }
        _ => String::new(),
    };
    let cause = match error.kind() {
        ErrorKind::NotFound => "the program was not found".to_owned(),
        _ => error.to_string(),
    };
    io_error(format!("cannot run \"{name}\": {cause}{advice}"))
}
