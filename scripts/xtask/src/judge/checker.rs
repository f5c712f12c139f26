//! Asks a checker in testlib's manner whether an output is right.
//!
//! A checker that was written for another judge may end with status 0 whatever it finds, and a
//! broken one ends as if it had rejected. So the checker is tested too, on outputs whose verdicts are
//! known: an empty one, and the answer itself.

use super::run::{self, Run};
use super::{report, Limits, Test, Timing, Verdict};
use crate::{progress, scratch};
use anyhow::Result;
use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const LIMITS: Limits = Limits { seconds: 10.0, megabytes: 2048, timing: Timing::Clock };

const ADVICE: &str =
    "A checker must reject by its exit status, and a pipeline has that of its last \
                      command.\nscripts/docs/judge.md has wrappers for the checkers of other judges.";

#[derive(Clone)]
pub struct Checker {
    command: String,
    /// Where it runs.
    folder: PathBuf,
    /// Whether it has passed the test with an empty output.
    is_trusted: Cell<bool>,
}

/// What the checker makes of an output.
pub struct Ruling {
    /// AC, WA or FAIL.
    pub verdict: Verdict,
    pub cause: String,
    /// Whether it rejects the output, and does not accept the answer either.
    pub refuses_answer: bool,
}

impl Checker {
    pub fn new(command: &str, folder: &Path) -> Checker {
        Checker { command: command.into(), folder: folder.into(), is_trusted: Cell::new(false) }
    }

    pub fn judge(&self, test: Test, output: &[u8]) -> Result<Ruling> {
        let reply = self.ask(test, output)?;
        let verdict = verdict_of(&reply);
        if verdict == Verdict::AC {
            let (verdict, cause) = match self.doubt(test, output, &reply)? {
                Some(doubt) => (Verdict::FAIL, format!("{doubt}\n{ADVICE}")),
                None => (Verdict::AC, String::new()),
            };
            return Ok(Ruling { verdict, cause, refuses_answer: false });
        }
        let refuses_answer =
            verdict == Verdict::WA && verdict_of(&self.ask(test, test.answer)?) != Verdict::AC;
        let opening = if refuses_answer {
            "the checker may be broken, as it refuses the answer too".into()
        } else if verdict == Verdict::WA {
            "the checker rejects it".into()
        } else if LIMITS.is_passed_by(&reply) {
            format!("the checker did not end within {} s", LIMITS.seconds)
        } else {
            format!("the checker failed ({})", reply.status)
        };
        let said = words_of(&reply);
        let cause = if said.is_empty() { opening } else { format!("{opening}: {said}") };
        Ok(Ruling { verdict, cause, refuses_answer })
    }

    /// Why the status 0 of `reply` might not mean that `output` is right.
    fn doubt(&self, test: Test, output: &[u8], reply: &Run) -> Result<Option<String>> {
        if !self.is_trusted.get() && !test.answer.trim_ascii().is_empty() {
            let on_empty = self.ask(test, b"")?;
            if verdict_of(&on_empty) == Verdict::AC {
                let said = words_of(&on_empty);
                // That is how testlib accepts, and an empty output may be right.
                if !said.is_empty() && !on_empty.errors.starts_with(b"ok ") {
                    let opening = "the checker ends with status 0 even on an empty output";
                    return Ok(Some(format!("{opening}, of which it says: {said}")));
                }
                progress::note("warning: the checker accepts even an empty output");
            }
            self.is_trusted.set(true);
        }
        // One that crashes on an empty output has passed that test by accident. But if it prints its
        // verdict, it has another word for a wrong output than for the answer, or a lower score.
        let Some(word) = first_word(reply).filter(|_| output != test.answer) else {
            return Ok(None);
        };
        let on_answer = self.ask(test, test.answer)?;
        let best = first_word(&on_answer).unwrap_or_default();
        let is_worse = match (word.parse::<f64>(), best.parse::<f64>()) {
            (Ok(score), Ok(best)) => score < best,
            _ => word != best,
        };
        Ok((is_worse && verdict_of(&on_answer) == Verdict::AC).then(|| {
            format!("the checker ends with status 0, but says {word:?}, and of the answer {best:?}")
        }))
    }

    fn ask(&self, test: Test, output: &[u8]) -> Result<Run> {
        let output = scratch::file(output)?;
        let stand_in = scratch::file(if test.answer_file.is_none() { test.answer } else { &[] })?;
        let script = format!("{} \"$@\"", self.command.trim_end());
        let mut words = Vec::from(["sh", "-c", &script, "checker"].map(OsString::from));
        for path in [test.input, output.path(), test.answer_file.unwrap_or(stand_in.path())] {
            words.push(std::path::absolute(path)?.into());
        }
        run::without_input(&words, &self.folder, LIMITS)
    }
}

/// As testlib means it. Its `quitp` gives some points with status 7, and its `_pc` with any status.
fn verdict_of(reply: &Run) -> Verdict {
    let is_partial = |line: &[u8]| line.starts_with(b"partially correct");
    match reply.status.code() {
        _ if LIMITS.is_passed_by(reply) => Verdict::FAIL,
        Some(_) if reply.errors.split(|&byte| byte == b'\n').any(is_partial) => Verdict::WA,
        Some(0) => Verdict::AC,
        Some(1 | 2 | 7) => Verdict::WA,
        _ => Verdict::FAIL,
    }
}

fn words_of(reply: &Run) -> String {
    report::excerpt(&[&reply.output[..], &reply.errors].concat(), true)
}

/// On standard output, where other judges look for the verdict.
fn first_word(reply: &Run) -> Option<String> {
    report::excerpt(&reply.output, true).split_whitespace().next().map(String::from)
}
