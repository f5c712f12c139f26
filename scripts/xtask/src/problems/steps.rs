//! The editorial and its programs, `steps/K-name.rs`. Each says in a comment which subtasks it earns.

use super::Problem;
use crate::walk;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

impl Problem {
    fn steps(&self) -> Vec<PathBuf> {
        let mut steps = walk::entries(&self.folder.join("steps")).unwrap_or_default();
        steps.retain(|path| path.extension().is_some_and(|ending| ending == "rs"));
        steps
    }

    /// The full solution. The steps follow the crate's own rules, and not a variant's.
    pub fn last_step(&self) -> Option<PathBuf> {
        self.steps().pop().filter(|_| !self.is_variant())
    }

    /// The line that names the first step to earn the subtask with this index, if one does.
    pub fn step_for(&self, index: usize) -> Option<String> {
        let subtask = index + 1;
        let earns = |step: &PathBuf| claim(step).is_some_and(|all| all.contains(&subtask));
        let step = self.steps().into_iter().find(earns)?;
        let number: u32 = step.file_stem()?.to_str()?.split('-').next()?.parse().ok()?;
        Some(format!("step {number} earns subtask {subtask}: see {}", self.editorial()))
    }

    /// The line that points to the editorial's table of common mistakes, if it has one.
    pub fn common_mistakes(&self) -> Option<String> {
        let text = fs::read_to_string(self.folder.join("README.md")).ok()?;
        text.contains("# Common mistakes")
            .then(|| format!("for a table of common mistakes, see {}", self.editorial()))
    }

    /// Its path, as from the checkout.
    pub fn editorial(&self) -> String {
        format!("crates/{}/README.md", self.crate_name())
    }
}

/// From a line that starts `//! Earns: subtask 1` or `//! Earns: subtasks 1 to 3`.
fn claim(step: &Path) -> Option<RangeInclusive<usize>> {
    let text = fs::read_to_string(step).ok()?;
    let line = text.lines().find_map(|line| line.strip_prefix("//! Earns: subtask"))?;
    match Vec::from_iter(line.split([' ', ',', '.']))[..] {
        [_, first, "to", last, ..] => Some(first.parse().ok()?..=last.parse().ok()?),
        [_, only, ..] => only.parse().ok().map(|only| only..=only),
        _ => None,
    }
}
