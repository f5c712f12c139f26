//! Scores one program on one problem.

use super::failure::Failure;
use super::row::{Row, State};
use crate::builder::source::CompileError;
use crate::commands::grade::roster::{File, Target};
use crate::judge::{cases::Case, guard::Guard, RuleOptions, Rules, Solution, Verdict};
use crate::options::bad_usage;
use crate::problems::Problem;
use crate::scoring::sheet::{Entry, Kinds, Sheet};
use crate::scoring::subtasks::{verdict_of, Mark, Subtasks};
use crate::scoring::{advice::Advice, diagnosis::Diagnosis, suite::Suite};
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
        let omitted = |error: &anyhow::Error| Row::not_graded(file, table, &format!("{error:#}"));
        match program {
            Ok(solution) => self.judge(file, solution, step).unwrap_or_else(|it| omitted(&it)),
            Err(error) => match error.downcast_ref() {
                Some(error) => self.compile_error(file, error),
                None => omitted(error),
            },
        }
    }

    fn compile_error(&self, file: &'a File, error: &CompileError) -> Row<'a> {
        let (mark, score) = match error.is_machines_fault {
            true => (Mark::Judged(Verdict::FAIL), None),
            false => (Mark::CompileError, Some(0.0)),
        };
        let headline = format!("{mark}: {}", error.cause);
        let hints = Vec::from_iter(error.hint.map(String::from));
        let failures = vec![Failure { headline, hints, ..Failure::default() }];
        let state = State::judged(self.index, self.subtasks.all_marked(mark), score);
        Row { failures, ..Row::new(file, state) }
    }

    fn judge(&mut self, file: &'a File, solution: &Solution, step: &str) -> Result<Row<'a>> {
        let Scorer { index, suite, subtasks, guard, diagnosis, .. } = self;
        let mut kinds = Kinds::default();
        let mut failures = Vec::new();
        // Every FAIL is told, as it may not be the solution's fault, and a file may have been put aside.
        let record = |case: &Case, entry: &Entry| {
            if kinds.is_new(entry) || verdict_of(entry) == Verdict::FAIL {
                failures.push(describe(suite, case, entry));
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
        let advice = Advice::after(&sheet, &subtasks.memberships, solution, diagnosis, guard);
        let answered = sheet.entries().filter(|(_, entry)| entry.holds_answer()).count();
        Ok(Row { failures, advice, answered, ..row })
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
            failure.review = reference.and_then(|it| it.review(&case.input, outcome));
            failure.errors = outcome.errors.clone();
            &outcome.detail
        }
    };
    let mut lines = cause.lines().map(String::from);
    let first = lines.next().unwrap_or_default();
    failure.headline = format!("{} on {}: {first}", verdict_of(entry), case.name);
    failure.details = lines.collect();
    failure
}
