//! Why a file has lost points.

use crate::judge::{report, Verdict};
use std::path::{Path, PathBuf};

/// What Python says before the name of a module that it cannot find.
pub const NO_MODULE: &str = "No module named '";

/// How GCC, Clang, rustc and Python say that a header or a module is missing: the words before and
/// after its name, and the ending that its file has beyond that name.
const MISSING: [(&str, &str, &str); 6] = [
    ("fatal error: ", ": No such file or directory", ""),
    ("fatal error: '", "' file not found", ""),
    ("file not found for module `", "`", ".rs"),
    // Of `include!` and `#[path]`, an older rustc writes the name without quotes.
    ("couldn't read `", "`: No such file or directory", ""),
    ("couldn't read ", ": No such file or directory", ""),
    (NO_MODULE, "'", ".py"),
];

#[derive(Default)]
pub struct Failure {
    /// The verdict, the case and the cause.
    pub headline: String,
    /// The rest of the cause.
    pub details: Vec<String>,
    /// A few lines of standard error.
    pub errors: String,
    pub hints: Vec<String>,
    /// What is wrong with the output, as an answer to this problem.
    pub review: Option<String>,
    /// A compile error has neither of these.
    pub verdict: Option<Verdict>,
    pub input: Option<PathBuf>,
    /// The call of `check.sh` that shows it again, if one would.
    pub call: Option<String>,
}

impl Failure {
    pub fn is_compile_error(&self) -> bool {
        self.verdict.is_none()
    }

    /// What the compiler or the program has said.
    pub fn complaints(&self) -> impl Iterator<Item = &str> {
        self.headline.lines().chain(self.errors.lines())
    }

    /// The name of the file, if it has failed for want of a header or a module.
    pub fn missing_file(&self) -> Option<PathBuf> {
        let named_in = |line: &str| {
            MISSING.iter().find_map(|(before, after, ending)| {
                let (name, _) = line.split_once(before)?.1.split_once(after)?;
                Some(Path::new(&format!("{name}{ending}")).file_name()?.into())
            })
        };
        self.complaints().find_map(named_in)
    }

    /// All that there is to say of it.
    pub fn in_full(&self) -> Vec<String> {
        let mut lines = vec![self.headline.clone()];
        lines.extend(self.details.clone());
        lines.extend(report::standard_error(&self.errors));
        lines.extend(self.hints.iter().chain(&self.review).cloned());
        lines
    }

    /// The headline, the end of standard error, and the hints.
    pub fn in_brief(&self) -> Vec<String> {
        // Most programs name the cause of a crash last, but Rust does so right after the place.
        let rusts = self.errors.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1);
        let last_words = rusts.or(self.errors.lines().last());
        let mut lines = vec![self.headline.clone()];
        lines.extend(last_words.map(|line| format!("standard error: {}", line.trim())));
        lines.extend(self.hints.clone());
        lines
    }
}
