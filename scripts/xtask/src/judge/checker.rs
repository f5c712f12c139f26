//! Asks a checker in testlib's manner whether an output is right.

use super::{report, run, Checker, Limits, Test, Verdict};
use crate::workspace;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

const LIMITS: Limits = Limits { seconds: 10.0, megabytes: 2048 };

/// Returns AC, WA or FAIL, with the checker's words.
pub fn ask(checker: &Checker, test: Test, output: &[u8]) -> Result<(Verdict, String)> {
    let output = workspace::scratch_file(output)?;
    let stand_in =
        workspace::scratch_file(if test.answer_file.is_none() { test.answer } else { &[] })?;
    let script = format!("{} \"$@\"", checker.command.trim_end());
    let mut words = Vec::from(["sh", "-c", &script, "checker"].map(OsString::from));
    for path in [test.input, output.path(), test.answer_file.unwrap_or(stand_in.path())] {
        words.push(std::path::absolute(path)?.into());
    }
    let run = run::piped(&words, checker.folder.as_deref(), Path::new("/dev/null"), LIMITS, 0)?;

    let said = report::excerpt(&[run.output, run.errors].concat(), true);
    let (verdict, opening) = match run.status.code() {
        _ if run.seconds > LIMITS.seconds => {
            (Verdict::FAIL, format!("the checker did not end within {} s", LIMITS.seconds))
        }
        Some(0) => return Ok((Verdict::AC, String::new())),
        Some(1 | 2) => (Verdict::WA, "the checker rejects it".into()),
        _ => (Verdict::FAIL, format!("the checker failed ({})", run.status)),
    };
    Ok((verdict, if said.is_empty() { opening } else { format!("{opening}: {said}") }))
}
