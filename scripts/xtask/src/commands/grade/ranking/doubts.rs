//! The files that might raise a score, though running them has not shown it. These are all the rules:
//! a function for each row of the table in `scripts/docs/grading.md`.

use crate::commands::grade::judging::{Failure, Row};
use crate::commands::grade::roster::form::why_no_source;
use crate::commands::grade::roster::{File, Form, Pupil, Roster, Target, MOST_UNNAMED};
use crate::text;

const RENAMED: &str = "the download has renamed what may be a helper, so put this pupil's \
                       files in a folder, under the names that the pupil gave them";
const MAY_BE_CODE: &str = "if it is source code, give it its language's ending, or else remove it";
/// How a compiler or Python says that a header or a module is missing.
const MISSING: [&str; 3] =
    [": No such file or directory", "file not found for module", "No module named '"];

/// It gives the cause of a doubt, with what to do.
type Rule = fn(&Question) -> Option<String>;

/// For a pupil's own files. No two apply to the same file.
const RULES: [Rule; 5] =
    [cannot_be_built, is_text_without_source, may_be_helper, is_untried, has_no_score];

/// Might this file earn its pupil more on this problem?
struct Question<'a> {
    file: &'a File,
    problem: usize,
    /// Whether the pupil has any source for the problem.
    has_source: bool,
    roster: &'a Roster,
    rows: &'a [Row<'a>],
}

impl Question<'_> {
    /// Those that the file has got, if it is a source.
    fn own_rows(&self) -> impl Iterator<Item = &Row<'_>> {
        self.rows.iter().filter(|row| row.file.is_source() && row.file.path == self.file.path)
    }

    /// The one in the problem's table.
    fn row(&self) -> Option<&Row<'_>> {
        self.own_rows().find(|row| row.table == Some(self.problem))
    }

    fn may_be_for_problem(&self) -> bool {
        self.file.may_be_for(self.problem) || self.row().is_some()
    }
}

/// A line for each file that might earn the `pupil` more on this `problem`.
pub fn on(problem: usize, pupil: &Pupil, roster: &Roster, rows: &[Row]) -> Vec<String> {
    let has_source = rows
        .iter()
        .filter(|row| row.file.is_source() && row.file.is_of(pupil))
        .any(|row| row.table == Some(problem) || row.file.named.contains(&problem));
    let doubt = |file: &File| {
        let question = Question { file, problem, has_source, roster, rows };
        let cause = match file.is_of(pupil) {
            true => RULES.iter().find_map(|rule| rule(&question))?,
            false => has_pupils_name(&question, pupil)?,
        };
        let is_one_of_many = file.form == Form::Untried && file.is_of(pupil);
        Some(if is_one_of_many { cause } else { format!("{}: {cause}", text::label(&file.path)) })
    };
    roster.all.iter().filter_map(doubt).collect()
}

/// With one problem there is no ranking to mark, so a `row` that lacks a helper loses its score.
pub fn withhold_score(row: &mut Row, roster: &Roster) {
    if roster.names.tables() == 1 && row.score == Some(0.0) && lacks_renamed(row, roster) {
        *row =
            Row::omitted(row.file, row.table, &format!("it lacks a header or a module; {RENAMED}"));
    }
}

fn cannot_be_built(question @ Question { file, .. }: &Question) -> Option<String> {
    (file.form == Form::Foreign && question.may_be_for_problem())
        .then(|| format!("not graded: {}", why_no_source(&file.path)))
}

fn is_text_without_source(question @ Question { file, problem, .. }: &Question) -> Option<String> {
    let is_named = file.form == Form::Text && file.named.contains(problem);
    (is_named && question.may_be_for_problem() && !question.has_source).then(|| MAY_BE_CODE.into())
}

fn may_be_helper(question @ Question { file, roster, .. }: &Question) -> Option<String> {
    if question.row().is_some_and(|row| row.score.is_none()) {
        return None;
    }
    let earns_nothing = file.form == Form::Source
        && file.target == Target::Unnamed
        && question.own_rows().all(|row| !row.has_points());
    let is_spare = file.form == Form::Header || earns_nothing;
    let lacks_one =
        question.row().is_some_and(|row| !row.has_points() && lacks_renamed(row, roster));
    (is_spare && file.is_renamed() && roster.names.tables() > 1 || lacks_one)
        .then(|| RENAMED.into())
}

/// Whether the `row` may have failed for want of a file that a download has renamed.
fn lacks_renamed(Row { file, failures, .. }: &Row, roster: &Roster) -> bool {
    let may_be_helper = |other: &File| {
        let is_code = matches!(other.form, Form::Source | Form::Header);
        is_code && other.pupil == file.pupil && other.path != file.path
    };
    let mut lines = failures.iter().flat_map(Failure::lines);
    let lacks_file = lines.any(|line| MISSING.iter().any(|words| line.contains(words)));
    file.is_renamed() && lacks_file && roster.all.iter().any(may_be_helper)
}

fn is_untried(Question { file, .. }: &Question) -> Option<String> {
    (file.form == Form::Untried).then(|| {
        format!(
            "more than {MOST_UNNAMED} sources name no single problem, so they were not tried; \
             name each solution for its problem, and remove the others"
        )
    })
}

fn has_no_score(question: &Question) -> Option<String> {
    match &question.file.form {
        Form::Faulty(cause) => {
            question.may_be_for_problem().then(|| format!("not graded: {cause}"))
        }
        _ => question.row().filter(|row| row.score.is_none()).map(|row| row.remark().into()),
    }
}

/// The one rule for a file that belongs to nobody.
fn has_pupils_name(question: &Question, pupil: &Pupil) -> Option<String> {
    (question.file.may_be_of(pupil) && question.may_be_for_problem())
        .then(|| "it lies in no pupil's folder".into())
}
