//! The files of one test.

use crate::judge::Test;
use crate::{text, workspace};
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `None` if the answer file is missing.
    pub answer: Option<PathBuf>,
    /// A `.out` that was passed over for a better answer.
    pub old_output: Option<PathBuf>,
}

impl Case {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&*self.input).chain(self.answer.as_deref())
    }

    /// With the old output, which may be right too.
    pub fn all_files(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.old_output.as_deref())
    }

    pub fn input_bytes(&self) -> u64 {
        self.input.metadata().map_or(0, |file| file.len())
    }

    /// With the answer as [`Case::read_answer`] gave it.
    pub fn test<'a>(&'a self, answer: &'a [u8]) -> Test<'a> {
        Test { input: &self.input, answer, answer_file: self.answer.as_deref() }
    }

    pub fn read_answer(&self) -> Result<Vec<u8>> {
        workspace::read(self.answer_file()?)
    }

    /// Fails unless both files can be read.
    pub fn answer_file(&self) -> Result<&Path> {
        for path in self.files() {
            let cannot_read = || format!("cannot read {}", text::label(path));
            ensure!(
                path.metadata().with_context(cannot_read)?.is_file(),
                "{} is not a file",
                text::label(path)
            );
            File::open(path).with_context(cannot_read)?;
        }
        self.answer.as_deref().context("the answer file is missing")
    }
}
