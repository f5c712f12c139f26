//! `bench.sh`: times each binary beside others, and prints Markdown tables.

use crate::compare::Layout;
use crate::judge::{Limits, Outcome, Solution, Verdict};
use crate::problems::{self, Problem};
use crate::{generated, workspace};
use anyhow::{bail, Context, Result};
use std::path::Path;
use tempfile::NamedTempFile;

const GENEROUS: Limits = Limits { seconds: 120.0, megabytes: 8192 };
const ROUNDS: usize = 7;
const FLOOR: &str = "the floor";

#[derive(clap::Args)]
pub struct Options {
    /// The problems to time [default: the three binaries]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
    /// Time this shell command too; it needs exactly one NAME
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    if options.run.is_some() && options.names.len() != 1 {
        crate::bad_usage("--run needs exactly one NAME");
    }
    let wanted = |problem: &&Problem| !options.names.is_empty() || problem.variant.is_none();
    let mut built: Vec<(&Problem, Solution)> = Vec::new();
    for problem in problems::or_all(&options.names).iter().filter(wanted) {
        built.push((problem, workspace::build(problem)?));
    }

    let yours = if options.run.is_some() { " Yours | Yours / ours |" } else { "" };
    header(&format!("| Input | Ours | Textbook | Textbook / ours | Floor | Ours / floor |{yours}"));
    for (problem, ours) in &built {
        beside_others(problem, ours, options.run.as_deref())?;
    }
    println!();
    header("| Input | Ours | At ten times N | Time grows | Memory grows |");
    built.iter().try_for_each(|(problem, ours)| ten_times(problem, ours))
}

fn header(row: &str) {
    println!("{row}\n|---|{}", "--:|".repeat(row.matches('|').count() - 2));
}

/// A row for each case of the manifest.
fn beside_others(problem: &Problem, ours: &Solution, command: Option<&str>) -> Result<()> {
    let textbook = Solution::new(workspace::tool("xtask")?, &["textbook", problem.name]);
    let yours = command.map(Solution::shell);
    for case in generated::cases(problem)? {
        let answer = workspace::read(&case.answer.context("no answer")?)?;
        let floor = Solution::new(workspace::tool("floor")?, &[&answer.len().to_string()]);
        let zeros = vec![0; answer.len()];
        let input = &*case.input;
        let mut entries = vec![
            Entry { label: "ours", solution: ours, input, answer: &answer },
            Entry { label: "the textbook", solution: &textbook, input, answer: &answer },
            Entry { label: FLOOR, solution: &floor, input, answer: &zeros },
        ];
        entries.extend(yours.iter().map(|solution| Entry {
            label: "yours",
            solution,
            input,
            answer: &answer,
        }));

        let best = race(&entries)?;
        let mut row = format!("| {} {} | {} |", problem.name, case.name, cell(&best[0]));
        for (entry, other) in entries.iter().zip(&best).skip(1) {
            let ratio = other.seconds / best[0].seconds;
            let ratio = if entry.label == FLOOR { 1.0 / ratio } else { ratio };
            row += &format!(" {} | {ratio:.1} |", cell(other));
        }
        println!("{row}");
    }
    Ok(())
}

/// A row for the problem's first shape, at the contest's size and at ten times that.
fn ten_times(problem: &Problem, ours: &Solution) -> Result<()> {
    let shape = problem.shapes[0];
    let mut cases = Vec::new();
    for n in [problem.max_n, 10 * problem.max_n] {
        let (input, answer) = generated::texts(problem, shape, n, 1)?;
        let file = NamedTempFile::new_in(workspace::target("scratch")?)?;
        std::fs::write(&file, input)?;
        cases.push((file, answer));
    }
    let entries = cases.iter().map(|(file, answer)| Entry {
        label: "ours",
        solution: ours,
        input: file.path(),
        answer: answer.as_bytes(),
    });
    let best = race(&entries.collect::<Vec<Entry>>())?;
    let (small, large) = (&best[0], &best[1]);
    let (time, memory) = (large.seconds / small.seconds, large.mebibytes / small.mebibytes);
    let name = format!("{} {shape}-{}-1", problem.name, problem.max_n);
    println!("| {name} | {} | {} | {time:.1} | {memory:.1} |", cell(small), cell(large));
    Ok(())
}

struct Entry<'a> {
    label: &'a str,
    solution: &'a Solution,
    input: &'a Path,
    answer: &'a [u8],
}

/// Runs the entries in turn, so that noise meets them all alike. Returns the fastest run of each.
fn race(entries: &[Entry]) -> Result<Vec<Outcome>> {
    let mut best: Vec<Outcome> = Vec::new();
    for (index, entry) in entries.iter().enumerate().cycle().take(ROUNDS * entries.len()) {
        let outcome = entry.solution.judge(entry.input, entry.answer, GENEROUS, Layout::Lines)?;
        if outcome.verdict != Verdict::AC {
            outcome.print(&entry.input.display().to_string());
            bail!("{} failed, so its time means nothing", entry.label);
        }
        match best.get_mut(index) {
            Some(fastest) if outcome.seconds < fastest.seconds => *fastest = outcome,
            Some(_) => {}
            None => best.push(outcome),
        }
    }
    Ok(best)
}

fn cell(outcome: &Outcome) -> String {
    format!("{:.1} ms, {:.0} MiB", 1000.0 * outcome.seconds, outcome.mebibytes)
}
