//! Where things are. All that the scripts write goes under `target/`.

use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::NamedTempFile;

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

/// A file that holds `bytes`, and is deleted when it is dropped.
pub fn scratch_file(bytes: &[u8]) -> Result<NamedTempFile> {
    let folder = target("scratch")?;
    let write =
        || NamedTempFile::new_in(&folder).and_then(|mut file| file.write_all(bytes).map(|()| file));
    write().with_context(|| format!("cannot write in {}", folder.display()))
}

/// Writes a file under `target/`. Another run may be reading it, so it appears whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    scratch_file(bytes)?
        .persist(path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}
