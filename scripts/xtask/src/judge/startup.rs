//! Tells a command that never started from a solution that failed.

use super::{Outcome, Rules, Solution, Verdict};
use crate::{text, workspace};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// Whether a failure on `input` came from a command that is misspelt or does not compile.
pub fn never_started(
    solution: &Solution,
    failure: &Outcome,
    input: &Path,
    rules: &Rules,
) -> Result<bool> {
    // A source file has passed its compiler, and if it is confined, no shell can stand before it.
    if solution.is_confined() {
        return Ok(false);
    }
    // A shell says 126 or 127 if it cannot run a program, and more for a crash.
    match (failure.verdict, failure.ending.status.code()) {
        (Verdict::RE, Some(126 | 127)) => return Ok(true),
        (Verdict::RE | Verdict::WA, Some(..126)) => {}
        _ => return Ok(false),
    }
    if !failure.is_silent() || failure.errors.is_empty() || solution.files.is_some() {
        return Ok(false);
    }
    // An interpreter that cannot load a program just complains. A program may read a file in
    // many ways that leave no trace, but not a pipe: so try one, and see what is left in it.
    let probe = ["sh", "-c", "cat | { \"$@\" >/dev/null; cat; }", "sh"].map(OsString::from);
    let mut call = solution.call.clone();
    call.words.splice(..0, probe);
    let run = solution.run(&call, input, rules.limits, 0)?;
    let errors = text::excerpt(&run.errors, failure.verdict == Verdict::RE);
    Ok(run.output == workspace::read(input)? && errors == failure.shown_errors())
}
