//! A learner's source file, made ready to run as judges would.

use crate::judge::{report, run, Limits, Solution, Timing};
use crate::{progress, scratch, workspace};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fmt, fs};
use tempfile::TempDir;

/// A compiler is held to limits too, so that one file cannot stop the grading of a class.
const LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096, timing: Timing::Cpu };

/// How much of a compiler's words is shown: about a screen.
const SHOWN_LINES: usize = 18;
const SHOWN_COLUMNS: usize = 200;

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
}

/// The error for a file that does not compile. It holds the compiler's words.
#[derive(Debug)]
pub struct CompileError {
    file: String,
    pub words: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} does not compile:\n{}", self.file, self.words)
    }
}

impl std::error::Error for CompileError {}

/// A solution that runs in a folder of its own. A C or C++ compiler gets the user's `flags` too.
pub fn prepare(file: &Path, language: Language, flags: &[String]) -> Result<Solution> {
    let (text, home) = (workspace::read(file)?, scratch::folder()?);
    let (ours, libraries): (&[&str], &[&str]) = match language {
        Language::C => (&["gcc", "-O2", "-std=gnu17", "-DONLINE_JUDGE", "-x", "c"], &["-lm"]),
        Language::Cpp => (&["g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-x", "c++"], &[]),
        Language::Rust => (&["rustc", "-O", "--edition=2021", "--crate-name=solution"], &[]),
        Language::Python => return prepare_script(file, &text, home),
    };
    let program = home.path().join("solution");
    let mut words = Vec::from_iter(ours.iter().map(OsString::from));
    words.push(Path::new(".").join(file).into());
    words.extend(libraries.iter().map(OsString::from));
    words.extend(flags.iter().filter(|_| language != Language::Rust).map(OsString::from));
    words.extend(["-o".into(), program.clone().into()]);
    compile(file, &text, &words, Path::new("."))?;
    Ok(Solution::program(program).alone(None).keeping(home))
}

fn prepare_script(file: &Path, text: &[u8], home: TempDir) -> Result<Solution> {
    let (hook, name) = (home.path().join("sitecustomize.py"), file.file_name().unwrap_or_default());
    let usual = env::var_os("PYTHONPATH").filter(|folders| !folders.is_empty());
    let mut folders = vec![home.path().to_owned()];
    for folder in usual.iter().flat_map(env::split_paths) {
        folders.push(env::current_dir()?.join(folder));
    }
    let (mut path, mut neighbours) =
        (OsString::from("PYTHONPATH="), OsString::from("SOURCE_FOLDER="));
    path.push(env::join_paths(folders)?);
    neighbours.push(file.canonicalize()?.with_file_name(""));
    let python = |script: &Path| -> [OsString; 6] {
        let script = Path::new(".").join(script).into();
        ["env".into(), path.clone(), neighbours.clone(), "python3".into(), "-B".into(), script]
    };

    fs::write(&hook, STOP_AT_THE_START)?;
    compile(file, text, &python(&std::path::absolute(file)?), home.path())?;
    fs::write(&hook, FIND_NEIGHBOURS)?;
    let script = home.path().join("script").join(name);
    fs::create_dir(script.with_file_name("")).and_then(|()| fs::write(&script, text))?;
    let [program, arguments @ ..] = python(name.as_ref());
    Ok(Solution::new(program, arguments).alone(Some(script)).keeping(home))
}

/// Runs the command `words` in `folder`, to compile `file`, which holds `text`.
fn compile(file: &Path, text: &[u8], words: &[OsString], folder: &Path) -> Result<()> {
    let file = file.display().to_string();
    let step = format!("compiling {file}");
    let run = progress::during(&step, || run::without_input(words, folder, LIMITS))
        .with_context(|| format!("cannot compile {file}"))?;
    let said = report::printable(&run.errors);
    let words = match run.status.code() {
        Some(0) => return Ok(()),
        // That is how `env` says that there is no such program.
        Some(127) => anyhow::bail!("cannot compile {file}: {}", said.trim_end()),
        _ if text.starts_with(b"\xFF\xFE") || text.starts_with(b"\xFE\xFF") => {
            "it is saved as UTF-16, and compilers need UTF-8".into()
        }
        None => {
            let Limits { seconds, megabytes, .. } = LIMITS;
            format!(
                "the compiler was stopped ({}); it has {seconds} s and {megabytes} MB",
                run.status
            )
        }
        _ => from_first_error(&said),
    };
    Err(CompileError { file, words }.into())
}

fn from_first_error(said: &str) -> String {
    let lines: Vec<&str> = said.lines().collect();
    let marks = [": error: ", ": fatal error: ", "undefined reference"];
    let is_error = |line: &&str| {
        let is_summary = line.starts_with("collect2");
        line.starts_with("error") || !is_summary && marks.iter().any(|mark| line.contains(mark))
    };
    let (before, rest) = lines.split_at(lines.iter().position(is_error).unwrap_or(0));
    // For an error inside a template, this is the line of the user's file that led there.
    let origin = before.iter().rfind(|line| line.ends_with("required from here"));
    let shown = origin.into_iter().chain(rest.iter().take(SHOWN_LINES));
    let mut shown: Vec<String> = shown.map(|line| format!("{line:.SHOWN_COLUMNS$}")).collect();
    if rest.len() > SHOWN_LINES {
        shown.push(format!("... and {} more lines", rest.len() - SHOWN_LINES));
    }
    shown.join("\n")
}
