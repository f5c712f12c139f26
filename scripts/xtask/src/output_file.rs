//! A file that an option names, such as `--csv FILE`. Writing it loses nothing of the user's.

use crate::{progress, text, workspace};
use anyhow::{ensure, Context, Result};
use rustix::fs::{access, Access};
use std::fs;
use std::os::unix::fs::MetadataExt;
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

/// Where a file that does not exist yet would be made. Links to it may exist already.
fn place(path: &Path) -> Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(std::path::absolute(path)?), follow);
    let path = chain.take(MOST_LINKS).last().unwrap_or_default();
    let folder = path.with_file_name("").canonicalize().context("its folder does not exist")?;
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// First keeps what the file held, and says where.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let name = text::label(path);
    let old = if path.is_file() { workspace::read(path)? } else { Vec::new() };
    if !old.is_empty() && old != bytes {
        let aside = workspace::place_aside(path)?;
        fs::write(&aside, old).with_context(|| format!("cannot keep what {name} holds"))?;
        progress::remark(&format!("the former {name} is kept as {}", text::label(aside)));
    }
    fs::write(path, bytes).with_context(|| format!("cannot write {name}"))
}
