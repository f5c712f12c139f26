//! The source files that some paths stand for.

use crate::builder::source::Language;
use crate::commands::bad_usage;
use crate::judge::cases;
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// In the order given, and within a folder in natural order. Hidden files are passed over.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        let walk = WalkDir::new(path).follow_links(true);
        let walk = walk.sort_by(|a, b| alphanumeric_sort::compare_path(a.path(), b.path()));
        for entry in walk.into_iter().filter_entry(is_visible) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry)
                    if entry.file_type().is_file() && Language::of(entry.path()).is_some() =>
                {
                    sources.push(entry.into_path())
                }
                Ok(entry) => others.push(entry.into_path()),
                Err(error) => eprintln!("note: this is not graded: {error}"),
            }
        }
    }
    let kinds = Language::ENDINGS;
    if sources.is_empty() && !paths.iter().any(|path| path.is_dir()) {
        bad_usage(&format!("a FILE is a {kinds} file, or a folder; check.sh --run takes others"));
    }
    cases::note(others, Path::new(""), &format!("only a {kinds} file is graded, and not these"));
    ensure!(!sources.is_empty(), "there is no {kinds} file to grade");
    let mut seen = HashSet::new();
    sources.retain(|path| seen.insert(path.clone()));
    Ok(sources)
}
