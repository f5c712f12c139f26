//! Looks at the running solution forty times a second, and says when it must be stopped.

use crate::family::{self, Census, Gauge, Meter};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use std::io;
use std::time::{Duration, Instant};

pub const INTERVAL: Duration = Duration::from_millis(25);

/// A longer time between two looks means that the launcher itself was held up.
const LONGEST_INTERVAL: Duration = Duration::from_millis(100);

/// What the solution has used so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub peak: u64,
    pub cpu: Duration,
    /// The time in which it slept or blocked. Waiting for a CPU or for the judge does not count.
    pub idle: Duration,
}

impl Usage {
    /// A program that sleeps must end too. As on CMS, it has twice the limit and a second.
    pub fn has_idled_too_long(&self, seconds: f64) -> bool {
        (self.cpu + self.idle).as_secs_f64() > 2.0 * seconds + 1.0
    }
}

pub struct Watch {
    seconds: f64,
    memory: u64,
    census: Census,
    gauge: Gauge,
    meter: Meter,
    last_look: Instant,
    pub usage: Usage,
}

impl Watch {
    pub fn new(seconds: f64, memory: u64) -> Watch {
        let gauge = Gauge::new(memory);
        Watch {
            seconds,
            memory,
            census: Census::default(),
            gauge,
            meter: Meter::default(),
            last_look: Instant::now(),
            usage: Usage::default(),
        }
    }

    /// Takes a look, and returns whether the solution may go on. It may pass its memory limit for a
    /// while, so that the report shows what it wanted.
    pub fn look(&mut self) -> bool {
        let members = self.census.descendants();
        let usage = &mut self.usage;
        usage.peak = usage.peak.max(self.gauge.read(&members));
        usage.cpu = usage.cpu.max(self.meter.read(&members));
        if !family::wants_cpu(&members) && !is_judge_behind() {
            usage.idle += self.last_look.elapsed().min(LONGEST_INTERVAL);
        }
        self.last_look = Instant::now();
        usage.peak / 2 <= self.memory
            && usage.cpu.as_secs_f64() <= self.seconds
            && !usage.has_idled_too_long(self.seconds)
    }
}

/// Whether a pipe to the judge is full, so that the solution cannot write.
fn is_judge_behind() -> bool {
    let (output, errors) = (io::stdout(), io::stderr());
    let mut pipes = [PollFd::new(&output, PollFlags::OUT), PollFd::new(&errors, PollFlags::OUT)];
    poll(&mut pipes, Some(&Timespec::default())).is_ok_and(|ready| ready < pipes.len())
}
