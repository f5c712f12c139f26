//! A file that an option names, such as `--csv FILE`. Writing it loses nothing of the user's.

use crate::{progress, text, workspace};
use anyhow::{ensure, Context, Result};
use rustix::fs::{access, Access};
use std::fs;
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
        let place = place(path)?;
        let folder = place.parent().filter(|folder| folder.is_dir());
        tempfile::tempfile_in(folder.context("its folder does not exist")?)?;
        Ok(())
    };
    probe().with_context(|| format!("cannot write {}", text::label(path)))
}

/// Where a file that does not exist yet would be made. A link to it may exist already.
fn place(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    Ok(path.read_link().map_or(path.clone(), |target| path.with_file_name("").join(target)))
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
