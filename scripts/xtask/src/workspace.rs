//! Where things are. The scripts write under `target/`, but for `bundle.sh --update` and the files
//! that an option names.

use crate::text;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub fn root() -> PathBuf {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(PathBuf::from);
    env::var_os("XTASK_ROOT").map(PathBuf::from).or(built_in).unwrap_or_default()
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
    fs::read(path).with_context(|| format!("cannot read {}", text::label(path)))
}

/// A new path under `target/replaced`, to keep the text of the file at `path`. It ends in `.kept`,
/// so that it is never taken for a test.
pub fn place_aside(path: &Path) -> Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix("").tempdir_in(target("replaced")?)?;
    let mut name = path.file_name().unwrap_or_default().to_owned();
    name.push(".kept");
    Ok(folder.keep().join(name))
}

/// Removes a file, if there is one.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// A script and its arguments, as they could be pasted into a shell.
pub fn script_call(script: &str, arguments: impl IntoIterator<Item = OsString>) -> String {
    let script = root().join("scripts").join(script).into_os_string();
    let words = std::iter::once(script).chain(arguments);
    Vec::from_iter(words.map(|word| text::shell_word(&word))).join(" ")
}
