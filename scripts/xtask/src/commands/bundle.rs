//! `bundle.sh`: makes each submission, and proves on the stored cases that it works.

use crate::builder::{bundle, rustc};
use crate::judge::{cases, report, Limits, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::progress::Progress;
use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Options {
    /// The problems to bundle [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
    #[command(flatten)]
    size: SizeOption,
}

#[derive(clap::Args)]
pub struct SizeOption {
    /// The judge's limit on a bundle's source, with two bytes for each line break
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    max_bytes: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let problems = problems::or_all(&options.names)?;
    // If one fails, the rest are not reached, and their old files must not stay either.
    problems.iter().try_for_each(withdraw)?;
    for problem in &problems {
        publish(problem, &options.size)?;
        let [source, _, binary] = destinations(problem)?;
        for path in [source, binary].iter().filter(|path| path.exists()) {
            println!("{:7} bytes  {}", path.metadata()?.len(), path.display());
        }
    }
    Ok(())
}

/// The source, the source as a judge compiles it, and the static binary.
fn destinations(problem: &Problem) -> Result<[PathBuf; 3]> {
    let (name, submit) = (&*problem.name, workspace::target("submit")?);
    Ok([
        submit.join(format!("{name}.rs")),
        workspace::target("bundled")?.join(name),
        submit.join(name),
    ])
}

fn withdraw(problem: &Problem) -> Result<()> {
    destinations(problem)?.iter().try_for_each(|path| match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    })
}

/// Writes the files if they fit, compile and pass, and returns the programs with a title for each.
pub fn publish(problem: &Problem, size: &SizeOption) -> Result<Vec<(&'static str, Solution)>> {
    withdraw(problem)?;
    let draft = Draft::new(problem, size.max_bytes)?;
    let [source, compiled, binary] = destinations(problem)?;
    let mut programs = vec![(" (bundle)", draft.compiled, compiled)];
    let progress = Progress::show(&format!("linking {}", problem.name));
    let linked = rustc::link_statically(&draft.source)?;
    drop(progress);
    match linked {
        Some(path) => programs.push((" (static binary)", path, binary)),
        None => eprintln!("note: there is no {}, as {}", binary.display(), rustc::STATIC_NEEDS),
    }
    for (_, path, _) in &programs {
        pass_stored_cases(problem, path)?;
    }
    for (_, path, destination) in &programs {
        fs::rename(path, destination)?;
    }
    fs::rename(&draft.source, source)?;
    Ok(programs.into_iter().map(|(title, _, path)| (title, Solution::new(path, &[]))).collect())
}

/// A bundle in a scratch folder.
pub struct Draft {
    _folder: TempDir,
    source: PathBuf,
    pub compiled: PathBuf,
}

impl Draft {
    pub fn new(problem: &Problem, max_bytes: usize) -> Result<Draft> {
        let (name, switch) = (&*problem.name, problem.variant.map(|variant| variant.switch));
        let text = bundle::source(&problem.folder(), name, switch, max_bytes);
        let text = text.with_context(|| format!("cannot bundle {name}"))?;
        let _progress = Progress::show(&format!("compiling {name}.rs"));
        let folder = tempfile::tempdir_in(workspace::target("scratch")?)?;
        let source = folder.path().join(format!("{name}.rs"));
        fs::write(&source, text).with_context(|| format!("cannot write {}", source.display()))?;
        Ok(Draft { compiled: rustc::compile_as_judges_do(&source)?, source, _folder: folder })
    }
}

fn pass_stored_cases(problem: &Problem, program: &Path) -> Result<()> {
    let (cases, solution) = (cases::find(&problem.testdata())?, Solution::new(program, &[]));
    ensure!(!cases.is_empty(), "{} has no stored cases", problem.name);
    for case in cases {
        let answer = case.read_answer().with_context(|| case.name.clone())?;
        let limits = Limits { seconds: 60.0, ..problem.limits };
        let outcome = solution.judge(&case.input, &answer, limits, problem.layout())?;
        if outcome.verdict != Verdict::AC {
            report::print(&outcome, &case.name, &case.input, None);
            bail!("the bundle of {} fails a stored case", problem.name);
        }
    }
    Ok(())
}
