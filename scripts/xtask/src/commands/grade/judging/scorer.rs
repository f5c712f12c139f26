//! Scores one program on one problem.

use super::failure::Failure;
use super::row::{Row, State};
use crate::builder::source::CompileError;
use crate::commands::grade::roster::{File, Target};
use crate::judge::{cases::Case, guard::Guard, RuleOptions, Rules, Solution, Verdict};
use crate::options::bad_usage;
use crate::problems::Problem;
use crate::scoring::sheet::{Entry, Sheet};
use crate::scoring::subtasks::{Mark, Subtasks};
use crate::scoring::{diagnosis::Diagnosis, remarks, report, suite::Suite};
use crate::text;
use anyhow::Result;
use std::path::PathBuf;

/// To review an output takes the textbook solution's time. For a larger input, that is left to the
/// printed call of `check.sh`.
const LARGEST_REVIEWED: u64 = 1 << 20;

pub struct Scorer<'a> {
    /// That of its problem, among the given ones.
    pub index: usize,
    /// What the user gave as this problem's tests.
    pub tests: Option<PathBuf>,
    pub suite: Suite,
    pub subtasks: Subtasks,
    guard: Guard,
    /// There is one if there is a NAME.
    diagnosis: Option<Diagnosis<'a>>,
}

impl<'a> Scorer<'a> {
    /// It needs a `problem`, or `tests`.
    pub fn new(
        index: usize,
        problem: Option<&'a Problem>,
        tests: Option<PathBuf>,
        rules: &RuleOptions,
        is_confined: bool,
    ) -> Result<Self> {
        let suite = match (problem, tests.as_deref()) {
            (Some(it), tests) => Suite::of(it, tests, rules.over(&it.rules()), false)?,
            (None, Some(tests)) => Suite::at(tests, rules.over(&Rules::USUAL))?,
            (None, None) => return Err(bad_usage("give a NAME, or --tests")),
        };
        let subtasks = Subtasks::of(&suite)?;
        let guard = Guard::new(&suite.cases, is_confined)?;
        Ok(Scorer { index, tests, suite, subtasks, guard, diagnosis: problem.map(Diagnosis::new) })
    }

    pub fn name(&self) -> Option<&str> {
        self.diagnosis.as_ref().map(|known| &*known.problem.name)
    }

    pub fn title(&self) -> String {
        self.name().map_or(text::label(self.tests.clone().unwrap_or_default()), String::from)
    }

    /// Whatever goes wrong, the `file` gets a row. `step` starts the line of progress.
    pub fn grade(&mut self, file: &'a File, program: &Result<Solution>, step: &str) -> Row<'a> {
        let table = Some(self.index);
        let not_graded =
            |error: &anyhow::Error| Row::not_graded(file, table, &format!("{error:#}"));
        match program {
            Ok(solution) => self.judge(file, solution, step).unwrap_or_else(|it| not_graded(&it)),
            Err(error) => match error.downcast_ref() {
                Some(error) => self.compile_error(file, error),
                None => not_graded(error),
            },
        }
    }

    fn compile_error(&self, file: &'a File, error: &CompileError) -> Row<'a> {
        let (mark, score) = match error.is_machines_fault {
            true => (Mark::Judged(Verdict::FAIL), None),
            false => (Mark::CompileError, Some(0.0)),
        };
        let headline = format!("{mark}: {}", error.cause);
        let remarks = Vec::from_iter(error.hint.map(String::from));
        let failures = vec![Failure { headline, remarks, ..Failure::default() }];
        let state = State::judged(self.index, self.subtasks.all_marked(mark), score);
        Row { failures, ..Row::new(file, state) }
    }

    fn judge(&mut self, file: &'a File, solution: &Solution, step: &str) -> Result<Row<'a>> {
        let Scorer { index, suite, subtasks, guard, diagnosis, .. } = self;
        let mut failures = Vec::new();
        // Every FAIL is told, as it may not be the solution's fault, and a file may have been put aside.
        let record = |case: &Case, entry: &Entry, is_first_of_cause: bool| {
            if is_first_of_cause || entry.verdict_if_reliable() == Verdict::FAIL {
                failures.push(describe(solution, suite, case, entry));
            }
            Ok(())
        };
        // A tiny case may have the same answer in two problems. So a file that is only tried goes on for
        // as long as it prints the answers, even if a prompt beside them has cost it every subtask.
        let is_tried = file.target != Target::Problem(*index);
        let is_wanted = |sheet: &Sheet, case: usize| {
            let goes_on = is_tried && sheet.entries().all(|(_, entry)| entry.holds_answer());
            subtasks.is_worth_running(sheet, case)
                || goes_on && !subtasks.memberships[case].is_empty()
        };
        let sheet = Sheet::fill(suite, solution, guard, step, is_wanted, record)?;
        let row =
            Row::new(file, State::judged(*index, subtasks.marks(&sheet), subtasks.score(&sheet)));
        let diagnosis = diagnosis.as_ref().filter(|_| !row.is_miss());
        for item in report::of_sheet(&sheet, &subtasks.memberships, solution, diagnosis, guard) {
            if let Some(failure) = failures.iter_mut().find(|it| it.cause == Some(item.cause)) {
                failure.advice = item.advice;
            }
        }
        let answered = sheet.entries().filter(|(_, entry)| entry.holds_answer()).count();
        Ok(Row { failures, answered, ..row })
    }
}

fn describe(solution: &Solution, suite: &Suite, case: &Case, entry: &Entry) -> Failure {
    let mut failure =
        Failure { cause: entry.cause(), input: Some(case.input.clone()), ..Failure::default() };
    let detail = match entry {
        Entry::Unusable(reason) => reason,
        Entry::Judged { outcome, .. } => {
            let reference =
                suite.reference.as_ref().filter(|_| case.input_bytes() <= LARGEST_REVIEWED);
            failure.remarks = remarks::on(outcome, &case.input, solution);
            failure.review = reference.and_then(|it| it.review(&case.input, outcome));
            failure.errors = outcome.shown_errors();
            &outcome.detail
        }
    };
    let mut lines = detail.lines().map(String::from);
    let first = lines.next().unwrap_or_default();
    failure.headline = format!("{} on {}: {first}", entry.verdict_if_reliable(), case.name);
    failure.details = lines.collect();
    failure
}
