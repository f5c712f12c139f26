//! One run of one solution, and its verdict.

pub mod cases;
mod checker;
mod compare;
pub mod guard;
mod interrupt;
pub mod names;
pub mod report;
mod rules;
mod run;
mod stage;

pub use self::compare::{difference, WrongToken};
pub use self::rules::{Checker, Limits, RuleOptions, Rules, Tolerance};

use self::run::Run;
use self::stage::Stage;
use crate::workspace;
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use tempfile::TempDir;

const MEBIBYTE: u64 = 1 << 20;
const MAX_OUTPUT: u64 = 256 * MEBIBYTE;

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
    exit_code: Option<i32>,
    is_silent: bool,
}

/// A program and its arguments.
pub struct Solution {
    words: Vec<OsString>,
    /// Where it runs, if it reads and writes files.
    stage: Option<Stage>,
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
        Solution { words, stage: None, _home: None }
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

    /// With a `name`, the solution reads `name.in` and writes `name.out`.
    pub fn with_files(self, name: Option<&str>) -> Result<Solution> {
        Ok(Solution { stage: name.map(Stage::new).transpose()?, ..self })
    }

    pub fn judge(&self, test: Test, rules: &Rules) -> Result<Outcome> {
        let (limits, expected) = (rules.limits, test.answer.len());
        let run = match &self.stage {
            Some(stage) => stage.run(&self.words, test.input, limits, expected)?,
            None => run::piped(&self.words, None, test.input, limits, expected)?,
        };
        self.grade(&run, test, rules)
    }

    fn grade(&self, run: &Run, test: Test, rules: &Rules) -> Result<Outcome> {
        let (Limits { seconds, megabytes }, mut wrong_token) = (rules.limits, None);
        let (verdict, mut detail) = if let Some(most) = run.overflow {
            (Verdict::OLE, format!("more than {} MiB of output", most / MEBIBYTE))
        } else if run.peak > megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {megabytes} MB"))
        } else if run.seconds > seconds {
            (Verdict::TLE, format!("the limit is {seconds} s"))
        } else if !run.status.success() {
            (Verdict::RE, run.status.to_string())
        } else if let Some(checker) = &rules.checker {
            checker::ask(checker, test, &run.output)?
        } else if let Some((detail, token)) = difference(test.answer, &run.output, rules) {
            wrong_token = token;
            (Verdict::WA, detail)
        } else {
            (Verdict::AC, String::new())
        };

        let errors = report::excerpt(&run.errors, verdict == Verdict::RE);
        let is_silent = run.output.trim_ascii().is_empty();
        // A program that finds no input file writes nothing, or names the file as it crashes.
        let wants_file = verdict == Verdict::RE && errors.contains(".in");
        if is_silent && (verdict == Verdict::WA || wants_file) {
            detail += &match &self.stage {
                Some(stage) => format!("\nthe solution wrote nothing to {}", stage.output_name()),
                None => "\nthe output is empty; if the solution uses NAME.in and NAME.out, \
                         pass --files NAME"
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
        if !failure.is_silent || failure.errors.is_empty() || self.stage.is_some() {
            return Ok(false);
        }
        // An interpreter that cannot load a program just complains. A program may read a file in
        // many ways that leave no trace, but not a pipe: so try one, and see what is left in it.
        let probe = ["sh", "-c", "cat | { \"$@\" >/dev/null; cat; }", "sh"].map(OsString::from);
        let run = run::piped(&[&probe[..], &self.words].concat(), None, input, rules.limits, 0)?;
        let errors = report::excerpt(&run.errors, failure.verdict == Verdict::RE);
        Ok(run.output == workspace::read(input)? && errors == failure.errors)
    }
}
