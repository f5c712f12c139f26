//! The signs that a row may not be exactly one person. The files cannot settle that, so the coach must.

use crate::commands::grade::judging::Row;
use crate::commands::grade::roster::{subfolder, Pupil, Roster};

const NAMESAKE: &str = "another row has the same name; if it is one person, put the files in one \
                        folder, and otherwise rename one of the two";

/// The line on all signs for a `pupil` with these `rows`, if there are any.
pub fn of(pupil: &Pupil, rows: &[&Row], roster: &Roster) -> Option<String> {
    // A loose file does not stand for a person.
    if pupil.is_file {
        return None;
    }
    let signs = Vec::from_iter(namesake(pupil).into_iter().chain(rival_folders(rows, roster)));
    (!signs.is_empty()).then(|| signs.join("; "))
}

fn namesake(pupil: &Pupil) -> Option<String> {
    pupil.has_namesake.then(|| NAMESAKE.into())
}

/// Two subfolders that each earn points on the same problem, as if the pupil were a whole class.
fn rival_folders(rows: &[&Row], roster: &Roster) -> Option<String> {
    let earning = || rows.iter().filter(|row| row.has_points());
    let pairs = earning().flat_map(|a| earning().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.table() == b.table()).find_map(|(a, b)| {
        let [first, second] = [a, b].map(|row| subfolder(&row.file.inner, &roster.names));
        let problem = roster.names.problems.get(a.table()?)?;
        (!first.starts_with(&second) && !second.starts_with(&first)).then(|| {
            format!(
                "{} and {} each earn points on {problem}; if both folders are this pupil's, the better \
                 one counts, and if they are two pupils', grade the folder that holds them",
                first.display(),
                second.display()
            )
        })
    })
}
