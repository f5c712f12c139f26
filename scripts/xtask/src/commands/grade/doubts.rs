//! The files that might raise a score, though running them has not shown it. These are all the rules.

use super::roster::form::why_no_source;
use super::roster::{File, Form, Pupil, Roster, Target, MOST_UNNAMED};
use super::row::Row;
use super::second_look::lacks_renamed;
use crate::text;

pub const RENAMED: &str = "the download has renamed what may be a helper, so put this pupil's \
                           files in a folder, under the names that the pupil gave them";
const MAY_BE_CODE: &str = "if it is source code, give it its language's ending, or else remove it";

/// A line for each file that might earn the `pupil` more on this `problem`.
pub fn on(problem: usize, pupil: &Pupil, roster: &Roster, rows: &[Row]) -> Vec<String> {
    let sources = || rows.iter().filter(|row| row.file.is_source());
    let has_source = sources()
        .filter(|row| row.file.is_of(pupil))
        .any(|row| row.table == Some(problem) || row.file.named.contains(&problem));
    let doubt = |file: &File| {
        let mut own = sources().filter(|row| row.file.path == file.path);
        let here = own.clone().find(|row| row.table == Some(problem));
        let may_be_helper = file.is_renamed() && roster.names.tables() > 1;
        let reason = match (&file.form, here) {
            (Form::Header, _) if may_be_helper => RENAMED.into(),
            (_, None) if !file.may_be_for(problem) => return None,
            _ if !file.is_of(pupil) => "it lies in no pupil's folder".into(),
            (_, Some(row)) if row.score.is_none() => row.remark().into(),
            (Form::Faulty(reason), _) => format!("not graded: {reason}"),
            (Form::Foreign, _) => format!("not graded: {}", why_no_source(&file.path)),
            (Form::Text, _) if file.named.contains(&problem) && !has_source => MAY_BE_CODE.into(),
            (_, Some(row)) if !row.has_points() && lacks_renamed(roster, row) => RENAMED.into(),
            (Form::Source, _) if may_be_helper && file.target == Target::Unnamed => {
                own.all(|row| !row.has_points()).then_some(RENAMED)?.into()
            }
            (Form::Untried, _) => return Some(too_many()),
            _ => return None,
        };
        Some(format!("{}: {reason}", text::label(&file.path)))
    };
    let files = roster.all.iter().filter(|file| file.is_of(pupil) || file.may_be_of(pupil));
    files.filter_map(doubt).collect()
}

fn too_many() -> String {
    format!(
        "more than {MOST_UNNAMED} sources name no single problem, so they were not tried; \
         name each solution for its problem, and remove the others"
    )
}
