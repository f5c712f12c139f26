//! What one file has earned on one problem.

use super::failure::Failure;
use crate::commands::grade::roster::{File, Target};
use crate::scoring::advice::Advice;
use crate::scoring::subtasks::Mark;
use crate::text;

pub struct Row<'a> {
    pub file: &'a File,
    /// The index of the problem in whose table it stands, if it stands in any.
    pub table: Option<usize>,
    /// A mark for each subtask, or else the line that says why there is none.
    pub marks: Result<Vec<Mark>, String>,
    /// `None` if the file was not graded, or a FAIL leaves its score unknown.
    pub score: Option<f64>,
    /// The first of each kind.
    pub failures: Vec<Failure>,
    pub advice: Advice,
    /// On how many cases its output has held the whole answer, passed or not.
    pub answered: usize,
}

impl<'a> Row<'a> {
    pub fn new(
        file: &'a File,
        table: Option<usize>,
        marks: Result<Vec<Mark>, String>,
        score: Option<f64>,
    ) -> Self {
        Row {
            file,
            table,
            marks,
            score,
            failures: Vec::new(),
            advice: Advice::default(),
            answered: 0,
        }
    }

    pub fn omitted(file: &'a File, table: Option<usize>, reason: &str) -> Self {
        let line = format!("not graded: {}", reason.replace(char::is_control, " "));
        Row::new(file, table, Err(line), None)
    }

    /// For a source that stands in no table.
    pub fn without_points(file: &'a File, line: &str) -> Self {
        Row::new(file, None, Err(line.into()), Some(0.0))
    }

    pub fn has_points(&self) -> bool {
        self.score > Some(0.0)
    }

    /// Whether the file's path names the problem of this row.
    pub fn is_named(&self) -> bool {
        self.table.map(Target::Problem) == Some(self.file.target)
    }

    /// Whether the file was only tried on this problem, and has earned nothing.
    pub fn is_miss(&self) -> bool {
        !self.is_named() && self.score == Some(0.0)
    }

    pub fn label(&self) -> String {
        text::label(&self.file.path)
    }

    /// It is empty if nothing tells whose the file is.
    pub fn pupil(&self) -> &str {
        self.file.pupil.as_ref().map_or("", |pupil| &pupil.name)
    }

    /// Whether it was run, and a FAIL has left it without a score.
    pub fn has_failed_to_score(&self) -> bool {
        self.marks.is_ok() && self.score.is_none()
    }

    /// Its mark on a subtask, for a spreadsheet. It is empty if it has none.
    pub fn verdict(&self, subtask: usize) -> String {
        match &self.marks {
            Ok(marks) if marks[subtask] != Mark::NoCase => marks[subtask].to_string(),
            _ => String::new(),
        }
    }

    /// It is empty if none is known.
    pub fn likely_mistake(&self) -> &str {
        self.advice.mistake.as_ref().map_or("", |finding| &finding.sentence)
    }

    /// The headline of its first failure, or why it is not graded.
    pub fn remark(&self) -> &str {
        match &self.marks {
            Ok(_) => self.failures.first().map_or("", |failure| &failure.headline),
            Err(line) => line,
        }
    }

    /// Its first failure in brief, with any advice but for the likely mistake.
    pub fn cause(&self) -> Vec<String> {
        let mut lines = self.failures.first().map_or(Vec::new(), Failure::in_brief);
        lines.extend(self.advice.more.iter().map(|(_, line)| line.clone()));
        lines
    }
}
