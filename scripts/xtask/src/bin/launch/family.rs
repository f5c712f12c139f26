//! All processes below this one, whatever their group or session. Without Linux's `/proc`, only the
//! solution's own group is known, and its memory and CPU time only once it ends.

use rustix::process::{kill_process, kill_process_group, Pid, Signal};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Where [`statistics`] has the parent.
const PARENT: usize = 1;
/// Where it has the ticks of CPU time: user and system, its own and those of its ended children.
const TICKS: std::ops::Range<usize> = 11..15;
/// Where it has the tick at which the process started.
const START: usize = 19;

/// It fails only if all have ended, which is as good.
pub fn kill_group(group: Pid) {
    _ = kill_process_group(group, Signal::KILL);
}

pub fn kill(group: Pid) {
    kill_group(group);
    for process in Census::default().descendants().into_iter().filter_map(Pid::from_raw) {
        _ = kill_process(process, Signal::KILL);
    }
}

/// Finds the family among all processes of the system.
#[derive(Default)]
pub struct Census {
    /// Those that are older than this one. They cannot be below it, so they are read only once.
    elders: HashSet<i32>,
}

impl Census {
    /// Each comes after its parent.
    pub fn descendants(&mut self) -> Vec<i32> {
        let itself = std::process::id() as i32;
        let own_start = statistics(itself).get(START).copied().unwrap_or(0);
        let number = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all: HashSet<i32> = entries.filter_map(number).collect();
        // The number of a process that has ended may be given out again.
        self.elders.retain(|process| all.contains(process));
        let mut rest: Vec<(i32, i32)> = Vec::new();
        for process in &all - &self.elders {
            let numbers = statistics(process);
            match numbers.get(START) {
                Some(&start) if start < own_start => _ = self.elders.insert(process),
                Some(_) => rest.push((process, numbers[PARENT] as i32)),
                None => {}
            }
        }
        let mut family = vec![itself];
        while let Some(index) = rest.iter().position(|(_, parent)| family.contains(parent)) {
            family.push(rest.swap_remove(index).0);
        }
        family.split_off(1)
    }
}

/// The numbers after a process's name, which is in brackets and may hold anything.
fn statistics(process: i32) -> Vec<u64> {
    let text = read(format!("/proc/{process}/stat").as_ref());
    let words = text.rsplit_once(')').unwrap_or_default().1.split_whitespace();
    words.map(|word| word.parse().unwrap_or(0)).collect()
}

/// Reads how much CPU time the family has used.
#[derive(Default)]
pub struct Meter {
    /// The ticks of each process that was ever seen, without its children's.
    own: HashMap<i32, u64>,
}

impl Meter {
    /// A process that ends hands its time on to its parent. So parents are read first, and nothing
    /// counts twice. A parent may refuse to take it, and then what was last seen of it counts.
    pub fn read(&mut self, family: &[i32]) -> Duration {
        let ended = ended_cpu_time();
        let mut living = 0;
        for &process in family {
            if let Some(&[user, system, children_user, children_system]) =
                statistics(process).get(TICKS)
            {
                self.own.insert(process, user + system);
                living += user + system + children_user + children_system;
            }
        }
        let per_second = rustix::param::clock_ticks_per_second() as u32;
        let duration = |ticks: u64| Duration::from_secs(ticks) / per_second;
        duration(self.own.values().sum()).max(ended + duration(living))
    }
}

/// Whether some thread of the family is running, or waiting for a CPU.
pub fn wants_cpu(family: &[i32]) -> bool {
    let is_runnable = |thread: PathBuf| {
        read(&thread.join("stat")).rsplit_once(')').is_some_and(|(_, rest)| rest.starts_with(" R"))
    };
    family.iter().flat_map(|&process| threads(process)).any(is_runnable)
}

/// Their folders in `/proc`.
fn threads(process: i32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

/// The CPU time of the processes that this one has waited for, and of those that they have.
pub fn ended_cpu_time() -> Duration {
    // SAFETY: `rusage` is plain numbers, for which zero is valid, and the pointer is to a live one.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

fn read(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into()
}

/// A size in bytes from one of a process's files, or 0 if it has ended. Any living thread has it, and
/// the main one may have ended before the others.
fn size(process: i32, file: &str, key: &str) -> u64 {
    let kibibytes = |thread: PathBuf| -> Option<u64> {
        let text = read(&thread.join(file));
        text.lines()
            .find_map(|line| line.strip_prefix(key))?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    1024 * threads(process).find_map(kibibytes).unwrap_or(0)
}

/// Reads how much memory the family holds.
pub struct Gauge {
    limit: u64,
    last_total: u64,
}

impl Gauge {
    pub fn new(limit: u64) -> Gauge {
        Gauge { limit, last_total: 0 }
    }

    /// The peak of the largest process or, where that could pass the limit, the total of all.
    pub fn read(&mut self, family: &[i32]) -> u64 {
        let peaks: Vec<u64> =
            family.iter().map(|&process| size(process, "status", "VmHWM:")).collect();
        // In this total a shared page counts once. It is slow to find, so it is not always asked for.
        let mut total = 0;
        if family.len() > 1 && peaks.iter().sum::<u64>() > self.limit {
            total = family.iter().map(|&process| size(process, "smaps_rollup", "Pss:")).sum();
        }
        // A process that is just being started shows its parent's memory, so a total must last.
        let lasting = total.min(std::mem::replace(&mut self.last_total, total));
        peaks.into_iter().fold(lasting, u64::max)
    }
}
