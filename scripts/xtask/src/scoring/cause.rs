//! Why a case has failed. This is the only place that reads a meaning into what the judge has recorded.

use crate::judge::{traceback, Likeness, Outcome, Solution, Verdict};
use crate::{confinement, text};
use std::fmt;

/// How Python, Java and Rust report a crash. In a thread, that leaves the program's status at 0.
const RUNTIME_REPORTS: [&str; 3] = [traceback::OPENING, "Exception in thread", " panicked at "];
/// How the sanitizers report a fault.
const SANITIZER_REPORTS: [&str; 2] = ["Sanitizer: ", ": runtime error: "];
/// The endings of the files that a solution may expect its input in.
const INPUT_ENDINGS: [&str; 3] = ["in", "inp", "txt"];
/// With one of these in its name, a file is meant for the output, and is not a log.
const OUTPUT_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "ok"];

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// Every token is right, but the line breaks are not.
    Layout,
    /// The output holds the whole answer, and words around it.
    StrayWords,
    WrongAnswer,
    NoOutput,
    /// The program has come to its end, but with a status other than 0.
    BadStatus,
    Crash,
    /// With the verdict that says which limit.
    OverLimit(Verdict),
}

impl Cause {
    /// `None` if the case has passed, or if its verdict says nothing of the `solution`.
    pub fn of(outcome: &Outcome, solution: &Solution) -> Option<Cause> {
        Some(match (outcome.verdict, &outcome.likeness) {
            (Verdict::AC, _) => return None,
            _ if !outcome.is_reliable() => return None,
            // Such a program finds no input either, so how it then ends means nothing.
            (_, Likeness::Blank) if uses_other_files(outcome, solution) => Cause::NoOutput,
            (limit @ (Verdict::TLE | Verdict::MLE | Verdict::OLE), _) => Cause::OverLimit(limit),
            _ if has_crashed(outcome) => Cause::Crash,
            (Verdict::RE, _) => Cause::BadStatus,
            (_, Likeness::Blank) => Cause::NoOutput,
            (_, Likeness::SameTokens) => Cause::Layout,
            (_, Likeness::WithWord(_)) => Cause::StrayWords,
            (_, Likeness::Same | Likeness::Other) => Cause::WrongAnswer,
        })
    }

    /// Whether the program has run to its end and within the limits.
    pub fn has_finished(self) -> bool {
        !matches!(self, Cause::Crash | Cause::OverLimit(_) | Cause::NoOutput)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Cause::Layout => "a wrong layout",
            Cause::StrayWords => "stray words",
            Cause::WrongAnswer => "a wrong answer",
            Cause::NoOutput => "no output",
            Cause::BadStatus => "a bad status",
            Cause::Crash => "a crash",
            Cause::OverLimit(Verdict::TLE) => "over the time limit",
            Cause::OverLimit(Verdict::MLE) => "over the memory limit",
            Cause::OverLimit(_) => "over the limit on output",
        })
    }
}

/// For a run within the limits that has failed.
fn has_crashed(outcome: &Outcome) -> bool {
    let is_reported = says_any(outcome, &RUNTIME_REPORTS);
    if outcome.ending.status.success() {
        return is_reported && !outcome.holds_answer();
    }
    // After the whole answer, other words on standard error are more likely debugging lines.
    let has_complained = !outcome.errors.is_empty() && !outcome.holds_answer();
    outcome.ending.signal.is_some()
        || is_reported
        || has_sanitizers_report(outcome)
        || has_complained
}

pub fn has_sanitizers_report(outcome: &Outcome) -> bool {
    says_any(outcome, &SANITIZER_REPORTS)
}

fn says_any(outcome: &Outcome, phrases: &[&str]) -> bool {
    phrases.iter().any(|words| memchr::memmem::find(&outcome.errors, words.as_bytes()).is_some())
}

/// Whether the program has made an output file that the judge does not read, or has crashed over an input
/// file that the judge does not give it.
fn uses_other_files(outcome: &Outcome, solution: &Solution) -> bool {
    let is_output = |name: &String| {
        text::words(name).iter().any(|(_, word)| OUTPUT_WORDS.contains(&&*word.to_lowercase()))
    };
    let has_crashed_over_input =
        !outcome.is_over_a_limit() && has_crashed(outcome) && names_other_input(outcome, solution);
    outcome.made_files.iter().any(is_output) || has_crashed_over_input
}

fn names_other_input(outcome: &Outcome, solution: &Solution) -> bool {
    let is_given = |name: &str| {
        solution.files.as_ref().is_some_and(|files| name == files.input || name == files.output)
    };
    let is_other = |name: &str| text::has_ending(name.as_ref(), &INPUT_ENDINGS) && !is_given(name);
    let errors = outcome.shown_errors();
    // An indented line quotes the source.
    let messages = errors.lines().filter(|line| !line.starts_with(' '));
    let is_border = |letter: char| !letter.is_alphanumeric() && !"._-".contains(letter);
    let mut words = messages.flat_map(|line| line.split(is_border));
    words.any(|word| is_other(word.trim_end_matches('.'))) && confinement::hint(&errors).is_none()
}
