//! Compiles a bundle, into its own folder.

use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const STATIC_NEEDS: &str =
    "linking it needs a static C library (glibc-static on Fedora, libc6-dev on Debian)";

/// A bare `rustc -O`, which means edition 2015. The two lints refuse code that compiles both there
/// and under 2021, but with different meanings.
pub fn compile_as_judges_do(source: &Path) -> Result<PathBuf> {
    let lints = ["-Darray_into_iter", "-Drust_2021_incompatible_closure_captures"];
    for (edition, options) in [(2021, &["--edition=2021", "--emit=metadata"]), (2015, &lints)] {
        let errors = rustc(source, options, "compiled")?;
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        ensure!(
            errors.is_empty(),
            "{name} does not compile under edition {edition}, which some judges use:\n{errors}"
        );
    }
    Ok(source.with_file_name("compiled"))
}

/// A stripped executable, static on Linux. `None` if this machine cannot link one.
pub fn link_statically(source: &Path) -> Result<Option<PathBuf>> {
    let mut options = vec!["-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"];
    if cfg!(target_os = "linux") {
        options.extend(["-Ctarget-feature=+crt-static", "-Crelocation-model=static"]);
    }
    let errors = rustc(source, &options, "static")?;
    let lacks_library = ["cannot find -l", "unable to find library", "library not found"];
    if lacks_library.iter().any(|message| errors.contains(message)) {
        return Ok(None);
    }
    ensure!(errors.is_empty(), "the static binary does not build:\n{errors}");
    Ok(Some(source.with_file_name("static")))
}

/// Returns the compiler's messages if it fails, and nothing if it succeeds.
fn rustc(source: &Path, options: &[&str], output: &str) -> Result<String> {
    let mut rustc = Command::new("rustc");
    rustc.arg("-O").args(options).args(["-o", output]).args(source.file_name());
    let folder = source.with_file_name("");
    let ending = rustc
        .current_dir(&folder)
        // After Ctrl-C, the linker's temporary files then go with the scratch folder.
        .env("TMPDIR", &folder)
        .env("LC_ALL", "C")
        .output()
        .context("cannot start rustc")?;
    Ok(match ending.status.success() {
        true => String::new(),
        false => format!("{}rustc: {}", String::from_utf8_lossy(&ending.stderr), ending.status),
    })
}
