//! `stress.sh`: looks for an input on which a solution fails, and makes it small.

use super::at_most;
use crate::judge::{report, LimitOptions, Outcome, Solution, Verdict};
use crate::problems::{Problem, Reference, Size};
use crate::progress::Progress;
use crate::workspace;
use anyhow::{bail, Context, Result};
use fastrand::Rng;
use std::time::{Duration, Instant};

/// The lengths of the climbs of a default run, 300 cases in all. Each climb goes from a tiny input to
/// a full-size one, and the first is always finished.
const CLIMBS: [u32; 18] = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 28];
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
    /// The largest N to try [default: the contest's]
    #[arg(long, value_name = "N")]
    max_n: Option<u64>,
    /// The largest value to try [default: the contest's]
    #[arg(long, value_name = "V")]
    max_value: Option<u64>,
    /// Ignore the layout of the output altogether
    #[arg(long)]
    tokens: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

/// How to make an input.
#[derive(Clone, Copy)]
struct Recipe {
    shape: &'static str,
    size: Size,
    seed: u64,
}

/// An input, its answer, and how the solution did on it.
struct Trial {
    input: String,
    answer: String,
    outcome: Outcome,
}

struct Stress<'a> {
    options: &'a Options,
    reference: &'a Reference,
    solution: Solution,
}

/// Returns whether every case passed.
pub fn run(options: &Options) -> Result<bool> {
    let reference = options.name.reference()?;
    let (contest, accepted) = (reference.contest, reference.accepted);
    let most = Size {
        n: at_most("--max-n", options.max_n.unwrap_or(contest.n as u64), accepted.n as u64)
            as usize,
        value: at_most("--max-value", options.max_value.unwrap_or(contest.value), accepted.value),
    };
    let solution = super::solution(&options.name, options.run.as_deref())?;
    let stress = Stress { options, reference, solution };

    let climbs = options.cases.as_ref().map_or(&CLIMBS[..], std::slice::from_ref);
    let (start, mut passed, mut largest) = (Instant::now(), 0, 0);
    for recipe in plan(reference.shapes, climbs, most, Rng::with_seed(options.seed)) {
        if passed >= climbs[0] && start.elapsed() > SEARCH_TIME {
            break;
        }
        let case = format!("case {}: {}, N = {}", passed + 1, recipe.shape, recipe.size.n);
        let progress = Progress::show(&case);
        let trial = stress
            .try_input(stress.generate(recipe))?
            .context("a generated input has no answer")?;
        drop(progress);
        largest = largest.max(recipe.size.n);
        if trial.outcome.verdict != Verdict::AC {
            if passed == 0 && trial.outcome.never_started {
                bail!(
                    "the command cannot start, or fails before it reads:\n{}",
                    trial.outcome.errors
                );
            }
            println!("{case} fails; the largest N tried is {largest}");
            stress.save(&stress.shrink(recipe, trial, most.value)?)?;
            println!("{passed} passed, 1 failed");
            return Ok(false);
        }
        passed += 1;
    }
    println!("the largest N tried is {largest}\n{passed} passed, 0 failed");
    Ok(true)
}

/// In each climb, sizes grow slowly at first, and the shapes take turns. Each ends on another shape.
fn plan<'a>(
    shapes: &'static [&'static str],
    climbs: &'a [u32],
    most: Size,
    mut rng: Rng,
) -> impl Iterator<Item = Recipe> + 'a {
    let steps = climbs
        .iter()
        .enumerate()
        .flat_map(|(climb, &length)| (1..=length).map(move |step| (climb, step, length)));
    steps.map(move |(climb, step, length)| {
        let progress = f64::from(step) / f64::from(length);
        let n = (most.n as f64).powf(progress.powf(1.5)).round() as usize;
        // Small values make ties, and large ones overflow.
        let value = if step == length || rng.bool() {
            most.value
        } else {
            most.value.min(4 << rng.u32(..10))
        };
        let shape = shapes[(climb + (length - step) as usize) % shapes.len()];
        Recipe { shape, size: Size { n, value }, seed: rng.u64(..) }
    })
}

impl Stress<'_> {
    fn generate(&self, Recipe { shape, size, seed }: Recipe) -> String {
        (self.reference.generate)(shape, size.n, size.value, &mut Rng::with_seed(seed))
    }

    /// Judges the solution on an input. `None` if that has no answer.
    fn try_input(&self, input: String) -> Result<Option<Trial>> {
        let Options { name: problem, limits, tokens, .. } = self.options;
        let Ok(answer) = (self.reference.answer)(&input) else { return Ok(None) };
        let file = workspace::scratch_file(problem.lay_out(&input).as_bytes())?;
        let (limits, layout) = (limits.or(problem.limits), problem.layout().or_tokens(*tokens));
        let outcome = self.solution.judge(file.path(), answer.as_bytes(), limits, layout)?;
        Ok(Some(Trial { input, answer, outcome }))
    }

    /// Looks for a smaller input with the same verdict, for as long as time allows.
    fn shrink(&self, recipe: Recipe, mut best: Trial, max_value: u64) -> Result<Trial> {
        let (_progress, start) = (Progress::show("shrinking the input"), Instant::now());
        let (mut input, mut error) = (best.input.clone(), None);
        let mut adopt = |candidate: Option<String>| {
            let trial = (start.elapsed() < SHRINK_TIME)
                .then(|| candidate.map_or(Ok(None), |input| self.try_input(input)))?;
            let trial = trial.map_err(|cause| error = Some(cause)).ok()?;
            let failure = trial.filter(|trial| trial.outcome.verdict == best.outcome.verdict);
            Some(failure.map(|failure| best = failure).is_some())
        };
        // A huge input is slow to whittle down. Often a small one of the same shape fails too.
        for n in (0..).map(|k| 1 << k).take_while(|&n| n < recipe.size.n) {
            let smaller = self.generate(Recipe { size: Size { n, ..recipe.size }, ..recipe });
            if adopt(Some(smaller.clone())) == Some(true) {
                input = smaller;
                break;
            }
        }
        if let Some(shrink) = self.reference.shrink {
            shrink(&input, max_value, &mut adopt);
        }
        error.map_or(Ok(best), Err)
    }

    /// Saves and prints a failure, and the command that replays it.
    fn save(&self, Trial { input, answer, outcome }: &Trial) -> Result<()> {
        let Options { name: problem, run, limits, tokens, .. } = self.options;
        let folder = workspace::target(&format!("stress/{}", problem.name))?;
        let path = folder.join("failure.in");
        workspace::write(&path, problem.lay_out(input).as_bytes())?;
        workspace::write(&folder.join("failure.out"), answer.as_bytes())?;
        report::print_with_input(outcome, &path, problem.reason(&path, outcome));

        let script = workspace::root().join("scripts/check.sh");
        let mut words = vec![script.display().to_string(), problem.name.to_string()];
        let flags = [
            ("--tests", Some(folder.display().to_string())),
            ("--run", run.clone()),
            ("--time-limit", limits.time_limit.map(|seconds| seconds.to_string())),
            ("--memory-limit", limits.memory_limit.map(|megabytes| megabytes.to_string())),
        ];
        for (flag, value) in flags {
            words.extend(value.into_iter().flat_map(|value| [flag.to_string(), value]));
        }
        words.extend(tokens.then(|| "--tokens".to_string()));
        println!("to replay it:\n{}", shlex::try_join(words.iter().map(String::as_str))?);
        Ok(())
    }
}
