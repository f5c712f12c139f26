//! Where things are, and how they are built. All that the scripts write goes under `target/`.

use crate::judge::Solution;
use crate::problems::Problem;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub fn root() -> PathBuf {
    let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    env::var_os("XTASK_ROOT").map_or_else(built_in, PathBuf::from)
}

pub fn testdata(problem: &Problem) -> PathBuf {
    root().join("testdata").join(problem.name)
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

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Builds the problem's release binary.
pub fn build(problem: &Problem) -> Result<Solution> {
    let options = ["build", "--quiet", "--release", "--target-dir", "target", "--package"];
    run(Command::new("cargo").args(options).arg(problem.package).current_dir(root()))?;
    let flag = problem.variant.map(|(flag, _)| flag);
    Ok(Solution::new(target("release")?.join(problem.package), flag.as_slice()))
}
