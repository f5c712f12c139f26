//! A solution's report: its distinct causes, in the order of their first cases. No cause hides another.

use super::advice::{Advice, Adviser, Attempt};
use super::cause::Cause;
use super::diagnosis::Diagnosis;
use super::sheet::{Entry, Sheet};
use crate::judge::{guard::Guard, Solution};
use crate::output;
use anyhow::Result;

pub struct Item {
    pub cause: Cause,
    first_case: String,
    /// How many cases have that cause.
    count: usize,
    pub advice: Advice,
}

pub fn of(attempts: &[Attempt], adviser: &Adviser, guard: &mut Guard) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for attempt in attempts {
        let Some(cause) = attempt.cause else { continue };
        match items.iter_mut().find(|item| item.cause == cause) {
            Some(item) => item.count += 1,
            None => {
                let advice = adviser.on(cause, attempt, attempts, guard);
                items.push(Item { cause, first_case: attempt.case.into(), count: 1, advice });
            }
        }
    }
    items
}

/// `memberships` gives for each case the subtasks that it counts in.
pub fn of_sheet(
    sheet: &Sheet,
    memberships: &[Vec<usize>],
    solution: &Solution,
    diagnosis: Option<&Diagnosis>,
    guard: &mut Guard,
) -> Vec<Item> {
    let attempts = sheet.entries().filter_map(|(index, entry)| {
        let Entry::Judged { outcome, cause } = entry else { return None };
        let case = &sheet.suite.cases[index];
        let subtask = memberships[index].iter().min().copied();
        Some(Attempt { case: &case.name, input: &case.input, outcome, cause: *cause, subtask })
    });
    let adviser = Adviser {
        solution,
        rules: &sheet.suite.rules,
        diagnosis,
        reference: sheet.suite.reference.as_ref(),
        is_stress_test: false,
    };
    of(&Vec::from_iter(attempts), &adviser, guard)
}

/// Each cause gets a heading, with its advice below. A single cause without advice would add nothing to
/// the failures that were shown.
pub fn print(items: &[Item]) -> Result<()> {
    if matches!(items, [only] if only.advice.is_empty()) {
        return Ok(());
    }
    for Item { cause, first_case, count, advice } in items {
        let mut text = match count {
            1 => format!("\n{cause} on {first_case}"),
            _ => format!("\n{cause} on {count} cases, first on {first_case}"),
        };
        if !advice.is_empty() {
            text.push(':');
        }
        text.extend(advice.lines().flat_map(|line| ["\n", line]));
        output::line(&text)?;
    }
    Ok(())
}
