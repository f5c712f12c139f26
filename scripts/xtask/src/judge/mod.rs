//! One run of one solution, and its verdict.

pub mod cases;
mod checker;
mod compare;
mod files;
pub mod guard;
mod interrupt;
pub mod names;
mod place;
pub mod report;
mod rules;
pub mod run;

pub use self::checker::Checker;
pub use self::compare::{difference, WrongToken};
pub use self::files::Files;
pub use self::rules::{Limits, RuleOptions, Rules, Timing, Tolerance};

use self::place::Place;
use self::run::Run;
use crate::workspace;
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MEBIBYTE: u64 = 1 << 20;
const MAX_OUTPUT: u64 = 256 * MEBIBYTE;
/// A run that gets less than this share of its time limit as CPU time has been held up.
const WELL_UNDER: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(clippy::upper_case_acronyms)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    RE,
    OLE,
    /// The test or its checker cannot be used, or the run has changed a test.
    FAIL,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{self:?}"))
    }
}

/// What a solution is judged on.
#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub input: &'a Path,
    pub answer: &'a [u8],
    /// Where the answer is stored, if it is.
    pub answer_file: Option<&'a Path>,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    pub mebibytes: f64,
    /// What went wrong, in a few short lines.
    pub detail: String,
    /// A few lines of standard error.
    pub errors: String,
    pub wrong_token: Option<WrongToken>,
    /// Whether the [`guard`] has had to act, as `detail` then tells.
    pub has_changed_tests: bool,
    exit_code: Option<i32>,
    is_silent: bool,
}

/// A program and its arguments.
pub struct Solution {
    words: Vec<OsString>,
    place: Place,
    files: Option<Files>,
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

    /// Lets it run in a folder of its own, which holds nothing but a copy of its `script`.
    pub fn alone(self, script: Option<PathBuf>) -> Solution {
        Solution { place: Place::Alone { script }, ..self }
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
        self.grade(&run, test, rules)
    }

    fn run(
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

    fn grade(&self, run: &Run, test: Test, rules: &Rules) -> Result<Outcome> {
        let (megabytes, mut wrong_token) = (rules.limits.megabytes, None);
        let (verdict, mut detail) = if let Some(most) = run.overflow {
            (Verdict::OLE, format!("more than {} MiB of output", most / MEBIBYTE))
        } else if run.peak > megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {megabytes} MB"))
        } else if rules.limits.is_passed_by(run) {
            (Verdict::TLE, too_slow(run, rules.limits))
        } else if !run.status.success() {
            (Verdict::RE, run.status.to_string())
        } else if let Some(checker) = &rules.checker {
            checker.judge(test, &run.output)?
        } else if let Some((detail, token)) = difference(test.answer, &run.output, rules) {
            wrong_token = token;
            (Verdict::WA, detail)
        } else {
            (Verdict::AC, String::new())
        };

        let errors = report::excerpt(&run.errors, verdict == Verdict::RE);
        let is_silent = run.output.trim_ascii().is_empty();
        // A program that finds no input file writes nothing, or names the file as it crashes.
        let wants_file =
            verdict == Verdict::RE && [".in", ".txt"].iter().any(|e| errors.contains(e));
        if is_silent && (verdict == Verdict::WA || wants_file) {
            detail += &match &self.files {
                Some(files) => format!("\nthe solution wrote nothing to {}", files.output),
                None => "\nthe output is empty; if the solution uses NAME.in and NAME.out, \
                         pass --files NAME, or for other names --files IN,OUT"
                    .into(),
            };
        }
        let (seconds, mebibytes) = (run.seconds, run.peak as f64 / MEBIBYTE as f64);
        let exit_code = run.status.code();
        Ok(Outcome {
            verdict,
            seconds,
            mebibytes,
            detail,
            errors,
            wrong_token,
            has_changed_tests: false,
            exit_code,
            is_silent,
        })
    }

    /// Whether a failure on `input` came from a command that is misspelt or does not compile.
    pub fn never_started(&self, failure: &Outcome, input: &Path, rules: &Rules) -> Result<bool> {
        // A shell says 126 or 127 if it cannot run a program, and more for a crash.
        match (failure.verdict, failure.exit_code) {
            (Verdict::RE, Some(126 | 127)) => return Ok(true),
            (Verdict::RE | Verdict::WA, Some(..126)) => {}
            _ => return Ok(false),
        }
        if !failure.is_silent || failure.errors.is_empty() || self.files.is_some() {
            return Ok(false);
        }
        // An interpreter that cannot load a program just complains. A program may read a file in
        // many ways that leave no trace, but not a pipe: so try one, and see what is left in it.
        let probe = ["sh", "-c", "cat | { \"$@\" >/dev/null; cat; }", "sh"].map(OsString::from);
        let run = self.run(&[&probe[..], &self.words].concat(), input, rules.limits, 0)?;
        let errors = report::excerpt(&run.errors, failure.verdict == Verdict::RE);
        Ok(run.output == workspace::read(input)? && errors == failure.errors)
    }
}

/// The cause of a TLE.
fn too_slow(run: &Run, Limits { seconds, .. }: Limits) -> String {
    let mut text =
        format!("the limit is {seconds} s, and it used {:.3} s of CPU time", run.cpu_seconds);
    if run.cpu_seconds < WELL_UNDER * seconds {
        text += ", which is well under that: it was waiting, or the machine is busy";
    }
    text
}
