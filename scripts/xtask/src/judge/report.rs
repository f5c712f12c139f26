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

/// The verdict's line. For a failure, also the input's path, the input if it is short, the cause and
/// the `reason` for the right answer.
pub fn in_full(outcome: &Outcome, case: &str, input: &Path, reason: Option<String>) -> String {
    describe(outcome, case, input, false, reason)
}

/// Like [`in_full`], but shows the start of a long input too.
pub fn with_input(outcome: &Outcome, input: &Path, reason: Option<String>) -> String {
    describe(outcome, "after shrinking", input, true, reason)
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
    reason: Option<String>,
) -> String {
    let mut text = line(outcome, case);
    if outcome.verdict == Verdict::AC {
        return text;
    }
    text += &indented(&format!("input: {}", label(input)));
    for line in first_lines(input, even_if_long) {
        text += &indented(&format!("  {line}"));
    }
    let errors = standard_error(&outcome.errors);
    for part in errors.iter().chain([&outcome.detail]).chain(&outcome.hints).chain(&reason) {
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

/// The last lines of standard error, and `with_start` the first too, where a sanitizer puts the cause.
pub fn excerpt(text: &[u8], with_start: bool) -> String {
    const BYTES: usize = 700;
    const LINES: usize = 7;
    fn lengths(bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> + '_ {
        bytes.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::len)
    }
    let start = &text[..if with_start { text.len().min(BYTES) } else { 0 }];
    let start = &start[..lengths(start).take(LINES).sum()];
    let end = &text[text.len().saturating_sub(BYTES).max(start.len())..];
    let end = &end[end.len() - lengths(end).rev().take(LINES).sum::<usize>()..];
    let parts: &[&[u8]] = match start.len() + end.len() == text.len() {
        true => &[start, end],
        false => &[start.trim_ascii_end(), b"\n...\n", end],
    };
    printable(&parts.concat()).trim_matches('\n').to_string()
}

/// Colours a verdict, on a terminal.
pub fn paint(text: &str, is_good: bool) -> String {
    if io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
    } else {
        text.into()
    }
}
