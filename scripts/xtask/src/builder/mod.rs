//! Builds programs: a crate through Cargo, or its [`bundle`] through [`rustc`].

pub mod bundle;
pub mod rustc;

use crate::progress::Progress;
use crate::workspace;
use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds the `targets` of the crate in `folder` for release, and returns the executable that was
/// made from `source`. Where that lies depends on the user's configuration, so Cargo is asked.
pub fn build(folder: &Path, source: &str, targets: &str) -> Result<PathBuf> {
    let options = ["--release", "--target-dir=target", "--message-format=json-render-diagnostics"];
    let messages = cargo(folder, &[&["build", targets], &options[..]].concat())?;
    let is_from_source =
        |message: &&Value| Path::new(text(&message["target"]["src_path"])).ends_with(source);
    let path =
        messages.iter().filter(is_from_source).find_map(|message| message["executable"].as_str());
    Ok(path
        .with_context(|| format!("Cargo built no program from {}", folder.join(source).display()))?
        .into())
}

/// Runs Cargo on the crate in `folder`, and returns its messages.
fn cargo(folder: &Path, arguments: &[&str]) -> Result<Vec<Value>> {
    let mut cargo = Command::new("cargo");
    cargo.args(arguments).args(["--quiet", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    let progress = Progress::show(&format!("cargo {}", arguments[0]));
    let output = cargo.current_dir(workspace::root()).output().context("cannot start cargo")?;
    drop(progress);
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "cargo {} failed for {}", arguments[0], folder.display());
    Ok(output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
