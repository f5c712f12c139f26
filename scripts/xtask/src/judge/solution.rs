//! A program, and how it is run.

use super::place::{Place, Surroundings};
use super::run::{self, Run};
use super::{ending::Ending, Call, Files, Limits, Outcome, Rules, Test};
use crate::language::Language;
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Libraries such as numpy's start a thread for each core, and those use CPU time even as they wait.
const THREAD_COUNTS: [&str; 4] =
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"];
/// To print a backtrace takes so much memory that a panic could become an MLE.
const BACKTRACE_SWITCHES: [&str; 2] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE"];

pub struct Solution {
    pub(super) call: Call,
    place: Place,
    pub files: Option<Files>,
    /// That of its source file. Nobody knows the language of a command.
    pub language: Option<Language>,
    /// Whether it is a script that may ask where it lies, and open the files around it.
    pub locates_itself: bool,
    /// The folder of a program that was compiled for this run.
    _home: Option<TempDir>,
}

impl Solution {
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Solution {
        let arguments = arguments.into_iter().map(|word| word.as_ref().into());
        let call = Call::new(std::iter::once(program.into()).chain(arguments));
        Solution::at(Place::Here, call)
    }

    fn at(place: Place, call: Call) -> Solution {
        Solution { call, place, files: None, language: None, locates_itself: false, _home: None }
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

    /// One that runs in a folder of its own, which holds nothing but a copy of its `program`.
    pub fn alone(mut call: Call, program: PathBuf, around: Option<Surroundings>) -> Solution {
        call.variables.extend(THREAD_COUNTS.map(|name| (name, "1".into())));
        call.withheld_variables = &BACKTRACE_SWITCHES;
        Solution::at(Place::Alone { program, around }, call)
    }

    pub fn is_confined(&self) -> bool {
        self.call.permit.is_some()
    }

    /// With `files`, the solution reads and writes those, and never in the user's directory.
    pub fn with_files(mut self, files: Option<&Files>) -> Result<Solution> {
        if let (Some(files), Place::Here) = (files, &self.place) {
            self.place = Place::mirror(files)?;
        }
        Ok(Solution { files: files.cloned(), ..self })
    }

    pub fn judge(&self, test: Test, rules: &Rules) -> Result<Outcome> {
        let run = self.run(&self.call, test.input, rules.limits, test.answer.len())?;
        let is_shell = self.call.words.first().is_some_and(|program| program == "sh");
        let ending = Ending::of(run.status, is_shell);
        Outcome::of(run, ending, test, rules)
    }

    /// Makes a `call` where and as the solution runs. The answer has `expected` bytes.
    pub(super) fn run(
        &self,
        call: &Call,
        input: &Path,
        limits: Limits,
        expected: usize,
    ) -> Result<Run> {
        self.place.visit(call, self.files.as_ref(), |call, folder| match &self.files {
            Some(files) => files.run(call, folder, input, limits, expected),
            None => run::piped(call, folder, input, limits, expected),
        })
    }
}
