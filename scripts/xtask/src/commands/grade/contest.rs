//! The subtasks and their points, and the grading of one file.

use super::row::{Failure, Mark, Row};
use super::Options;
use crate::builder::compile_error::CompileError;
use crate::judge::cases::{self, Case};
use crate::judge::{guard::Guard, names, Solution, Verdict};
use crate::progress;
use crate::scoring::diagnosis::Diagnosis;
use crate::scoring::sheet::{Entry, Sheet, Tally};
use crate::scoring::suite::Suite;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

/// What a problem is worth, if it states no points.
const FULL_SCORE: f64 = 100.0;

pub struct Contest<'a> {
    options: &'a Options,
    suite: &'a Suite,
    /// For each case, the subtasks that it counts in. A problem that states none has one.
    memberships: Vec<Vec<usize>>,
    /// For each subtask.
    pub points: Vec<f64>,
    guard: Guard,
    diagnosis: Option<Diagnosis<'a>>,
}

impl<'a> Contest<'a> {
    /// It fails if the tests could not give a true score.
    pub fn new(
        options: &'a Options,
        suite: &'a Suite,
        diagnosis: Option<Diagnosis<'a>>,
    ) -> Result<Self> {
        let cases = &suite.cases;
        ensure!(!cases.is_empty(), "no tests found: inputs are named like {}", names::EXAMPLES);
        for case in cases {
            case.answer_file().with_context(|| case.name.clone())?;
        }
        let (subtasks, memberships) = match suite.subtasks().len() {
            0 => (1, vec![vec![0]; cases.len()]),
            count => (count, suite.memberships()?),
        };
        let stated = suite.reference.as_ref().map_or(&[][..], |known| &known.facts.points);
        let points = match stated {
            [] => vec![FULL_SCORE / subtasks as f64; subtasks],
            _ => stated.iter().map(|&points| points.into()).collect(),
        };
        ensure!(points.len() == subtasks, "the reference needs POINTS for each of its SUBTASKS");

        let strays = cases.iter().zip(&memberships).filter(|(_, of)| of.is_empty());
        let strays: Vec<PathBuf> = strays.map(|(case, _)| case.name.clone().into()).collect();
        ensure!(strays.len() < cases.len(), "no test meets the limits of any subtask");
        cases::note(strays, Path::new(""), "these meet the limits of no subtask, and are not run");
        note_untested(subtasks, &memberships);
        Ok(Contest { options, suite, memberships, points, guard: Guard::new(cases)?, diagnosis })
    }

    /// Whatever goes wrong, the file gets a row. `step` starts the line of progress.
    pub fn grade(&mut self, file: &Path, step: &str) -> Row {
        let Options { flags, files, .. } = self.options;
        let solution = flags.prepare(file, files.files.as_ref());
        match solution.and_then(|solution| self.judge(file, &solution, step)) {
            Ok(row) => row,
            Err(error) => match error.downcast_ref::<CompileError>() {
                Some(error) => self.compile_error(file, error),
                None => Row::failed_to_grade(file, &format!("{error:#}")),
            },
        }
    }

    fn compile_error(&self, file: &Path, error: &CompileError) -> Row {
        let mut marks = vec![Mark::NoCase; self.points.len()];
        for &subtask in self.memberships.iter().flatten() {
            marks[subtask] = Mark::CompileError;
        }
        let failure = Failure { lines: vec![format!("CE: {}", error.cause)], input: None };
        Row { path: file.into(), marks: Ok(marks), failure: Some(failure), is_sound: true }
    }

    fn judge(&mut self, file: &Path, solution: &Solution, step: &str) -> Result<Row> {
        let Contest { suite, memberships, points, guard, diagnosis, .. } = self;
        // A case is skipped once all of its subtasks are lost.
        let is_wanted = |sheet: &Sheet, index: usize| {
            let is_open = |&subtask: &usize| sheet.tally_subtask(memberships, subtask).failed == 0;
            memberships[index].iter().any(is_open)
        };
        let step = format!("{step}{}, ", file.display());
        let sheet = Sheet::fill(suite, solution, guard, &step, is_wanted, |_, _| Ok(()))?;

        let mark = |subtask: usize| match sheet.tally_subtask(memberships, subtask) {
            Tally { first_failure: Some((_, entry)), .. } => Mark::Judged(verdict_of(entry)),
            Tally { passed: 0, .. } => Mark::NoCase,
            _ => Mark::Judged(Verdict::AC),
        };
        let mut failure = first_failure(&sheet);
        if let (Some(failure), Some(diagnosis)) = (&mut failure, diagnosis) {
            failure.lines.extend(diagnosis.after(&sheet, solution, guard));
        }
        let is_sound = sheet.entries().all(|(_, entry)| verdict_of(entry) != Verdict::FAIL);
        let marks = Ok((0..points.len()).map(mark).collect());
        Ok(Row { path: file.into(), marks, failure, is_sound })
    }
}

/// Names the subtasks whose points a solution gets just for passing earlier ones.
fn note_untested(subtasks: usize, memberships: &[Vec<usize>]) {
    let has_own_case =
        |subtask: &usize| memberships.iter().any(|of| of.iter().min() == Some(subtask));
    let untested = (1..subtasks).filter(|subtask| !has_own_case(subtask));
    let numbers: Vec<String> = untested.map(|subtask| (subtask + 1).to_string()).collect();
    if !numbers.is_empty() {
        progress::note(&format!(
            "note: these subtasks have no case beyond those of earlier ones, so their points say little: {}",
            numbers.join(", ")
        ));
    }
}

/// A checker that refuses the answer too has graded nobody.
fn verdict_of(entry: &Entry) -> Verdict {
    match entry {
        Entry::Judged(outcome) if outcome.is_checker_in_doubt => Verdict::FAIL,
        _ => entry.verdict(),
    }
}

/// It tells of each later FAIL too, as that may not be the solution's fault, and a file may have been
/// put aside.
fn first_failure(sheet: &Sheet) -> Option<Failure> {
    let mut failures = sheet.entries().filter(|(_, entry)| entry.verdict() != Verdict::AC);
    let (case, entry) = failures.next()?;
    let mut lines = describe(case, entry);
    for (case, entry) in failures.filter(|(_, entry)| verdict_of(entry) == Verdict::FAIL) {
        lines.extend(describe(case, entry));
    }
    Some(Failure { lines, input: Some(case.input.clone()) })
}

/// All that is known of a FAIL. Of another verdict, the first line and the hints.
fn describe(case: &Case, entry: &Entry) -> Vec<String> {
    let verdict = verdict_of(entry);
    let (detail, hints) = match entry {
        Entry::Unusable(cause) => (cause, &[][..]),
        Entry::Judged(outcome) => (&outcome.detail, &outcome.hints[..]),
    };
    let text = format!("{verdict} on {}: {detail}", case.name);
    let shown = if verdict == Verdict::FAIL { usize::MAX } else { 1 };
    text.lines().take(shown).map(String::from).chain(hints.iter().cloned()).collect()
}
