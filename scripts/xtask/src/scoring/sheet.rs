//! Runs one solution through a suite, and records how it did on each case.

use super::{cause::Cause, suite::Suite};
use crate::judge::{cases::Case, guard::Guard, Outcome, Solution, Verdict};
use crate::progress;
use anyhow::Result;

/// What became of a case.
pub enum Entry {
    /// Its files cannot be used, for this reason.
    Unusable(String),
    /// It has a cause if the solution is to blame for a failure.
    Judged { outcome: Outcome, cause: Option<Cause> },
}

impl Entry {
    /// As `check.sh` shows it, which may be the WA of a checker that has accepted nothing.
    pub fn verdict_as_judged(&self) -> Verdict {
        match self {
            Entry::Unusable(_) => Verdict::FAIL,
            Entry::Judged { outcome, .. } => outcome.verdict,
        }
    }

    /// As a score counts it: FAIL, unless the verdict says something of the solution.
    pub fn verdict_if_reliable(&self) -> Verdict {
        match self {
            Entry::Judged { outcome, .. } if outcome.is_reliable() => outcome.verdict,
            _ => Verdict::FAIL,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict_as_judged() == Verdict::AC
    }

    pub fn cause(&self) -> Option<Cause> {
        match self {
            Entry::Unusable(_) => None,
            Entry::Judged { cause, .. } => *cause,
        }
    }

    pub fn holds_answer(&self) -> bool {
        let Entry::Judged { outcome, .. } = self else { return false };
        outcome.is_reliable() && outcome.holds_answer()
    }
}

pub struct Sheet<'a> {
    pub suite: &'a Suite,
    /// For each case of the suite. `None` if it was not run.
    entries: Vec<Option<Entry>>,
}

/// How a solution did on some of the cases.
#[derive(Default)]
pub struct Tally<'a> {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
    pub first_failure: Option<(&'a Case, &'a Entry)>,
}

impl<'a> Sheet<'a> {
    /// Judges the cases in order, and gives each to `show`, with whether it is the first failure of its
    /// cause. `is_wanted` sees the sheet so far, and says whether the case with some index is run.
    /// `label` starts the line of progress.
    pub fn fill(
        suite: &'a Suite,
        solution: &Solution,
        guard: &mut Guard,
        label: &str,
        is_wanted: impl Fn(&Sheet, usize) -> bool,
        mut show: impl FnMut(&Case, &Entry, bool) -> Result<()>,
    ) -> Result<Sheet<'a>> {
        let mut sheet = Sheet { suite, entries: suite.cases.iter().map(|_| None).collect() };
        for (index, case) in suite.cases.iter().enumerate() {
            if !is_wanted(&sheet, index) {
                continue;
            }
            let step = format!("{label}test {} of {}: {}", index + 1, suite.cases.len(), case.name);
            let mut entry = progress::during(&step, || judge(suite, case, solution, guard))?;
            let is_alike = |other: &Entry| !other.has_passed() && other.cause() == entry.cause();
            let is_first = !entry.has_passed() && !sheet.entries().any(|(_, it)| is_alike(it));
            show(case, &entry, is_first)?;
            // Outputs may be huge, and only those of stored cases are looked at again.
            if let (Entry::Judged { outcome, .. }, false) = (&mut entry, suite.is_stored(case)) {
                outcome.output = Vec::new();
            }
            sheet.entries[index] = Some(entry);
        }
        Ok(sheet)
    }

    /// The cases that were run, in order, by their indices.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let all = self.entries.iter().enumerate();
        all.filter_map(|(index, entry)| Some((index, entry.as_ref()?)))
    }

    /// Over the cases of one subtask. `memberships` gives for each case the subtasks that it counts in.
    pub fn tally_subtask(&self, memberships: &[Vec<usize>], subtask: usize) -> Tally<'_> {
        self.tally(|index| memberships[index].contains(&subtask))
    }

    /// Over the cases whose indices `belong`.
    pub fn tally(&self, belongs: impl Fn(usize) -> bool) -> Tally<'_> {
        let mut tally = Tally::default();
        for (index, entry) in self.entries.iter().enumerate().filter(|&(index, _)| belongs(index)) {
            match entry {
                None => tally.not_run += 1,
                Some(entry) if entry.has_passed() => tally.passed += 1,
                Some(entry) => {
                    tally.failed += 1;
                    tally.first_failure.get_or_insert((&self.suite.cases[index], entry));
                }
            }
        }
        tally
    }
}

fn judge(suite: &Suite, case: &Case, solution: &Solution, guard: &mut Guard) -> Result<Entry> {
    let answer = match guard.answer_to(case) {
        Ok(answer) => answer,
        Err(error) => return Ok(Entry::Unusable(format!("{error:#}"))),
    };
    let outcome = guard.watch(|| solution.judge(case.test(&answer), &suite.rules))?;
    Ok(Entry::Judged { cause: Cause::of(&outcome, solution), outcome })
}
