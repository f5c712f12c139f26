//! Where things are. The scripts write under `target/`, but for `bundle.sh --update`.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub fn root() -> PathBuf {
    let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    env::var_os("XTASK_ROOT").map_or_else(built_in, PathBuf::from)
}

/// A folder under `target/`, which is made if need be.
pub fn target(folder: &str) -> Result<PathBuf> {
    let path = root().join("target").join(folder);
    fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
    Ok(path)
}

/// One of this package's own binaries.
pub fn tool(name: &str) -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(name))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The entries of a folder but for the hidden ones, in no order.
pub fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}

/// Removes a file, if there is one.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// A script and its arguments, as they could be pasted into a shell.
pub fn script_call(script: &str, arguments: impl IntoIterator<Item = String>) -> Result<String> {
    let script = root().join("scripts").join(script).display().to_string();
    let words: Vec<String> = std::iter::once(script).chain(arguments).collect();
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}
