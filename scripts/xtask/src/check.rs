//! `check.sh`: judges solutions on folders of tests.

use crate::cases::{self, Case};
use crate::compare::Layout;
use crate::judge::{paint, LimitOptions, Limits, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::{bundle, generated, workspace};
use anyhow::Result;
use std::path::PathBuf;

const LIMITS_WITHOUT_NAME: Limits = Limits { seconds: 2.0, megabytes: 256 };

#[derive(clap::Args)]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
    /// Take the tests from this folder instead of testdata/
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Judge this shell command instead of our binary
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    limits: LimitOptions,
    /// Ignore the layout of the output altogether
    #[arg(long)]
    tokens: bool,
    /// Judge the compiled bundles and the static binaries instead
    #[arg(long, conflicts_with = "run")]
    submission: bool,
}

/// Returns whether at least one case ran, and all passed.
pub fn run(options: &Options) -> Result<bool> {
    let layout = if options.tokens { Layout::Tokens } else { Layout::Lines };
    let mut results = Vec::new();
    match (options.names.is_empty(), &options.tests, &options.run) {
        (true, Some(folder), Some(command)) => {
            let limits = options.limits.or(LIMITS_WITHOUT_NAME);
            results = judge_all(&Solution::shell(command), &cases::find(folder)?, limits, layout)?;
        }
        (false, ..) | (true, None, None) => {
            for problem in problems::or_all(&options.names) {
                let (cases, limits) = (tests(problem, options)?, options.limits.or(problem.limits));
                for (kind, solution) in solutions(problem, options)? {
                    println!(
                        "{}{kind}: {} s, {} MB",
                        problem.name, limits.seconds, limits.megabytes
                    );
                    results.extend(judge_all(&solution, &cases, limits, layout)?);
                }
            }
        }
        _ => crate::bad_usage("give a NAME, or both --tests and --run"),
    }
    if results.is_empty() {
        eprintln!("no tests found: inputs are named like X.in, task.in.1 or input0.txt");
    }
    let passed = results.iter().filter(|&&passed| passed).count();
    println!("{passed} passed, {} failed", results.len() - passed);
    Ok(passed > 0 && passed == results.len())
}

fn tests(problem: &Problem, options: &Options) -> Result<Vec<Case>> {
    if let Some(folder) = &options.tests {
        return cases::find(folder);
    }
    let mut cases = cases::find(&workspace::testdata(problem))?;
    cases.extend(generated::cases(problem)?);
    Ok(cases)
}

fn solutions(problem: &Problem, options: &Options) -> Result<Vec<(&'static str, Solution)>> {
    Ok(match &options.run {
        Some(command) => vec![("", Solution::shell(command))],
        None if options.submission => {
            let bundle = bundle::build(problem)?;
            let kinds = [(" (bundle)", bundle.compiled), (" (static binary)", bundle.binary)];
            kinds.map(|(kind, path)| (kind, Solution::new(path, &[]))).into()
        }
        None => vec![("", workspace::build(problem)?)],
    })
}

/// Prints a line for each case, and returns which passed.
fn judge_all(
    solution: &Solution,
    cases: &[Case],
    limits: Limits,
    layout: Layout,
) -> Result<Vec<bool>> {
    let judge = |case: &Case| {
        let Some(answer) = &case.answer else {
            println!("{} {}: the answer file is missing", paint("FAIL", false), case.name);
            return Ok(false);
        };
        let outcome = solution.judge(&case.input, &workspace::read(answer)?, limits, layout)?;
        outcome.print(&case.name);
        Ok(outcome.verdict == Verdict::AC)
    };
    cases.iter().map(judge).collect()
}
