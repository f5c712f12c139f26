//! How a program is started: its words, its variables, and what it may reach.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// What a confined program may do with a file, or with all that is in a folder.
#[derive(Clone)]
pub enum Grant {
    /// See the names, and no more.
    List(PathBuf),
    /// Read and run.
    Read(PathBuf),
    Write(PathBuf),
}

impl Grant {
    /// As the launcher takes it.
    pub(super) fn words(&self) -> [&OsStr; 2] {
        match self {
            Grant::List(path) => ["list".as_ref(), path.as_ref()],
            Grant::Read(path) => ["read".as_ref(), path.as_ref()],
            Grant::Write(path) => ["write".as_ref(), path.as_ref()],
        }
    }
}

#[derive(Clone, Default)]
pub struct Call {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// A program that is not confined has the user's variables as well.
    pub variables: Vec<(&'static str, OsString)>,
    /// If there is a list, the program is confined to it.
    pub grants: Option<Vec<Grant>>,
    /// The largest file that it may write, if that is not the limit on an output.
    pub file_bytes: Option<u64>,
}

impl Call {
    /// With the user's rights and variables.
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Call {
        Call { words: words.into_iter().map(Into::into).collect(), ..Call::default() }
    }

    /// Only a confined program needs a grant.
    pub fn granting(mut self, grant: Grant) -> Call {
        if let Some(grants) = &mut self.grants {
            grants.push(grant);
        }
        self
    }

    /// Gives it a `folder` of its own to write in, also for its temporary files.
    pub fn with_scratch(mut self, folder: &Path) -> Call {
        self.variables.push(("TMPDIR", folder.into()));
        if self.grants.is_some() {
            self.variables.push(("HOME", folder.into()));
        }
        self.granting(Grant::Write(folder.into()))
    }
}
