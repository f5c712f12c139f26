//! `bundle.sh`: makes each submission, and proves on the stored cases that it works.

use crate::builder::bundle::{self, Bundle, Order};
use crate::builder::rustc;
use crate::judge::{cases, report, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::{output, progress, scratch, workspace};
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, panic, thread};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Options {
    /// The problems to bundle [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    size: SizeOption,
    /// Rewrite the committed files in crates/*/submit/ instead
    #[arg(long, conflicts_with = "max_bytes")]
    update: bool,
    /// Write nothing, and fail if --update would change a file
    #[arg(long, conflicts_with_all = ["max_bytes", "update"])]
    verify: bool,
}

#[derive(clap::Args)]
pub struct SizeOption {
    /// The judge's limit on a bundle's source, with two bytes for each line break
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    max_bytes: usize,
}

/// As much as a main thread usually has, since the parser recurses into nested code.
const PARSER_STACK_BYTES: usize = 8 << 20;

/// Programs, each with what to call it after the NAME.
type Programs = Vec<(&'static str, Solution)>;

pub fn run(options: &Options) -> Result<()> {
    let problems = problems::or_all(&options.names)?;
    if options.update || options.verify {
        return committed(&problems, options.update);
    }
    // If one fails, the rest are not reached, and their old files must not stay either.
    problems.iter().try_for_each(withdraw)?;
    for problem in &problems {
        output::line(&format!("{}: {}", problem.name, publish(problem, &options.size)?.0))?;
        let [source, _, binary] = destinations(problem)?;
        for path in [source, binary].iter().filter(|path| path.exists()) {
            output::line(&format!("{:7} bytes  {}", path.metadata()?.len(), path.display()))?;
        }
    }
    Ok(())
}

/// Compares the committed files with fresh ones, and may rewrite those that differ. Making a file
/// is the slow part, so all are made at once.
fn committed(problems: &[Problem], may_rewrite: bool) -> Result<()> {
    thread::scope(|scope| {
        let mut makers = Vec::new();
        for problem in problems {
            for (file, &max_bytes) in &problem.settings.submit {
                let maker = thread::Builder::new()
                    .stack_size(PARSER_STACK_BYTES)
                    .spawn_scoped(scope, move || make(problem, file, max_bytes))?;
                makers.push((problem, file, maker));
            }
        }
        makers.into_iter().try_for_each(|(problem, file, maker)| {
            let bundle = maker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
            compare(problem, file, bundle, may_rewrite)
        })
    })
}

fn compare(problem: &Problem, file: &str, bundle: Bundle, may_rewrite: bool) -> Result<()> {
    let path = problem.folder.join("submit").join(file);
    if fs::read(&path).ok().as_deref() != Some(bundle.text.as_bytes()) {
        ensure!(may_rewrite, "{} is stale: run scripts/bundle.sh --update", path.display());
        pass_stored_cases(problem, &Draft::of(file, &bundle.text)?.compiled)?;
        fs::create_dir_all(problem.folder.join("submit"))?;
        fs::write(&path, bundle.text)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    output::line(&format!("{file}: {}", bundle.description))
}

/// The source, the source as a judge compiles it, and the static binary.
fn destinations(problem: &Problem) -> Result<[PathBuf; 3]> {
    let name = &*problem.name;
    let submit = workspace::target("submit")?;
    Ok([
        submit.join(format!("{name}.rs")),
        workspace::target("bundled")?.join(name),
        submit.join(name),
    ])
}

pub fn withdraw(problem: &Problem) -> Result<()> {
    destinations(problem)?.iter().try_for_each(|path| workspace::remove(path))
}

/// Writes the files if they fit, compile and pass. Returns the bundle's description too.
pub fn publish(problem: &Problem, size: &SizeOption) -> Result<(String, Programs)> {
    let file = format!("{}.rs", problem.name);
    let bundle = make(problem, &file, size.max_bytes)?;
    let draft = Draft::of(&file, &bundle.text)?;
    let [source, compiled, binary] = destinations(problem)?;
    let mut programs = vec![(" (bundle)", draft.compiled, compiled)];
    let static_folder = scratch::folder()?;
    match link_statically(problem, &file, static_folder.path())? {
        Some(path) => programs.push((" (static binary)", path, binary)),
        None => {
            progress::note(&format!("there is no {}, as {}", binary.display(), rustc::STATIC_NEEDS))
        }
    }
    for (_, path, _) in &programs {
        pass_stored_cases(problem, path)?;
    }
    for (_, path, destination) in &programs {
        fs::rename(path, destination)?;
    }
    fs::rename(&draft.source, source)?;
    let programs = programs.into_iter().map(|(title, _, path)| (title, Solution::program(path)));
    Ok((bundle.description, programs.collect()))
}

/// The problem's bundle as a judge builds it, whatever its size.
pub fn as_judges_build(problem: &Problem) -> Result<Solution> {
    let file = format!("{}.rs", problem.name);
    compiled(&file, &make(problem, &file, usize::MAX)?.text)
}

/// A `file` with this `text`, as a judge builds it.
pub fn compiled(file: &str, text: &str) -> Result<Solution> {
    let draft = Draft::of(file, text)?;
    Ok(Solution::program(draft.compiled).keeping(draft.folder))
}

fn make(problem: &Problem, file: &str, max_bytes: usize) -> Result<Bundle> {
    bundle::make(&order(problem, file, max_bytes))
        .with_context(|| format!("cannot bundle {}", problem.name))
}

/// The static binary, in `folder`. It keeps what the file to paste leaves out, such as a command line.
fn link_statically(problem: &Problem, file: &str, folder: &Path) -> Result<Option<PathBuf>> {
    let text = bundle::full_source(&order(problem, file, usize::MAX))
        .with_context(|| format!("cannot bundle {}", problem.name))?;
    let source = folder.join(file);
    fs::write(&source, text).with_context(|| format!("cannot write {}", source.display()))?;
    progress::during(&format!("linking {file}"), || rustc::link_statically(&source))
}

fn order<'a>(problem: &'a Problem, file: &'a str, max_bytes: usize) -> Order<'a> {
    let Problem { name, folder, settings } = problem;
    let summary = &*settings.summary;
    let switch = settings.switch.as_deref();
    Order {
        folder,
        main: "src/main.rs",
        name,
        file,
        summary,
        switch,
        lean: settings.lean,
        max_bytes,
    }
}

/// A bundle in a scratch folder.
struct Draft {
    folder: TempDir,
    source: PathBuf,
    compiled: PathBuf,
}

impl Draft {
    fn of(file: &str, text: &str) -> Result<Draft> {
        let folder = scratch::folder()?;
        let source = folder.path().join(file);
        fs::write(&source, text).with_context(|| format!("cannot write {}", source.display()))?;
        let compiled = progress::during(&format!("compiling {file}"), || {
            rustc::compile_as_judges_do(&source)
        })?;
        Ok(Draft { folder, source, compiled })
    }
}

fn pass_stored_cases(problem: &Problem, program: &Path) -> Result<()> {
    let cases = cases::find(&problem.testdata())?;
    let solution = Solution::program(program);
    ensure!(!cases.is_empty(), "{} has no stored cases", problem.name);
    let mut rules = problem.rules();
    rules.limits.seconds = rules.limits.seconds.max(60.0);
    for case in cases {
        let answer = case.read_answer().with_context(|| case.name.clone())?;
        let outcome = solution.judge(case.test(&answer), &rules)?;
        if outcome.verdict != Verdict::AC {
            output::line(&report::in_full(&outcome, &case.name, &case.input, &[]))?;
            bail!("the bundle of {} fails a stored case", problem.name);
        }
    }
    Ok(())
}
