//! Who has handed in what. A pupil is whatever stands directly in a given folder, or a given file.

use crate::builder::source::{Language, OwnFiles};
use crate::judge::cases;
use crate::options::bad_usage;
use crate::walk::{self, Unreadable};
use crate::{progress, text};
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Pupil {
    /// A folder, or a file that lies loose.
    pub path: PathBuf,
    /// No two have the same.
    pub name: String,
    /// Whether the user has named this very path.
    pub is_given: bool,
    pub sources: Vec<PathBuf>,
    /// The files that are no sources.
    pub others: Vec<PathBuf>,
    pub unreadable: Vec<Unreadable>,
    /// What the sources may use.
    pub own: OwnFiles,
}

/// In the order given, and within a folder in natural order. Hidden files are passed over, and so are
/// the `exports` of an earlier grading.
pub fn find(paths: &[PathBuf], exports: &[&Path]) -> Result<Vec<Pupil>> {
    let kinds = Language::ENDINGS;
    for path in paths {
        path.metadata().with_context(|| format!("cannot read {}", text::label(path)))?;
    }
    if !paths.iter().any(|path| path.is_dir() || Language::of(path).is_some()) {
        let advice = format!("a FILE is a {kinds} file, or a folder; check.sh --run takes others");
        return Err(bad_usage(advice));
    }
    let exports = Vec::from_iter(exports.iter().flat_map(|path| path.canonicalize()));
    let is_export = |path: &Path| path.canonicalize().is_ok_and(|real| exports.contains(&real));
    let mut pupils: Vec<Pupil> = Vec::new();
    for path in paths {
        let mut entries = walk::entries(path).unwrap_or_default();
        let is_given = entries.is_empty();
        entries.extend(is_given.then(|| path.clone()));
        entries.retain(|entry| !is_export(entry));
        pupils.extend(entries.into_iter().map(|entry| Pupil::at(entry, is_given, path)));
    }
    drop_repeats(&mut pupils);
    let is_bare = |pupil: &Pupil| pupil.is_given && pupil.has_nothing();
    ensure!(!pupils.iter().all(is_bare), "there is no {kinds} file to grade");

    let beside_sources = pupils.iter().filter(|pupil| !pupil.has_nothing());
    let others = Vec::from_iter(beside_sources.flat_map(|pupil| pupil.others.clone()));
    progress::note_files(&format!("only a {kinds} file is graded, and not these"), &others);
    give_names(&mut pupils);
    let places =
        Vec::from_iter(pupils.iter().flat_map(|pupil| &pupil.sources).map(|it| place_of(it)));
    for pupil in &mut pupils {
        pupil.own = own_files(&pupil.path, &places);
    }
    Ok(pupils)
}

impl Pupil {
    /// `given` is the path by which it was found.
    fn at(path: PathBuf, is_given: bool, given: &Path) -> Pupil {
        let mut pupil = Pupil { path: path.clone(), is_given, ..Pupil::default() };
        // A link back to the class would make everybody's files this pupil's.
        let class = given.canonicalize().unwrap_or_default();
        let enters = |folder: &Path| {
            let leads_back = folder.canonicalize().is_ok_and(|real| class.starts_with(real));
            !walk::is_tools(folder) && !leads_back
        };
        if path.is_dir() && !is_given && !enters(&path) {
            return pupil;
        }
        for found in walk::files(&path, usize::MAX, enters) {
            match found {
                Ok(file) if is_source(&file) => pupil.sources.push(file),
                Ok(file) => pupil.others.push(file),
                Err(folder) => pupil.unreadable.push(folder),
            }
        }
        pupil
    }

    pub fn has_nothing(&self) -> bool {
        self.sources.is_empty() && self.unreadable.is_empty()
    }

    /// Why a pupil who [has nothing](Pupil::has_nothing) is not graded.
    pub fn reason(&self) -> String {
        let kinds = Language::ENDINGS;
        let mut reason = if !self.path.is_dir() {
            format!("it is no {kinds} file")
        } else if walk::is_tools(&self.path) {
            "it is a tool's folder, such as a virtual environment or a cache".into()
        } else if self.others.is_empty() {
            format!("it holds no {kinds} file")
        } else {
            let files = Vec::from_iter(self.others.iter().map(|file| self.inner(file).to_owned()));
            format!("it holds no {kinds} file, only {}", progress::first_names(&files))
        };
        if self.others.iter().any(|file| cases::is_archive(file)) {
            reason += "; unpack the archive";
        }
        reason
    }

    /// The other pupil to whose work one of its files is only a link, if there is one.
    pub fn lender<'a>(&self, file: &Path, all: &'a [Pupil]) -> Option<&'a Pupil> {
        let real = file.canonicalize().ok()?;
        let holds = |pupil: &&Pupil| {
            !pupil.path.is_symlink()
                && pupil.path.canonicalize().is_ok_and(|it| real.starts_with(it))
        };
        if holds(&self) {
            return None;
        }
        all.iter().find(holds)
    }

    /// The path of one of its files from within its folder. Of a loose file, the name.
    pub fn inner<'a>(&self, file: &'a Path) -> &'a Path {
        match file.strip_prefix(&self.path) {
            Ok(inner) if inner != Path::new("") => inner,
            _ => Path::new(file.file_name().unwrap_or_default()),
        }
    }
}

/// Reading a pipe or a device might never end. A broken link fails, and its row says so.
fn is_source(file: &Path) -> bool {
    Language::of(file).is_some() && (file.is_file() || !file.exists())
}

/// A file is graded once, though several of the given paths lead to it.
fn drop_repeats(pupils: &mut Vec<Pupil>) {
    let mut seen_pupils = HashSet::new();
    let mut seen_sources = HashSet::new();
    pupils.retain_mut(|pupil| {
        let had_nothing = pupil.has_nothing();
        pupil.sources.retain(|file| seen_sources.insert(file.clone()));
        seen_pupils.insert(pupil.path.clone()) && (had_nothing || !pupil.has_nothing())
    });
}

/// The last parts of the paths will do, unless two are the same.
fn give_names(pupils: &mut [Pupil]) {
    let last_part =
        |pupil: &Pupil| text::label(pupil.path.file_name().unwrap_or(pupil.path.as_ref()));
    let are_distinct =
        HashSet::<String>::from_iter(pupils.iter().map(last_part)).len() == pupils.len();
    for pupil in pupils {
        pupil.name = if are_distinct { last_part(pupil) } else { text::label(&pupil.path) };
    }
}

/// The real path of the folder that a file lies in.
fn place_of(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_default().with_file_name("")
}

/// `places` are those of all sources.
fn own_files(pupil: &Path, places: &[PathBuf]) -> OwnFiles {
    if pupil.is_dir() {
        return OwnFiles::Folder(pupil.into());
    }
    let own_place = place_of(pupil);
    match places.iter().filter(|place| place.starts_with(&own_place)).count() {
        1 => OwnFiles::Neighbours,
        _ => OwnFiles::None,
    }
}
