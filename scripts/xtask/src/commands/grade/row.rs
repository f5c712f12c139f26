//! What one file has earned.

use crate::judge::Verdict;
use std::fmt;
use std::path::{Path, PathBuf};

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

/// The first thing that went wrong for one file.
pub struct Failure {
    /// The first of them can stand alone.
    pub lines: Vec<String>,
    /// The case's input. A compile error has none.
    pub input: Option<PathBuf>,
}

pub struct Row {
    pub path: PathBuf,
    /// A mark for each subtask, or a line that says why there is none.
    pub marks: Result<Vec<Mark>, String>,
    pub failure: Option<Failure>,
    /// Whether the judge has done its part: false after a fault that may not be the file's.
    pub is_sound: bool,
}

impl Row {
    /// For something that is no source file.
    pub fn not_graded(path: &Path, reason: &str) -> Row {
        let line = format!("not graded: {}", reason.replace(char::is_control, " "));
        Row { path: path.into(), marks: Err(line), failure: None, is_sound: true }
    }

    /// For a file that should have been graded.
    pub fn failed_to_grade(path: &Path, cause: &str) -> Row {
        Row { is_sound: false, ..Row::not_graded(path, cause) }
    }

    /// `None` if the file was not graded, or a FAIL leaves its score unknown.
    pub fn score(&self, points: &[f64]) -> Option<String> {
        let marks = self.marks.as_ref().ok().filter(|_| self.is_sound)?;
        let earned =
            marks.iter().zip(points).filter(|(&mark, _)| mark == Mark::Judged(Verdict::AC));
        Some(number(earned.fold(0.0, |score, (_, points)| score + points)))
    }
}

/// A path on one line.
pub fn label(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, " ")
}

/// With at most two decimals.
pub fn number(points: f64) -> String {
    ((100.0 * points).round() / 100.0).to_string()
}
