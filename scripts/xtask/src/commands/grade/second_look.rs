//! Where `check.sh` would judge a file otherwise. It takes a source for the user's own work: it compiles
//! that unconfined, and knows of no pupil's folder.

use super::roster::{File, Role, Roster};
use super::row::Failure;
use crate::builder::source::OwnFiles;
use std::path::Path;

pub const LOOSE: &str = "it lies loose beside other graded files, so it may use no other file; \
                         a pupil's headers and modules belong in that pupil's own subfolder";

/// How a compiler or a program says that the confinement has kept something from it.
const REFUSALS: [&str; 2] = ["Permission denied", "not defined at compile time"];

/// Whether a call of `check.sh` would show this `failure` of the `file` again.
pub fn shows_the_same(roster: &Roster, file: &File, failure: &Failure, is_confined: bool) -> bool {
    let is_part = |other: &&File| {
        other.found.path == file.found.path
            || other.role == Role::Helper && other.pupil == file.pupil
    };
    let may_open_more = roster.all.iter().filter(is_part).any(|it| it.found.code.locates_itself);
    let is_refused = lines(failure).any(|line| REFUSALS.iter().any(|sign| line.contains(sign)));
    let is_cut_off = is_refused || withheld(roster, file).next().is_some();
    // A compile error has no input, and comes before a script opens anything.
    let is_run = failure.input.is_some();
    !(is_run && may_open_more || is_confined && is_cut_off)
}

/// Whether the `failure` is for want of a file that a loose one may not use.
pub fn lacks_neighbour(roster: &Roster, file: &File, failure: &Failure) -> bool {
    withheld(roster, file).any(|used| {
        let first_part = used.iter().next().unwrap_or_default();
        let module = Path::new(first_part).with_extension("");
        let is_sign = |line: &String| {
            line.contains(&format!("No module named '{}'", module.display()))
                || line.contains("Permission denied") && line.contains(&*used.to_string_lossy())
        };
        lines(failure).any(is_sign)
    })
}

/// The files beside a loose one that it imports or includes.
fn withheld<'a>(roster: &Roster, file: &'a File) -> impl Iterator<Item = &'a Path> {
    let is_loose = matches!(roster.own_files(file), OwnFiles::None);
    let path = &file.found.path;
    let is_beside = move |used: &&Path| {
        let neighbour = path.with_file_name("").join(used);
        is_loose && neighbour != *path && neighbour.is_file()
    };
    file.found.code.uses.iter().map(|used| &**used).filter(is_beside)
}

fn lines(failure: &Failure) -> impl Iterator<Item = &String> {
    [&failure.headline].into_iter().chain(&failure.details)
}
