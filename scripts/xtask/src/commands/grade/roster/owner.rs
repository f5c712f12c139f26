//! Whose an entry of the listing is. Only a pupil's folder and a download's name tell that.

use super::entry::{Entry, Kind};
use super::naming::Names;
use crate::text;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// Canvas numbers the files of a whole school in a row. A shorter number is more likely a part of a date.
const FILE_NUMBER_DIGITS: usize = 3;
/// What Moodle and Canvas call a text or a link that a pupil has typed into their forms.
pub const TYPED_IN: [&str; 3] = ["onlinetext.html", "text.html", "link.html"];

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// No two in a roster have the same.
    pub name: String,
    /// What tells two of one name apart: a path, or the name with a download's number.
    pub(super) full_name: String,
    pub has_namesake: bool,
    /// Whether it is only a file, which is ranked by itself.
    pub is_file: bool,
}

impl Pupil {
    fn numbered(name: &str, number: &str) -> Pupil {
        Pupil { full_name: format!("{name} ({number})"), ..Pupil::at(name.as_ref(), false) }
    }

    pub(super) fn at(path: &Path, is_file: bool) -> Pupil {
        let name = text::name_of(path);
        Pupil { name, full_name: text::label(path), has_namesake: false, is_file }
    }
}

/// With each accented letter as one character. macOS stores it as two, the letter and the accent.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The same in small letters.
pub fn folded(name: &str) -> String {
    composed(name).to_lowercase()
}

/// The entry's pupil, and what is left of its path to tell a problem.
pub fn of(entry: &Entry, names: &Names) -> (Option<Pupil>, PathBuf) {
    let name = text::name_of(&entry.path);
    let above = Path::new(if names.is_whole(&entry.above) { &*entry.above } else { "" });
    let is_own_folder = matches!(entry.kind, Kind::Folder | Kind::Tools) && !name.starts_with('.');
    match downloaded(&name, entry.is_file(), names) {
        Some((pupil, file)) => (Some(pupil), above.join(file)),
        None if is_own_folder && !names.is_whole(&name) => {
            (Some(Pupil::at(&entry.path, false)), PathBuf::new())
        }
        None => (None, above.join(name)),
    }
}

/// If a pupil is really a whole class, this part of a file's `inner` path tells the person: the folders
/// above the first one that names a problem, or the name in a download.
pub fn subfolder(inner: &Path, names: &Names) -> PathBuf {
    let person = |part: &OsStr| {
        let name = text::label(part);
        let is_file = inner.file_name() == Some(part);
        match downloaded(&name, is_file, names) {
            Some((pupil, _)) => Some(pupil.full_name),
            None => (!is_file && !names.is_in(&name)).then_some(name),
        }
    };
    inner.iter().map_while(person).collect()
}

/// For a `name` that Moodle or Canvas has given: the pupil, and what that pupil had called the file.
fn downloaded(name: &str, is_file: bool, names: &Names) -> Option<(Pupil, String)> {
    // A folder that only looks like one of Canvas's is a pupil's like any other.
    from_moodle(name)
        .or(from_canvas(name).filter(|(it, _)| is_file && may_be_person(&it.name, names)))
}

/// Not if it is a problem, or has one beside a name, as `ana_sum` does. A single letter is an initial.
fn may_be_person(name: &str, names: &Names) -> bool {
    let mut parts = name.split('_').filter(|part| part.len() > 1);
    !names.is_whole(name) && !parts.any(|part| names.is_whole(part))
}

/// As in `Ana Horvat_4711_assignsubmission_file_sum.py`. A folder's name ends after `file`.
fn from_moodle(name: &str) -> Option<(Pupil, String)> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (pupil, number) = owner.rsplit_once('_')?;
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    (!pupil.is_empty() && is_number(number)).then(|| (Pupil::numbered(pupil, number), file.into()))
}

/// As in `horvatana_4711_9001_sum.py`, `horvatana_LATE_4711_9001_sum.py` or `horvatana_4711_text.html`.
/// The pupil's name may have underscores too, so it ends at the first one that the numbers follow.
fn from_canvas(name: &str) -> Option<(Pupil, String)> {
    name.match_indices('_').find_map(|(at, _)| from_canvas_parts(&name[..at], &name[at + 1..]))
}

fn from_canvas_parts(pupil: &str, rest: &str) -> Option<(Pupil, String)> {
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (number, rest) = rest.split_once('_')?;
    let file = match rest.split_once('_') {
        Some((id, file)) if is_number(id) && id.len() >= FILE_NUMBER_DIGITS => file,
        None if TYPED_IN.contains(&rest) => rest,
        _ => return None,
    };
    // A name may start with a digit. Without any letter, it is more likely a date.
    let is_name = pupil.starts_with(char::is_alphanumeric)
        && pupil.contains(char::is_alphabetic)
        && !pupil.contains(char::is_uppercase);
    (is_name && is_number(number)).then(|| (Pupil::numbered(pupil, number), without_uuid(file)))
}

/// From the eighth copy of a name on, Canvas adds a UUID before its ending. The letters in that must not
/// be taken for problems called `a` or `b`.
fn without_uuid(file: &str) -> String {
    const GROUP_LENGTHS: [usize; 5] = [8, 4, 4, 4, 12];
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let start = GROUP_LENGTHS.iter().rev().try_fold(stem, |rest, &length| {
        let (before, group) = rest.rsplit_once('-')?;
        (group.len() == length && group.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then_some(before)
    });
    format!("{}{ending}", start.unwrap_or(stem))
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
