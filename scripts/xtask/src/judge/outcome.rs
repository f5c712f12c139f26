//! What happened in one run.

use super::compare::{self, difference, Mismatch};
use super::limits::{Limits, MEBIBYTE};
use super::{ending::Ending, machine, run::Run, Rules, Test, Verdict};
use crate::text;
use anyhow::Result;

/// Of a longer standard error, only so many bytes at each end are kept.
const KEPT_OF_ERRORS: usize = 1 << 14;

pub struct Outcome {
    pub verdict: Verdict,
    /// What has earned that verdict, in a few short lines.
    pub detail: String,
    /// On the clock.
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
    pub ending: Ending,
    pub output: Vec<u8>,
    pub likeness: Likeness,
    /// Where the output departs from the answer, for a WA that is not a checker's.
    pub mismatch: Option<Mismatch>,
    /// Standard error.
    pub errors: Vec<u8>,
    /// The names of the files that the program has made in a folder of its own, but for its output.
    pub made_files: Vec<String>,
    pub trouble: Option<Trouble>,
}

/// How an output compares with the answer.
#[derive(PartialEq)]
pub enum Likeness {
    /// It has nothing but blanks.
    Blank,
    Same,
    /// Only its line breaks differ.
    SameTokens,
    /// It holds the whole answer and some words that are no numbers, of which this is the first.
    WithWord(String),
    /// It is none of those, or was not compared: the run was stopped, or a checker has judged it.
    Other,
}

/// What has gone wrong on the judge's side.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    /// The [`guard`](super::guard) has had to act, as `detail` tells.
    ChangedTests,
    /// A WA comes from a checker that has accepted nothing, not even the answer.
    UnprovenChecker,
}

impl Outcome {
    /// It gets the first verdict that applies.
    pub(super) fn of(run: Run, ending: Ending, test: Test, rules: &Rules) -> Result<Self> {
        let megabytes = rules.limits.megabytes;
        let mut likeness = Likeness::Other;
        let mut mismatch = None;
        let mut trouble = None;
        let (verdict, detail) = if let Some(most) = run.overflow {
            (Verdict::OLE, format!("more than {} MiB of output", most / MEBIBYTE))
        } else if run.peak > megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {megabytes} MB"))
        } else if run.is_too_slow(rules.limits) {
            (Verdict::TLE, too_slow(&run, rules.limits))
        } else if !ending.status.success() {
            let found = difference(test.answer, &run.output, rules).map(|(_, found)| found);
            likeness = Likeness::of(found.as_ref(), test.answer, &run.output);
            match machine::shortfall(ending, &run.errors, rules.limits) {
                Some(limit) => (Verdict::FAIL, limit),
                None => (Verdict::RE, ending.to_string()),
            }
        } else if let Some(checker) = &rules.checker {
            let ruling = checker.judge(test, &run.output)?;
            trouble = ruling.refuses_answer.then_some(Trouble::UnprovenChecker);
            (ruling.verdict, ruling.cause)
        } else if let Some((detail, found)) = difference(test.answer, &run.output, rules) {
            likeness = Likeness::of(Some(&found), test.answer, &run.output);
            mismatch = Some(found);
            (Verdict::WA, detail)
        } else {
            likeness = Likeness::Same;
            (Verdict::AC, String::new())
        };
        Ok(Outcome {
            verdict,
            detail,
            seconds: run.seconds,
            cpu_seconds: run.cpu_seconds,
            mebibytes: run.peak as f64 / MEBIBYTE as f64,
            ending,
            likeness: if run.output.trim_ascii().is_empty() { Likeness::Blank } else { likeness },
            output: run.output,
            mismatch,
            errors: both_ends(&run.errors),
            made_files: run.made_files,
            trouble,
        })
    }

    /// Whether the verdict says something of the solution. A FAIL does not, and nor does the WA of a
    /// checker that has accepted nothing.
    pub fn is_reliable(&self) -> bool {
        self.verdict != Verdict::FAIL && self.trouble.is_none()
    }

    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TLE | Verdict::MLE)
    }

    /// Whether the output has the whole answer in it, even if the case has failed.
    pub fn holds_answer(&self) -> bool {
        self.verdict == Verdict::AC || !matches!(self.likeness, Likeness::Blank | Likeness::Other)
    }

    /// Whether the solution printed nothing but blanks.
    pub fn is_silent(&self) -> bool {
        self.likeness == Likeness::Blank
    }

    /// The few lines of standard error that are shown.
    pub fn shown_errors(&self) -> String {
        text::excerpt(&self.errors, self.verdict == Verdict::RE)
    }
}

impl Likeness {
    fn of(mismatch: Option<&Mismatch>, answer: &[u8], output: &[u8]) -> Likeness {
        match mismatch {
            None => Likeness::Same,
            Some(Mismatch::Layout) => Likeness::SameTokens,
            Some(_) => {
                compare::stray_word(answer, output).map_or(Likeness::Other, Likeness::WithWord)
            }
        }
    }
}

fn both_ends(errors: &[u8]) -> Vec<u8> {
    let (start, rest) = errors.split_at(errors.len().min(KEPT_OF_ERRORS));
    [start, &rest[rest.len().saturating_sub(KEPT_OF_ERRORS)..]].concat()
}

/// The detail of a TLE.
fn too_slow(run: &Run, Limits { seconds, .. }: Limits) -> String {
    let mut text =
        format!("the limit is {seconds} s, and it used {:.3} s of CPU time", run.cpu_seconds);
    if run.cpu_seconds <= seconds {
        text += ", but it slept or waited for too long";
    }
    text
}
