//! Verdicts as the user sees them.

use super::cases::Case;
use super::{Outcome, Verdict};
use crate::text::{label, printable};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// An input is short if it has at most this many bytes and lines.
const SHORT_BYTES: usize = 400;
const SHORT_LINES: usize = 25;

/// The verdict's line. For a failure, also the input's path, the input if it is short, what happened,
/// and the `remarks` on it.
pub fn in_full(outcome: &Outcome, case: &str, input: &Path, remarks: &[String]) -> String {
    describe(outcome, case, input, false, remarks)
}

/// Like [`in_full`], but shows the start of a long input too.
pub fn with_input(outcome: &Outcome, input: &Path, remarks: &[String]) -> String {
    describe(outcome, "after shrinking", input, true, remarks)
}

/// Just the verdict's line.
pub fn line(Outcome { verdict, cpu_seconds, mebibytes, .. }: &Outcome, case: &str) -> String {
    let verdict = paint(&format!("{verdict:4}"), *verdict == Verdict::AC);
    format!("{verdict} {cpu_seconds:7.3} s {mebibytes:7.1} MiB  {case}")
}

pub fn unusable(case: &Case, cause: &str, in_full: bool) -> String {
    let mut text = format!("{} {}: {cause}", paint("FAIL", false), case.name);
    if in_full {
        text += &indented(&format!("input: {}", label(&case.input)));
    }
    text
}

fn describe(
    outcome: &Outcome,
    case: &str,
    input: &Path,
    even_if_long: bool,
    remarks: &[String],
) -> String {
    let mut text = line(outcome, case);
    if outcome.verdict == Verdict::AC {
        return text;
    }
    text += &indented(&format!("input: {}", label(input)));
    for line in first_lines(input, even_if_long) {
        text += &indented(&format!("  {line}"));
    }
    let errors = standard_error(&outcome.shown_errors());
    for part in errors.iter().chain([&outcome.detail]).chain(remarks) {
        text += &indented(part);
    }
    text
}

/// What is shown of standard error, if anything was written there.
pub fn standard_error(errors: &str) -> Option<String> {
    (!errors.is_empty()).then(|| format!("standard error:\n  {}", errors.replace('\n', "\n  ")))
}

/// All lines of a short input. Of a long one the first few, or none.
fn first_lines(input: &Path, even_if_long: bool) -> Vec<String> {
    let mut bytes = Vec::new();
    _ = File::open(input)
        .and_then(|file| file.take(SHORT_BYTES as u64 + 1).read_to_end(&mut bytes));
    let text = printable(&bytes);
    let lines = text.lines().take(SHORT_LINES).map(String::from);
    if bytes.len() <= SHORT_BYTES && text.lines().count() <= SHORT_LINES {
        lines.collect()
    } else if even_if_long {
        lines.chain(["...".into()]).collect()
    } else {
        Vec::new()
    }
}

/// Each line of `text`, after a line break and in the column of the details.
fn indented(text: &str) -> String {
    text.lines().flat_map(|line| ["\n     ", line.trim_end()]).collect()
}

/// Colours a verdict, on a terminal.
pub fn paint(text: &str, is_good: bool) -> String {
    if io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
    } else {
        text.into()
    }
}
