//! The folders and files that tools have made, such as caches and virtual environments.

use super::naming::Names;
use crate::language::Language;
use crate::text;
use std::path::Path;

/// The folders that tools make, by their names.
const TOOLS_FOLDERS: [&str; 5] =
    ["CMakeFiles", "node_modules", "site-packages", "__pycache__", "__MACOSX"];
/// It marks a cache, such as Cargo's `target`.
const CACHE_MARK: &str = "CACHEDIR.TAG";
const PYTHONS_MARK: &str = "pyvenv.cfg";
/// These mark a virtual environment of Python or Conda.
const ENVIRONMENT_MARKS: [&str; 2] = [PYTHONS_MARK, "conda-meta"];
/// What the tool puts in a marked folder. A pupil may work right beside them.
const TOOLS_PARTS: [&str; 12] = [
    "bin", "scripts", "lib", "lib64", "library", "include", "share", "etc", "ssl", "pkgs", "debug",
    "release",
];

pub fn has_tools_name(folder: &Path) -> bool {
    TOOLS_FOLDERS.iter().any(|name| folder.ends_with(name))
}

pub fn is_marked(folder: &Path) -> bool {
    folder.join(CACHE_MARK).exists() || is_environment(folder)
}

pub fn is_environment(folder: &Path) -> bool {
    ENVIRONMENT_MARKS.iter().any(|mark| folder.join(mark).exists())
}

pub fn is_tools_part(folder: &Path) -> bool {
    TOOLS_PARTS.contains(&&*text::name_of(folder).to_lowercase())
        && folder.parent().is_some_and(is_marked)
}

/// Whether a subfolder holds nothing but a tool's files.
pub fn is_tools_own(folder: &Path) -> bool {
    let is_cache = folder.join(CACHE_MARK).exists() && !folder.join(PYTHONS_MARK).exists();
    has_tools_name(folder) || is_cache || folder.parent().is_some_and(is_tools_part)
}

/// Of the files directly in a tool's part, only a source that is named for a problem is not.
pub fn is_tools_file(file: &Path, names: &Names) -> bool {
    file.parent().is_some_and(is_tools_part)
        && !(Language::of(file).is_some() && names.is_in(&text::name_of(&file.with_extension(""))))
}
