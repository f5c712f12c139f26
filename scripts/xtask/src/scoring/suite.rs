//! The cases that `check.sh` and `grade.sh` run, and the subtasks that each counts in.

use crate::judge::cases::{self, Case, Found};
use crate::judge::Rules;
use crate::problems::{manifest, Problem, Reference};
use crate::{progress, text};
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};

/// A checker has so many tests on which to earn trust, before any solution is judged.
const TESTS_FOR_CHECKER: usize = 10;

pub struct Suite {
    pub cases: Vec<Case>,
    pub rules: Rules,
    /// It knows the subtasks, and explains answers.
    pub reference: Option<Reference>,
    /// The real path of the folder that holds the problem's stored cases.
    stored: Option<PathBuf>,
}

impl Suite {
    /// The tests of no known problem.
    pub fn at(tests: &Path, rules: Rules) -> Result<Suite> {
        Suite { cases: cases_at(tests)?, rules, reference: None, stored: None }.ready()
    }

    /// The problem's own cases, or else the user's `tests`: a path, or the name of one case. If it
    /// `can_do_without` subtasks, a reference that does not build is only noted, unless the cases
    /// need it.
    pub fn of(
        problem: &Problem,
        tests: Option<&Path>,
        rules: Rules,
        can_do_without: bool,
    ) -> Result<Suite> {
        let is_name = |tests: &&Path| tests.symlink_metadata().is_err();
        let name = tests.filter(is_name);
        let users = tests.filter(|_| name.is_none()).map(cases_at).transpose()?;
        let needs_reference = users.is_none() && manifest::path(problem).exists();
        let reference =
            match (needs_reference || problem.has_reference()).then(|| problem.reference()) {
                Some(Err(error)) if !needs_reference && can_do_without => {
                    progress::note(&format!("there are no subtasks or explanations, as {error:#}"));
                    None
                }
                reference => reference.transpose()?,
            };
        let cases = users.map_or_else(|| own_cases(problem, reference.as_ref(), name), Ok)?;
        Suite { cases, rules, reference, stored: problem.testdata().canonicalize().ok() }.ready()
    }

    /// On some tests nearly any output is right, so a checker may show its worth only on a later one.
    fn ready(self) -> Result<Suite> {
        let Some(checker) = &self.rules.checker else { return Ok(self) };
        for case in self.cases.iter().take(TESTS_FOR_CHECKER).take_while(|_| !checker.is_trusted())
        {
            if let Ok(answer) = case.read_answer() {
                progress::during("testing the checker", || checker.try_on(case.test(&answer)))?;
            }
        }
        Ok(self)
    }

    pub fn is_stored(&self, case: &Case) -> bool {
        self.stored.as_ref().is_some_and(|folder| case.input.starts_with(folder))
    }

    /// The limits of each subtask, in words.
    pub fn subtasks(&self) -> &[String] {
        self.reference.as_ref().map_or(&[], |reference| &reference.facts.subtasks)
    }

    /// For each case, the indices of the subtasks whose limits it meets.
    pub fn memberships(&self) -> Result<Vec<Vec<usize>>> {
        let Some(reference) = self.reference.as_ref().filter(|_| !self.subtasks().is_empty())
        else {
            return Ok(vec![Vec::new(); self.cases.len()]);
        };
        let inputs = self.cases.iter().map(|case| &*case.input);
        let all = progress::during("finding the subtasks", || reference.subtasks_of(inputs))?;
        ensure!(all.len() == self.cases.len(), "the reference left out some inputs");
        let is_known = |&index: &usize| index < self.subtasks().len();
        Ok(all.into_iter().map(|indices| indices.into_iter().filter(is_known).collect()).collect())
    }
}

fn cases_at(path: &Path) -> Result<Vec<Case>> {
    Ok(noting_unused(cases::search(path)?))
}

fn noting_unused(Found { cases, unused }: Found) -> Vec<Case> {
    let (archives, others): (Vec<PathBuf>, Vec<PathBuf>) =
        unused.into_iter().partition(|file| cases::is_archive(file));
    progress::note_files("these files belong to no test", &others);
    progress::note_files("to judge the tests in an archive, unpack it", &archives);
    cases
}

/// The stored and the generated cases, or just the one with this `name`.
fn own_cases(
    problem: &Problem,
    reference: Option<&Reference>,
    name: Option<&Path>,
) -> Result<Vec<Case>> {
    let is_wanted = |case: &str| name.is_none_or(|name| name == Path::new(case));
    let mut found = match problem.testdata() {
        folder if name.is_some() && !folder.exists() => Found::default(),
        folder => cases::search(&folder)?,
    };
    found.unused.retain(|file| problem.testdata().join(file) != manifest::path(problem));
    let mut cases = noting_unused(found);
    cases.retain(|case| is_wanted(&case.name) || is_wanted(case.name.trim_end_matches(".in")));
    if let Some(reference) = reference {
        let mut lines = manifest::lines(problem, reference)?;
        lines.retain(|line| is_wanted(&line.name));
        cases.extend(manifest::cases(&lines, problem, reference)?);
    }
    if let Some(name) = name.filter(|_| cases.is_empty()) {
        let name = text::label(name);
        bail!("cannot read {name}: it is not a file, a folder or a case of {}", problem.name);
    }
    // The first failure is then one that can be read.
    cases.sort_by_cached_key(Case::input_bytes);
    Ok(cases)
}
