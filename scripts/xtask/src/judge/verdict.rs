//! What a run earns.

use super::run::Run;
use super::{
    compare, crash, difference, hints, machine, report, Limits, Mismatch, Rules, Solution, Test,
    MEBIBYTE,
};
use anyhow::Result;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(clippy::upper_case_acronyms)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    RE,
    OLE,
    /// The test or its checker cannot be used, the run has changed a test, or the machine may be
    /// to blame.
    FAIL,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{self:?}"))
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// On the clock.
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
    /// What went wrong, in a few short lines.
    pub detail: String,
    /// What may have caused it, a line each.
    pub hints: Vec<String>,
    pub output: Vec<u8>,
    /// A few lines of standard error.
    pub errors: String,
    /// For a WA that is not a checker's.
    pub mismatch: Option<Mismatch>,
    /// Whether the [`guard`](super::guard) has had to act, as `detail` then tells.
    pub has_changed_tests: bool,
    /// Whether there is no output, and a hint says that it may have gone elsewhere.
    pub may_use_other_files: bool,
    /// If the output is the answer with more words around it, the first of those.
    pub stray_word: Option<String>,
    /// Whether an RE has come after the right output.
    pub is_output_right: bool,
    /// Whether it is an RE, or the WA of a program that prints nothing as its thread has crashed.
    pub has_crashed: bool,
    /// The one that has ended it.
    pub signal: Option<i32>,
    /// Whether a WA comes from a checker that has accepted nothing, not even the answer.
    pub(super) is_checker_in_doubt: bool,
    pub(super) exit_code: Option<i32>,
}

impl Outcome {
    /// The first verdict that applies.
    pub(super) fn of(run: Run, test: Test, rules: &Rules, solution: &Solution) -> Result<Self> {
        let megabytes = rules.limits.megabytes;
        let mut mismatch = None;
        let mut is_checker_in_doubt = false;
        let mut is_output_right = false;
        let signal = crash::signal(&run, solution.is_shell());
        let (verdict, detail) = if let Some(most) = run.overflow {
            (Verdict::OLE, format!("more than {} MiB of output", most / MEBIBYTE))
        } else if run.peak > megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {megabytes} MB"))
        } else if rules.limits.is_passed_by(&run) {
            (Verdict::TLE, too_slow(&run, rules.limits))
        } else if !run.status.success() {
            match machine::shortfall(&run, rules.limits) {
                Some(cause) => (Verdict::FAIL, cause),
                None => {
                    // Under a checker, an empty answer file does not say that no output is right.
                    is_output_right =
                        !run.is_silent() && difference(test.answer, &run.output, rules).is_none();
                    (Verdict::RE, crash::describe(&run, signal, is_output_right))
                }
            }
        } else if let Some(checker) = &rules.checker {
            let ruling = checker.judge(test, &run.output)?;
            is_checker_in_doubt = ruling.refuses_answer;
            (ruling.verdict, ruling.cause)
        } else if let Some((detail, found)) = difference(test.answer, &run.output, rules) {
            mismatch = Some(found);
            (Verdict::WA, detail)
        } else {
            (Verdict::AC, String::new())
        };
        let errors = report::excerpt(&run.errors, verdict == Verdict::RE);
        let (hints, may_use_other_files) = hints::of(verdict, &run, &errors, test.input, solution);
        Ok(Outcome {
            signal,
            may_use_other_files,
            stray_word: mismatch
                .as_ref()
                .and_then(|_| compare::stray_word(test.answer, &run.output)),
            is_output_right,
            has_crashed: verdict == Verdict::RE
                || verdict == Verdict::WA && crash::is_in_thread(&run),
            verdict,
            seconds: run.seconds,
            cpu_seconds: run.cpu_seconds,
            mebibytes: run.peak as f64 / MEBIBYTE as f64,
            detail,
            hints,
            errors,
            output: run.output,
            mismatch,
            has_changed_tests: false,
            is_checker_in_doubt,
            exit_code: run.status.code(),
        })
    }

    /// Whether the verdict says something of the solution. A FAIL does not, and nor does the WA of a
    /// checker that has accepted nothing.
    pub fn is_reliable(&self) -> bool {
        self.verdict != Verdict::FAIL && !self.is_checker_in_doubt
    }

    /// Whether it came to its end within the limits, right or wrong.
    pub fn has_finished(&self) -> bool {
        matches!(self.verdict, Verdict::AC | Verdict::WA)
    }

    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TLE | Verdict::MLE)
    }

    /// Whether this is a WA with the right tokens.
    pub fn is_layout_only(&self) -> bool {
        matches!(self.mismatch, Some(Mismatch::Layout))
    }

    /// Whether the output has the whole answer in it, even if the case has failed.
    pub fn holds_answer(&self) -> bool {
        let is_beside_answer = self.is_layout_only() || self.stray_word.is_some();
        self.verdict == Verdict::AC || is_beside_answer || self.is_output_right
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
    if run.cpu_seconds <= seconds {
        text += ", but it slept or waited for too long";
    }
    text
}
