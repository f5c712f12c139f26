//! What one file has earned.

use super::roster::File;
use crate::judge::Verdict;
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
    pub file: &'a File<'a>,
    /// A mark for each subtask, or else the line that says why there is none.
    pub marks: Result<Vec<Mark>, String>,
    /// `None` if the file was not graded, or a FAIL leaves its score unknown.
    pub score: Option<f64>,
    /// The first of each kind.
    pub failures: Vec<Failure>,
    pub advice: Advice,
}

#[derive(Default)]
pub struct Failure {
    /// The verdict, the case and the cause.
    pub headline: String,
    /// The rest of the cause, and standard error.
    pub details: Vec<String>,
    pub hints: Vec<String>,
    /// A compile error has neither of these.
    pub verdict: Option<Verdict>,
    pub input: Option<PathBuf>,
}

impl<'a> Row<'a> {
    pub fn omitted(file: &'a File<'a>, reason: &str) -> Self {
        let marks = Err(format!("not graded: {}", reason.replace(char::is_control, " ")));
        Row { file, marks, score: None, failures: Vec::new(), advice: Advice::default() }
    }

    pub fn path(&self) -> &'a Path {
        &self.file.found.path
    }

    pub fn label(&self) -> String {
        text::label(self.path())
    }

    /// It is empty if nothing tells whose the file is.
    pub fn pupil(&self) -> &str {
        self.file.pupil.as_ref().map_or("", |pupil| &pupil.name)
    }

    /// Whether it was run, and a FAIL has left it without a score.
    pub fn has_failed_to_score(&self) -> bool {
        self.marks.is_ok() && self.score.is_none()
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
            Err(line) => line,
        }
    }

    pub fn mistake(&self) -> &str {
        self.advice.mistake.as_ref().map_or("", |finding| &finding.sentence)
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
