//! The top level of a class's folder, which is where a pupil can be told.

use std::path::PathBuf;

/// What stands directly in a given folder, or a file that is given itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
    /// The name of the folder that it lies in.
    pub above: String,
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

impl Entry {
    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::GivenFile)
    }
}
