//! How a contest scores: a subtask earns its points only if all of its cases pass.

use super::sheet::{Sheet, Tally};
use super::suite::Suite;
use crate::judge::{cases, Verdict};
use crate::progress;
use anyhow::{ensure, Context, Result};
use std::fmt;
use std::path::PathBuf;

/// What a problem is worth, if it states no points.
const FULL_SCORE: f64 = 100.0;

/// How one file did on one subtask.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    NoCase,
    CompileError,
    /// The first failure, or else AC.
    Judged(Verdict),
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Mark::NoCase => out.pad("-"),
            Mark::CompileError => out.pad("CE"),
            Mark::Judged(verdict) => verdict.fmt(out),
        }
    }
}

pub struct Subtasks {
    /// For each case, the subtasks that it counts in. A problem that states none has one.
    pub memberships: Vec<Vec<usize>>,
    /// What each can earn. One without a case has `None`.
    pub points: Vec<Option<f64>>,
}

impl Subtasks {
    /// It fails if the tests could not give a true score.
    pub fn of(suite: &Suite) -> Result<Subtasks> {
        let cases = &suite.cases;
        ensure!(!cases.is_empty(), "no tests found: inputs are named like {}", cases::EXAMPLES);
        for case in cases {
            case.answer_file().with_context(|| case.name.clone())?;
        }
        let (count, memberships) = match suite.subtasks().len() {
            0 => (1, vec![vec![0]; cases.len()]),
            count => (count, suite.memberships()?),
        };
        let stated = suite.reference.as_ref().map_or(&[][..], |known| &known.facts.points);
        let worth: Vec<f64> = match stated {
            [] => vec![FULL_SCORE / count as f64; count],
            _ => stated.iter().map(|&points| points.into()).collect(),
        };
        ensure!(worth.len() == count, "the reference needs POINTS for each of its SUBTASKS");

        let strays = cases.iter().zip(&memberships).filter(|(_, of)| of.is_empty());
        let strays: Vec<PathBuf> = strays.map(|(case, _)| case.name.clone().into()).collect();
        ensure!(strays.len() < cases.len(), "no test is within the limits of any subtask");
        progress::note_files("these tests fit no subtask, and are not run", &strays);
        let has_case = |subtask: usize| memberships.iter().any(|of| of.contains(&subtask));
        let points =
            (0..count).map(|subtask| has_case(subtask).then_some(worth[subtask])).collect();
        let subtasks = Subtasks { memberships, points };
        subtasks.note_untested();
        Ok(subtasks)
    }

    /// Names the subtasks whose points a solution gets just for passing earlier ones.
    fn note_untested(&self) {
        let is_untested = |&subtask: &usize| {
            let has_own_case = self.memberships.iter().any(|of| of.iter().min() == Some(&subtask));
            self.points[subtask].is_some() && !has_own_case
        };
        let untested = (0..self.points.len()).filter(is_untested);
        let numbers: Vec<String> = untested.map(|subtask| (subtask + 1).to_string()).collect();
        if !numbers.is_empty() {
            progress::note(&format!(
                "these subtasks are hardly tested, as each of their cases is in an earlier one too: {}",
                numbers.join(", ")
            ));
        }
    }

    /// How many cases count in some subtask.
    pub fn tests(&self) -> usize {
        self.memberships.iter().filter(|of| !of.is_empty()).count()
    }

    pub fn full_score(&self) -> f64 {
        self.points.iter().flatten().sum()
    }

    /// A case is skipped once all of its subtasks are lost.
    pub fn is_worth_running(&self, sheet: &Sheet, case: usize) -> bool {
        let is_open =
            |&subtask: &usize| sheet.tally_subtask(&self.memberships, subtask).failed == 0;
        self.memberships[case].iter().any(is_open)
    }

    pub fn marks(&self, sheet: &Sheet) -> Vec<Mark> {
        let mark = |subtask: usize| match sheet.tally_subtask(&self.memberships, subtask) {
            Tally { first_failure: Some((_, entry)), .. } => {
                Mark::Judged(entry.verdict_if_reliable())
            }
            Tally { passed: 0, .. } => Mark::NoCase,
            _ => Mark::Judged(Verdict::AC),
        };
        (0..self.points.len()).map(mark).collect()
    }

    /// For a file that has not run at all.
    pub fn all_marked(&self, mark: Mark) -> Vec<Mark> {
        self.points.iter().map(|points| points.map_or(Mark::NoCase, |_| mark)).collect()
    }

    /// `None` if any case is a FAIL, as the fault may then not be the solution's.
    pub fn score(&self, sheet: &Sheet) -> Option<f64> {
        let marks = self.marks(sheet).into_iter().zip(&self.points);
        let earned = marks.filter(|&(mark, _)| mark == Mark::Judged(Verdict::AC));
        let is_known =
            sheet.entries().all(|(_, entry)| entry.verdict_if_reliable() != Verdict::FAIL);
        is_known.then(|| earned.filter_map(|(_, points)| *points).fold(0.0, |sum, it| sum + it))
    }
}
