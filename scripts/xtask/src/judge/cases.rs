//! Finds the tests in a folder, and pairs each input with its answer.

use super::names::{self, AnswerNames};
use super::Test;
use crate::{progress, workspace};
use anyhow::{bail, ensure, Context, Result};
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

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
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&*self.input).chain(self.answer.as_deref())
    }

    pub fn input_bytes(&self) -> u64 {
        self.input.metadata().map_or(0, |file| file.len())
    }

    /// With the answer as [`Case::read_answer`] gave it.
    pub fn test<'a>(&'a self, answer: &'a [u8]) -> Test<'a> {
        Test { input: &self.input, answer, answer_file: self.answer.as_deref() }
    }

    pub fn read_answer(&self) -> Result<Vec<u8>> {
        workspace::read(self.answer_file()?)
    }

    /// Fails unless both files can be read.
    pub fn answer_file(&self) -> Result<&Path> {
        for path in self.files() {
            let cannot_read = || format!("cannot read {}", path.display());
            ensure!(
                path.metadata().with_context(cannot_read)?.is_file(),
                "{} is not a file",
                path.display()
            );
            File::open(path).with_context(cannot_read)?;
        }
        self.answer.as_deref().context("the answer file is missing")
    }
}

/// The test whose input is `path`, or every test in that folder and below it, in natural order.
/// Prints a note if there is a sign of tests that it cannot read.
pub fn find(path: &Path) -> Result<Vec<Case>> {
    let kind = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    if !kind.is_dir() {
        return Ok(vec![single(&std::path::absolute(path)?)?]);
    }
    let root = path.canonicalize()?;
    let Search { cases, answers, archives, .. } = Search::of(&root)?;
    note(answers, &root, "these look like answers, but belong to no test");
    note(archives, &root, "to judge the tests in an archive, unpack it");
    Ok(cases)
}

/// The same for a folder, without the notes.
pub fn find_quietly(folder: &Path) -> Result<Vec<Case>> {
    Ok(Search::of(&folder.canonicalize()?)?.cases)
}

fn single(path: &Path) -> Result<Case> {
    let name = name_of(path);
    let folder = path.with_file_name("").canonicalize()?;
    ensure!(!names::is_archive(&name), "{name} is an archive: unpack it, and give its folder");
    let listed = Folder::list(&folder)?;
    let Some(answers) = names::answers_to(&name, listed.answers.is_some()) else {
        bail!("{name} is not named like an input: {}", names::EXAMPLES);
    };
    Ok(listed.case(&folder.join(name), &answers, Path::new("")))
}

/// Prints a `remark` on some files, if there are any, with their [`first_names`].
pub fn note(files: Vec<PathBuf>, root: &Path, remark: &str) {
    if !files.is_empty() {
        progress::note(&format!("note: {remark}: {}", first_names(files, root)));
    }
}

/// The names of the first few files, as from `root`, and how many more there are.
pub fn first_names(mut files: Vec<PathBuf>, root: &Path) -> String {
    const SHOWN: usize = 5;
    alphanumeric_sort::sort_path_slice(&mut files);
    let name = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let mut names: Vec<String> = files.iter().take(SHOWN).map(name).collect();
    names.extend((files.len() > SHOWN).then(|| format!("and {} more", files.len() - SHOWN)));
    names.join(", ")
}

#[derive(Default)]
struct Search {
    /// The real paths of the folders above, by which a loop of links is known.
    ancestors: Vec<PathBuf>,
    cases: Vec<Case>,
    /// The files that look like answers.
    answers: Vec<PathBuf>,
    /// The files that could be the answer of some input, whether or not they are.
    claimed: HashSet<PathBuf>,
    archives: Vec<PathBuf>,
}

impl Search {
    /// The cases below `root`, and as `answers` only those of no case.
    fn of(root: &Path) -> Result<Search> {
        let mut search = Search::default();
        search.visit(root, Path::new(""))?;
        let Search { cases, answers, claimed, .. } = &mut search;
        // An answer in `out/` may have its input's name.
        let paired: HashSet<PathBuf> = cases.iter().flat_map(|case| case.answer.clone()).collect();
        cases.retain(|case| !paired.contains(&case.input));
        cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        answers.retain(|path| !claimed.contains(path) && !paired.contains(path));
        Ok(search)
    }

    fn visit(&mut self, path: &Path, prefix: &Path) -> Result<()> {
        let real = path.canonicalize()?;
        if self.ancestors.contains(&real) {
            return Ok(());
        }
        self.ancestors.push(real);
        let folder = Folder::list(path)?;
        let mut doubtful = Vec::new();
        let holds_answers = matches!(&*name_of(path).to_ascii_lowercase(), "out" | "output");
        for entry in folder.entries.0.values().flatten() {
            let name = name_of(entry);
            if entry.is_dir() {
                if folder.may_hold_tests(&name) {
                    self.visit(entry, &prefix.join(name))?;
                }
            } else if names::is_archive(&name) {
                self.archives.push(entry.clone());
            } else if let Some(answers) = names::answers_to(&name, folder.answers.is_some()) {
                let case = folder.case(entry, &answers, prefix);
                for listing in folder.answers.iter().chain([&folder.entries]) {
                    self.claimed
                        .extend(answers.names.iter().flat_map(|name| listing.named(name)).cloned());
                }
                match answers.is_sure {
                    true => self.cases.push(case),
                    false if case.answer.is_some() || entry.exists() => doubtful.push(case),
                    false => {}
                }
            } else if names::looks_like_answer(&name, holds_answers) && !is_program(entry) {
                self.answers.push(entry.clone());
            }
        }
        // A name like `07` is a test only if it has an answer, or others of its kind beside it do.
        // In an `in/` all names are of one kind, and elsewhere those with an ending are another.
        let kind = |case: &Case| folder.answers.is_none() && case.input.extension().is_some();
        let answered: Vec<bool> =
            doubtful.iter().filter(|c| c.answer.is_some()).map(kind).collect();
        self.cases.extend(doubtful.into_iter().filter(|case| answered.contains(&kind(case))));
        self.ancestors.pop();
        Ok(())
    }
}

/// What a C compiler makes by default.
fn is_program(path: &Path) -> bool {
    path.ends_with("a.out") && path.metadata().is_ok_and(|file| file.mode() & 0o111 != 0)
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
        let paths = workspace::visible_entries(folder);
        for path in paths.with_context(|| format!("cannot read {}", folder.display()))? {
            listing.0.entry(name_of(&path).to_lowercase()).or_default().push(path);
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

    fn may_hold_tests(&self, subfolder: &str) -> bool {
        let name = subfolder.to_ascii_lowercase();
        let has = |name: &str| !self.entries.named(name).is_empty();
        // Library Checker keeps the sources of its inputs in `gen/`, and some are inputs already.
        let is_sources = name == "gen" && has("in") && has("out");
        // Kattis keeps what is attached to the test X in `X.files/`.
        let is_attached =
            name.strip_suffix(".files").is_some_and(|test| has(&format!("{test}.in")));
        !is_sources && !is_attached && !NOT_TESTS.contains(&&*name)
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
