//! Asks a checker in testlib's manner whether an output is right.
//!
//! A checker that was written for another judge may end with status 0 whatever it finds, and a
//! broken one ends as if it had rejected. So the checker is tested too. It must reject some wrong
//! output before its AC counts, and accept some output or answer before its WA does.

use super::run::{self, Run};
use super::{traceback, wrong_outputs, Call, Limits, Test, Verdict};
use crate::{scratch, text};
use anyhow::Result;
use std::cell::Cell;
use std::path::{Path, PathBuf};

const LIMITS: Limits = Limits { seconds: 10.0, megabytes: 2048 };

const DISTRUST: &str = "the checker has rejected none of the wrong outputs that it was tried on
A checker must reject by its exit status, and a pipeline has that of its last command.
scripts/checkers/ has wrappers for the checkers of other judges.";

#[derive(Clone, Default)]
pub struct Checker {
    command: String,
    /// Where it runs.
    folder: PathBuf,
    /// Whether it has rejected an output that was well formed.
    is_trusted: Cell<bool>,
    has_accepted: Cell<bool>,
}

/// What the checker makes of an output.
pub struct Ruling {
    /// AC, WA or FAIL.
    pub verdict: Verdict,
    pub cause: String,
    /// Whether it rejects the output and the answer, and has accepted nothing else either.
    pub refuses_answer: bool,
}

impl Checker {
    pub fn new(command: &str, folder: &Path) -> Checker {
        Checker { command: command.into(), folder: folder.into(), ..Checker::default() }
    }

    pub fn judge(&self, test: Test, output: &[u8]) -> Result<Ruling> {
        let reply = self.ask(test, output)?;
        let verdict = verdict_of(&reply);
        if verdict == Verdict::AC {
            self.try_around(
                test,
                if output.trim_ascii().is_empty() { test.answer } else { output },
            )?;
            let (verdict, cause) = match self.is_trusted() {
                true => (Verdict::AC, String::new()),
                false => (Verdict::FAIL, DISTRUST.into()),
            };
            return Ok(Ruling { verdict, cause, refuses_answer: false });
        }
        if verdict == Verdict::WA && !self.has_accepted() {
            self.ask(test, test.answer)?;
        }
        let refuses_answer = verdict == Verdict::WA && !self.has_accepted();
        let opening = if refuses_answer {
            "the checker may be broken, as it refuses the answer too".into()
        } else if verdict == Verdict::WA {
            "the checker rejects it".into()
        } else if reply.is_too_slow(LIMITS) {
            format!("the checker ran out of its {} s", LIMITS.seconds)
        } else {
            format!("the checker failed ({})", reply.status)
        };
        let said = words_of(&reply);
        let cause = if said.is_empty() { opening } else { format!("{opening}: {said}") };
        Ok(Ruling { verdict, cause, refuses_answer })
    }

    pub fn is_trusted(&self) -> bool {
        self.is_trusted.get()
    }

    /// An answer file need not be a valid output, so any that it has accepted shows that it works.
    pub fn has_accepted(&self) -> bool {
        self.has_accepted.get()
    }

    /// Lets the checker earn trust on a `test`, before any solution is judged.
    pub fn try_on(&self, test: Test) -> Result<()> {
        match verdict_of(&self.ask(test, test.answer)?) {
            Verdict::AC => self.try_around(test, test.answer),
            _ => Ok(()),
        }
    }

    /// Offers it wrong outputs that are like an `accepted` one, until it is trusted.
    fn try_around(&self, test: Test, accepted: &[u8]) -> Result<()> {
        if self.is_trusted() {
            return Ok(());
        }
        for output in wrong_outputs::like(&text::unmarked(accepted)) {
            let reply = self.ask(test, &output)?;
            if verdict_of(&reply) == Verdict::WA && !traceback::shows_accident(&reply.errors) {
                self.is_trusted.set(true);
                break;
            }
        }
        Ok(())
    }

    fn ask(&self, test: Test, output: &[u8]) -> Result<Run> {
        let output = scratch::file(output)?;
        let stand_in = scratch::file(if test.answer_file.is_none() { test.answer } else { &[] })?;
        let script = format!("{} \"$@\"", self.command.trim_end());
        let mut call = Call::new(["sh", "-c", &script, "checker"]);
        for path in [test.input, output.path(), test.answer_file.unwrap_or(stand_in.path())] {
            call.words.push(std::path::absolute(path)?.into());
        }
        let reply = run::without_input(&call, &self.folder, LIMITS)?;
        self.has_accepted.set(self.has_accepted() || verdict_of(&reply) == Verdict::AC);
        Ok(reply)
    }
}

/// As testlib means it: 4 is for words after the end, and 8 for an early end. Its `quitp` gives some
/// points with status 7, and its `_pc` with any status.
fn verdict_of(reply: &Run) -> Verdict {
    let is_partial = |line: &[u8]| line.starts_with(b"partially correct");
    match reply.status.code() {
        _ if reply.is_too_slow(LIMITS) => Verdict::FAIL,
        Some(_) if reply.errors.split(|&byte| byte == b'\n').any(is_partial) => Verdict::WA,
        Some(0) => Verdict::AC,
        Some(1 | 2 | 4 | 7 | 8) => Verdict::WA,
        _ => Verdict::FAIL,
    }
}

fn words_of(reply: &Run) -> String {
    text::excerpt(&[&reply.output[..], &reply.errors].concat(), true)
}
