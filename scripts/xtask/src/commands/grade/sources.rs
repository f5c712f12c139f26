//! What some paths hold to grade.
//!
//! Nobody can guess who is a pupil. But whatever stands directly in a given folder is somebody's, so
//! it has at least one row.

use crate::builder::source::Language;
use crate::judge::{cases, names};
use crate::options::bad_usage;
use crate::workspace;
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The folders that tools make, by their names.
const TOOLS_FOLDERS: [&str; 5] =
    ["CMakeFiles", "node_modules", "site-packages", "__pycache__", "__MACOSX"];
/// Or by what they hold: a virtual environment of Python or Conda, and a cache such as Cargo's.
const TOOLS_MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

/// What gets a row.
pub enum Source {
    File(PathBuf),
    /// A file or a folder with nothing to grade, and why.
    Other(PathBuf, String),
    /// A folder that cannot be read, and the cause.
    Unreadable(PathBuf, String),
}

impl Source {
    pub fn path(&self) -> &Path {
        let (Source::File(path) | Source::Other(path, _) | Source::Unreadable(path, _)) = self;
        path
    }
}

/// In the order given, and within a folder in natural order. Hidden files are passed over, and so is
/// the `csv` that an earlier grading wrote.
pub fn find(paths: &[PathBuf], csv: Option<&Path>) -> Result<Vec<Source>> {
    let kinds = Language::ENDINGS;
    for path in paths {
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    }
    if !paths.iter().any(|path| path.is_dir() || Language::of(path).is_some()) {
        let advice = format!("a FILE is a {kinds} file, or a folder; check.sh --run takes others");
        return Err(bad_usage(advice));
    }
    let csv = csv.and_then(|path| path.canonicalize().ok());
    let mut search = Search::default();
    for path in paths {
        let mut entries = entries_of(path).unwrap_or_default();
        if entries.is_empty() {
            entries.push(path.clone());
        }
        entries.retain(|entry| csv.is_none() || entry.canonicalize().ok() != csv);
        search.ancestors =
            Vec::from_iter(path.canonicalize().ok().filter(|_| !entries.contains(path)));
        entries.iter().for_each(|entry| search.add_somebody(entry));
    }
    let Search { mut sources, others, .. } = search;
    cases::note(others, Path::new(""), &format!("only a {kinds} file is graded, and not these"));
    let is_bare =
        |source: &Source| matches!(source, Source::Other(path, _) if paths.contains(path));
    ensure!(!sources.iter().all(is_bare), "there is no {kinds} file to grade");
    let mut seen = HashSet::new();
    sources.retain(|source| seen.insert(source.path().to_owned()));
    Ok(sources)
}

/// The visible entries of a folder, in natural order.
fn entries_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = workspace::visible_entries(folder)?;
    paths.sort_by(|a, b| alphanumeric_sort::compare_path(a, b));
    Ok(paths)
}

fn is_tools(folder: &Path) -> bool {
    TOOLS_FOLDERS.iter().any(|name| folder.ends_with(name))
        || TOOLS_MARKS.iter().any(|mark| folder.join(mark).exists())
}

#[derive(Default)]
struct Search {
    sources: Vec<Source>,
    /// The files that are no sources, and that no row tells of.
    others: Vec<PathBuf>,
    /// The real paths of the folders above, by which a loop of links is known.
    ancestors: Vec<PathBuf>,
}

impl Search {
    /// Adds at least one row.
    fn add_somebody(&mut self, path: &Path) {
        let rows_before = self.sources.len();
        let others_before = self.others.len();
        self.visit(path);
        if self.sources.len() == rows_before {
            let files = self.others.split_off(others_before);
            self.sources.push(Source::Other(path.into(), reason(path, &files)));
        }
    }

    fn visit(&mut self, path: &Path) {
        if !path.is_dir() {
            // Reading a pipe or a device might never end. A broken link fails, and its row says so.
            let is_special = path.exists() && !path.is_file();
            match Language::of(path).is_some() && !is_special {
                true => self.sources.push(Source::File(path.into())),
                false => self.others.push(path.into()),
            }
            return;
        }
        let real = path.canonicalize().unwrap_or(path.into());
        if is_tools(path) || self.ancestors.contains(&real) {
            return;
        }
        self.ancestors.push(real);
        match entries_of(path) {
            Ok(entries) => entries.iter().for_each(|entry| self.visit(entry)),
            Err(error) => self
                .sources
                .push(Source::Unreadable(path.into(), format!("cannot read it: {error}"))),
        }
        self.ancestors.pop();
    }
}

/// Why `path`, which is or holds the `files`, has nothing to grade.
fn reason(path: &Path, files: &[PathBuf]) -> String {
    let kinds = Language::ENDINGS;
    let mut reason = if !path.is_dir() {
        format!("it is no {kinds} file")
    } else if is_tools(path) {
        "it is a tool's folder, such as a virtual environment or a cache".into()
    } else if files.is_empty() {
        format!("it holds no {kinds} file")
    } else {
        format!("it holds no {kinds} file, only {}", cases::first_names(files.into(), path))
    };
    if files.iter().any(|file| names::is_archive(&file.to_string_lossy())) {
        reason += "; unpack the archive";
    }
    reason
}
