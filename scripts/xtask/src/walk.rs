//! The files in and below a user's folder.

use crate::text;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, io};
use walkdir::{DirEntry, WalkDir};

/// The folder of VS Code's settings. It is hidden, but beginners often save their solutions there.
const EDITORS_FOLDER: &str = ".vscode";
/// They save them in a virtual environment too. PyCharm calls it this, or adds a number.
const PYTHONS_FOLDER: &str = ".venv";
/// Windows puts these on every drive, and hides them without a dot.
const WINDOWS_FOLDERS: [&str; 2] = ["$RECYCLE.BIN", "System Volume Information"];

#[derive(Debug)]
pub struct Unreadable {
    pub folder: PathBuf,
    pub cause: io::Error,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "cannot read {}: {}", text::label(&self.folder), self.cause)
    }
}

impl std::error::Error for Unreadable {}

/// The files down to some `depth` but for hidden ones, in natural order. It goes into the subfolders
/// that `enters` lets it. Links are followed unless they make a loop, and a broken one is a file.
pub fn files(
    folder: &Path,
    depth: usize,
    enters: impl Fn(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    walk(folder, depth, is_hidden, enters)
}

/// The same for a folder of somebody's work, to any depth. It goes into each real folder only once,
/// as links that join again would make the paths to it exponentially many.
pub fn work(
    folder: &Path,
    enters: impl Fn(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let mut seen = HashSet::new();
    let is_new = move |folder: &Path| enters(folder) && seen.insert(folder.canonicalize().ok());
    walk(folder, usize::MAX, is_hidden_in_work, is_new)
}

fn walk(
    folder: &Path,
    depth: usize,
    is_hidden: fn(&Path) -> bool,
    mut enters: impl FnMut(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let is_wanted = move |entry: &DirEntry| {
        let path = entry.path();
        entry.depth() == 0 || !is_hidden(path) && (!entry.file_type().is_dir() || enters(path))
    };
    let walk = WalkDir::new(folder).max_depth(depth).follow_links(true);
    let walk = walk.sort_by(|a, b| natural_order(a.path(), b.path())).into_iter();
    walk.filter_entry(is_wanted).filter_map(move |entry| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(Path::new("")).to_owned();
            let is_passed_over = error.depth() > 0 && is_hidden(&path);
            let cause = error.into_io_error().filter(|_| !is_passed_over)?;
            let is_broken_link = path.is_symlink() && !path.exists();
            Some(if is_broken_link { Ok(path) } else { Err(Unreadable { folder: path, cause }) })
        }
    })
}

/// What stands directly in a folder but is not hidden, in natural order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    entries_but(folder, is_hidden)
}

/// The same for a folder of somebody's work. It is empty for a file.
pub fn entries_of_work(folder: &Path) -> Vec<PathBuf> {
    entries_but(folder, is_hidden_in_work).unwrap_or_default()
}

fn entries_but(folder: &Path, is_hidden: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !is_hidden(path));
    paths.sort_by(|a, b| natural_order(a, b));
    Ok(paths)
}

fn natural_order(a: &Path, b: &Path) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(a.to_string_lossy(), b.to_string_lossy()).then(a.cmp(b))
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
        || WINDOWS_FOLDERS.iter().any(|folder| name.eq_ignore_ascii_case(folder))
}

fn is_hidden_in_work(path: &Path) -> bool {
    let is_setting = |file: &PathBuf| text::has_ending(file, &["json"]);
    if path.ends_with(EDITORS_FOLDER) {
        return entries(path).unwrap_or_default().iter().all(is_setting);
    }
    let is_environment = || text::name_of(path).starts_with(PYTHONS_FOLDER) && path.is_dir();
    is_hidden(path) && !is_environment()
}
