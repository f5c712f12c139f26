//! The files that might raise a score, though running them has not shown it. These are all the rules:
//! a function for each row of the table in `scripts/docs/grading.md`.

use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::form::why_no_source;
use crate::commands::grade::roster::{File, Form, Pupil, Roster, MOST_UNNAMED};
use crate::progress;
use std::path::{Path, PathBuf};

pub struct Doubt<'a> {
    pub file: &'a Path,
    /// With what to do about it.
    cause: String,
}

/// Might this file earn a pupil more on a problem? Its path names that problem or leaves it open, or it
/// has been tried there.
struct Question<'a> {
    file: &'a File,
    /// In the problem's table, or among the sources that earn nothing anywhere.
    row: Option<&'a Row<'a>>,
    problem: usize,
    /// Whether the pupil has any source for the problem.
    has_source: bool,
}

/// The rules for a pupil's own files. Their order does not matter.
const RULES: [fn(&Question) -> Option<String>; 5] =
    [cannot_be_built, is_text_without_source, lacks_renamed_helper, is_untried, has_no_score];

/// The files that might earn the `pupil` more on this `problem`.
pub fn on<'a>(problem: usize, pupil: &Pupil, roster: &'a Roster, rows: &[Row]) -> Vec<Doubt<'a>> {
    let sources = || rows.iter().filter(|row| row.file.is_source());
    let has_source = has_source(problem, pupil, rows);
    let mut doubts = Vec::new();
    for file in roster.all.iter().filter(|file| file.is_of(pupil) || file.may_be_of(pupil)) {
        let is_here = |row: &&Row| row.table().map_or(file.may_be_for(problem), |it| it == problem);
        let row = sources().filter(|row| row.file.path == file.path).find(is_here);
        if row.is_none() && !file.may_be_for(problem) {
            continue;
        }
        let question = Question { file, row, problem, has_source };
        let causes = match file.is_of(pupil) {
            true => RULES.iter().filter_map(|rule| rule(&question)).collect(),
            false => vec![belongs_to_nobody()],
        };
        doubts.extend(causes.into_iter().map(|cause| Doubt { file: &file.path, cause }));
    }
    doubts
}

/// Whether some source of the `pupil`'s names the `problem`, or has earned a row in its table.
pub fn has_source(problem: usize, pupil: &Pupil, rows: &[Row]) -> bool {
    let mut sources = rows.iter().filter(|row| row.file.is_source() && row.file.is_of(pupil));
    sources.any(|row| row.table() == Some(problem) || row.file.named.contains(&problem))
}

/// Each cause once, after the files that it is about.
pub fn line(doubts: &[Doubt]) -> Option<String> {
    let mut causes: Vec<(&str, Vec<PathBuf>)> = Vec::new();
    for Doubt { file, cause } in doubts {
        match causes.iter_mut().find(|(known, _)| known == cause) {
            Some((_, files)) => files.push(file.into()),
            None => causes.push((cause, vec![file.into()])),
        }
    }
    let part = |(cause, mut files): (&str, Vec<PathBuf>)| {
        files.sort();
        files.dedup();
        format!("{}: {cause}", progress::first_names(&files))
    };
    (!causes.is_empty()).then(|| Vec::from_iter(causes.into_iter().map(part)).join("; "))
}

fn cannot_be_built(Question { file, .. }: &Question) -> Option<String> {
    (file.form == Form::Foreign).then(|| format!("not graded: {}", why_no_source(&file.path)))
}

fn is_text_without_source(Question { file, problem, has_source, .. }: &Question) -> Option<String> {
    (file.form == Form::Text && file.named.contains(problem) && !has_source)
        .then(|| "if it is source code, give it its language's ending, or else remove it".into())
}

fn lacks_renamed_helper(Question { row, .. }: &Question) -> Option<String> {
    row.and_then(|row| row.renamed_helper.clone())
}

fn is_untried(Question { file, .. }: &Question) -> Option<String> {
    (file.form == Form::Untried).then(|| {
        format!(
            "more than {MOST_UNNAMED} sources name no single problem, so they were not tried; \
             name each solution for its problem, and remove the others"
        )
    })
}

fn has_no_score(Question { file, row, .. }: &Question) -> Option<String> {
    match &file.form {
        Form::Faulty(cause) => Some(format!("not graded: {cause}")),
        _ => row.filter(|row| row.has_met_fault()).map(Row::remark),
    }
}

/// For any file that has the pupil's name in its path, and is not the pupil's own.
fn belongs_to_nobody() -> String {
    "it lies in no pupil's folder".into()
}
