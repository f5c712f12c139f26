//! Grades the files of one problem.

use super::naming::Item;
use super::pupils::Pupil;
use super::row::{Failure, Omission, Results, Row};
use super::table::{self, Table};
use crate::builder::source::{CompileError, Language, OwnFiles, Setup};
use crate::judge::{cases::Case, guard::Guard, report, Files, Solution, Verdict};
use crate::options::replay::Replay;
use crate::problems::Problem;
use crate::scoring::sheet::{Entry, Kinds, Sheet};
use crate::scoring::subtasks::{verdict_of, Subtasks};
use crate::scoring::{advice::Advice, diagnosis::Diagnosis, suite::Suite};
use crate::{output, text};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// To review an output takes the textbook solution's time. For a larger input, that is left to the
/// printed call of `check.sh`.
const LARGEST_REVIEWED: u64 = 1 << 20;

const LOOSE: &str = "it lies loose beside other graded files, so it may use no other file; \
                     a pupil's headers and modules belong in that pupil's own subfolder";

pub struct Grader<'a> {
    /// What the user gave as this problem's tests.
    tests: Option<PathBuf>,
    suite: Suite,
    subtasks: Subtasks,
    guard: Guard,
    /// There is one if there is a NAME.
    diagnosis: Option<Diagnosis<'a>>,
}

impl<'a> Grader<'a> {
    pub fn new(problem: Option<&'a Problem>, tests: Option<PathBuf>, suite: Suite) -> Result<Self> {
        let subtasks = Subtasks::of(&suite)?;
        let guard = Guard::new(&suite.cases)?;
        Ok(Grader { tests, suite, subtasks, guard, diagnosis: problem.map(Diagnosis::new) })
    }

    pub fn test_files(&self) -> impl Iterator<Item = &Path> {
        self.suite.cases.iter().flat_map(Case::all_files)
    }

    /// Prints the table row by row, and then the failures.
    pub fn grade<'p>(
        mut self,
        pile: Vec<Item<'p>>,
        setup: &Setup,
        files: Option<&Files>,
        replay: &Replay,
    ) -> Result<Results<'p>> {
        let name = self.diagnosis.as_ref().map(|known| &*known.problem.name);
        let title = name.map_or(text::label(self.tests.clone().unwrap_or_default()), String::from);
        let tests = match self.subtasks.tests() {
            1 => "1 test".into(),
            count => format!("{count} tests"),
        };
        output::line(&format!("{title}: {}, {tests}", self.suite.rules.limits))?;
        let table = Table::start(pile.iter().map(Item::path), &self.subtasks)?;
        let count = pile.len();
        let mut rows = Vec::new();
        for (item, number) in pile.into_iter().zip(1..) {
            let row = match item {
                Item::Finished(row) => row,
                Item::Source(pupil, file) => {
                    let step = format!("file {number} of {count}, {}, ", text::label(file));
                    self.grade_file(pupil, file, setup, files, &step)
                }
            };
            table.print_row(&row)?;
            rows.push(row);
        }
        for row in &rows {
            let call = |input: Option<&Path>| {
                replay.call(name, Some(row.path), input.or(self.tests.as_deref()))
            };
            table::print_failures(row, call)?;
        }
        Ok(Results { title, subtasks: self.subtasks, rows })
    }

    /// Whatever goes wrong, the file gets a row. `step` starts the line of progress.
    fn grade_file<'p>(
        &mut self,
        pupil: &'p Pupil,
        path: &'p Path,
        setup: &Setup,
        files: Option<&Files>,
        step: &str,
    ) -> Row<'p> {
        let language = Language::of(path).context("it is no source file");
        let solution =
            language.and_then(|it| setup.prepare(path, it, &pupil.own)?.with_files(files));
        let mut row = match solution.and_then(|solution| self.judge(pupil, path, &solution, step)) {
            Ok(row) => row,
            Err(error) => match error.downcast_ref::<CompileError>() {
                Some(error) => self.compile_error(pupil, path, error),
                None => Row::omitted(pupil, path, Omission::Fault, &format!("{error:#}")),
            },
        };
        // The printed call of `check.sh` would not show this cause.
        if setup.confinement.is_some() && matches!(pupil.own, OwnFiles::None) {
            for failure in row.failures.iter_mut().filter(|failure| lacks_own_file(failure)) {
                failure.hints.push(LOOSE.into());
            }
        }
        row
    }

    fn compile_error<'p>(&self, pupil: &'p Pupil, path: &'p Path, error: &CompileError) -> Row<'p> {
        let failures =
            vec![Failure { headline: format!("CE: {}", error.cause), ..Failure::default() }];
        let marks = Ok(self.subtasks.marks_of_compile_error());
        Row { pupil, path, marks, score: Some(0.0), failures, advice: None }
    }

    fn judge<'p>(
        &mut self,
        pupil: &'p Pupil,
        path: &'p Path,
        solution: &Solution,
        step: &str,
    ) -> Result<Row<'p>> {
        let Grader { suite, subtasks, guard, diagnosis, .. } = self;
        let mut kinds = Kinds::default();
        let mut failures = Vec::new();
        // Every FAIL is told, as it may not be the solution's fault, and a file may have been put aside.
        let record = |case: &Case, entry: &Entry| {
            if kinds.is_new(entry) || verdict_of(entry) == Verdict::FAIL {
                failures.push(describe(suite, case, entry));
            }
            Ok(())
        };
        let is_wanted = |sheet: &Sheet, case: usize| subtasks.is_worth_running(sheet, case);
        let sheet = Sheet::fill(suite, solution, guard, step, is_wanted, record)?;
        let advice =
            Advice::after(&sheet, &subtasks.memberships, solution, diagnosis.as_ref(), guard);
        let marks = Ok(subtasks.marks(&sheet));
        Ok(Row { pupil, path, marks, score: subtasks.score(&sheet), failures, advice })
    }
}

fn describe(suite: &Suite, case: &Case, entry: &Entry) -> Failure {
    let mut failure = Failure { input: Some(case.input.clone()), ..Failure::default() };
    let cause = match entry {
        Entry::Unusable(cause) => cause,
        Entry::Judged(outcome) => {
            let reference =
                suite.reference.as_ref().filter(|_| case.input_bytes() <= LARGEST_REVIEWED);
            failure.hints = outcome.hints.clone();
            failure.hints.extend(reference.and_then(|it| it.review(&case.input, outcome)));
            failure.details.extend(report::standard_error(outcome));
            &outcome.detail
        }
    };
    let mut lines = cause.lines().map(String::from);
    let first = lines.next().unwrap_or_default();
    failure.headline = format!("{} on {}: {first}", verdict_of(entry), case.name);
    failure.details.splice(..0, lines);
    failure
}

fn lacks_own_file(failure: &Failure) -> bool {
    let is_sign =
        |line: &String| line.contains("Permission denied") || line.contains("No module named");
    is_sign(&failure.headline) || failure.details.iter().any(is_sign)
}
