//! `check.sh`: judges solutions on folders of tests.

use super::bundle::{self, SizeOption};
use crate::judge::cases::{self, Case};
use crate::judge::{report, Layout, LimitOptions, Limits, Solution, Verdict};
use crate::problems::{self, manifest, Problem};
use crate::progress::Progress;
use crate::workspace;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
    /// Take the tests from this folder, or this one input file, instead of testdata/
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    /// Judge this shell command instead of our binary
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    limits: LimitOptions,
    /// Ignore the layout of the output altogether
    #[arg(long)]
    tokens: bool,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Judge the compiled bundles and the static binaries instead
    #[arg(long, conflicts_with = "run")]
    submission: bool,
    #[command(flatten)]
    size: SizeOption,
}

/// Returns whether every solution had tests, and passed them all.
pub fn run(options: &Options) -> Result<bool> {
    let mut session = Session { options, folders: Vec::new(), told_of_out: false, untested: false };
    match (options.names.is_empty(), &options.tests, &options.run) {
        (true, Some(path), Some(command)) => {
            session.judge(None, "", &Solution::shell(command), &cases::find(path)?)?;
        }
        (false, ..) | (true, None, None) => {
            for problem in problems::or_all(&options.names)? {
                if !session.has_stopped() {
                    session.judge_problem(&problem)?;
                }
            }
        }
        _ => super::bad_usage("give a NAME, or both --tests and --run"),
    }
    Ok(session.conclude())
}

struct Session<'a> {
    options: &'a Options,
    folders: Vec<Folder>,
    told_of_out: bool,
    /// Whether some solution had no tests.
    untested: bool,
}

/// How one solution did on the tests that lie directly in one folder.
#[derive(Default)]
struct Folder {
    title: String,
    path: PathBuf,
    tests: usize,
    passed: usize,
    /// Each with its verdict.
    failures: Vec<String>,
}

impl Session<'_> {
    fn has_stopped(&self) -> bool {
        self.options.fail_fast && self.folders.iter().any(|folder| !folder.failures.is_empty())
    }

    fn judge_problem(&mut self, problem: &Problem) -> Result<()> {
        let mut cases = cases::find(self.options.tests.as_ref().unwrap_or(&problem.testdata()))?;
        if self.options.tests.is_none() {
            cases.extend(manifest::cases(problem)?);
        }
        let solutions = match self.options.submission {
            true => bundle::publish(problem, &self.options.size)?,
            false => vec![("", super::solution(problem, self.options.run.as_deref())?)],
        };
        let Limits { seconds, megabytes } = self.options.limits.or(problem.limits);
        for (kind, solution) in solutions {
            if !self.has_stopped() {
                let title = format!("{}{kind}", problem.name);
                println!("{title}: {seconds} s, {megabytes} MB");
                self.judge(Some(problem), &title, &solution, &cases)?;
            }
        }
        Ok(())
    }

    fn judge(
        &mut self,
        problem: Option<&Problem>,
        title: &str,
        solution: &Solution,
        cases: &[Case],
    ) -> Result<()> {
        if cases.is_empty() {
            eprintln!(
                "no tests found: inputs are named like X.in, task.in.1, input0.txt or in/X.txt"
            );
            self.untested = true;
        }
        let start = self.folders.len();
        for (number, case) in (1..).zip(cases) {
            let path = Path::new(&case.name).parent().unwrap_or(Path::new(""));
            let known = self.folders[start..].iter().position(|folder| folder.path == path);
            let index = known.map_or(self.folders.len(), |index| start + index);
            if known.is_none() {
                self.folders.push(Folder {
                    title: title.into(),
                    path: path.into(),
                    ..Folder::default()
                });
            }
            self.folders[index].tests += 1;
            if !self.has_stopped() {
                let step = format!("test {number} of {}: {}", cases.len(), case.name);
                match self.judge_case(problem, solution, case, &step)? {
                    Verdict::AC => self.folders[index].passed += 1,
                    verdict => {
                        self.folders[index].failures.push(format!("{verdict:?} {}", case.name))
                    }
                }
            }
        }
        Ok(())
    }

    fn judge_case(
        &mut self,
        problem: Option<&Problem>,
        solution: &Solution,
        case: &Case,
        step: &str,
    ) -> Result<Verdict> {
        let limits =
            self.options.limits.or(problem.map_or(Limits::USUAL, |problem| problem.limits));
        let layout = problem.map_or(Layout::Lines, Problem::layout).or_tokens(self.options.tokens);
        let answer = match case.read_answer() {
            Ok(answer) => answer,
            Err(error) => {
                report::print_unusable(case, &error);
                return Ok(Verdict::FAIL);
            }
        };
        let differs =
            |path: &&PathBuf| workspace::read(path).is_ok_and(|old| !layout.accepts(&answer, &old));
        if let Some(old) = case.old_output.iter().find(|path| !self.told_of_out && differs(path)) {
            eprintln!(
                "note: {} differs from the answer; a .out file counts only if there is no other",
                old.display()
            );
            self.told_of_out = true;
        }

        let progress = Progress::show(step);
        let outcome = solution.judge(&case.input, &answer, limits, layout)?;
        let reason = problem.and_then(|problem| problem.reason(&case.input, &outcome));
        drop(progress);
        report::print(&outcome, &case.name, &case.input, reason);
        Ok(outcome.verdict)
    }

    fn conclude(&self) -> bool {
        let is_nested = |title: &str| {
            self.folders.iter().any(|folder| folder.title == title && folder.path != Path::new(""))
        };
        let is_alone = self.folders.iter().all(|folder| folder.title == self.folders[0].title);
        for Folder { title, path, tests, passed, failures } in &self.folders {
            if is_nested(title) {
                let title = if is_alone { String::new() } else { format!("{title} ") };
                let path = if path == Path::new("") { Path::new(".") } else { path };
                let failure = failures
                    .first()
                    .map_or(String::new(), |first| format!("; first failure: {first}"));
                let skipped = tests - passed - failures.len();
                let skipped =
                    if skipped > 0 { format!(", {skipped} not run") } else { String::new() };
                println!("{title}{}: {passed} of {tests} passed{skipped}{failure}", path.display());
            }
        }
        let passed: usize = self.folders.iter().map(|folder| folder.passed).sum();
        let failed: usize = self.folders.iter().map(|folder| folder.failures.len()).sum();
        println!("{passed} passed, {failed} failed");
        passed > 0 && failed == 0 && !self.untested
    }
}
