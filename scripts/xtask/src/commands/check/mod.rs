//! `check.sh`: judges solutions on folders of tests.

mod summary;

use self::summary::Summary;
use super::bundle::{self, SizeOption};
use crate::judge::cases::{self, Case};
use crate::judge::guard::Guard;
use crate::judge::{difference, report, RuleOptions, Rules, Solution, Trouble};
use crate::language::Language;
use crate::options::bad_usage;
use crate::options::yours::{FilesOption, SolutionOptions, FOR_SEVERAL};
use crate::problems::{self, Problem};
use crate::scoring::diagnosis::Diagnosis;
use crate::scoring::sheet::{Entry, Sheet};
use crate::scoring::suite::Suite;
use crate::scoring::{self, remarks};
use crate::{output, progress, text, workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// So many failures are shown in full, and so is the first of each cause. Others take a line each.
const IN_FULL: usize = 3;

#[derive(clap::Args)]
#[command(mut_arg("max_bytes", |option| option.requires("submission")))]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Take the tests from this folder, or one test by its input file or its name
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    solution: SolutionOptions,
    #[command(flatten)]
    files: FilesOption,
    #[command(flatten)]
    rules: RuleOptions,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Judge the compiled bundles and the static binaries instead
    #[arg(long, conflicts_with = "yours")]
    submission: bool,
    #[command(flatten)]
    size: SizeOption,
}

/// Returns whether every solution had tests, and passed them all.
pub fn run(options: &Options) -> Result<bool> {
    // A shell turns `--source *.py` into one source and many NAMEs.
    let is_source = |name: &String| Language::of(Path::new(name)).is_some();
    if !options.solution.source.is_empty() && options.names.iter().any(is_source) {
        return Err(bad_usage(FOR_SEVERAL));
    }
    if options.names.is_empty() && options.tests.is_some() != options.solution.is_given() {
        return Err(bad_usage("give a NAME, or both --tests and a solution (--run or --source)"));
    }
    let tests = options.tests.as_ref().filter(|_| options.names.is_empty());
    let problems = if tests.is_some() { Vec::new() } else { problems::or_all(&options.names)? };
    let yours = options.solution.prepare(options.files.files.as_ref(), options.tests.as_deref())?;

    let mut session = Session { options, summaries: Vec::new(), failures: 0, told_of_out: false };
    if let (Some(path), Some(solution)) = (tests, &yours) {
        session.judge("", solution, &Suite::at(path, options.rules.over(&Rules::USUAL))?, None)?;
    }
    for problem in &problems {
        if !session.has_stopped() {
            session.judge_problem(problem, yours.as_ref())?;
        }
    }
    summary::conclude(&session.summaries)
}

struct Session<'a> {
    options: &'a Options,
    summaries: Vec<Summary>,
    failures: usize,
    told_of_out: bool,
}

impl Session<'_> {
    fn has_stopped(&self) -> bool {
        self.options.fail_fast && self.failures > 0
    }

    fn judge_problem(&mut self, problem: &Problem, yours: Option<&Solution>) -> Result<()> {
        if self.options.submission {
            bundle::withdraw(problem)?;
        }
        let rules = self.options.rules.over(&problem.rules());
        // The user's solution can be judged on stored tests even if our crate is broken.
        let suite = Suite::of(problem, self.options.tests.as_deref(), rules, yours.is_some())?;
        let ours = match yours {
            Some(_) => Vec::new(),
            None if self.options.submission => bundle::publish(problem, &self.options.size)?.1,
            None => vec![("", problem.solution()?)],
        };
        let ours = ours.iter().map(|(kind, solution)| (*kind, solution));
        let diagnosis = yours.map(|_| Diagnosis::new(problem));
        for (kind, solution) in yours.map(|solution| ("", solution)).into_iter().chain(ours) {
            if !self.has_stopped() {
                let title = format!("{}{kind}", problem.name);
                output::line(&format!("{title}: {}", suite.rules.limits))?;
                self.judge(&title, solution, &suite, diagnosis.as_ref())?;
            }
        }
        Ok(())
    }

    fn judge(
        &mut self,
        title: &str,
        solution: &Solution,
        suite: &Suite,
        diagnosis: Option<&Diagnosis>,
    ) -> Result<()> {
        if suite.cases.is_empty() {
            progress::line(&format!("no tests found: inputs are named like {}", cases::EXAMPLES));
        }
        let memberships = suite.memberships()?;
        let mut guard = Guard::new(&suite.cases, solution.is_confined())?;
        let fail_fast = self.options.fail_fast;
        let is_wanted = |sheet: &Sheet, _| !fail_fast || sheet.tally(|_| true).failed == 0;
        let show = |case: &Case, entry: &Entry, is_first: bool| {
            self.show(solution, suite, case, entry, is_first)
        };
        let sheet = Sheet::fill(suite, solution, &mut guard, "", is_wanted, show)?;
        let causes =
            scoring::report::of_sheet(&sheet, &memberships, solution, diagnosis, &mut guard);
        scoring::report::print(&causes)?;
        self.summaries.push(Summary::of(title, &sheet, &memberships));
        Ok(())
    }

    fn show(
        &mut self,
        solution: &Solution,
        suite: &Suite,
        case: &Case,
        entry: &Entry,
        is_first_of_cause: bool,
    ) -> Result<()> {
        self.tell_of_old_output(case, &suite.rules);
        let in_full = is_first_of_cause || self.failures < IN_FULL;
        self.failures += usize::from(!entry.has_passed());
        output::line(&match entry {
            Entry::Unusable(cause) => report::unusable(case, cause, in_full),
            Entry::Judged { outcome, .. }
                if in_full || outcome.trouble == Some(Trouble::ChangedTests) =>
            {
                let mut remarks = remarks::on(outcome, &case.input, solution);
                if let Some(reference) = &suite.reference {
                    let explain = || reference.comments(&case.input, outcome);
                    remarks.extend(progress::during("explaining the answer", explain));
                }
                report::in_full(outcome, &case.name, &case.input, &remarks)
            }
            Entry::Judged { outcome, .. } => report::line(outcome, &case.name),
        })
    }

    /// Says once that a `.out` file was passed over, where that makes a difference.
    fn tell_of_old_output(&mut self, case: &Case, rules: &Rules) {
        let Some(path) = case.old_output.as_ref().filter(|_| !self.told_of_out) else { return };
        let (Ok(answer), Ok(old)) = (case.read_answer(), workspace::read(path)) else { return };
        if difference(&answer, &old, rules).is_some() {
            progress::note(&format!(
                "{} differs from the answer; a .out file counts only if there is no other",
                text::label(path)
            ));
            self.told_of_out = true;
        }
    }
}
