//! Why a file has lost points.

use crate::judge::Verdict;
use std::path::PathBuf;

#[derive(Default)]
pub struct Failure {
    /// The verdict, the case and the cause.
    pub headline: String,
    /// The rest of the cause, and standard error.
    pub details: Vec<String>,
    pub hints: Vec<String>,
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

    /// All that the program or the judge has said of it.
    pub fn lines(&self) -> impl Iterator<Item = &String> {
        [&self.headline].into_iter().chain(&self.details)
    }
}
