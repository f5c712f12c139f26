//! A download renames every file, so a source in it cannot find the header or module that came with it.

use super::row::{Row, State};
use crate::commands::grade::roster::{File, Roster};
use crate::text;
use std::path::PathBuf;

/// Says so if a `row` has failed for want of a file that its pupil did send. The points that it has
/// earned all the same stand, but a 0 is withheld.
pub fn look_for(row: &mut Row, roster: &Roster) {
    let file = row.file;
    if !file.is_renamed() {
        return;
    }
    let is_other = |other: &&File| other.pupil == file.pupil && other.path != file.path;
    let was_sent =
        |name: &PathBuf| roster.all.iter().filter(is_other).any(|it| it.was_called(name));
    let mut failures = row.failures.iter_mut();
    let Some((name, failure)) =
        failures.find_map(|failure| Some((failure.missing_file().filter(was_sent)?, failure)))
    else {
        return;
    };
    let advice = format!(
        "it needs {}, which the download has renamed; put this pupil's files in a folder, \
         under the names that the pupil gave them",
        text::label(name)
    );
    failure.remarks.push(advice.clone());
    row.renamed_helper = Some(advice);
    if let State::Scored { problem, marks, score: 0.0 } = &mut row.state {
        row.state = State::Withheld { problem: *problem, marks: std::mem::take(marks) };
    }
}
