//! `bundle.sh`: makes each submission, and proves on the samples that it works.

mod load;
mod merge;
mod print;

use crate::compare::Layout;
use crate::judge::{Limits, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::{cases, workspace};
use anyhow::{bail, ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The lowest limit on a source file among the known judges: Kilonova's.
const MAX_SOURCE_BYTES: usize = 30_000;

/// Keeps a static binary under 1 MiB. The Rust runtime asks where the stack is, only to word the
/// message for an overflow, and glibc links 120 KB of `scanf` to find out. This answers ENOSYS.
const NO_STACK_LOOKUP: &str =
    "#[no_mangle] extern \"C\" fn pthread_getattr_np(_: usize, _: usize) -> i32 { 38 }";

#[derive(clap::Args)]
pub struct Options {
    /// The problems to bundle [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
}

pub struct Bundle {
    source: PathBuf,
    /// The source as a judge compiles it, with a bare `rustc -O`.
    pub compiled: PathBuf,
    /// The stripped, static executable.
    pub binary: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    for problem in problems::or_all(&options.names) {
        let bundle = build(problem)?;
        for path in [bundle.source, bundle.binary] {
            println!("{:7} bytes  {}", path.metadata()?.len(), path.display());
        }
    }
    Ok(())
}

/// Nothing reaches `target/submit/` unless it fits, compiles and passes.
pub fn build(problem: &Problem) -> Result<Bundle> {
    let (name, text) = (problem.name, merge::source(problem)?);
    ensure!(text.len() <= MAX_SOURCE_BYTES, "{name}.rs is too large: {} bytes", text.len());
    let scratch = tempfile::tempdir_in(workspace::target("scratch")?)?;
    let (folder, file) = (scratch.path(), format!("{name}.rs"));
    fs::write(folder.join(&file), &text)?;
    compile(problem, folder, &[&file, "-o", "compiled"])?;

    let mut flags = vec!["-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"];
    let mut program = text;
    if cfg!(target_os = "linux") {
        flags.extend(["-Ctarget-feature=+crt-static", "-Crelocation-model=static"]);
        program += NO_STACK_LOOKUP;
    }
    fs::write(folder.join("main.rs"), program)?;
    compile(problem, folder, &[&flags[..], &["main.rs", "-o", "binary"]].concat())?;

    let bundle = Bundle {
        source: workspace::target("submit")?.join(&file),
        compiled: workspace::target("bundled")?.join(name),
        binary: workspace::target("submit")?.join(name),
    };
    fs::rename(folder.join(&file), &bundle.source)?;
    fs::rename(folder.join("compiled"), &bundle.compiled)?;
    fs::rename(folder.join("binary"), &bundle.binary)?;
    Ok(bundle)
}

/// Runs `rustc -O` with `arguments`, the last of which names the program, and tries the samples.
fn compile(problem: &Problem, folder: &Path, arguments: &[&str]) -> Result<()> {
    workspace::run(Command::new("rustc").arg("-O").args(arguments).current_dir(folder))?;
    let program = folder.join(arguments[arguments.len() - 1]);
    let mut samples = cases::find(&workspace::testdata(problem))?;
    samples.retain(|case| case.name.starts_with("sample"));
    ensure!(!samples.is_empty(), "{} has no samples", problem.name);
    let solution = Solution::new(program, &[]);
    for sample in samples {
        let answer = workspace::read(&sample.answer.context("a sample has no answer")?)?;
        let limits = Limits { seconds: 60.0, ..problem.limits };
        let outcome = solution.judge(&sample.input, &answer, limits, Layout::Lines)?;
        if outcome.verdict != Verdict::AC {
            outcome.print(&sample.name);
            bail!("the bundle of {} fails a sample", problem.name);
        }
    }
    Ok(())
}
