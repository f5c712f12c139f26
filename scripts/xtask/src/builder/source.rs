//! A learner's source file, made ready to run as judges would.

use super::compile_error::CompileError;
use crate::judge::run::{self, Run};
use crate::judge::{report, Limits, Solution, Timing};
use crate::{progress, scratch, workspace};
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

/// A compiler is held to limits too, so that one file cannot stop the grading of a class.
pub const LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096, timing: Timing::Cpu };

/// The name of a compiled program. It runs beside the files of `--files`, so it is an unusual one.
const PROGRAM: &str = "judged-program";

// Python runs a module `sitecustomize` before any script. Each of these is one.

/// Ends at the script's first line. Python has then read all of it, just as it will on the tests.
const STOP_AT_THE_START: &str = "\
import os, sys
sys.settrace(lambda frame, *_: os._exit(0) if frame.f_globals.get('__name__') == '__main__' else None)
";

/// Lets a copy of the script import its neighbours. They come last, so none hides a standard module.
const FIND_NEIGHBOURS: &str = "\
import os, sys
sys.path.append(os.environ['SOURCE_FOLDER'])
";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Rust,
}

impl Language {
    pub const ENDINGS: &str = ".cpp, .c, .rs or .py";

    pub fn of(file: &Path) -> Option<Language> {
        let ending = file.extension()?.to_str()?;
        Some(match &*ending.to_ascii_lowercase() {
            "c" if ending == "c" => Language::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "py" => Language::Python,
            "rs" => Language::Rust,
            _ => return None,
        })
    }

    /// A program that does nothing, and that every working compiler takes.
    fn empty_program(self) -> &'static str {
        match self {
            Language::C | Language::Cpp => "int main(void) { return 0; }\n",
            Language::Python => "pass\n",
            Language::Rust => "fn main() {}\n",
        }
    }
}

/// The user's own options for the compilers.
#[derive(Clone, Default)]
pub struct Flags {
    /// For C and C++.
    pub c: Vec<String>,
    pub rust: Vec<String>,
}

/// A solution that runs in a folder of its own. The error is a [`CompileError`] only if the file is
/// to blame.
pub fn prepare(file: &Path, language: Language, flags: &Flags) -> Result<Solution> {
    let error = match build(file, language, flags) {
        Ok(solution) => return Ok(solution),
        Err(error) => error.downcast::<CompileError>()?,
    };
    // A broken compiler or a misspelt flag would fail any file. This one is not linked, since the
    // flags may name a grader with a `main` of its own.
    let folder = scratch::folder()?;
    let empty = folder.path().join("empty");
    fs::write(&empty, language.empty_program())?;
    let mut flags = flags.clone();
    flags.c.push("-fsyntax-only".into());
    match build(&empty, language, &flags) {
        Ok(_) => Err(error.into()),
        Err(other) => {
            let cause = other.downcast::<CompileError>()?.cause;
            bail!("cannot compile {}, nor an empty program: {cause}", file.display())
        }
    }
}

fn build(file: &Path, language: Language, flags: &Flags) -> Result<Solution> {
    let text = workspace::read(file)?;
    let home = scratch::folder()?;
    // With this start, no name is taken for an option.
    let source = Path::new(".").join(file);
    let mut words = match language {
        Language::C => gnu_command(["gcc", "-std=gnu17", "-xc"], &source, &flags.c),
        Language::Cpp => gnu_command(["g++", "-std=gnu++20", "-xc++"], &source, &flags.c),
        Language::Rust => rustc_command(&source, &flags.rust),
        Language::Python => return Ok(build_script(file, &text, home.path())?.keeping(home)),
    };
    let program = home.path().join(PROGRAM);
    words.extend(["-o".into(), program.clone().into()]);
    let run = compile(file, &words, Path::new("."))?;
    if !run.status.success() {
        return Err(
            CompileError::new(file, &text, run.status, &report::printable(&run.errors)).into()
        );
    }
    Ok(Solution::program(Path::new(".").join(PROGRAM)).alone(program).keeping(home))
}

/// `ours` are the compiler, the standard and the language.
fn gnu_command(ours: [&str; 3], source: &Path, flags: &[String]) -> Vec<OsString> {
    let mut words = Vec::from(ours.map(OsString::from));
    words.extend(["-O2".into(), "-DONLINE_JUDGE".into(), source.into()]);
    // A file among the flags goes by its own ending, and a library must follow all that uses it.
    words.push("-xnone".into());
    words.extend(flags.iter().map(OsString::from));
    words.push("-lm".into());
    words
}

fn rustc_command(source: &Path, flags: &[String]) -> Vec<OsString> {
    let ours = ["rustc", "-O", "--cfg=ONLINE_JUDGE", "--crate-name=solution", "--crate-type=bin"];
    let mut words = Vec::from(ours.map(OsString::from));
    // rustc refuses a second edition.
    if !flags.iter().any(|flag| flag.starts_with("--edition")) {
        words.push("--edition=2021".into());
    }
    words.push(source.into());
    words.extend(flags.iter().map(OsString::from));
    words
}

/// Checks the syntax of a copy in `home`. Beside the file itself, Python might import a neighbour.
fn build_script(file: &Path, text: &[u8], home: &Path) -> Result<Solution> {
    let name = file.file_name().unwrap_or_default();
    let folder = home.join("script");
    let copy = folder.join(name);
    fs::create_dir(&folder).and_then(|()| fs::write(&copy, text))?;

    let mut words = python_command(file, home)?;
    words.push(Path::new(".").join(name).into());
    let hook = home.join("sitecustomize.py");
    fs::write(&hook, STOP_AT_THE_START)?;
    let run = compile(file, &words, &folder)?;
    if !run.status.success() {
        let copy = folder.canonicalize()?.join(".").join(name).display().to_string();
        let said = report::printable(&run.errors).replace(&copy, &file.display().to_string());
        return Err(CompileError::of_script(file, text, run.status, &said).into());
    }
    fs::write(&hook, FIND_NEIGHBOURS)?;
    Ok(Solution::new(&words[0], &words[1..]).alone(copy))
}

/// Python, with the hook in `home`. Its safe path keeps a script that is named like a standard module
/// from hiding that.
fn python_command(file: &Path, home: &Path) -> Result<Vec<OsString>> {
    let usual = env::var_os("PYTHONPATH").filter(|folders| !folders.is_empty());
    let mut folders = vec![home.to_owned()];
    for folder in usual.iter().flat_map(env::split_paths) {
        folders.push(env::current_dir()?.join(folder));
    }
    let mut path = OsString::from("PYTHONPATH=");
    path.push(env::join_paths(folders)?);
    let mut neighbours = OsString::from("SOURCE_FOLDER=");
    neighbours.push(file.canonicalize()?.with_file_name(""));
    Ok(vec![
        "env".into(),
        path,
        neighbours,
        "PYTHONSAFEPATH=1".into(),
        "python3".into(),
        "-B".into(),
    ])
}

/// Runs the command `words` in `folder`, to compile `file`. It fails if there is no such compiler.
fn compile(file: &Path, words: &[OsString], folder: &Path) -> Result<Run> {
    let file = file.display();
    let run = progress::during(&format!("compiling {file}"), || {
        run::without_input(words, folder, LIMITS)
    })
    .with_context(|| format!("cannot compile {file}"))?;
    // That is how `env` says that there is no such program.
    if run.status.code() == Some(127) {
        bail!("cannot compile {file}: {}", report::printable(&run.errors).trim_end());
    }
    Ok(run)
}
