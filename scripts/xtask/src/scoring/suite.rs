//! The cases that `check.sh` and `grade.sh` run, and the subtasks that each counts in.

use crate::judge::cases::{self, Case};
use crate::judge::Rules;
use crate::problems::{manifest, Problem, Reference};
use crate::progress;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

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
        Ok(Suite { cases: cases::find(tests)?, rules, reference: None, stored: None })
    }

    /// The problem's own cases, or else the user's `tests`. If it `can_do_without` subtasks, a
    /// reference that does not build is only noted, unless the cases need it.
    pub fn of(
        problem: &Problem,
        tests: Option<&Path>,
        rules: Rules,
        can_do_without: bool,
    ) -> Result<Suite> {
        let mut cases = cases::find(tests.unwrap_or(&problem.testdata()))?;
        let needs_reference = tests.is_none() && manifest::path(problem).exists();
        let reference =
            match (needs_reference || problem.has_reference()).then(|| problem.reference()) {
                Some(Err(error)) if !needs_reference && can_do_without => {
                    progress::note(&format!(
                        "note: there are no subtasks or explanations, as {error:#}"
                    ));
                    None
                }
                reference => reference.transpose()?,
            };
        if tests.is_none() {
            if let Some(reference) = &reference {
                for line in manifest::lines(problem, reference)? {
                    cases.push(line.case(problem, reference)?);
                }
            }
            // The first failure is then one that can be read.
            cases.sort_by_cached_key(Case::input_bytes);
        }
        Ok(Suite { cases, rules, reference, stored: problem.testdata().canonicalize().ok() })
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
