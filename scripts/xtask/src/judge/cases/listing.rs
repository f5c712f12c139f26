//! The files that could belong to a test.

use crate::{text, walk};
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Folders of Kattis and Polygon packages that test a validator or a checker, not a solution.
const NOT_TESTS: [&str; 9] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_answers",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
    "checker-tests",
    "validator-tests",
];

/// Files by their paths in any letter case.
pub struct Listing {
    files: HashMap<String, Vec<PathBuf>>,
    folders: HashSet<String>,
}

fn key(path: &Path) -> String {
    text::label(path).to_lowercase()
}

impl Listing {
    pub fn of(paths: Vec<PathBuf>) -> Listing {
        let folders = paths.iter().filter_map(|path| path.parent().map(key)).collect();
        let mut files: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for path in paths {
            files.entry(key(&path)).or_default().push(path);
        }
        Listing { files, folders }
    }

    pub fn named(&self, path: &Path) -> &[PathBuf] {
        self.files.get(&key(path)).map_or(&[], Vec::as_slice)
    }

    pub fn has_folder(&self, path: &Path) -> bool {
        self.folders.contains(&key(path))
    }
}

pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    walk::files(folder, usize::MAX, may_hold_tests).collect::<Result<_, _>>().map_err(Into::into)
}

pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    walk::files(folder, 1, |_| false).collect::<Result<_, _>>().map_err(Into::into)
}

/// The files of a `folder`'s `siblings`, such as `out/` beside `in/`. Those may have any letter case.
pub fn files_beside(folder: &Path, siblings: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let wanted = Vec::from_iter(siblings.iter().map(|path| key(path)));
    let Some(parent) = folder.parent().filter(|_| !wanted.is_empty()) else {
        return Ok(Vec::new());
    };
    let files = walk::files(parent, 2, |sibling| wanted.contains(&key(sibling)));
    let files = files.collect::<Result<Vec<PathBuf>, _>>()?;
    Ok(files.into_iter().filter(|file| file.parent() != Some(parent)).collect())
}

fn may_hold_tests(folder: &Path) -> bool {
    let name = text::name_of(folder).to_lowercase();
    let is_beside = |other: &str| {
        let mut siblings = folder.with_file_name("").read_dir().into_iter().flatten().flatten();
        siblings.any(|sibling| key(sibling.file_name().as_ref()) == other)
    };
    // Library Checker keeps the sources of its inputs in `gen/`, and some are inputs already.
    let is_sources = name == "gen" && is_beside("in") && is_beside("out");
    // Kattis keeps what is attached to the test X in `X.files/`.
    let is_attached =
        name.strip_suffix(".files").is_some_and(|test| is_beside(&format!("{test}.in")));
    !is_sources && !is_attached && !NOT_TESTS.contains(&&*name)
}
