//! What a run earns.

use super::run::Run;
use super::{difference, hints, report, Files, Limits, Rules, Test, WrongToken, MEBIBYTE};
use anyhow::Result;
use std::fmt;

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

pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    pub mebibytes: f64,
    /// What went wrong, in a few short lines.
    pub detail: String,
    /// What may have caused it, a line each.
    pub hints: Vec<String>,
    pub output: Vec<u8>,
    /// A few lines of standard error.
    pub errors: String,
    pub wrong_token: Option<WrongToken>,
    /// Whether the [`guard`](super::guard) has had to act, as `detail` then tells.
    pub has_changed_tests: bool,
    /// Whether a WA comes from a checker that refuses the answer too.
    pub is_checker_in_doubt: bool,
    pub(super) exit_code: Option<i32>,
}

impl Outcome {
    /// The first verdict that applies. `files` are those that the solution was to use.
    pub(super) fn of(run: Run, test: Test, rules: &Rules, files: Option<&Files>) -> Result<Self> {
        let megabytes = rules.limits.megabytes;
        let mut wrong_token = None;
        let mut is_checker_in_doubt = false;
        let (verdict, detail) = if let Some(most) = run.overflow {
            (Verdict::OLE, format!("more than {} MiB of output", most / MEBIBYTE))
        } else if run.peak > megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {megabytes} MB"))
        } else if rules.limits.is_passed_by(&run) {
            (Verdict::TLE, too_slow(&run, rules.limits))
        } else if !run.status.success() {
            (Verdict::RE, run.status.to_string())
        } else if let Some(checker) = &rules.checker {
            let ruling = checker.judge(test, &run.output)?;
            is_checker_in_doubt = ruling.refuses_answer;
            (ruling.verdict, ruling.cause)
        } else if let Some((detail, token)) = difference(test.answer, &run.output, rules) {
            wrong_token = token;
            (Verdict::WA, detail)
        } else {
            (Verdict::AC, String::new())
        };
        let errors = report::excerpt(&run.errors, verdict == Verdict::RE);
        Ok(Outcome {
            verdict,
            seconds: run.seconds,
            mebibytes: run.peak as f64 / MEBIBYTE as f64,
            detail,
            hints: hints::of(verdict, &run, &errors, test.input, files),
            errors,
            output: run.output,
            wrong_token,
            has_changed_tests: false,
            is_checker_in_doubt,
            exit_code: run.status.code(),
        })
    }

    /// Whether the solution printed nothing but blanks.
    pub fn is_silent(&self) -> bool {
        self.output.trim_ascii().is_empty()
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
