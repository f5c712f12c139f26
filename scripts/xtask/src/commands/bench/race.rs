//! Times programs side by side.

use crate::judge::{report, Limits, Rules, Solution, Test, Verdict};
use crate::{output, progress, workspace};
use anyhow::{bail, Result};
use std::path::Path;

const GENEROUS: Limits = Limits { seconds: 120.0, megabytes: 8192 };
/// Each runner runs at least this often, and until its runs add up to so many seconds. The fastest of a
/// few very short runs would be mostly luck.
const LEAST_RUNS: usize = 7;
const LEAST_SECONDS: f64 = 0.4;

/// What one run took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
}

pub struct Runner<'a> {
    label: &'a str,
    solution: &'a Solution,
    test: Test<'a>,
    rules: Rules,
}

impl<'a> Runner<'a> {
    pub fn new(label: &'a str, solution: &'a Solution, test: Test<'a>, rules: &Rules) -> Self {
        Runner { label, solution, test, rules: Rules { limits: GENEROUS, ..rules.clone() } }
    }

    /// A runner that is held to no problem's rules.
    pub fn exact(
        label: &'a str,
        solution: &'a Solution,
        input: &'a Path,
        answer: &'a [u8],
    ) -> Self {
        Runner::new(label, solution, Test { input, answer, answer_file: None }, &Rules::USUAL)
    }
}

/// The program that only reads its input and writes so many bytes, and those bytes.
pub fn floor(bytes: usize) -> Result<(Solution, Vec<u8>)> {
    Ok((Solution::new(workspace::tool("floor")?, [bytes.to_string()]), vec![0; bytes]))
}

/// Runs the runners in turn, so that noise meets them all alike. Returns the fastest run of each.
pub fn race(runners: &[Runner]) -> Result<Vec<Cost>> {
    let mut runs: Vec<Vec<Cost>> = vec![Vec::new(); runners.len()];
    let needs_more = |runs: &Vec<Cost>| {
        runs.len() < LEAST_RUNS || runs.iter().map(|run| run.seconds).sum::<f64>() < LEAST_SECONDS
    };
    while runs.iter().any(needs_more) {
        for (runner, runs) in runners.iter().zip(&mut runs).filter(|(_, runs)| needs_more(runs)) {
            runs.push(time(runner)?);
        }
    }
    let fastest = |runs: Vec<Cost>| runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.into_iter().filter_map(fastest).collect())
}

fn time(Runner { label, solution, test, rules }: &Runner) -> Result<Cost> {
    let outcome = progress::during(&format!("timing {label}"), || solution.judge(*test, rules))?;
    if outcome.verdict != Verdict::AC {
        output::line(&report::in_full(&outcome, label, test.input, &[]))?;
        bail!("{label} failed, so its time means nothing");
    }
    Ok(Cost { seconds: outcome.seconds, mebibytes: outcome.mebibytes })
}

pub fn header(row: &str) -> Result<()> {
    output::line(&format!("{row}\n|---|{}", "--:|".repeat(row.matches('|').count() - 2)))
}

pub fn cell(cost: &Cost) -> String {
    format!("{:.1} ms, {:.0} MiB", 1000.0 * cost.seconds, cost.mebibytes)
}
