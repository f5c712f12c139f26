//! Keeps the granted paths open for as long as a run lasts.
//!
//! Landlock ties a rule to an inode. A file system without a cache, such as the 9p of a Windows drive
//! under WSL 2, makes a new inode each time that it looks up a path which nobody has open. There a rule
//! lasts only while its path is held.

use anyhow::{Context, Result};
use rustix::fs::{open, Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{getrlimit, Resource};
use std::env;
use std::ffi::OsString;
use std::os::fd::OwnedFd;
use std::process::Command;

/// The variable that tells a launcher how many paths the launchers above it hold.
pub(super) const HELD_ABOVE: &str = "PATHS_HELD_ABOVE";

pub struct Hold {
    /// They are closed in any program that this one starts.
    _descriptors: Vec<OwnedFd>,
    /// A permit may have more paths than one process may open. This launcher must then leave the run to
    /// another, which holds the next paths, and wait for that.
    pub next_launcher: Option<Command>,
}

impl Hold {
    /// Takes this launcher's share of the paths in a `permit`.
    pub fn of(permit: &[OsString]) -> Result<Hold> {
        let paths = Vec::from_iter(permit.iter().skip(2).step_by(2));
        let held_above = env::var(HELD_ABOVE).ok().and_then(|count| count.parse().ok());
        let first = paths.len().min(held_above.unwrap_or(0));
        // The other half is for the launcher's own work.
        let room = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX) / 2;
        let end = paths.len().min(first.saturating_add(room as usize));

        let mut descriptors = Vec::new();
        for &path in &paths[first..end] {
            match open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
                Ok(descriptor) => descriptors.push(descriptor),
                // A path that is not there, or is out of the user's own reach, gets no rule either.
                Err(Errno::NOENT | Errno::NOTDIR | Errno::LOOP | Errno::ACCESS) => {}
                Err(error) => Err(error).context(format!("the judge cannot keep {path:?} open"))?,
            }
        }
        let mut next_launcher = None;
        if end < paths.len() {
            let launcher = next_launcher.insert(Command::new(env::current_exe()?));
            launcher.args(env::args_os().skip(1)).env(HELD_ABOVE, end.to_string());
        }
        Ok(Hold { _descriptors: descriptors, next_launcher })
    }
}
