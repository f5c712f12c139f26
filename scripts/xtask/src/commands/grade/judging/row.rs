//! What one file has earned on one problem.

use super::failure::Failure;
use crate::commands::grade::roster::{File, Target};
use crate::scoring::subtasks::Mark;
use crate::text;

pub struct Row<'a> {
    pub file: &'a File,
    pub state: State,
    /// One for each cause, and every FAIL.
    pub failures: Vec<Failure>,
    /// On how many cases its output has held the whole answer, passed or not.
    pub answered: usize,
    /// What to do, if it has failed for want of a helper that a download has renamed.
    pub renamed_helper: Option<String>,
}

/// A `problem` is the index of the one in whose table the row stands.
pub enum State {
    /// It has a mark for each subtask, and a score.
    Scored { problem: usize, marks: Vec<Mark>, score: f64 },
    /// One of its marks is a FAIL, which leaves its score unknown.
    Unscored { problem: usize, marks: Vec<Mark> },
    /// It has earned nothing, but only for want of a renamed helper.
    Withheld { problem: usize, marks: Vec<Mark> },
    /// It could not be built or run.
    NotGraded { problem: Option<usize>, reason: String },
    /// It names no given problem, and earns nothing on any. The `line` leads up to its failures.
    Missed { line: String },
    /// It names a problem that is not given, and its pupil has all points without it.
    NotNeeded,
}

impl State {
    pub fn judged(problem: usize, marks: Vec<Mark>, score: Option<f64>) -> State {
        match score {
            Some(score) => State::Scored { problem, marks, score },
            None => State::Unscored { problem, marks },
        }
    }
}

impl<'a> Row<'a> {
    pub fn new(file: &'a File, state: State) -> Self {
        Row { file, state, failures: Vec::new(), answered: 0, renamed_helper: None }
    }

    pub fn not_graded(file: &'a File, problem: Option<usize>, reason: &str) -> Self {
        Row::new(file, State::NotGraded { problem, reason: reason.replace(char::is_control, " ") })
    }

    /// The problem in whose table it stands, if it stands in any.
    pub fn table(&self) -> Option<usize> {
        match self.state {
            State::Scored { problem, .. }
            | State::Unscored { problem, .. }
            | State::Withheld { problem, .. } => Some(problem),
            State::NotGraded { problem, .. } => problem,
            State::Missed { .. } | State::NotNeeded => None,
        }
    }

    /// A mark for each subtask, or else the line that stands in their place.
    pub fn marks(&self) -> Result<&[Mark], String> {
        match &self.state {
            State::Scored { marks, .. }
            | State::Unscored { marks, .. }
            | State::Withheld { marks, .. } => Ok(marks),
            State::NotGraded { reason, .. } => Err(format!("not graded: {reason}")),
            State::Missed { line } => Err(line.clone()),
            State::NotNeeded => Err("it is named for another problem".into()),
        }
    }

    /// What it has earned in its table.
    pub fn score(&self) -> Option<f64> {
        match self.state {
            State::Scored { score, .. } => Some(score),
            _ => None,
        }
    }

    pub fn has_points(&self) -> bool {
        matches!(self.state, State::Scored { score, .. } if score > 0.0)
    }

    /// Whether it was judged on its table's problem, and has earned nothing.
    pub fn is_zero(&self) -> bool {
        matches!(self.state, State::Scored { score: 0.0, .. })
    }

    /// Whether nobody knows what it would earn.
    pub fn is_unknown(&self) -> bool {
        self.has_met_fault() || matches!(self.state, State::Withheld { .. })
    }

    /// Whether that is so because it could not be judged.
    pub fn has_met_fault(&self) -> bool {
        matches!(self.state, State::Unscored { .. } | State::NotGraded { .. })
    }

    /// Whether it was run, and a FAIL has left it without a score.
    pub fn has_failed_to_score(&self) -> bool {
        matches!(self.state, State::Unscored { .. })
    }

    /// Whether the file's path names the problem of this row.
    pub fn is_named(&self) -> bool {
        self.table().map(Target::Problem) == Some(self.file.target)
    }

    /// Whether the file was only tried on this problem, and has earned nothing.
    pub fn is_miss(&self) -> bool {
        self.is_zero() && !self.is_named()
    }

    pub fn label(&self) -> String {
        text::label(&self.file.path)
    }

    /// It is empty if nothing tells whose the file is.
    pub fn pupil(&self) -> &str {
        self.file.pupil.as_ref().map_or("", |pupil| &pupil.name)
    }

    /// Its mark on a subtask, for a spreadsheet. It is empty if it has none.
    pub fn verdict(&self, subtask: usize) -> String {
        match self.marks() {
            Ok(marks) if marks[subtask] != Mark::NoCase => marks[subtask].to_string(),
            _ => String::new(),
        }
    }

    /// It is empty if none is known.
    pub fn likely_mistake(&self) -> &str {
        let mistake = self.failures.iter().find_map(|failure| failure.advice.mistake.as_ref());
        mistake.map_or("", |finding| &finding.sentence)
    }

    /// The headline of its first failure, or why it is not graded.
    pub fn remark(&self) -> String {
        let headline = self.failures.first().map(|failure| failure.headline.clone());
        self.marks().err().or(headline).unwrap_or_default()
    }
}
