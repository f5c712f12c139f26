//! `check.sh`: judges solutions on folders of tests.

mod tally;

use self::tally::Sheet;
use super::bundle::{self, SizeOption};
use super::solution::{FilesOption, SolutionOptions, FOR_SEVERAL};
use super::suite::Suite;
use crate::builder::source::Language;
use crate::judge::cases::Case;
use crate::judge::guard::Guard;
use crate::judge::{difference, names, report, RuleOptions, Rules, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::{progress, workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// So many failures are shown in full, and later ones take a line each.
const IN_FULL: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Take the tests from this folder, or this one input file, instead of testdata/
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
        super::bad_usage(FOR_SEVERAL);
    }
    if options.names.is_empty() && options.tests.is_some() != options.solution.is_given() {
        super::bad_usage("give a NAME, or both --tests and a solution (--run or --source)");
    }
    let tests = options.tests.as_ref().filter(|_| options.names.is_empty());
    let problems = if tests.is_some() { Vec::new() } else { problems::or_all(&options.names)? };
    let yours = options.solution.prepare(options.files.files.as_ref())?;

    let mut session = Session { options, sheets: Vec::new(), failures: 0, told_of_out: false };
    if let (Some(path), Some(solution)) = (tests, &yours) {
        session.judge("", solution, &Suite::at(path, options.rules.over(&Rules::USUAL))?)?;
    }
    for problem in &problems {
        if !session.has_stopped() {
            session.judge_problem(problem, yours.as_ref())?;
        }
    }
    Ok(tally::conclude(&session.sheets))
}

struct Session<'a> {
    options: &'a Options,
    sheets: Vec<Sheet>,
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
        let (tests, rules) =
            (self.options.tests.as_deref(), self.options.rules.over(&problem.rules()));
        // The user's solution can be judged on stored tests even if our crate is broken.
        let suite = Suite::of(problem, tests, rules, yours.is_some())?;
        let ours = match yours {
            Some(_) => Vec::new(),
            None if self.options.submission => bundle::publish(problem, &self.options.size)?.1,
            None => vec![("", problem.solution()?)],
        };
        let ours = ours.iter().map(|(kind, solution)| (*kind, solution));
        for (kind, solution) in yours.map(|solution| ("", solution)).into_iter().chain(ours) {
            if !self.has_stopped() {
                let title = format!("{}{kind}", problem.name);
                println!("{title}: {}", suite.rules.limits);
                self.judge(&title, solution, &suite)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, title: &str, solution: &Solution, suite: &Suite) -> Result<()> {
        if suite.cases.is_empty() {
            eprintln!("no tests found: inputs are named like {}", names::EXAMPLES);
        }
        let (mut sheet, mut guard) = (Sheet::blank(title, suite)?, Guard::new(&suite.cases)?);
        for ((number, case), row) in (1..).zip(&suite.cases).zip(&mut sheet.rows) {
            let step = format!("test {number} of {}: {}", suite.cases.len(), case.name);
            row.verdict = Some(self.judge_case(solution, suite, case, &mut guard, &step)?);
            self.failures += usize::from(row.has_failed());
            if self.has_stopped() {
                break;
            }
        }
        self.sheets.push(sheet);
        Ok(())
    }

    fn judge_case(
        &mut self,
        solution: &Solution,
        Suite { rules, reference, .. }: &Suite,
        case: &Case,
        guard: &mut Guard,
        step: &str,
    ) -> Result<Verdict> {
        let in_full = self.failures < IN_FULL;
        let answer = match guard.answer_to(case) {
            Ok(answer) => answer,
            Err(error) => {
                report::print_unusable(case, &error, in_full);
                return Ok(Verdict::FAIL);
            }
        };
        let differs = |path: &PathBuf| {
            workspace::read(path).is_ok_and(|old| difference(&answer, &old, rules).is_some())
        };
        if let Some(old) = case.old_output.iter().find(|path| !self.told_of_out && differs(path)) {
            eprintln!(
                "note: {} differs from the answer; a .out file counts only if there is no other",
                old.display()
            );
            self.told_of_out = true;
        }

        let (outcome, reason) = progress::during(step, || -> Result<_> {
            let outcome = guard.watch(|| solution.judge(case.test(&answer), rules))?;
            let reference = reference.as_ref().filter(|_| in_full);
            let reason = reference.and_then(|known| known.reason(&case.input, &outcome));
            Ok((outcome, reason))
        })?;
        match in_full || outcome.has_changed_tests {
            true => report::print(&outcome, &case.name, &case.input, reason),
            false => report::print_line(&outcome, &case.name),
        }
        Ok(outcome.verdict)
    }
}
