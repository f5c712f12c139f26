//! What to show of a compiler's words.

use super::compiler::{self, LIMITS};
use crate::judge::{run::Run, Limits};
use crate::text;
use encoding_rs::{Encoding, UTF_8};
use std::fmt;
use std::path::Path;

/// How much is shown: about a screen.
const SHOWN_LINES: usize = 18;
const SHOWN_COLUMNS: usize = 200;

/// How GCC and the linker mark an error.
const MARKS: [&str; 6] = [
    ": error: ",
    ": fatal error: ",
    "undefined reference",
    "multiple definition",
    ": cannot find ",
    "relocation truncated",
];

/// How the system says that a file has reached the limit on its size.
const TOO_LARGE: [&str; 4] =
    ["File too large", "File size limit exceeded", "Filesize limit exceeded", "SIGXFSZ"];

/// How the compilers, the linkers and the system say that room on the disk or memory has run out. A
/// compiler's part that is killed for it says nothing itself, and the driver names the signal.
const SHORTAGES: [&str; 13] = [
    "No space left on device",
    "Disk quota exceeded",
    "out of memory",
    "memory exhausted",
    "Cannot allocate memory",
    "memory allocation of",
    "instance of 'std::bad_alloc'",
    "failed to map segment",
    "Resource temporarily unavailable",
    "signal terminated program",
    "terminated with signal",
    "unable to execute command",
    "failed due to signal",
];

/// How rustc asks for edition 2024. Its warnings on older code name that edition in other words.
const NEEDS_2024: [&str; 2] = ["Rust 2024 or later", "`--edition 2024`"];
const EDITION: &str = "for a file of edition 2024, as cargo new makes it, \
                       pass --rust-flags '--edition 2024'";

/// The error for a file that does not compile.
#[derive(Debug)]
pub struct CompileError {
    file: String,
    /// The one line that says most.
    pub cause: String,
    /// What may have led to it, beside the file.
    pub hint: Option<&'static str>,
    /// Whether the compiler has broken down, which says nothing about the file.
    pub is_machines_fault: bool,
    words: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let CompileError { file, cause, words, .. } = self;
        match self.is_machines_fault {
            true => write!(out, "FAIL on {file}: {cause}")?,
            false => write!(out, "{file} does not compile:\n{words}")?,
        }
        self.hint.iter().try_for_each(|hint| write!(out, "\n{hint}"))
    }
}

impl std::error::Error for CompileError {}

impl CompileError {
    /// `file` holds `text`, of which a compiler has `said` something. Its first error is the cause.
    pub fn new(file: &Path, text: &[u8], run: &Run, said: &str) -> CompileError {
        let lines: Vec<&str> = said.lines().collect();
        let first = lines.iter().position(is_error).or(lines.iter().position(is_statement));
        let (before, rest) = lines.split_at(first.unwrap_or(0));
        // For an error inside a template, this is the line of the user's file that led there.
        let origin = before.iter().rfind(|line| line.ends_with("required from here"));
        let shown: Vec<&str> = origin.into_iter().chain(rest).copied().collect();
        let error = CompileError::of(file, text, run, rest.first().unwrap_or(&""), &shown);
        let hint = NEEDS_2024.iter().any(|words| said.contains(words)).then_some(EDITION);
        CompileError { hint, ..error }
    }

    /// The same for Python, which names the place first and the cause last.
    pub fn of_script(file: &Path, text: &[u8], run: &Run, said: &str) -> CompileError {
        let lines: Vec<&str> = said.trim_end().lines().collect();
        let mut cause = lines.last().unwrap_or(&"").to_string();
        let place = lines.iter().rfind(|line| line.starts_with("  File \""));
        if let Some((_, number)) = place.and_then(|line| line.rsplit_once("\", line ")) {
            cause = format!("line {number}: {cause}");
        }
        CompileError::of(file, text, run, &cause, &lines)
    }

    pub fn with_hint(self, hint: &'static str) -> CompileError {
        CompileError { hint: Some(hint), ..self }
    }

    fn of(file: &Path, text: &[u8], run: &Run, cause: &str, lines: &[&str]) -> Self {
        let file = text::label(file);
        if let Some(cause) = cause_beyond_words(text, run) {
            let words = cause.clone();
            return CompileError { file, cause, hint: None, is_machines_fault: false, words };
        }
        let mut shown: Vec<String> =
            lines.iter().take(SHOWN_LINES).map(|line| format!("{line:.SHOWN_COLUMNS$}")).collect();
        if lines.len() > SHOWN_LINES {
            shown.push(format!("... and {} more lines", lines.len() - SHOWN_LINES));
        }
        let breakdown = breakdown(text, run);
        // The cause may start with the file's path, and a long one must not push the rest out.
        let columns = SHOWN_COLUMNS + file.len();
        let is_machines_fault = breakdown.is_some();
        let cause = breakdown.unwrap_or(format!("{cause:.columns$}"));
        CompileError { file, cause, hint: None, is_machines_fault, words: shown.join("\n") }
    }
}

/// A fault of the file that the compiler's own words would not name.
fn cause_beyond_words(text: &[u8], run: &Run) -> Option<String> {
    let Limits { seconds, megabytes } = LIMITS;
    if Encoding::for_bom(text).is_some_and(|(encoding, _)| encoding != UTF_8) {
        Some("it is saved as UTF-16, and compilers need UTF-8".into())
    } else if run.cpu_seconds > seconds || run.peak > megabytes << 20 || run.overflow.is_some() {
        Some(format!("the compiler was stopped, as it has only {seconds} s and {megabytes} MB"))
    } else if compiler::may_write_in_full() && complaint(text, run, &TOO_LARGE).is_some() {
        Some(format!(
            "the program would be larger than {megabytes} MB; an array with a first value other \
             than 0, as in a[N] = {{-1}}, is stored in it whole"
        ))
    } else {
        None
    }
}

/// What the compiler has lacked, if it has failed for want of room or memory.
fn breakdown(text: &[u8], run: &Run) -> Option<String> {
    let signal = run.status.code().is_none().then(|| run.status.to_string());
    let cause = complaint(text, run, &[&SHORTAGES[..], &TOO_LARGE].concat()).or(signal)?;
    Some(format!("the compiler broke down, most likely for lack of disk space or memory: {cause}"))
}

/// The first line that has one of these `phrases`, of the compiler's own words or its status. A line
/// that quotes the source `text` does not count.
fn complaint(text: &[u8], run: &Run, phrases: &[&str]) -> Option<String> {
    let said = format!("{}\n{}", text::printable(&run.errors), run.status);
    let source = text::printable(text);
    let is_quote = |line: &str| line.contains(" | ") || source.contains(line.trim());
    let mut lines = said.lines().filter(|line| phrases.iter().any(|words| line.contains(words)));
    lines.find(|line| !is_quote(line) && !line.contains("#error")).map(|line| line.trim().into())
}

fn is_error(line: &&str) -> bool {
    // rustc only says that linking has failed, and then quotes the linker.
    let line = line.strip_prefix("  = note: ").unwrap_or(line);
    let is_marked = line.starts_with("error") || MARKS.iter().any(|mark| line.contains(mark));
    is_marked && is_message(line) && !line.starts_with("error: linking with")
}

/// A linker marks only some of its errors. Before each, a line with a colon at its end gives the place.
fn is_statement(line: &&str) -> bool {
    is_message(line) && !line.ends_with([':', ',']) && !line.contains("warning:")
}

/// The lines that quote the source are indented, and `collect2` only sums up.
fn is_message(line: &str) -> bool {
    !line.is_empty() && !line.starts_with(' ') && !line.starts_with("collect2")
}
