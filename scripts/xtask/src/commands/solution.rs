//! The options that choose a user's solution.

use super::bad_usage;
use crate::builder::source::{self, Language};
use crate::judge::Solution;
use anyhow::Result;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[group(id = "yours", multiple = false)]
pub struct SolutionOptions {
    /// Your solution, as a shell command
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Your solution, as a .cpp, .c, .rs or .py file
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct FilesOption {
    /// Your solution reads NAME.in and writes NAME.out
    #[arg(long = "files", id = "files", value_name = "NAME", requires = "yours", value_parser = stem)]
    pub name: Option<String>,
}

fn stem(text: &str) -> Result<String, &'static str> {
    let is_stem =
        !(text.is_empty() || text.contains('/') || text.ends_with(".in") || text.ends_with(".out"));
    is_stem.then(|| text.into()).ok_or("expected a name without a folder or an ending, such as sum")
}

impl SolutionOptions {
    pub fn is_given(&self) -> bool {
        self.run.is_some() || self.source.is_some()
    }

    /// The user's solution, ready to run, if there is one.
    pub fn prepare(&self, files: Option<&str>) -> Result<Option<Solution>> {
        let solution = match (&self.run, &self.source) {
            (Some(command), _) if is_bare_source(command) => bad_usage(&format!(
                "--run takes a command; for a source file, pass --source {command}"
            )),
            (Some(command), _) => Solution::shell(command),
            (None, Some(file)) => match Language::of(file) {
                Some(language) => source::prepare(file, language)?,
                None => {
                    bad_usage("--source takes a .cpp, .c, .rs or .py file; use --run for others")
                }
            },
            (None, None) => return Ok(None),
        };
        solution.with_files(files).map(Some)
    }

    /// The options as they could be typed again.
    pub fn words(&self, files: &FilesOption) -> impl Iterator<Item = String> {
        let source = self.source.as_ref().map(|file| file.display().to_string());
        let valued =
            [("--run", self.run.clone()), ("--source", source), ("--files", files.name.clone())];
        valued.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten()
    }
}

/// Whether a command is just the name of a source file, which a shell could not run.
fn is_bare_source(command: &str) -> bool {
    let words = shlex::split(command).unwrap_or_default();
    let [word] = &words[..] else { return false };
    let is_runnable = |path: &Path| {
        let mut start = [0; 2];
        path.metadata().is_ok_and(|file| file.mode() & 0o111 != 0)
            && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && [*b"#!", *b"\x7fE"].contains(&start)
    };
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
