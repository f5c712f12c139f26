//! What of a pupil's is not read, though it might hold a solution. No rule can know what a file was meant
//! to be, so the coach is only told of it.

use super::tools::{is_environment, is_tools_part};
use super::{File, Form};
use crate::language::Language;
use crate::{progress, text, walk};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The remark on some `files` of one pupil, if there is anything to say.
pub fn remark(files: &[&File]) -> Option<String> {
    let texts = files.iter().filter(|file| file.is_bare_text());
    let texts = Vec::from_iter(texts.map(|file| file.inner.clone()));
    let folders = files.iter().filter(|file| file.form == Form::Folder);
    let environments = Vec::from_iter(folders.flat_map(|folder| environments_in(&folder.path)));

    let mut parts = Vec::from_iter((!texts.is_empty()).then(|| progress::first_names(&texts)));
    if !environments.is_empty() {
        let names = progress::first_names(&environments);
        parts.push(format!("the parts of a virtual environment in {names}"));
    }
    (!parts.is_empty()).then(|| format!("not read: {}", parts.join(", and ")))
}

/// The virtual environments in a `folder` that have any parts to skip, as from that folder. If it is one
/// itself, that goes by its name.
fn environments_in(folder: &Path) -> Vec<PathBuf> {
    let has_parts =
        |path: &Path| walk::entries(path).is_ok_and(|all| all.iter().any(|it| is_tools_part(it)));
    let all = WalkDir::new(folder).sort_by_file_name().into_iter();
    let folders = all
        .filter_entry(|it| it.depth() == 0 || it.file_type().is_dir() && !is_tools_part(it.path()))
        .flatten();
    let environments = folders.filter(|it| is_environment(it.path()) && has_parts(it.path()));
    let name = |found: walkdir::DirEntry| match found.depth() {
        0 => found.file_name().into(),
        _ => within(folder, found.path()),
    };
    environments.map(name).collect()
}

/// Every source below a `folder`, even in the subfolders that are skipped. The nearest come first.
pub fn sources_below(folder: &Path) -> Vec<PathBuf> {
    let is_source =
        |path: &Path| Language::of(path).is_some() && !text::name_of(path).starts_with('.');
    let all = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let mut sources =
        Vec::from_iter(all.filter(|it| it.file_type().is_file() && is_source(it.path())));
    sources.sort_by_key(|source| source.depth());
    sources.iter().map(|source| within(folder, source.path())).collect()
}

fn within(folder: &Path, path: &Path) -> PathBuf {
    path.strip_prefix(folder).unwrap_or(path).into()
}
