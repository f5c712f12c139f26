//! `bench.sh`: times each submission beside others, and prints Markdown tables.

use super::bundle::Draft;
use crate::judge::{report, Layout, Limits, Outcome, Solution, Verdict};
use crate::problems::{self, list, manifest, Problem};
use crate::progress::Progress;
use crate::{builder, workspace};
use anyhow::{bail, Result};
use fastrand::Rng;
use std::path::Path;

const GENEROUS: Limits = Limits { seconds: 120.0, megabytes: 8192 };
const ROUNDS: usize = 7;
/// The length of the reader's inputs.
const TERMS: usize = 5_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The problems to time [default: each crate with a reference, and the reader]
    #[arg(value_name = "NAME")]
    names: Vec<Problem>,
    /// Time this shell command too; it needs exactly one NAME
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
}

pub fn run(Options { names, run }: &Options) -> Result<()> {
    if run.is_some() && names.len() != 1 {
        super::bad_usage("--run needs exactly one NAME");
    }
    let mut built: Vec<(Problem, Draft)> = Vec::new();
    for problem in problems::or_all(names)? {
        if !names.is_empty() || problem.variant.is_none() && problem.reference().is_ok() {
            problem.reference()?;
            built.push((problem.clone(), Draft::new(&problem, usize::MAX)?));
        }
    }

    let yours = if run.is_some() { " Yours | Yours / ours |" } else { "" };
    header(&format!("| Input | Ours | Textbook | Textbook / ours | Floor | Ours / floor |{yours}"));
    for (problem, ours) in &built {
        beside_others(problem, &Solution::new(&ours.compiled, &[]), run.as_deref())?;
    }
    header("\n| Input | Ours | At ten times N | Time grows | Memory grows |");
    for (problem, ours) in &built {
        ten_times(problem, &Solution::new(&ours.compiled, &[]))?;
    }
    if names.is_empty() {
        header("\n| 5,000,000 numbers | In batches | One call each | Split and parse | Floor |");
        reader()?;
    }
    Ok(())
}

fn header(row: &str) {
    println!("{row}\n|---|{}", "--:|".repeat(row.matches('|').count() - 2));
}

/// A row for each case of the manifest.
fn beside_others(problem: &Problem, ours: &Solution, command: Option<&str>) -> Result<()> {
    let textbook = Solution::new(workspace::tool("xtask")?, &["textbook", &problem.name]);
    let yours = command.map(Solution::shell);
    for case in manifest::cases(problem)? {
        let (answer, input) = (case.read_answer()?, &*case.input);
        let floor = Solution::new(workspace::tool("floor")?, &[&answer.len().to_string()]);
        let zeros = vec![0; answer.len()];
        let mut entries = vec![
            Entry { label: "ours", solution: ours, input, answer: &answer },
            Entry { label: "the textbook", solution: &textbook, input, answer: &answer },
            Entry { label: "the floor", solution: &floor, input, answer: &zeros },
        ];
        entries.extend(yours.iter().map(|solution| Entry {
            label: "yours",
            solution,
            input,
            answer: &answer,
        }));

        let best = race(&entries, problem.layout())?;
        let mut row = format!("| {} {} | {} |", problem.name, case.name, cell(&best[0]));
        for (entry, other) in entries.iter().zip(&best).skip(1) {
            let ratio = other.seconds / best[0].seconds;
            let ratio = if entry.label == "the floor" { 1.0 / ratio } else { ratio };
            row += &format!(" {} | {ratio:.1} |", cell(other));
        }
        println!("{row}");
    }
    Ok(())
}

/// A row for the problem's first shape at the contest's size and at ten times that, if it may grow.
fn ten_times(problem: &Problem, ours: &Solution) -> Result<()> {
    let reference = problem.reference()?;
    let (shape, n) = (reference.shapes[0], reference.contest.n);
    if 10 * n > reference.accepted.n {
        return Ok(());
    }
    let mut cases = Vec::new();
    for n in [n, 10 * n] {
        let _progress = Progress::show(&format!("generating {} {shape}-{n}-1", problem.name));
        let input = (reference.generate)(shape, n, reference.contest.value, &mut Rng::with_seed(1));
        cases.push((
            workspace::scratch_file(problem.lay_out(&input).as_bytes())?,
            (reference.answer)(&input)?,
        ));
    }
    let entries = cases.iter().map(|(file, answer)| Entry {
        label: "ours",
        solution: ours,
        input: file.path(),
        answer: answer.as_bytes(),
    });
    let best = race(&entries.collect::<Vec<Entry>>(), problem.layout())?;
    let (small, large) = (&best[0], &best[1]);
    let (time, memory) = (large.seconds / small.seconds, large.mebibytes / small.mebibytes);
    let name = format!("{} {shape}-{n}-1", problem.name);
    println!("| {name} | {} | {} | {time:.1} | {memory:.1} |", cell(small), cell(large));
    Ok(())
}

/// A row for each mix of widths, from `fastio`'s example.
fn reader() -> Result<()> {
    let sum = builder::build(
        &workspace::root().join("crates/fastio"),
        "examples/sum.rs",
        "--example=sum",
    )?;
    let solutions = [
        Solution::new(&sum, &[]),
        Solution::new(&sum, &["--singly"]),
        Solution::new(workspace::tool("split")?, &[]),
        Solution::new(workspace::tool("floor")?, &["0"]),
    ];
    let mut rng = Rng::with_seed(1);
    for (least, most) in [(2, 2), (6, 6), (9, 9), (18, 18), (1, 8), (1, 18)] {
        let digits: Vec<u32> = (0..TERMS).map(|_| rng.u32(least..=most)).collect();
        let terms: Vec<u64> = digits.iter().map(|&digits| rng.u64(..10u64.pow(digits))).collect();
        let file = workspace::scratch_file(list::text(&terms).as_bytes())?;
        let total = terms.iter().fold(0u64, |sum, &term| sum.wrapping_add(term)).to_string();
        let entries =
            solutions.iter().zip([&total, &total, &total, ""]).map(|(solution, answer)| Entry {
                label: "a reader",
                solution,
                input: file.path(),
                answer: answer.as_bytes(),
            });
        let best = race(&entries.collect::<Vec<Entry>>(), Layout::Lines)?;
        let cells: Vec<String> = best.iter().map(cell).collect();
        let kind = if least == most {
            format!("below 10^{most}")
        } else {
            format!("of 1 to {most} digits")
        };
        println!("| {kind} | {} |", cells.join(" | "));
    }
    Ok(())
}

struct Entry<'a> {
    label: &'a str,
    solution: &'a Solution,
    input: &'a Path,
    answer: &'a [u8],
}

/// Runs the entries in turn, so that noise meets them all alike. Returns the fastest run of each.
fn race(entries: &[Entry], layout: Layout) -> Result<Vec<Outcome>> {
    let mut best: Vec<Outcome> = Vec::new();
    for (index, entry) in entries.iter().enumerate().cycle().take(ROUNDS * entries.len()) {
        let progress = Progress::show(&format!("timing {}", entry.label));
        let outcome = entry.solution.judge(entry.input, entry.answer, GENEROUS, layout)?;
        drop(progress);
        if outcome.verdict != Verdict::AC {
            report::print(&outcome, entry.label, entry.input, None);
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
