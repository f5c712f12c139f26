//! `bench.sh`: times each submission beside others, prints Markdown tables, and draws a chart.

mod chart;
mod io;
mod race;

use self::chart::{Bars, Panel};
use self::race::{cell, header, race, Runner};
use crate::builder::source::{OwnFiles, Setup};
use crate::judge::{Solution, Test};
use crate::language::Language;
use crate::options::{bad_usage, yours::SolutionOptions};
use crate::problems::{self, manifest, Problem, Reference, Size};
use crate::{output, output_file, progress, scratch, workspace};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The problems to time [default: each crate with a reference, and fastio]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    /// Where to write the chart, an .svg file [default: target/bench/chart.svg]
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

/// A problem, with its submission as a judge builds it.
struct Subject {
    problem: Problem,
    reference: Reference,
    ours: Solution,
    rival: Solution,
    rival_kind: Rival,
}

/// The plain solution that ours is timed beside.
#[derive(Clone, Copy, PartialEq)]
enum Rival {
    /// The editorial's last step.
    Short,
    /// For a problem that has no steps.
    Textbook,
}

impl Rival {
    fn name(self) -> &'static str {
        match self {
            Rival::Short => "short",
            Rival::Textbook => "textbook",
        }
    }
}

pub fn run(Options { names, solution, chart }: &Options) -> Result<()> {
    if solution.is_given() && names.len() != 1 {
        return Err(bad_usage("--run and --source need exactly one NAME"));
    }
    if let Some(path) = chart {
        if !output_file::has_ending(path, "svg") {
            return Err(bad_usage("--chart takes a file whose name ends in .svg"));
        }
        output_file::check(path)?;
    }
    let mut problems = problems::or_all(names)?;
    problems.retain(|p| !names.is_empty() || !p.is_variant() && p.has_reference());
    let yours = solution.prepare(None, None)?;
    let mut subjects = Vec::new();
    for problem in problems {
        let reference = problem.reference()?;
        let ours = super::bundle::as_judges_build(&problem)?;
        let (rival, rival_kind) = match problem.last_step() {
            Some(step) => {
                (Setup::default().prepare(&step, Language::Rust, &OwnFiles::None)?, Rival::Short)
            }
            None => (reference.textbook(), Rival::Textbook),
        };
        subjects.push(Subject { problem, reference, ours, rival, rival_kind });
    }

    let more = if yours.is_some() { " Yours | Yours / ours |" } else { "" };
    let rival = match subjects.iter().filter(|subject| subject.rival_kind == Rival::Short).count() {
        0 => "Textbook",
        all if all == subjects.len() => "Short",
        _ => "Short or textbook",
    };
    header(&format!("| Input | Ours | {rival} | {rival} / ours | Floor | Ours / floor |{more}"))?;
    let panels = subjects.iter().map(|subject| subject.beside_others(yours.as_ref()));
    let panels = panels.collect::<Result<Vec<Panel>>>()?;
    header("\n| Input | Ours, at ten times N | Time grows | Memory grows |")?;
    subjects.iter().try_for_each(Subject::ten_times)?;
    if names.is_empty() {
        io::table()?;
    }

    let drawing = chart::draw(&panels);
    let path = match chart {
        Some(path) => {
            output_file::write(path, drawing.as_bytes())?;
            path.clone()
        }
        None => {
            let path = workspace::target("bench")?.join("chart.svg");
            scratch::publish(&path, drawing.as_bytes())?;
            path
        }
    };
    progress::line(&format!("the chart is in {}", path.display()));
    Ok(())
}

impl Subject {
    /// A row for each of the largest cases of the manifest.
    fn beside_others(&self, yours: Option<&Solution>) -> Result<Panel> {
        let Subject { problem, reference, ours, rival, rival_kind } = self;
        let rules = problem.rules();
        let mut lines = manifest::lines(problem, reference)?;
        let size = |line: &manifest::Line| (line.size.n, line.size.value);
        let largest = lines.iter().map(size).max();
        let mut rows = Vec::new();
        lines.retain(|line| Some(size(line)) == largest);
        for (line, case) in lines.iter().zip(manifest::cases(&lines, problem, reference)?) {
            let answer = case.read_answer()?;
            let test = case.test(&answer);
            let (floor, zeros) = race::floor(answer.len())?;
            let mut runners = vec![
                Runner::new("ours", ours, test, &rules),
                Runner::new(rival_kind.name(), rival, test, &rules),
                Runner::exact("the floor", &floor, &case.input, &zeros),
            ];
            runners.extend(yours.map(|solution| Runner::new("yours", solution, test, &rules)));

            let costs = race(&runners)?;
            let [ours, rival, floor] = [0, 1, 2].map(|index| costs[index].seconds);
            let mut row = format!("| {} {} | {} |", problem.name, case.name, cell(&costs[0]));
            row += &format!(" {} | {:.1} |", cell(&costs[1]), rival / ours);
            row += &format!(" {} | {:.1} |", cell(&costs[2]), ours / floor);
            if let Some(yours) = costs.get(3) {
                row += &format!(" {} | {:.1} |", cell(yours), yours.seconds / ours);
            }
            output::line(&row)?;
            rows.push(Bars { shape: line.shape.clone(), ours, rival, floor });
        }
        let title = format!("{}, N = {}", problem.name, largest.unwrap_or_default().0);
        Ok(Panel::of(title, rival_kind.name(), &rows, &reference.facts.shapes[0]))
    }

    /// A row for the typical shape at the contest's size and at ten times that, if it may grow.
    fn ten_times(&self) -> Result<()> {
        let Subject { problem, reference, ours, .. } = self;
        let shape = &reference.facts.shapes[0];
        let contest = reference.facts.contest;
        if 10 * contest.n > reference.facts.accepted.n {
            return Ok(());
        }
        let mut cases = Vec::new();
        for n in [contest.n, 10 * contest.n] {
            progress::during(
                &format!("generating {} {shape}-{n}-1", problem.name),
                || -> Result<()> {
                    let text = reference.generate(shape, Size { n, ..contest }, 1)?;
                    let input = scratch::file(&problem.lay_out(&text))?;
                    cases.push((reference.answer(input.path())?, input));
                    Ok(())
                },
            )?;
        }
        let rules = problem.rules();
        let tests = cases.iter().map(|(answer, file)| Test {
            input: file.path(),
            answer,
            answer_file: None,
        });
        let best =
            race(&Vec::from_iter(tests.map(|test| Runner::new("ours", ours, test, &rules))))?;
        let (small, large) = (&best[0], &best[1]);
        let time = large.seconds / small.seconds;
        let memory = large.mebibytes / small.mebibytes;
        let name = format!("{} {shape}-{}-1", problem.name, contest.n);
        output::line(&format!("| {name} | {} | {time:.1} | {memory:.1} |", cell(large)))
    }
}
