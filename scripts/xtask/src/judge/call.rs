//! How a program is started: its words, its variables, and what it may reach.

use crate::confinement::Permit;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Call {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Beside those of the user's that it keeps.
    pub variables: Vec<(&'static str, OsString)>,
    /// Those of the user's that it does not get, even if it is not confined.
    pub withheld_variables: &'static [&'static str],
    /// With one, the program is confined.
    pub permit: Option<Permit>,
    /// A folder of its own to write in, also for its temporary files.
    pub scratch: Option<PathBuf>,
    /// The largest file that it may write, if that is not the limit on an output.
    pub file_bytes: Option<u64>,
}

impl Call {
    /// With the user's rights and variables.
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Call {
        Call { words: words.into_iter().map(Into::into).collect(), ..Call::default() }
    }

    pub fn with_scratch(self, folder: &Path) -> Call {
        Call { scratch: Some(folder.into()), ..self }
    }
}
