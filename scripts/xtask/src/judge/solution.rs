//! A program, and how it is run.

use super::place::Place;
use super::run::{self, Run};
use super::{Files, Limits, Outcome, Rules, Test};
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Solution {
    /// The program and its arguments.
    pub(super) words: Vec<OsString>,
    place: Place,
    pub(super) files: Option<Files>,
    /// The folder of a program that was compiled for this run.
    _home: Option<TempDir>,
}

impl Solution {
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Solution {
        let arguments = arguments.into_iter().map(|word| word.as_ref().into());
        let words = std::iter::once(program.into()).chain(arguments).collect();
        Solution { words, place: Place::Here, files: None, _home: None }
    }

    pub fn program(program: impl Into<OsString>) -> Solution {
        Solution::new(program, None::<&str>)
    }

    pub fn shell(command: &str) -> Solution {
        Solution::new("sh", ["-c", command])
    }

    /// Keeps `folder` for as long as the solution lives.
    pub fn keeping(self, folder: TempDir) -> Solution {
        Solution { _home: Some(folder), ..self }
    }

    /// Lets it run in a folder of its own, which holds nothing but a copy of its `program`.
    pub fn alone(self, program: PathBuf) -> Solution {
        Solution { place: Place::Alone { program }, ..self }
    }

    /// With `files`, the solution reads and writes those, and never in the user's directory.
    pub fn with_files(mut self, files: Option<&Files>) -> Result<Solution> {
        if let (Some(files), Place::Here) = (files, &self.place) {
            self.place = Place::mirror(files)?;
        }
        Ok(Solution { files: files.cloned(), ..self })
    }

    pub fn judge(&self, test: Test, rules: &Rules) -> Result<Outcome> {
        let run = self.run(&self.words, test.input, rules.limits, test.answer.len())?;
        Outcome::of(run, test, rules, self.files.as_ref())
    }

    /// Runs the command `words` where and as the solution runs. The answer has `expected` bytes.
    pub(super) fn run(
        &self,
        words: &[OsString],
        input: &Path,
        limits: Limits,
        expected: usize,
    ) -> Result<Run> {
        self.place.visit(|folder| match &self.files {
            Some(files) => files.run(words, folder, input, limits, expected),
            None => run::piped(words, folder, input, limits, expected),
        })
    }
}
