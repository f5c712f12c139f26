//! Verdicts as the user sees them.

use super::cases::Case;
use super::{Outcome, Verdict};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// An input is short if it has at most this many bytes and lines.
const SHORT_BYTES: usize = 400;
const SHORT_LINES: usize = 25;

/// Prints the verdict. For a failure, also the input's path, the input if it is short, the cause and
/// the `reason` for the right answer.
pub fn print(outcome: &Outcome, case: &str, input: &Path, reason: Option<String>) {
    print_all(outcome, case, input, false, reason);
}

/// Like [`print`], but shows the start of a long input too.
pub fn print_with_input(outcome: &Outcome, input: &Path, reason: Option<String>) {
    print_all(outcome, "after shrinking", input, true, reason);
}

/// Prints just the verdict's line.
pub fn print_line(Outcome { verdict, seconds, mebibytes, .. }: &Outcome, case: &str) {
    let label = paint(&format!("{verdict:4}"), *verdict == Verdict::AC);
    println!("{label} {seconds:7.3} s {mebibytes:7.1} MiB  {case}");
}

pub fn print_unusable(case: &Case, error: &anyhow::Error, in_full: bool) {
    println!("{} {}: {error:#}", paint("FAIL", false), case.name);
    if in_full {
        print_indented(&format!("input: {}", case.input.display()));
    }
}

fn print_all(
    outcome: &Outcome,
    case: &str,
    input: &Path,
    even_if_long: bool,
    reason: Option<String>,
) {
    let Outcome { verdict, detail, errors, .. } = outcome;
    print_line(outcome, case);
    if *verdict == Verdict::AC {
        return;
    }
    print_indented(&format!("input: {}", input.display()));
    let mut bytes = Vec::new();
    drop(
        File::open(input)
            .and_then(|file| file.take(SHORT_BYTES as u64 + 1).read_to_end(&mut bytes)),
    );
    let text = printable(&bytes);
    let is_short = bytes.len() <= SHORT_BYTES && text.lines().count() <= SHORT_LINES;
    if is_short || even_if_long {
        let cut = (!is_short).then_some("...");
        text.lines()
            .take(SHORT_LINES)
            .chain(cut)
            .for_each(|line| print_indented(&format!("  {line}")));
    }
    if !errors.is_empty() {
        print_indented(&format!("standard error:\n  {}", errors.replace('\n', "\n  ")));
    }
    print_indented(detail);
    print_indented(&reason.unwrap_or_default());
}

fn print_indented(text: &str) {
    text.lines().for_each(|line| println!("     {}", line.trim_end()));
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

/// Text that cannot upset a terminal.
pub fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Colours a verdict, on a terminal.
pub fn paint(text: &str, is_good: bool) -> String {
    if io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
    } else {
        text.into()
    }
}
