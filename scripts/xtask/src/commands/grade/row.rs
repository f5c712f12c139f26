//! What one file has earned.

use super::pupils::Pupil;
use crate::scoring::advice::Advice;
use crate::scoring::subtasks::{Mark, Subtasks};
use crate::text;
use std::path::{Path, PathBuf};

/// All rows of one problem.
pub struct Results<'a> {
    pub title: String,
    pub subtasks: Subtasks,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub pupil: &'a Pupil,
    pub path: &'a Path,
    /// A mark for each subtask, or else the line that says why there is none.
    pub marks: Result<Vec<Mark>, (Omission, String)>,
    /// `None` if the file was not graded, or a FAIL leaves its score unknown.
    pub score: Option<f64>,
    /// The first of each kind.
    pub failures: Vec<Failure>,
    pub advice: Option<Advice>,
}

/// What a row that is not graded stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Omission {
    /// No solution, such as an empty folder.
    Nothing,
    /// What may be a solution, but in no language of ours.
    Attempt,
    /// A file that should have been graded.
    Fault,
}

#[derive(Default)]
pub struct Failure {
    /// The verdict, the case and the cause.
    pub headline: String,
    /// The rest of the cause, and standard error.
    pub details: Vec<String>,
    pub hints: Vec<String>,
    /// The case's input. A compile error has none.
    pub input: Option<PathBuf>,
}

impl<'a> Row<'a> {
    pub fn omitted(pupil: &'a Pupil, path: &'a Path, omission: Omission, reason: &str) -> Self {
        let line = format!("not graded: {}", reason.replace(char::is_control, " "));
        let marks = Err((omission, line));
        Row { pupil, path, marks, score: None, failures: Vec::new(), advice: None }
    }

    pub fn label(&self) -> String {
        text::label(self.path)
    }

    /// Whether the judge has done its part: false after a fault that may not be the file's.
    pub fn is_sound(&self) -> bool {
        match self.marks {
            Ok(_) => self.score.is_some(),
            Err((omission, _)) => omission != Omission::Fault,
        }
    }

    /// Whether it may be worth points that the judge could not give.
    pub fn is_in_doubt(&self) -> bool {
        self.score.is_none() && !matches!(self.marks, Err((Omission::Nothing, _)))
    }

    /// For a spreadsheet: the verdict on each of so many `subtasks`, or nothing.
    pub fn verdicts(&self, subtasks: usize) -> Vec<String> {
        let verdict =
            |mark: &Mark| if *mark == Mark::NoCase { String::new() } else { mark.to_string() };
        self.marks
            .as_ref()
            .map_or(vec![String::new(); subtasks], |it| it.iter().map(verdict).collect())
    }

    /// The headline of its first failure, or why it is not graded.
    pub fn remark(&self) -> &str {
        match &self.marks {
            Ok(_) => self.failures.first().map_or("", |failure| &failure.headline),
            Err((_, line)) => line,
        }
    }

    pub fn mistake(&self) -> &str {
        self.advice.as_ref().and_then(Advice::mistake).unwrap_or_default()
    }
}

/// With at most two decimals.
pub fn rounded(points: f64) -> f64 {
    (100.0 * points).round() / 100.0
}

/// Some points, or else the text for `none`.
pub fn number(points: Option<f64>, none: &str) -> String {
    points.map_or(none.into(), |points| rounded(points).to_string())
}
