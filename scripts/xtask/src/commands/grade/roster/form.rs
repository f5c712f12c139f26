//! What kind of file a pupil has sent.

use super::{content::Content, owner::TYPED_IN};
use crate::judge::cases;
use crate::language::Language;
use crate::text;
use std::path::Path;

/// The endings of solutions in languages that are not graded here.
const OTHER_LANGUAGES: [&str; 45] = [
    "adb", "asm", "bas", "clj", "cr", "cs", "dart", "dpr", "erl", "ex", "exs", "f90", "fs", "go",
    "groovy", "hs", "ipynb", "java", "jl", "js", "kt", "kts", "lisp", "lpr", "lua", "m", "mjs",
    "ml", "nim", "pas", "php", "pl", "pp", "py2", "py3", "pyw", "r", "rb", "rkt", "scala", "scm",
    "swift", "ts", "vb", "zig",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// In a language that is graded.
    Source,
    /// A source that is not run, as its pupil has too many unnamed ones.
    Untried,
    /// Most likely a solution, but one that cannot be built: `Main.java`, `a.zip` or `a.cpp.txt`.
    Foreign,
    /// It holds only numbers, whatever its name.
    Test,
    /// Any other text that names a problem, such as `sum.ccp`. It may hold anything.
    Text,
    Other,
    Folder,
    /// It should have been looked at, and cannot be for this reason.
    Faulty(String),
}

impl Form {
    /// `file` is the name that its pupil gave it.
    pub fn of(file: &Path, content: Content, names_problem: bool) -> Form {
        let is_foreign = |file: &Path| text::has_ending(file, &OTHER_LANGUAGES);
        let is_txt = text::has_ending(file, &["txt"]);
        let stem = file.with_extension("");
        let is_source_as_text = is_txt && (Language::of(&stem).is_some() || is_foreign(&stem));
        let is_typed_in = TYPED_IN.iter().any(|name| file.ends_with(name));
        if Language::of(file).is_some() {
            Form::Source
        } else if content == Content::Numbers {
            Form::Test
        } else if is_foreign(file) || is_source_as_text || is_typed_in || cases::is_archive(file) {
            Form::Foreign
        } else if names_problem && content == Content::Text {
            Form::Text
        } else {
            Form::Other
        }
    }
}

/// Why a file of another form than a source's gets no score.
pub fn why_no_source(file: &Path) -> String {
    format!("it is not a {} file{}", Language::ENDINGS, advice_on_archives(&[file]))
}

/// The end of a reason, if one of the `files` is an archive.
pub fn advice_on_archives(files: &[impl AsRef<Path>]) -> &'static str {
    match files.iter().any(|file| cases::is_archive(file.as_ref())) {
        true => "; unpack the archive, and then remove it",
        false => "",
    }
}
