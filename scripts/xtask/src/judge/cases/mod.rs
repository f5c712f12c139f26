//! The tests in a folder. A [`listing`] of its files is all that their [`pairing`] needs.

mod listing;
mod pairing;

use self::listing::Listing;
use super::Test;
use crate::{text, workspace};
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "X.in, task.in.1, input1.txt, 1-in.txt or in/X.txt";

const ARCHIVE_ENDINGS: [&str; 9] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `None` if the answer file is missing.
    pub answer: Option<PathBuf>,
    /// A `.out` that was passed over for a better answer.
    pub old_output: Option<PathBuf>,
}

impl Case {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&*self.input).chain(self.answer.as_deref())
    }

    /// With the old output, which may be right too.
    pub fn all_files(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.old_output.as_deref())
    }

    pub fn input_bytes(&self) -> u64 {
        self.input.metadata().map_or(0, |file| file.len())
    }

    /// With the answer as [`Case::read_answer`] gave it.
    pub fn test<'a>(&'a self, answer: &'a [u8]) -> Test<'a> {
        Test { input: &self.input, answer, answer_file: self.answer.as_deref() }
    }

    pub fn read_answer(&self) -> Result<Vec<u8>> {
        workspace::read(self.answer_file()?)
    }

    /// Fails unless both files can be read.
    pub fn answer_file(&self) -> Result<&Path> {
        for path in self.files() {
            let cannot_read = || format!("cannot read {}", text::label(path));
            ensure!(
                path.metadata().with_context(cannot_read)?.is_file(),
                "{} is not a file",
                text::label(path)
            );
            File::open(path).with_context(cannot_read)?;
        }
        self.answer.as_deref().context("the answer file is missing")
    }
}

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
    let listing = Listing::of([&files[..], &listing::answers_beside(&root)?].concat());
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
    let files = [listing::files_in(&folder)?, listing::answers_beside(&folder)?].concat();
    let case = pairing::one(&folder.join(name), &Listing::of(files), &folder);
    case.with_context(|| format!("{label} is not named like an input: {EXAMPLES}"))
}

pub fn is_archive(file: &Path) -> bool {
    text::has_ending(file, &ARCHIVE_ENDINGS)
}
