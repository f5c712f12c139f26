//! A file that an option names, such as `--csv FILE`. Writing it loses nothing of the user's.

use crate::{progress, text, workspace};
use anyhow::{ensure, Context, Result};
use rustix::fs::{access, Access};
use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{fchown, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// Whether the file, or the one that a link leads to, has this ending.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    text::has_ending(&path.canonicalize().unwrap_or(path.into()), &[ending])
}

/// Fails if [`write`] would, so that no long work is done for nothing.
pub fn check(path: &Path) -> Result<()> {
    let probe = || -> Result<()> {
        ensure!(!path.is_dir(), "it is a folder");
        if path.exists() {
            return Ok(access(path, Access::WRITE_OK)?);
        }
        tempfile::tempfile_in(place(path)?.with_file_name(""))?;
        Ok(())
    };
    probe().with_context(|| format!("cannot write {}", text::label(path)))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => place(a).is_ok_and(|a| place(b).is_ok_and(|b| a == b)),
    }
}

/// Where the links at `path` lead, even if no file is there yet.
fn place(path: &Path) -> Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(std::path::absolute(path)?), follow);
    let path = chain.take(MOST_LINKS).last().unwrap_or_default();
    let folder = path.with_file_name("").canonicalize().context("its folder does not exist")?;
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// First keeps what the file held, and says where. If it fails, the file is as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let name = text::label(path);
    let old = if path.is_file() { workspace::read(path)? } else { Vec::new() };
    if !old.is_empty() && old != bytes {
        let aside = workspace::place_aside(path)?;
        fs::write(&aside, &old).with_context(|| format!("cannot keep what {name} holds"))?;
        progress::remark(&format!("the former {name} is kept as {}", text::label(aside)));
    }
    let written = match is_replaceable(path) {
        true => replace(&place(path)?, bytes),
        false => {
            fs::write(path, bytes).inspect_err(|_| _ = fs::write(path, old)).map_err(From::from)
        }
    };
    written.with_context(|| format!("cannot write {name}"))
}

/// A new file cannot take the place of a device, of an open stream or of a file with a second name,
/// nor stand in a folder that is read-only.
fn is_replaceable(path: &Path) -> bool {
    let is_plain = path.metadata().map_or(true, |file| file.is_file() && file.nlink() == 1);
    let is_stream = ["/dev/stdout", "/dev/stderr"].iter().any(|it| is_same(path, it.as_ref()));
    let is_writable = |file: PathBuf| access(file.with_file_name(""), Access::WRITE_OK).is_ok();
    is_plain && !is_stream && place(path).is_ok_and(is_writable)
}

/// Writes beside the `file`, and then renames.
fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    let usual = Permissions::from_mode(0o666);
    let mut new =
        tempfile::Builder::new().permissions(usual).tempfile_in(file.with_file_name(""))?;
    if let Ok(old) = file.metadata() {
        // Not every user may give a file away, and not every file system has modes.
        _ = fchown(new.as_file(), Some(old.uid()), Some(old.gid()));
        _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(file)?;
    Ok(())
}
