//! Temporary files. Each run of a script has one folder in `target/scratch`, and holds a lock on it.
//! The system frees that lock however the run ends, so the next run knows what it may delete.

use crate::workspace;
use anyhow::{Context, Result};
use rustix::fs::{flock, FlockOperation};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use tempfile::{NamedTempFile, TempDir};

/// This run's folder, and its lock.
static OWN: OnceLock<(PathBuf, Option<File>)> = OnceLock::new();

/// This run's folder. The first call makes it, and deletes those of runs that have ended.
pub fn root() -> Result<&'static Path> {
    if let Some((own, _)) = OWN.get() {
        return Ok(own);
    }
    let all = workspace::target("scratch")?;
    // Runs take turns here, so that none meets a new folder before that is locked.
    let _turn = lock(&all);
    for old in all.read_dir()?.flatten().map(|entry| entry.path()) {
        if is_unlocked(&old) {
            remove(&old);
        }
    }
    let own = std::path::absolute(within(&all, TempDir::new_in)?.keep())?;
    let hold = lock(&own);
    Ok(&OWN.get_or_init(|| (own, hold)).0)
}

/// Deletes this run's folder, at its end.
pub fn clear() {
    if let Some((own, _)) = OWN.get() {
        remove(own);
    }
}

/// Deletes a file or a folder, though a run may have left folders in it that it cannot be deleted from.
pub fn remove(path: &Path) {
    if fs::remove_dir_all(path).or_else(|_| fs::remove_file(path)).is_ok() {
        return;
    }
    let is_folder = |path: &PathBuf| path.symlink_metadata().is_ok_and(|it| it.is_dir());
    let mut to_open = vec![path.to_owned()];
    while let Some(folder) = to_open.pop() {
        if is_folder(&folder) && fs::set_permissions(&folder, Permissions::from_mode(0o700)).is_ok()
        {
            to_open.extend(folder.read_dir().into_iter().flatten().flatten().map(|it| it.path()));
        }
    }
    drop(fs::remove_dir_all(path));
}

/// Waits until no other run holds a lock on `folder`, and holds one for as long as the result lives.
/// `None` if the file system has no locks.
pub fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|file| flock(file, FlockOperation::LockExclusive).is_ok())
}

fn is_unlocked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| flock(file, FlockOperation::NonBlockingLockExclusive).is_ok())
}

fn within<'a, T>(folder: &'a Path, make: impl FnOnce(&'a Path) -> io::Result<T>) -> Result<T> {
    make(folder).with_context(|| format!("cannot write in {}", folder.display()))
}

/// An empty folder, which is deleted when it is dropped.
pub fn folder() -> Result<TempDir> {
    within(root()?, TempDir::new_in)
}

/// A file that holds `bytes`, and is deleted when it is dropped.
pub fn file(bytes: &[u8]) -> Result<NamedTempFile> {
    within(root()?, |folder| {
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(bytes).map(|()| file)
    })
}

/// Writes a file under `target/`. Another run may be reading it, so it appears whole or not at all.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    file(bytes)?.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}
