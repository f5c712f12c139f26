//! The tests in a folder. A [`listing`] of its files is all that their [`pairing`] needs.

mod case;
mod listing;
mod pairing;

pub use self::case::Case;

use self::listing::Listing;
use crate::text;
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "X.in, task.in.1, input1.txt, 1-in.txt or in/X.txt";

const ARCHIVE_ENDINGS: [&str; 9] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];

#[derive(Default)]
pub struct Found {
    /// In natural order.
    pub cases: Vec<Case>,
    /// The files that belong to no test, as from the folder. Those named like a test's come first.
    pub unused: Vec<PathBuf>,
}

/// The test whose input is `path`, or every test in that folder and below it.
pub fn search(path: &Path) -> Result<Found> {
    let kind = path.metadata().with_context(|| format!("cannot read {}", text::label(path)))?;
    if !kind.is_dir() {
        return Ok(Found { cases: vec![single(path)?], unused: Vec::new() });
    }
    let root = path.canonicalize()?;
    let files = listing::files_below(&root)?;
    let beside = answers_beside(&root)?;
    let listing = Listing::of([&files[..], &beside].concat());
    let (mut cases, answers) = pairing::all(&files, &listing, &root);
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));

    let used: HashSet<&PathBuf> = cases.iter().map(|case| &case.input).chain(&answers).collect();
    let unused = files.iter().filter(|file| !used.contains(file));
    let mut unused = Vec::from_iter(unused.flat_map(|file| file.strip_prefix(&root)));
    unused.sort_by_cached_key(|file| !pairing::has_test_word(file));
    let unused = unused.into_iter().map(PathBuf::from).collect();
    Ok(Found { cases, unused })
}

/// Just the cases of a [`search`].
pub fn find(path: &Path) -> Result<Vec<Case>> {
    Ok(search(path)?.cases)
}

fn single(path: &Path) -> Result<Case> {
    let name = path.file_name().unwrap_or_default();
    let label = text::label(name);
    ensure!(!is_archive(path), "{label} is an archive: unpack it, and give its folder");
    let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
    let answers = answers_beside(&folder)?;
    let files = [listing::files_in(&folder)?, answers].concat();
    let case = pairing::one(&folder.join(name), &Listing::of(files), &folder);
    case.with_context(|| format!("{label} is not named like an input: {EXAMPLES}"))
}

/// For a folder such as `in/`, the files of the `out/` beside it.
fn answers_beside(folder: &Path) -> Result<Vec<PathBuf>> {
    listing::files_beside(folder, &pairing::answer_folders(folder))
}

pub fn is_archive(file: &Path) -> bool {
    text::has_ending(file, &ARCHIVE_ENDINGS)
}
