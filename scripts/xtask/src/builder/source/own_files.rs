//! The files that belong with a source file: its headers and its modules.

use super::{Confinement, Language};
use crate::{text, walk};
use std::fs;
use std::path::{Path, PathBuf};

const HEADER_ENDINGS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "ipp", "tcc"];
/// A program names these without their endings.
const MODULE_ENDINGS: [&str; 4] = ["py", "pyc", "rs", "so"];
/// And these by their folders.
const FOLDERS_MODULES: [&str; 2] = ["__init__.py", "mod.rs"];

#[derive(Default)]
pub enum OwnFiles {
    #[default]
    None,
    /// All that a pupil's folder holds.
    Folder(PathBuf),
    /// The headers and modules in and below the file's folder that it names, or that those name. The
    /// folder may be the user's home, so nothing else in it counts.
    Neighbours,
}

impl OwnFiles {
    pub(super) fn paths(&self, file: &Path, confinement: &Confinement) -> Vec<PathBuf> {
        match self {
            OwnFiles::None => Vec::new(),
            OwnFiles::Folder(folder) => vec![folder.clone()],
            OwnFiles::Neighbours => neighbours(file, confinement),
        }
    }
}

pub fn is_header(path: &Path) -> bool {
    text::has_ending(path, &HEADER_ENDINGS)
}

fn neighbours(file: &Path, confinement: &Confinement) -> Vec<PathBuf> {
    let Ok(file) = file.canonicalize() else { return Vec::new() };
    let folder = file.with_file_name("");
    let mut found = vec![file];
    let mut texts = String::new();
    let mut already_read = 0;
    while already_read < found.len() {
        for path in &found[already_read..] {
            texts += &String::from_utf8_lossy(&fs::read(path).unwrap_or_default());
        }
        already_read = found.len();
        let is_named = |path: &Path| name_in_code(path).is_some_and(|name| texts.contains(&name));
        let is_wanted = |path: &Path| is_named(path) && confinement.allows_neighbour(path);
        for path in walk::files(&folder, usize::MAX, is_wanted).flatten() {
            if is_wanted(&path) && path.is_file() && !found.contains(&path) {
                found.push(path);
            }
        }
    }
    found
}

/// What a program writes to use a file or a folder, if that could be a part of it.
fn name_in_code(path: &Path) -> Option<String> {
    let name = text::label(path.file_name()?);
    if FOLDERS_MODULES.contains(&&*name) {
        Some(String::new())
    } else if text::has_ending(path, &MODULE_ENDINGS) {
        name.split('.').next().map(String::from)
    } else {
        (is_header(path) || Language::of(path).is_some() || path.is_dir()).then_some(name)
    }
}
