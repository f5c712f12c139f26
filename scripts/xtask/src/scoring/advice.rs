//! What the author of a failing solution should do next.

use super::diagnosis::{Diagnosis, Finding};
use super::sheet::{Entry, Sheet};
use crate::judge::{guard::Guard, Solution};

pub enum Advice {
    Mistake(Finding),
    /// The line that names a step of the editorial.
    Step(String),
    Layout,
}

impl Advice {
    /// The most exact that there is. `memberships` gives for each case the subtasks that it counts in.
    pub fn after(
        sheet: &Sheet,
        memberships: &[Vec<usize>],
        solution: &Solution,
        diagnosis: Option<&Diagnosis>,
        guard: &mut Guard,
    ) -> Option<Advice> {
        if sheet.fails_only_in_layout() {
            return Some(Advice::Layout);
        }
        let diagnosis = diagnosis?;
        let runs = sheet.entries().filter_map(|(case, entry)| match entry {
            Entry::Judged(outcome) => Some((&*case.input, outcome)),
            Entry::Unusable(_) => None,
        });
        let named = diagnosis.name(&Vec::from_iter(runs), solution, &sheet.suite.rules, guard);
        let is_lost = |&subtask: &usize| {
            let failure = sheet.tally_subtask(memberships, subtask).first_failure;
            matches!(failure, Some((_, Entry::Judged(outcome))) if outcome.is_sound())
        };
        let first_lost = (0..sheet.suite.subtasks().len()).find(is_lost);
        let step = || diagnosis.problem.step_for(first_lost?).map(Advice::Step);
        named.map(Advice::Mistake).or_else(step)
    }

    pub fn lines(&self) -> &str {
        match self {
            Advice::Mistake(Finding { lines, .. }) | Advice::Step(lines) => lines,
            Advice::Layout => {
                "all failures are of layout only: the tokens are right, but not the line breaks"
            }
        }
    }

    /// The sentence on the likely mistake, if one is named.
    pub fn mistake(&self) -> Option<&str> {
        let Advice::Mistake(finding) = self else { return None };
        Some(&finding.sentence)
    }
}
