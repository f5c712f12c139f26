//! Builds programs: a crate through Cargo, its [`bundle`] through [`rustc`], or a learner's [`source`].

pub mod bundle;
pub mod rustc;
pub mod source;

use crate::progress;
use anyhow::{ensure, Context, Result};
use cargo_metadata::Message;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds the binary of the crate in `folder`, for release.
pub fn binary(folder: &Path) -> Result<PathBuf> {
    build(folder, "src/main.rs", &["--bins", "--release"])
}

/// Builds an example of the crate in `folder`, with Cargo's further `options`.
pub fn example(folder: &Path, name: &str, options: &[&str]) -> Result<PathBuf> {
    build(folder, &format!("examples/{name}.rs"), &[&["--example", name], options].concat())
}

/// Returns the executable that was made from `source`. Where that lies depends on the user's
/// configuration, so Cargo is asked.
fn build(folder: &Path, source: &str, options: &[&str]) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]).args(options);
    let folder = folder.canonicalize()?;
    cargo.args(["--target-dir=target", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    cargo.current_dir(folder.join("../.."));
    let output =
        progress::during("cargo build", || cargo.output()).context("cannot start cargo")?;
    String::from_utf8_lossy(&output.stderr).lines().for_each(progress::line);
    ensure!(output.status.success(), "cargo build failed for {}", folder.display());

    let executable = |message: Message| match message {
        Message::CompilerArtifact(made) if made.target.src_path.ends_with(source) => {
            made.executable
        }
        _ => None,
    };
    let path = Message::parse_stream(&output.stdout[..]).flatten().find_map(executable);
    let missing = || format!("Cargo built no program from {}", folder.join(source).display());
    Ok(path.with_context(missing)?.into())
}
