//! Times programs side by side.

use crate::judge::{report, Limits, Outcome, Rules, Solution, Test, Timing, Verdict};
use crate::{progress, workspace};
use anyhow::{bail, Result};
use std::path::Path;

const GENEROUS: Limits = Limits { seconds: 120.0, megabytes: 8192, timing: Timing::Clock };
const ROUNDS: usize = 7;

pub struct Entry<'a> {
    pub label: &'a str,
    solution: &'a Solution,
    test: Test<'a>,
    rules: Rules,
}

impl<'a> Entry<'a> {
    pub fn new(label: &'a str, solution: &'a Solution, test: Test<'a>, rules: &Rules) -> Self {
        Entry { label, solution, test, rules: Rules { limits: GENEROUS, ..rules.clone() } }
    }

    /// An entry that is held to no problem's rules.
    pub fn exact(
        label: &'a str,
        solution: &'a Solution,
        input: &'a Path,
        answer: &'a [u8],
    ) -> Self {
        Entry::new(label, solution, Test { input, answer, answer_file: None }, &Rules::USUAL)
    }
}

/// The program that only reads its input and writes so many bytes, and those bytes.
pub fn floor(bytes: usize) -> Result<(Solution, Vec<u8>)> {
    Ok((Solution::new(workspace::tool("floor")?, [bytes.to_string()]), vec![0; bytes]))
}

/// Runs the entries in turn, so that noise meets them all alike. Returns the fastest run of each.
pub fn race(entries: &[Entry]) -> Result<Vec<Outcome>> {
    let mut best: Vec<Outcome> = Vec::new();
    for (index, entry) in entries.iter().enumerate().cycle().take(ROUNDS * entries.len()) {
        let Entry { label, solution, test, rules } = entry;
        let outcome =
            progress::during(&format!("timing {label}"), || solution.judge(*test, rules))?;
        if outcome.verdict != Verdict::AC {
            report::print(&outcome, label, test.input, None);
            bail!("{label} failed, so its time means nothing");
        }
        match best.get_mut(index) {
            Some(fastest) if outcome.seconds < fastest.seconds => *fastest = outcome,
            Some(_) => {}
            None => best.push(outcome),
        }
    }
    Ok(best)
}

pub fn header(row: &str) {
    println!("{row}\n|---|{}", "--:|".repeat(row.matches('|').count() - 2));
}

pub fn cell(outcome: &Outcome) -> String {
    format!("{:.1} ms, {:.0} MiB", 1000.0 * outcome.seconds, outcome.mebibytes)
}
