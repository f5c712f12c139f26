//! The options that choose a user's solution.

use super::bad_usage;
use crate::builder::source::{OwnFiles, Setup};
use crate::confinement::Confinement;
use crate::judge::{cases, Files, Solution};
use crate::language::Language;
use anyhow::Result;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub const FOR_SEVERAL: &str =
    "--source takes one file; for several, use scripts/grade.sh NAME FILE...";

#[derive(clap::Args)]
#[group(skip)]
pub struct SolutionOptions {
    /// Your solution, as a shell command
    #[arg(long, value_name = "COMMAND", group = "yours", conflicts_with_all = ["flags", "rust_flags"])]
    run: Option<String>,
    /// Your solution, as a .cpp, .c, .rs or .py file
    #[arg(long, value_name = "FILE", group = "yours")]
    pub source: Vec<PathBuf>,
    /// Let that file read and change whatever you can
    #[arg(long, requires = "yours")]
    unconfined: bool,
    #[command(flatten)]
    flags: FlagsOption,
}

/// One value of an option, split as a shell would.
type Words = Vec<String>;

#[derive(clap::Args)]
pub struct FlagsOption {
    /// More options for a C or C++ compiler, such as '-std=gnu++17 -DEVAL'
    #[arg(long, requires = "yours", allow_hyphen_values = true, value_parser = shell_words)]
    flags: Option<Words>,
    /// More options for rustc, such as '--edition 2024'
    #[arg(long, value_name = "FLAGS", requires = "yours", allow_hyphen_values = true, value_parser = shell_words)]
    rust_flags: Option<Words>,
}

#[derive(clap::Args)]
pub struct FilesOption {
    /// Your solution reads NAME.in and writes NAME.out. Or name both: input.txt,output.txt
    #[arg(long, value_name = "NAME", requires = "yours")]
    pub files: Option<Files>,
}

fn shell_words(text: &str) -> Result<Words, &'static str> {
    shlex::split(text).ok_or("a quote is not closed")
}

impl FlagsOption {
    pub fn setup(&self, confinement: Option<Confinement>) -> Setup {
        Setup {
            c_flags: self.flags.clone().unwrap_or_default(),
            rust_flags: self.rust_flags.clone().unwrap_or_default(),
            confinement,
        }
    }
}

impl SolutionOptions {
    pub fn is_given(&self) -> bool {
        self.run.is_some() || !self.source.is_empty()
    }

    /// The user's solution, ready to run, if there is one. `tests` are the user's own, if any.
    pub fn prepare(&self, files: Option<&Files>, tests: Option<&Path>) -> Result<Option<Solution>> {
        match (&self.run, &self.source[..]) {
            (Some(command), _) => shell(command, files).map(Some),
            (None, []) => Ok(None),
            (None, [file]) if !file.is_dir() => {
                self.build(file, tests)?.with_files(files).map(Some)
            }
            (None, _) => Err(bad_usage(FOR_SEVERAL)),
        }
    }

    fn build(&self, file: &Path, tests: Option<&Path>) -> Result<Solution> {
        let language = Language::of(file).ok_or_else(|| {
            bad_usage(format!("--source takes a {} file; use --run for others", Language::ENDINGS))
        })?;
        // Whatever is wrong with the tests is told when they are judged.
        let cases = tests.and_then(|path| cases::find(path).ok()).unwrap_or_default();
        let confinement = Confinement::of_own_work(cases.iter().flat_map(|case| case.all_files()));
        let confinement = confinement.filter(|_| !self.unconfined);
        self.flags.setup(confinement).prepare(file, language, &OwnFiles::Neighbours)
    }
}

fn shell(command: &str, files: Option<&Files>) -> Result<Solution> {
    let words = shlex::split(command).unwrap_or_default();
    if matches!(&words[..], [word] if is_bare_source(word)) {
        return Err(bad_usage(format!(
            "--run takes a command; for a source file, pass --source {command}"
        )));
    }
    // Where it runs, those two names are the test's files, and hide the user's own.
    for name in files.iter().flat_map(|files| [&files.input, &files.output]) {
        let program = format!("./{name}");
        let is_started = |(at, word): (usize, &String)| {
            *word == program && !words[..at].last().is_some_and(|last| last.ends_with(['<', '>']))
        };
        if words.iter().enumerate().any(is_started) && is_runnable(Path::new(&program)) {
            return Err(bad_usage(format!(
                "{name} is both your program and a file of --files; rename the program"
            )));
        }
    }
    Solution::shell(command).with_files(files)
}

/// Whether a word is just the name of a source file, which a shell could not run.
fn is_bare_source(word: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let runs = match word.contains('/') {
        true => is_runnable(Path::new(word)),
        false => std::env::split_paths(&folders).any(|folder| is_runnable(&folder.join(word))),
    };
    // A word that names no file may still be a program, once the shell has expanded it.
    Language::of(Path::new(word)).is_some()
        && !runs
        && !word.contains(['$', '~', '*', '<', '>', '|'])
}

fn is_runnable(path: &Path) -> bool {
    let mut start = [0; 2];
    // A script, a program for Linux, or one for macOS.
    path.metadata().is_ok_and(|file| file.mode() & 0o111 != 0)
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && [*b"#!", *b"\x7fE", *b"\xCF\xFA"].contains(&start)
}
