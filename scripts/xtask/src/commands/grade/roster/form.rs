//! What a file's name says of its contents.

use crate::builder::source::{is_header, Language};
use crate::judge::cases;
use crate::text;
use std::path::Path;

/// The endings of solutions in languages that are not graded here.
const OTHER_LANGUAGES: [&str; 45] = [
    "adb", "asm", "bas", "clj", "cr", "cs", "dart", "dpr", "erl", "ex", "exs", "f90", "fs", "go",
    "groovy", "hs", "ipynb", "java", "jl", "js", "kt", "kts", "lisp", "lpr", "lua", "m", "mjs",
    "ml", "nim", "pas", "php", "pl", "pp", "py2", "py3", "pyw", "r", "rb", "rkt", "scala", "scm",
    "swift", "ts", "vb", "zig",
];

/// The endings of what is never a solution.
const NO_SOLUTIONS: [&[&str]; 5] = [
    // Data. Most tests are known by a word, below.
    &["a", "ok", "sol", "dat", "csv", "log", "err"],
    // Programs, and what compilers leave.
    &[
        "exe", "bin", "elf", "jar", "class", "pyc", "o", "obj", "so", "dll", "pdb", "ilk", "gch",
        "plist",
    ],
    // Backups.
    &["bak", "backup", "old", "orig", "save", "swp", "tmp"],
    // Statements, notes and pictures.
    &["pdf", "md", "png", "jpg", "jpeg", "xlsx"],
    // Editors' projects.
    &["cbp", "depend", "layout", "dev", "sln", "vcxproj", "filters", "user", "iml", "json", "toml"],
];

/// The words that make a name an input's or an output's.
const TEST_WORDS: [&str; 9] =
    ["in", "inp", "input", "out", "output", "ans", "expected", "sample", "test"];

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// In a language that is graded.
    Source,
    Header,
    /// Most likely a solution, but one that cannot be built: `Main.java`, `a.zip` or `a.cpp.txt`.
    Foreign,
    /// It may hold anything, as a `.txt` may.
    Unknown,
    /// An input, an output, a program, a backup and the like.
    Other,
    /// It should have been looked at, and cannot be for this reason.
    Faulty(String),
}

impl Form {
    pub fn of(file: &Path) -> Form {
        let is_foreign = |file: &Path| text::has_ending(file, &OTHER_LANGUAGES);
        let stem = file.with_extension("");
        let is_source_as_text = text::has_ending(file, &["txt"])
            && (Language::of(&stem).is_some() || is_foreign(&stem));
        // Moodle keeps there what a pupil has pasted into its form.
        let is_pasted = text::name_of(file).ends_with("onlinetext.html");
        if Language::of(file).is_some() {
            Form::Source
        } else if is_header(file) {
            Form::Header
        } else if is_foreign(file) || is_source_as_text || is_pasted || cases::is_archive(file) {
            Form::Foreign
        } else if is_no_solution(file) {
            Form::Other
        } else {
            Form::Unknown
        }
    }
}

fn is_no_solution(file: &Path) -> bool {
    let name = text::name_of(file);
    let is_test_word = |word: &str| TEST_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_program = file.extension().is_none();
    let is_backup = name.ends_with(['~', '#']);
    is_program
        || is_backup
        || NO_SOLUTIONS.iter().any(|endings| text::has_ending(file, endings))
        || text::words(&name).iter().any(|(_, word)| is_test_word(word))
}
