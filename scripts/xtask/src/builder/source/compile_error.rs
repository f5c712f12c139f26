//! What to show of a compiler's words.

use super::compiler::LIMITS;
use crate::judge::Limits;
use encoding_rs::{Encoding, UTF_8};
use std::fmt;
use std::path::Path;
use std::process::ExitStatus;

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

/// The error for a file that does not compile.
#[derive(Debug)]
pub struct CompileError {
    file: String,
    /// The one line that says most.
    pub cause: String,
    /// What may have led to it, beside the file.
    pub hint: Option<&'static str>,
    words: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} does not compile:\n{}", self.file, self.words)
    }
}

impl std::error::Error for CompileError {}

impl CompileError {
    /// `file` holds `text`, of which a compiler has `said` something. Its first error is the cause.
    pub fn new(file: &Path, text: &[u8], status: ExitStatus, said: &str) -> CompileError {
        let lines: Vec<&str> = said.lines().collect();
        let first = lines.iter().position(is_error).or(lines.iter().position(is_statement));
        let (before, rest) = lines.split_at(first.unwrap_or(0));
        // For an error inside a template, this is the line of the user's file that led there.
        let origin = before.iter().rfind(|line| line.ends_with("required from here"));
        let shown: Vec<&str> = origin.into_iter().chain(rest).copied().collect();
        CompileError::of(file, text, status, rest.first().unwrap_or(&""), &shown)
    }

    /// The same for Python, which names the place first and the cause last.
    pub fn of_script(file: &Path, text: &[u8], status: ExitStatus, said: &str) -> CompileError {
        let lines: Vec<&str> = said.trim_end().lines().collect();
        let mut cause = lines.last().unwrap_or(&"").to_string();
        let place = lines.iter().rfind(|line| line.starts_with("  File \""));
        if let Some((_, number)) = place.and_then(|line| line.rsplit_once("\", line ")) {
            cause = format!("line {number}: {cause}");
        }
        CompileError::of(file, text, status, &cause, &lines)
    }

    pub fn with_hint(self, hint: &'static str) -> CompileError {
        CompileError { hint: Some(hint), ..self }
    }

    fn of(file: &Path, text: &[u8], status: ExitStatus, cause: &str, lines: &[&str]) -> Self {
        let file = crate::text::label(file);
        if let Some(cause) = cause_beyond_words(text, status) {
            return CompileError { file, words: cause.clone(), cause, hint: None };
        }
        let mut shown: Vec<String> =
            lines.iter().take(SHOWN_LINES).map(|line| format!("{line:.SHOWN_COLUMNS$}")).collect();
        if lines.len() > SHOWN_LINES {
            shown.push(format!("... and {} more lines", lines.len() - SHOWN_LINES));
        }
        let cause = format!("{cause:.SHOWN_COLUMNS$}");
        CompileError { file, cause, hint: None, words: shown.join("\n") }
    }
}

/// A cause that the compiler's own words would not name.
fn cause_beyond_words(text: &[u8], status: ExitStatus) -> Option<String> {
    let Limits { seconds, megabytes } = LIMITS;
    if Encoding::for_bom(text).is_some_and(|(encoding, _)| encoding != UTF_8) {
        Some("it is saved as UTF-16, and compilers need UTF-8".into())
    } else if status.code().is_none() {
        Some(format!("the compiler was stopped ({status}); it has {seconds} s and {megabytes} MB"))
    } else {
        None
    }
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
