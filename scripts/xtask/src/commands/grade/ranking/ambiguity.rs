//! The signs that a row may not be exactly one person. The files cannot settle that, so the coach must.

use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::{subfolder, Pupil, Roster};

const NAMESAKE: &str = "another row has the same name; if it is one person, put the files in one \
                        folder, and otherwise rename one of the two";

pub fn namesake(pupil: &Pupil) -> Option<String> {
    pupil.has_namesake.then(|| NAMESAKE.into())
}

/// The line on two subfolders that each earn points on the same problem, if a pupil's `rows` have such.
pub fn rival_folders(rows: &[&Row], roster: &Roster) -> Option<String> {
    let earning = || rows.iter().filter(|row| row.has_points());
    let pairs = earning().flat_map(|a| earning().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.table == b.table).find_map(|(a, b)| {
        let [first, second] = [a, b].map(|row| subfolder(&row.file.inner, &roster.names));
        let problem = roster.names.problems.get(a.table?)?;
        (!first.starts_with(&second) && !second.starts_with(&first)).then(|| {
            format!(
                "{} and {} each earn points on {problem}; if they are two pupils', grade the \
                 folder that holds them, and otherwise keep only one",
                first.display(),
                second.display()
            )
        })
    })
}
