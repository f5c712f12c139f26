//! Why a file has lost points: a compile error, a FAIL, or one cause of its report with the first case.

use crate::judge::report;
use crate::scoring::{advice::Advice, cause::Cause};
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
    /// The verdict, the case and what happened.
    pub headline: String,
    /// The rest of what happened.
    pub details: Vec<String>,
    /// A few lines of standard error.
    pub errors: String,
    pub remarks: Vec<String>,
    /// What is wrong with the output, as an answer to this problem.
    pub review: Option<String>,
    /// A FAIL has none, and nor has a compile error.
    pub cause: Option<Cause>,
    pub advice: Advice,
    /// A compile error has none.
    pub input: Option<PathBuf>,
    /// The call of `check.sh` that shows it again, if one would.
    pub call: Option<String>,
}

impl Failure {
    pub fn is_compile_error(&self) -> bool {
        self.input.is_none()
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
        lines.extend(self.remarks.iter().chain(&self.review).chain(self.advice.lines()).cloned());
        lines
    }

    /// The headline, the end of standard error, the remarks, and the advice but for a likely mistake.
    pub fn in_brief(&self, with_review: bool) -> Vec<String> {
        // Most programs name the cause of a crash last, but Rust does so right after the place.
        let rusts = self.errors.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1);
        let last_words = rusts.or(self.errors.lines().last());
        let mut lines = vec![self.headline.clone()];
        lines.extend(last_words.map(|line| format!("standard error: {}", line.trim())));
        let review = self.review.iter().filter(|_| with_review);
        lines.extend(self.remarks.iter().chain(review).chain(&self.advice.more).cloned());
        lines
    }
}
