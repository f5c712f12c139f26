//! Grades the files of one problem.

use super::piles::Item;
use super::roster::{File, Role, Roster};
use super::row::{Failure, Results, Row};
use super::second_look;
use super::table::{self, Table};
use crate::builder::source::{CompileError, Language, Setup};
use crate::judge::{cases::Case, guard::Guard, report, Checker, Files, Solution, Verdict};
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

/// What the graders of all problems share.
pub struct Grading<'a, 'b> {
    pub roster: &'a Roster<'a>,
    pub setup: &'b Setup,
    pub files: Option<&'b Files>,
    pub replay: &'b Replay,
}

pub struct Grader<'p> {
    /// What the user gave as this problem's tests.
    tests: Option<PathBuf>,
    suite: Suite,
    subtasks: Subtasks,
    guard: Guard,
    /// There is one if there is a NAME.
    diagnosis: Option<Diagnosis<'p>>,
}

impl<'p> Grader<'p> {
    pub fn new(
        problem: Option<&'p Problem>,
        tests: Option<PathBuf>,
        suite: Suite,
        is_confined: bool,
    ) -> Result<Self> {
        let subtasks = Subtasks::of(&suite)?;
        let guard = Guard::new(&suite.cases, is_confined)?;
        Ok(Grader { tests, suite, subtasks, guard, diagnosis: problem.map(Diagnosis::new) })
    }

    pub fn test_files(&self) -> impl Iterator<Item = &Path> {
        self.suite.cases.iter().flat_map(Case::all_files)
    }

    /// Prints the table of the problem with this `index`, and then the failures.
    pub fn grade<'a>(
        mut self,
        index: usize,
        pile: Vec<Item<'a>>,
        grading: &Grading<'a, '_>,
    ) -> Result<Results<'a>> {
        let name = self.diagnosis.as_ref().map(|known| &*known.problem.name);
        let title = name.map_or(text::label(self.tests.clone().unwrap_or_default()), String::from);
        let tests = match self.subtasks.tests() {
            1 => "1 test".into(),
            count => format!("{count} tests"),
        };
        output::line(&format!("{title}: {}, {tests}", self.suite.rules.limits))?;
        let rows = self.fill_table(index, pile, grading)?;
        for row in &rows {
            let call = |failure: &Failure| {
                let is_confined = grading.setup.confinement.is_some();
                let tests = failure.input.as_deref().or(self.tests.as_deref());
                second_look::shows_the_same(grading.roster, row.file, failure, is_confined)
                    .then(|| grading.replay.call(name, Some(row.path()), tests))
            };
            table::print_failures(row, call)?;
        }
        Ok(Results { title, subtasks: self.subtasks, rows })
    }

    fn fill_table<'a>(
        &mut self,
        index: usize,
        pile: Vec<Item<'a>>,
        grading: &Grading<'a, '_>,
    ) -> Result<Vec<Row<'a>>> {
        let table = Table::start(pile.iter().map(|(file, _)| &*file.found.path), &self.subtasks)?;
        let count = pile.len();
        let mut rows: Vec<Row> = Vec::new();
        // A row that lacks a score may get one once the checker has proved itself on a later file.
        // So it waits, and the rows after it wait too.
        let mut waiting = Vec::new();
        for ((file, reason), number) in pile.into_iter().zip(1..) {
            let is_unproven = self.is_checker(|checker| !checker.is_trusted());
            let row = match reason {
                Some(reason) => Row::omitted(file, &reason),
                None => self.grade_file(file, grading, &format!("file {number} of {count}, ")),
            };
            if !waiting.is_empty() || is_unproven && row.has_failed_to_score() {
                waiting.push(row);
            } else {
                table.print_row(&row)?;
                rows.push(row);
            }
        }
        // With `--pupil`, the classmates prove the checker as they would in the whole class's run.
        let roster = grading.roster;
        for file in roster.all.iter().filter(|file| !roster.is_chosen(file)) {
            let is_solution = file.role == Role::Solution && file.problems == [index];
            if is_solution && !waiting.is_empty() && !self.is_checker(Checker::is_trusted) {
                self.grade_file(file, grading, "testing the checker on ");
            }
        }
        for mut row in waiting {
            if row.has_failed_to_score() && self.is_checker(Checker::has_accepted) {
                row = self.grade_file(row.file, grading, "once more, ");
            }
            table.print_row(&row)?;
            rows.push(row);
        }
        Ok(rows)
    }

    fn is_checker(&self, test: fn(&Checker) -> bool) -> bool {
        self.suite.rules.checker.as_ref().is_some_and(test)
    }

    /// Whatever goes wrong, the file gets a row. `step` starts the line of progress.
    fn grade_file<'a>(&mut self, file: &'a File<'a>, grading: &Grading, step: &str) -> Row<'a> {
        let Grading { roster, setup, files, .. } = grading;
        let path = &file.found.path;
        let step = format!("{step}{}, ", text::label(path));
        let language = Language::of(path).context("it is no source file");
        let solution = language
            .and_then(|it| setup.prepare(path, it, &roster.own_files(file))?.with_files(*files));
        let mut row = match solution.and_then(|solution| self.judge(file, &solution, &step)) {
            Ok(row) => row,
            Err(error) => match error.downcast_ref::<CompileError>() {
                Some(error) => self.compile_error(file, error),
                None => Row::omitted(file, &format!("{error:#}")),
            },
        };
        for failure in &mut row.failures {
            if second_look::lacks_neighbour(roster, file, failure) {
                failure.hints = vec![second_look::LOOSE.into()];
                row.advice = Advice::default();
            }
        }
        row
    }

    fn compile_error<'a>(&self, file: &'a File<'a>, error: &CompileError) -> Row<'a> {
        let headline = format!("CE: {}", error.cause);
        let hints = Vec::from_iter(error.hint.map(String::from));
        let failures = vec![Failure { headline, hints, ..Failure::default() }];
        let marks = Ok(self.subtasks.marks_of_compile_error());
        Row { file, marks, score: Some(0.0), failures, advice: Advice::default() }
    }

    fn judge<'a>(
        &mut self,
        file: &'a File<'a>,
        solution: &Solution,
        step: &str,
    ) -> Result<Row<'a>> {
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
        Ok(Row { file, marks, score: subtasks.score(&sheet), failures, advice })
    }
}

fn describe(suite: &Suite, case: &Case, entry: &Entry) -> Failure {
    let mut failure = Failure {
        verdict: Some(verdict_of(entry)),
        input: Some(case.input.clone()),
        ..Failure::default()
    };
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
