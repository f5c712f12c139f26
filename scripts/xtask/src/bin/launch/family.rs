//! All processes below this one, whatever their group or session. Without Linux's `/proc`, only the
//! solution's own group is known, and its memory only once it ends.

use std::fs;

pub fn kill_group(group: i32) {
    // SAFETY: it takes no pointer, and the group is the solution's own.
    unsafe { libc::kill(-group, libc::SIGKILL) };
}

pub fn kill(group: i32) {
    kill_group(group);
    for process in descendants() {
        // SAFETY: it takes no pointer, and the process was started by the solution.
        unsafe { libc::kill(process, libc::SIGKILL) };
    }
}

fn descendants() -> Vec<i32> {
    let with_parent = |entry: fs::DirEntry| -> Option<(i32, i32)> {
        let process = entry.file_name().to_str()?.parse().ok()?;
        // The parent is the second word after the name, which is in brackets and may hold anything.
        let parent = read(process, "stat").rsplit_once(')')?.1.split_whitespace().nth(1)?.parse();
        Some((process, parent.ok()?))
    };
    let mut rest: Vec<(i32, i32)> =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(with_parent).collect();
    let mut family = vec![std::process::id() as i32];
    while let Some(index) = rest.iter().position(|(_, parent)| family.contains(parent)) {
        family.push(rest.swap_remove(index).0);
    }
    family.split_off(1)
}

fn read(process: i32, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{process}/{file}")).unwrap_or_default()).into()
}

/// A size in bytes from one of a process's files, or 0 if it has ended.
fn size(process: i32, file: &str, key: &str) -> u64 {
    let text = read(process, file);
    let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    1024 * line.split_whitespace().next().and_then(|word| word.parse().ok()).unwrap_or(0)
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
    pub fn read(&mut self) -> u64 {
        let family = descendants();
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
