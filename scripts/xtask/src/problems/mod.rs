//! The NAMEs. Any crate with a `main.rs` and a folder of test data is one. Its [`settings`] give
//! its rules and its variants, and its [`Reference`] makes, answers and explains inputs.

pub mod manifest;
mod problem;
mod reference;
mod settings;
mod steps;

pub use self::problem::Problem;
pub use self::reference::{Reference, Size};

use self::settings::Settings;
use crate::workspace;
use anyhow::{anyhow, Result};
use std::path::PathBuf;

/// No crate has this NAME. It holds the NAMEs that there are.
#[derive(Debug)]
pub struct Unknown(String, Vec<String>);

impl std::fmt::Display for Unknown {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Unknown(name, names) = self;
        write!(out, "there is no {name}: the NAMEs are {}. ", names.join(", "))?;
        write!(out, "A new one needs crates/NAME/src/main.rs and testdata/NAME/")
    }
}

/// For each crate with a binary, its folder and its problems, or why those cannot be read.
fn by_crate() -> Vec<(PathBuf, Result<Vec<Problem>>)> {
    let entries = workspace::root().join("crates").read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.join("src/main.rs").is_file());
    folders.sort();
    let problems = |folder: &PathBuf| {
        let (own, variants) = Settings::read(folder)?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let problem = |(name, settings)| Problem { name, folder: folder.clone(), settings };
        let all = std::iter::once((name, own)).chain(variants).map(problem);
        let is_declared = folder.join(settings::FILE).exists();
        Ok(all.filter(|problem| is_declared || problem.testdata().is_dir()).collect())
    };
    folders.iter().map(|folder| (folder.clone(), problems(folder))).collect()
}

/// The problems of every crate whose settings can be read.
pub fn readable() -> Vec<Problem> {
    by_crate().into_iter().flat_map(|(_, found)| found.unwrap_or_default()).collect()
}

/// The problems named, or all if none is.
pub fn or_all(names: &[String]) -> Result<Vec<Problem>> {
    if !names.is_empty() {
        return names.iter().map(|name| Problem::named(name)).collect();
    }
    let all: Result<Vec<Vec<Problem>>> = by_crate().into_iter().map(|(_, found)| found).collect();
    Ok(all?.concat())
}

impl Problem {
    /// Another crate's broken settings matter only if they might have held the NAME.
    pub fn named(name: &str) -> Result<Problem> {
        let mut known = Vec::new();
        let mut broken = None;
        for (folder, problems) in by_crate() {
            match problems {
                Ok(problems) => known.extend(problems),
                Err(error) if broken.is_none() || folder.ends_with(name) => broken = Some(error),
                Err(_) => {}
            }
        }
        let names = known.iter().map(|problem| problem.name.clone()).collect();
        let found = known.into_iter().find(|problem| problem.name == name);
        found.ok_or_else(|| broken.unwrap_or_else(|| anyhow!(Unknown(name.into(), names))))
    }
}
