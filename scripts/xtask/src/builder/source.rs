//! A learner's source file, made ready to run as judges would.

use crate::judge::Solution;
use crate::{progress, workspace};
use anyhow::{bail, Context, Result};
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

/// Checks the syntax, and unlike `py_compile` leaves no file.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Rust,
}

impl Language {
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

    /// The command that the source's path is added to.
    fn compiler(self) -> &'static [&'static str] {
        match self {
            Language::C => &["gcc", "-O2", "-std=gnu17", "-DONLINE_JUDGE", "-x", "c"],
            Language::Cpp => &["g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-x", "c++"],
            Language::Python => &["python3", "-c", PYTHON_CHECK],
            Language::Rust => &["rustc", "-O", "--edition=2021", "--crate-name=solution"],
        }
    }
}

/// Fails with the compiler's words if the file does not compile.
pub fn prepare(file: &Path, language: Language) -> Result<Solution> {
    workspace::read(file)?;
    let (name, folder, words) = (file.display(), workspace::scratch_folder()?, language.compiler());
    let program = folder.path().join("solution");
    let mut compiler = Command::new(words[0]);
    compiler.args(&words[1..]).arg(Path::new(".").join(file));
    if language != Language::Python {
        compiler.arg("-o").arg(&program).args((language == Language::C).then_some("-lm"));
    }
    let ending = progress::during(&format!("compiling {name}"), || compiler.output());
    let ending =
        ending.with_context(|| format!("cannot start {}, which {name} needs", words[0]))?;
    if !ending.status.success() {
        bail!("{name} does not compile:\n{}", String::from_utf8_lossy(&ending.stderr).trim_end());
    }
    Ok(match language {
        Language::Python => {
            Solution::new(words[0], [OsStr::new("-B"), std::path::absolute(file)?.as_os_str()])
        }
        _ => Solution::program(program).keeping(folder),
    })
}
