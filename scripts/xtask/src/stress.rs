//! `stress.sh`: looks for an input on which a solution fails, and makes it small.

use crate::compare::Layout;
use crate::judge::{LimitOptions, Outcome, Solution, Verdict};
use crate::problems::Problem;
use crate::workspace;
use anyhow::{Context, Result};
use fastrand::Rng;
use std::fs;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

const CASES: u32 = 300;
const SEARCH_TIME: Duration = Duration::from_secs(20);
const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: Problem,
    /// Test this shell command instead of our binary
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try [default: 300, or as many as 20 s allow]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    #[command(flatten)]
    limits: LimitOptions,
}

/// Judges the solution on some numbers. `None` if they have no answer.
type Trial<'a> = dyn Fn(&[u64]) -> Result<Option<Outcome>> + 'a;

/// Returns whether every case passed.
pub fn run(options: &Options) -> Result<bool> {
    let problem = &options.name;
    let solution = match &options.run {
        Some(command) => Solution::shell(command),
        None => workspace::build(problem)?,
    };
    let file = NamedTempFile::new_in(workspace::target("scratch")?)?;
    let limits = options.limits.or(problem.limits);
    let trial = |numbers: &[u64]| {
        let Some((input, answer)) = problem.texts(numbers) else { return Ok(None) };
        fs::write(&file, input)?;
        solution.judge(file.path(), answer.as_bytes(), limits, Layout::Lines).map(Some)
    };

    let (mut rng, start) = (Rng::with_seed(options.seed), Instant::now());
    let (cases, mut passed) = (options.cases.unwrap_or(CASES), 0);
    while passed < cases && (options.cases.is_some() || start.elapsed() < SEARCH_TIME) {
        let (shape, numbers) = input(problem, passed, cases, &mut rng);
        let outcome = trial(&numbers)?.context("a generated input has no answer")?;
        if outcome.verdict != Verdict::AC {
            println!("case {} fails: {shape}, N = {}; shrinking", passed + 1, numbers.len());
            let (numbers, outcome) = shrink(problem, numbers, outcome, &trial)?;
            outcome.print(&format!("N = {}", numbers.len()));
            save(options, &numbers)?;
            println!("{passed} passed, 1 failed");
            return Ok(false);
        }
        passed += 1;
    }
    println!("{passed} passed, 0 failed");
    Ok(true)
}

/// The shapes take turns. Sizes grow slowly at first, and reach the contest's limit at the end.
fn input(problem: &Problem, case: u32, cases: u32, rng: &mut Rng) -> (&'static str, Vec<u64>) {
    let shape = problem.shapes[case as usize % problem.shapes.len()];
    let progress = f64::from(case + 1) / f64::from(cases);
    let n = (problem.max_n as f64).powf(progress.powf(1.5)).round() as usize;
    // Small values make ties, and large ones overflow.
    let high = if rng.bool() { problem.max_value } else { 4 << rng.u32(..10) };
    (shape, (problem.generate)(shape, n, high, rng))
}

/// Drops numbers and lowers them for as long as the verdict stays, and time allows.
fn shrink(
    problem: &Problem,
    mut numbers: Vec<u64>,
    mut outcome: Outcome,
    trial: &Trial,
) -> Result<(Vec<u64>, Outcome)> {
    let start = Instant::now();
    let halves = |whole: u64| (0..64).map(move |k| whole >> k).take_while(|&part| part > 0);
    let mut adopt = |numbers: &mut Vec<u64>, candidate: Vec<u64>| -> Result<bool> {
        let failure = trial(&candidate)?.filter(|new| new.verdict == outcome.verdict);
        Ok(failure.map(|new| (*numbers, outcome) = (candidate, new)).is_some())
    };
    let mut before = Vec::new();
    'time: while numbers != before {
        before = numbers.clone();
        for length in halves(numbers.len() as u64 / 2).map(|length| length as usize) {
            let mut at = 0;
            while at + length <= numbers.len() && length < numbers.len() {
                if start.elapsed() > SHRINK_TIME {
                    break 'time;
                }
                let shorter = (problem.without)(&numbers, at..at + length);
                at += if adopt(&mut numbers, shorter)? { 0 } else { length };
            }
        }
        for at in 0..numbers.len() {
            for step in halves(numbers[at] - 1) {
                if start.elapsed() > SHRINK_TIME {
                    break 'time;
                }
                if step < numbers[at] {
                    let mut lower = numbers.clone();
                    lower[at] -= step;
                    adopt(&mut numbers, lower)?;
                }
            }
        }
    }
    Ok((numbers, outcome))
}

/// Saves the case, and prints the command that replays it.
fn save(options: &Options, numbers: &[u64]) -> Result<()> {
    let name = options.name.name;
    let folder = workspace::target(&format!("stress/{name}"))?;
    let (input, answer) = options.name.texts(numbers).context("the input has no answer")?;
    fs::write(folder.join("failure.in"), input)?;
    fs::write(folder.join("failure.out"), answer)?;
    println!("saved as {}, with its answer; to replay it:", folder.join("failure.in").display());

    let script = workspace::root().join("scripts/check.sh");
    let mut words = vec![script.display().to_string(), name.to_string()];
    let flags = [
        ("--tests", Some(folder.display().to_string())),
        ("--run", options.run.clone()),
        ("--time-limit", options.limits.time_limit.map(|seconds| seconds.to_string())),
        ("--memory-limit", options.limits.memory_limit.map(|megabytes| megabytes.to_string())),
    ];
    for (flag, value) in flags {
        words.extend(value.into_iter().flat_map(|value| [flag.to_string(), value]));
    }
    println!("{}", shlex::try_join(words.iter().map(String::as_str))?);
    Ok(())
}
