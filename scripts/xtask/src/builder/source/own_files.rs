//! The files that belong with a source file: its headers and its modules.

use crate::confinement::Confinement;
use crate::language::Language;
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
    /// folder may be the user's home, so nothing else in it counts, but for the files that the user's
    /// own script names in quotes.
    Neighbours,
}

impl OwnFiles {
    pub(super) fn paths(&self, file: &Path, confinement: &Confinement) -> Vec<PathBuf> {
        match self {
            OwnFiles::None => Vec::new(),
            OwnFiles::Folder(folder) => vec![folder.clone()],
            OwnFiles::Neighbours => neighbours(file, Some(confinement)),
        }
    }
}

pub fn is_header(path: &Path) -> bool {
    text::has_ending(path, &HEADER_ENDINGS)
}

/// The real paths of the `file` and of its [neighbours](OwnFiles::Neighbours).
pub(super) fn neighbours(file: &Path, confinement: Option<&Confinement>) -> Vec<PathBuf> {
    let Ok(file) = file.canonicalize() else { return Vec::new() };
    let folder = file.with_file_name("");
    let is_own_script = Language::of(&file) == Some(Language::Python)
        && confinement.is_some_and(|it| !it.is_for_others);
    let mut found = vec![file];
    let mut texts = String::new();
    let mut already_read = 0;
    while already_read < found.len() {
        for path in &found[already_read..] {
            texts += &String::from_utf8_lossy(&fs::read(path).unwrap_or_default());
        }
        already_read = found.len();
        let is_named = |path: &Path| name_in_code(path).is_some_and(|name| texts.contains(&name));
        let may_open_data = is_own_script && locates_itself(texts.as_bytes());
        let is_data = |path: &Path| {
            let is_before =
                |quote: char| texts.contains(&format!("{}{quote}", text::name_of(path)));
            may_open_data && (is_before('"') || is_before('\''))
        };
        let is_allowed = |path: &Path| confinement.is_none_or(|it| it.allows_neighbour(path));
        let is_wanted = |path: &Path| (is_named(path) || is_data(path)) && is_allowed(path);
        for path in walk::work(&folder, is_wanted).flatten() {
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

/// Whether a script may ask where it lies, to reach the files around it.
pub(super) fn locates_itself(text: &[u8]) -> bool {
    let signs = ["__file__", "sys.path", "argv[0]"];
    signs.iter().any(|sign| memchr::memmem::find(text, sign.as_bytes()).is_some())
}
