//! Whose an entry of the listing is. Only a pupil's folder and a download's name tell that.

use super::download::Download;
use super::listing::{Entry, Kind};
use super::Names;
use crate::text;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// No two in a roster have the same.
    pub name: String,
    /// What tells two of one name apart: a path, or the name with a download's number.
    pub(super) full_name: String,
    /// Whether it is only a file, which is ranked by itself.
    pub is_file: bool,
}

impl Pupil {
    pub(super) fn at(path: &Path, is_file: bool) -> Pupil {
        Pupil { name: text::name_of(path), full_name: text::label(path), is_file }
    }
}

/// The entry's pupil, and what is left of its path to tell a problem.
pub fn of(entry: &Entry, names: &Names) -> (Option<Pupil>, PathBuf) {
    let name = text::name_of(&entry.path);
    // A folder that only looks like one of Canvas's is a pupil's like any other.
    let from_canvas =
        Download::from_canvas(&name).filter(|it| entry.is_file() && !names.is_whole(it.pupil));
    let above = Path::new(if names.is_whole(&entry.above) { &*entry.above } else { "" });
    if let Some(Download { pupil, number, file }) = Download::from_moodle(&name).or(from_canvas) {
        let full_name = format!("{pupil} ({number})");
        (Some(Pupil { name: pupil.into(), full_name, is_file: false }), above.join(file))
    } else if matches!(entry.kind, Kind::Folder | Kind::Tools) && !names.is_whole(&name) {
        (Some(Pupil::at(&entry.path, false)), PathBuf::new())
    } else {
        (None, above.join(name))
    }
}
