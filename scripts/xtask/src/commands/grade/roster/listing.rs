//! Finds the files in the given folders, and leaves out those that tools have made.

use super::entry::{Entry, Kind};
use super::tools::{has_tools_name, is_marked, is_tools_file, is_tools_own};
use super::{file::File, form::Form, naming::Names};
use crate::language::Language;
use crate::options::bad_usage;
use crate::{text, walk};
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// In the order given, and within a folder in natural order. Hidden files are passed over, and so are
/// the `exports` of an earlier grading.
pub fn read(
    given: &[PathBuf],
    tests: Option<&Path>,
    exports: &[&Path],
    names: &Names,
) -> Result<Vec<File>> {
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

    let mut files: Vec<File> = Vec::new();
    for (path, _) in given {
        let within = walk::entries_of_work(path);
        if within.is_empty() {
            let kind = if path.is_dir() { Kind::Empty } else { Kind::GivenFile };
            files.extend(files_of(path, kind, names, &mut seen));
        }
        for entry in &within {
            files.extend(files_of(entry, kind_of(entry, tests), names, &mut seen));
        }
    }
    let is_bare = |file: &File| file.entry.kind == Kind::Empty && file.form == Form::Folder;
    ensure!(!files.iter().all(is_bare), "there is no {kinds} file to grade");
    refuse_links_to_others(&mut files);
    Ok(files)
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

/// The entry at `path`, and all below it. It leaves out the places that were `seen`, and adds its own.
fn files_of(path: &Path, kind: Kind, names: &Names, seen: &mut HashSet<PathBuf>) -> Vec<File> {
    let home = place_of(path);
    let class = home.with_file_name("");
    let entry = Entry { path: path.into(), kind, above: text::name_of(&class) };
    let file = |path: PathBuf, form: Option<Form>| File::new(&entry, path, form, names);
    // A link back to the class would make everybody's files this pupil's.
    let leads_back = |folder: &Path| class.starts_with(real(folder));
    let mut files = Vec::from_iter(path.is_dir().then(|| file(path.into(), Some(Form::Folder))));
    if !path.is_dir() || kind != Kind::Tests && !has_tools_name(path) && !leads_back(path) {
        let enters = |folder: &Path| !is_tools_own(folder) && !leads_back(folder);
        files.extend(walk::work(path, enters).map(|found| match found {
            // Reading a pipe or a device might never end. A broken link fails, and its row says so.
            Ok(path) if path.exists() && !path.is_file() => file(path, Some(Form::Other)),
            Ok(path) => file(path, None),
            Err(walk::Unreadable { folder, cause }) => {
                file(folder, Some(Form::Faulty(format!("cannot read it: {cause}"))))
            }
        }));
    }
    files.retain(|file| file.path == path || !is_tools_file(&file.path, names));
    // Links below the entry are not followed here, or a link could take a classmate's files away.
    let place = |file: &File| home.join(file.path.strip_prefix(path).unwrap_or(&file.path));
    files.retain(|file| seen.insert(place(file)));
    if kind == Kind::Tools && !files.iter().any(File::is_work) {
        files.iter_mut().for_each(|file| file.pupil = None);
    }
    files
}

fn refuse_links_to_others(files: &mut [File]) {
    let entries = Vec::from_iter(files.chunk_by_mut(|a, b| a.entry == b.entry));
    let homes = Vec::from_iter(entries.iter().map(|files| place_of(&files[0].entry.path)));
    for (files, own_home) in entries.into_iter().zip(&homes) {
        let sources = files.iter_mut().filter(|file| file.form == Form::Source);
        for file in sources.filter(|file| !file.real.starts_with(own_home)) {
            if let Some(home) = homes.iter().find(|home| file.real.starts_with(home)) {
                let reason = format!("it is a link to a file of {}", text::name_of(home));
                file.form = Form::Faulty(reason);
            }
        }
    }
}
