//! `check.sh`: judges solutions on folders of tests.

mod tally;

use self::tally::{Row, Sheet};
use super::bundle::{self, SizeOption};
use super::solution::{FilesOption, SolutionOptions};
use crate::judge::cases::{self, Case};
use crate::judge::guard::Guard;
use crate::judge::{difference, names, report, Limits, RuleOptions, Rules, Solution, Verdict};
use crate::problems::{self, manifest, Problem, Reference};
use crate::{progress, workspace};
use anyhow::{ensure, Result};
use std::path::PathBuf;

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
    if options.names.is_empty() && options.tests.is_some() != options.solution.is_given() {
        super::bad_usage("give a NAME, or both --tests and a solution (--run or --source)");
    }
    let tests = options.tests.as_ref().filter(|_| options.names.is_empty());
    let problems = if tests.is_some() { Vec::new() } else { problems::or_all(&options.names)? };
    let yours = options.solution.prepare(options.files.name.as_deref())?;

    let mut session = Session { options, sheets: Vec::new(), told_of_out: false };
    if let (Some(path), Some(solution)) = (tests, &yours) {
        let rules = options.rules.over(&Rules::USUAL);
        session.judge(
            "",
            solution,
            &Suite { cases: cases::find(path)?, rules, reference: None },
        )?;
    }
    for problem in &problems {
        if !session.has_stopped() {
            session.judge_problem(problem, yours.as_ref())?;
        }
    }
    Ok(tally::conclude(&session.sheets))
}

struct Suite {
    cases: Vec<Case>,
    rules: Rules,
    /// It knows the subtasks, and explains answers.
    reference: Option<Reference>,
}

impl Suite {
    fn of(problem: &Problem, options: &Options) -> Result<Suite> {
        let mut cases = cases::find(options.tests.as_ref().unwrap_or(&problem.testdata()))?;
        let needs_reference = options.tests.is_none() && manifest::path(problem).exists();
        let reference =
            match (needs_reference || problem.has_reference()).then(|| problem.reference()) {
                // The user's solution can be judged on stored tests even so.
                Some(Err(error)) if !needs_reference && options.solution.is_given() => {
                    eprintln!("note: there are no subtasks or explanations, as {error:#}");
                    None
                }
                reference => reference.transpose()?,
            };
        if options.tests.is_none() {
            if let Some(reference) = &reference {
                for entry in manifest::entries(problem, reference)? {
                    cases.push(entry.case(problem, reference)?);
                }
            }
            // The first failure is then one that can be read.
            cases.sort_by_cached_key(|case| case.input.metadata().map_or(0, |file| file.len()));
        }
        Ok(Suite { cases, rules: options.rules.over(&problem.rules()), reference })
    }

    fn blank_sheet(&self, title: &str) -> Result<Sheet> {
        let (mut subtasks, mut memberships) = (Vec::new(), vec![Vec::new(); self.cases.len()]);
        if let Some(reference) = self.reference.as_ref().filter(|r| !r.facts.subtasks.is_empty()) {
            let inputs = self.cases.iter().map(|case| &*case.input);
            memberships =
                progress::during("finding the subtasks", || reference.subtasks_of(inputs))?;
            ensure!(memberships.len() == self.cases.len(), "the reference left out some inputs");
            subtasks = reference.facts.subtasks.clone();
        }
        let rows =
            self.cases.iter().zip(memberships).map(|(case, subtasks)| Row::new(case, subtasks));
        Ok(Sheet { title: title.into(), rows: rows.collect(), subtasks })
    }
}

struct Session<'a> {
    options: &'a Options,
    sheets: Vec<Sheet>,
    told_of_out: bool,
}

impl Session<'_> {
    fn has_stopped(&self) -> bool {
        self.options.fail_fast && self.sheets.iter().flat_map(|s| &s.rows).any(Row::has_failed)
    }

    fn judge_problem(&mut self, problem: &Problem, yours: Option<&Solution>) -> Result<()> {
        if self.options.submission {
            bundle::withdraw(problem)?;
        }
        let suite = Suite::of(problem, self.options)?;
        let ours = match yours {
            Some(_) => Vec::new(),
            None if self.options.submission => bundle::publish(problem, &self.options.size)?.1,
            None => vec![("", problem.solution()?)],
        };
        let Limits { seconds, megabytes } = suite.rules.limits;
        let ours = ours.iter().map(|(kind, solution)| (*kind, solution));
        for (kind, solution) in yours.map(|solution| ("", solution)).into_iter().chain(ours) {
            if !self.has_stopped() {
                let title = format!("{}{kind}", problem.name);
                println!("{title}: {seconds} s, {megabytes} MB");
                self.judge(&title, solution, &suite)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, title: &str, solution: &Solution, suite: &Suite) -> Result<()> {
        if suite.cases.is_empty() {
            eprintln!("no tests found: inputs are named like {}", names::EXAMPLES);
        }
        let (mut sheet, mut guard) = (suite.blank_sheet(title)?, Guard::new(&suite.cases)?);
        for ((number, case), row) in (1..).zip(&suite.cases).zip(&mut sheet.rows) {
            let step = format!("test {number} of {}: {}", suite.cases.len(), case.name);
            row.verdict = Some(self.judge_case(solution, suite, case, &mut guard, &step)?);
            if self.options.fail_fast && row.has_failed() {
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
        let answer = match guard.vouch_for(case).and_then(|()| case.read_answer()) {
            Ok(answer) => answer,
            Err(error) => {
                report::print_unusable(case, &error);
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
            let reason = reference.as_ref().and_then(|known| known.reason(&case.input, &outcome));
            Ok((outcome, reason))
        })?;
        report::print(&outcome, &case.name, &case.input, reason);
        Ok(outcome.verdict)
    }
}
