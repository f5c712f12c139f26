//! Reads the given folders. Nothing else in the roster looks at the disk.

use super::{code::Code, form::Form, Names};
use crate::builder::source::Language;
use crate::options::bad_usage;
use crate::{text, walk};
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The folders that tools make, by their names.
const TOOLS_FOLDERS: [&str; 5] =
    ["CMakeFiles", "node_modules", "site-packages", "__pycache__", "__MACOSX"];
/// It marks a cache, such as Cargo's `target`.
const CACHE_MARK: &str = "CACHEDIR.TAG";
const PYTHONS_MARK: &str = "pyvenv.cfg";
/// These mark a cache, or a virtual environment of Python or Conda. A pupil may work right in one.
const TOOLS_MARKS: [&str; 3] = [CACHE_MARK, PYTHONS_MARK, "conda-meta"];
/// What the tool puts in such a folder.
const TOOLS_PARTS: [&str; 12] = [
    "bin", "scripts", "lib", "lib64", "library", "include", "share", "etc", "ssl", "pkgs", "debug",
    "release",
];

/// So much of a source is searched for its imports.
const LONGEST_CODE: u64 = 1 << 20;

/// What stands directly in a given folder, or a file that is given itself.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
    /// The name of the folder that it lies in.
    pub above: String,
    /// All in and below it. A folder comes first itself, so there is always one.
    pub found: Vec<Found>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    File,
    GivenFile,
    Folder,
    /// A folder that a tool has made or marked.
    Tools,
    /// The folder of `--tests`.
    Tests,
    /// A given folder with nothing to see in it.
    Empty,
}

#[derive(Debug)]
pub struct Found {
    pub path: PathBuf,
    /// The same without links.
    pub real: PathBuf,
    pub form: Form,
    pub code: Code,
}

/// In the order given, and within a folder in natural order. Hidden files are passed over, and so are
/// the `exports` of an earlier grading.
pub fn read(
    given: &[PathBuf],
    tests: Option<&Path>,
    exports: &[&Path],
    names: &Names,
) -> Result<Vec<Entry>> {
    for path in given {
        path.metadata().with_context(|| format!("cannot read {}", text::label(path)))?;
    }
    let kinds = Language::ENDINGS;
    if !given.iter().any(|path| path.is_dir() || Language::of(path).is_some()) {
        let advice = format!("a FILE is a {kinds} file, or a folder; check.sh --run takes others");
        return Err(bad_usage(advice));
    }
    // A file that two paths lead to is listed once, and as a part of the wider one.
    let mut given = Vec::from_iter(given.iter().map(|path| (path, place_of(path))));
    let places = Vec::from_iter(given.iter().map(|(_, place)| place.clone()));
    given.sort_by_key(|(_, place)| place.ancestors().skip(1).any(|it| places.contains(&it.into())));
    let mut seen = HashSet::<PathBuf>::from_iter(exports.iter().map(|path| place_of(path)));

    let mut entries = Vec::new();
    for (path, _) in given {
        let within = walk::entries(path).unwrap_or_default();
        if within.is_empty() {
            let kind = if path.is_dir() { Kind::Empty } else { Kind::GivenFile };
            entries.push(Entry::at(path, kind, names, &mut seen));
        }
        entries.extend(
            within.iter().map(|path| Entry::at(path, kind_of(path, tests), names, &mut seen)),
        );
    }
    entries.retain(|entry| !entry.found.is_empty());
    let is_bare = |entry: &Entry| entry.kind == Kind::Empty && entry.found.len() == 1;
    ensure!(!entries.iter().all(is_bare), "there is no {kinds} file to grade");
    refuse_links_to_others(&mut entries);
    Ok(entries)
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_default()
}

/// The real path of the folder that `path` lies in, and then its own name, even if it is a link.
fn place_of(path: &Path) -> PathBuf {
    match path.file_name() {
        Some(name) => real(&Path::new(".").join(path).with_file_name("")).join(name),
        None => real(path),
    }
}

fn kind_of(path: &Path, tests: Option<&Path>) -> Kind {
    if !path.is_dir() {
        Kind::File
    } else if tests.is_some_and(|tests| real(tests) == real(path)) {
        Kind::Tests
    } else if has_tools_name(path) || is_marked(path) {
        Kind::Tools
    } else {
        Kind::Folder
    }
}

fn has_tools_name(folder: &Path) -> bool {
    TOOLS_FOLDERS.iter().any(|name| folder.ends_with(name))
}

fn is_marked(folder: &Path) -> bool {
    TOOLS_MARKS.iter().any(|mark| folder.join(mark).exists())
}

fn is_tools_part(folder: &Path) -> bool {
    TOOLS_PARTS.contains(&&*text::name_of(folder).to_lowercase())
        && folder.parent().is_some_and(is_marked)
}

/// Whether a subfolder holds nothing but a tool's files.
fn is_tools_own(folder: &Path) -> bool {
    let is_cache = folder.join(CACHE_MARK).exists() && !folder.join(PYTHONS_MARK).exists();
    has_tools_name(folder) || is_cache || folder.parent().is_some_and(is_tools_part)
}

/// Of the files directly in a tool's part, only a source that is named for a problem is not.
fn is_tools_file(file: &Path, names: &Names) -> bool {
    file.parent().is_some_and(is_tools_part)
        && !(Language::of(file).is_some() && names.is_named(file))
}

impl Entry {
    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::GivenFile)
    }

    /// It leaves out the places that were `seen`, and adds its own to them.
    fn at(path: &Path, kind: Kind, names: &Names, seen: &mut HashSet<PathBuf>) -> Entry {
        let home = place_of(path);
        let class = home.with_file_name("");
        // A link back to the class would make everybody's files this pupil's.
        let leads_back = |folder: &Path| class.starts_with(real(folder));
        let mut found = Vec::from_iter(path.is_dir().then(|| Found::at(path.into(), Form::Other)));
        if !path.is_dir() || kind != Kind::Tests && !has_tools_name(path) && !leads_back(path) {
            let enters = |folder: &Path| !is_tools_own(folder) && !leads_back(folder);
            found.extend(walk::files(path, usize::MAX, enters).map(|file| match file {
                Ok(file) => Found::file(file),
                Err(walk::Unreadable { folder, cause }) => {
                    Found::at(folder, Form::Faulty(format!("cannot read it: {cause}")))
                }
            }));
        }
        // Links below the entry are not followed here, or a link could take a classmate's files away.
        let place = |found: &Found| home.join(found.within(path));
        found.retain(|found| !seen.contains(&place(found)));
        found.retain(|found| found.path == path || !is_tools_file(&found.path, names));
        seen.extend(found.iter().map(place));
        Entry { path: path.into(), kind, above: text::name_of(&class), found }
    }
}

impl Found {
    /// Its path as from that of its `entry`.
    pub fn within(&self, entry: &Path) -> &Path {
        self.path.strip_prefix(entry).unwrap_or(&self.path)
    }

    fn at(path: PathBuf, form: Form) -> Found {
        Found { real: real(&path), path, form, code: Code::default() }
    }

    fn file(path: PathBuf) -> Found {
        // Reading a pipe or a device might never end. A broken link fails, and its row says so.
        let form = if path.is_file() || !path.exists() { Form::of(&path) } else { Form::Other };
        let mut bytes = Vec::new();
        if matches!(form, Form::Source | Form::Header) {
            _ = File::open(&path).and_then(|file| file.take(LONGEST_CODE).read_to_end(&mut bytes));
        }
        let code = Code::of(&path, &String::from_utf8_lossy(&text::unmarked(&bytes)));
        Found { code, ..Found::at(path, form) }
    }
}

fn refuse_links_to_others(entries: &mut [Entry]) {
    let homes = Vec::from_iter(entries.iter().map(|entry| place_of(&entry.path)));
    for (entry, own_home) in entries.iter_mut().zip(&homes) {
        let sources = entry.found.iter_mut().filter(|found| found.form == Form::Source);
        for found in sources.filter(|found| !found.real.starts_with(own_home)) {
            if let Some(home) = homes.iter().find(|home| found.real.starts_with(home)) {
                let reason = format!("it is a link to a file of {}", text::name_of(home));
                found.form = Form::Faulty(reason);
            }
        }
    }
}
