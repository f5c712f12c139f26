//! Finds the tests in a folder, under the names that contests give them, in any letter case.

use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

/// In order of trust: a `.out` may be what the user's own program printed.
const ANSWER_ENDINGS: [&str; 4] = ["ans", "ok", "sol", "out"];

/// Folders of Kattis and Polygon packages that test a validator or a checker, not a solution.
const NOT_TESTS: [&str; 9] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_answers",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
    "checker-tests",
    "validator-tests",
];

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `None` if the answer file is missing.
    pub answer: Option<PathBuf>,
    /// A `.out` that was passed over for a better answer.
    pub old_output: Option<PathBuf>,
}

impl Case {
    /// Fails unless both files can be read.
    pub fn read_answer(&self) -> Result<Vec<u8>> {
        for path in std::iter::once(&self.input).chain(&self.answer) {
            let cannot_read = || format!("cannot read {}", path.display());
            ensure!(
                path.metadata().with_context(cannot_read)?.is_file(),
                "{} is not a file",
                path.display()
            );
            File::open(path).with_context(cannot_read)?;
        }
        workspace::read(self.answer.as_ref().context("the answer file is missing")?)
    }
}

/// The test whose input is `path`, or every test in that folder and below it, in natural order.
pub fn find(path: &Path) -> Result<Vec<Case>> {
    let kind = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    let mut cases = Vec::new();
    if kind.is_dir() {
        search(&path.canonicalize()?, Path::new(""), &mut Vec::new(), &mut cases)?;
        // An answer in `out/` may have its input's name.
        let answers: HashSet<PathBuf> = cases.iter().flat_map(|case| case.answer.clone()).collect();
        cases.retain(|case| !answers.contains(&case.input));
        cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    } else {
        let path = std::path::absolute(path)?;
        let folder = Folder::list(&path.with_file_name("").canonicalize()?)?;
        let name = name_of(&path);
        let Some(names) = folder.answer_names(&name) else {
            bail!("{name} is not named like an input: X.in, task.in.1, input0.txt or in/X.txt");
        };
        cases.push(folder.case(&path, &names, Path::new("")));
    }
    Ok(cases)
}

/// `ancestors` are the real paths of the folders above, by which a loop of links is known.
fn search(
    path: &Path,
    prefix: &Path,
    ancestors: &mut Vec<PathBuf>,
    cases: &mut Vec<Case>,
) -> Result<()> {
    let real = path.canonicalize()?;
    if ancestors.contains(&real) {
        return Ok(());
    }
    ancestors.push(real);
    let (folder, mut doubtful) = (Folder::list(path)?, Vec::new());
    for entry in folder.entries.0.values().flatten() {
        let name = name_of(entry);
        if entry.is_dir() {
            // Library Checker keeps the sources of its inputs in `gen/`, and some are inputs already.
            let is_sources =
                name == "gen" && ["in", "out"].iter().all(|name| path.join(name).is_dir());
            if !is_sources && !NOT_TESTS.contains(&&*name.to_ascii_lowercase()) {
                search(entry, &prefix.join(name), ancestors, cases)?;
            }
        } else if let Some(names) = folder.answer_names(&name) {
            let case = folder.case(entry, &names, prefix);
            match names.is_sure {
                true => cases.push(case),
                false if case.answer.is_some() || entry.exists() => doubtful.push(case),
                false => {}
            }
        }
    }
    // A name like `07` is a test only if it has an answer, or others of its kind beside it do.
    if doubtful.iter().any(|case| case.answer.is_some()) {
        cases.append(&mut doubtful);
    }
    ancestors.pop();
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The visible entries of a folder, by their names in lower case.
#[derive(Default)]
struct Listing(HashMap<String, Vec<PathBuf>>);

impl Listing {
    fn of(folder: &Path) -> Result<Listing> {
        let mut listing = Listing::default();
        for entry in
            folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?
        {
            let path = entry?.path();
            if !name_of(&path).starts_with('.') {
                listing.0.entry(name_of(&path).to_lowercase()).or_default().push(path);
            }
        }
        Ok(listing)
    }

    fn named(&self, name: &str) -> &[PathBuf] {
        self.0.get(&name.to_lowercase()).map_or(&[], Vec::as_slice)
    }
}

struct Folder {
    entries: Listing,
    /// For `in/` or `input/`, what is in `out/` or `output/` beside it.
    answers: Option<Listing>,
}

/// What the answer to an input may be called, the most trusted first.
struct AnswerNames {
    names: Vec<String>,
    /// The part that they share with the input's name.
    stem: String,
    /// Whether nothing but an input has such a name.
    is_sure: bool,
}

impl Folder {
    fn list(path: &Path) -> Result<Folder> {
        let name = name_of(path).to_ascii_lowercase();
        let mut answers = None;
        if let (Some(parent), "in" | "input") = (path.parent(), &*name) {
            let siblings = Listing::of(parent)?;
            let sibling =
                siblings.named(&name.replace("in", "out")).iter().find(|path| path.is_dir());
            answers = sibling.map(|path| Listing::of(path)).transpose()?;
        }
        Ok(Folder { entries: Listing::of(path)?, answers })
    }

    /// `None` if `file` is no input.
    fn answer_names(&self, file: &str) -> Option<AnswerNames> {
        let lower = file.to_ascii_lowercase();
        let endings =
            |stem: &str, rest: &str| Vec::from(ANSWER_ENDINGS.map(|e| format!("{stem}.{e}{rest}")));
        let numbered = |at: &usize| file[at + 4..].starts_with(|c: char| c.is_ascii_digit());
        let is_number = file.bytes().all(|byte| byte.is_ascii_digit());
        let (stem, names, is_sure) = if let Some(stem) = lower.strip_suffix(".in") {
            (&file[..stem.len()], endings(&file[..stem.len()], ""), true)
        } else if let Some(at) = lower.rfind(".in.").filter(numbered) {
            (&file[..at], endings(&file[..at], &file[at + 3..]), true)
        } else if lower.starts_with("input") && lower.ends_with(".txt") {
            (&file[5..file.len() - 4], vec![format!("output{}", &file[5..])], true)
        } else if is_number {
            (file, vec![format!("{file}.a")], false)
        } else if self.answers.is_some()
            && !lower.starts_with("readme")
            && (lower.ends_with(".txt") || !file.contains('.'))
        {
            (file, Vec::new(), false)
        } else {
            return None;
        };
        Some(AnswerNames { names, stem: stem.into(), is_sure })
    }

    fn case(
        &self,
        input: &Path,
        AnswerNames { names, stem, .. }: &AnswerNames,
        prefix: &Path,
    ) -> Case {
        let name = name_of(input);
        // Case matters only between inputs that differ in nothing else.
        let is_unique = self.entries.named(&name).len() == 1;
        let look = |listing: &Listing, candidate: &String| {
            let files = || listing.named(candidate).iter().filter(|path| !path.is_dir());
            files()
                .find(|path| name_of(path).contains(stem))
                .or(files().find(|_| is_unique))
                .cloned()
        };
        let find = |names: &[String]| {
            let mut places = self.answers.iter().chain([&self.entries]);
            places.find_map(|listing| names.iter().find_map(|name| look(listing, name)))
        };
        let (others, last_resort) = names.split_at(names.len().saturating_sub(1));
        let (answer, old_output) = match (find(others), find(last_resort)) {
            (None, None) => (self.answers.as_ref().and_then(|listing| look(listing, &name)), None),
            (None, out) => (out, None),
            both => both,
        };
        Case {
            name: prefix.join(&name).display().to_string(),
            input: input.into(),
            answer,
            old_output,
        }
    }
}
