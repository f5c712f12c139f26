//! `stress.sh`: looks for an input on which a solution fails, and makes it small.

mod plan;

use self::plan::{Ceiling, Recipe};
use crate::judge::guard::Guard;
use crate::judge::{report, startup, Outcome, RuleOptions, Rules, Solution, Test, Verdict};
use crate::options::at_most;
use crate::options::replay::Replay;
use crate::options::yours::{FilesOption, SolutionOptions};
use crate::problems::{Problem, Reference, Size};
use crate::scoring::advice::{Adviser, Attempt};
use crate::scoring::{self, cause::Cause, diagnosis::Diagnosis, remarks};
use crate::{output, progress, scratch, workspace};
use anyhow::{bail, Context, Result};
use fastrand::Rng;
use std::path::Path;
use std::time::{Duration, Instant};

/// The inputs of a default run. Up to half are tiny, and the rest fill climbs.
const CASES: u32 = 300;
/// The length of the first climb, which is always finished. Each later one is one longer.
const FIRST_CLIMB: u32 = 8;
const TINY_TIME: Duration = Duration::from_secs(5);
const SEARCH_TIME: Duration = Duration::from_secs(20);
const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: String,
    #[command(flatten)]
    solution: SolutionOptions,
    #[command(flatten)]
    files: FilesOption,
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
    #[command(flatten)]
    rules: RuleOptions,
}

/// An input, its answer, and how the solution did on it.
struct Trial {
    input: Vec<u8>,
    answer: Vec<u8>,
    outcome: Outcome,
    cause: Option<Cause>,
}

struct Failure<'a> {
    trial: Trial,
    /// Its number, shape and size, in words.
    case: String,
    /// `None` for a tiny input.
    recipe: Option<Recipe<'a>>,
}

struct Stress<'a> {
    options: &'a Options,
    problem: Problem,
    reference: Reference,
    solution: Solution,
    rules: Rules,
    most: Size,
}

/// What a search has seen so far.
#[derive(Default)]
struct Findings<'a> {
    passed: u32,
    failed: u32,
    largest: u64,
    ceiling: Ceiling,
    /// The smallest input with a TLE or MLE. The search goes on after those.
    slow: Option<Failure<'a>>,
    /// Any other failure, which ends the search.
    last: Option<Failure<'a>>,
}

/// Returns whether every case passed.
pub fn run(options: &Options, replay: &Replay) -> Result<bool> {
    let problem = Problem::named(&options.name)?;
    let reference = problem.reference()?;
    let contest = reference.facts.contest;
    let accepted = reference.facts.accepted;
    let most = Size {
        n: at_most("--max-n", options.max_n.unwrap_or(contest.n), accepted.n)?,
        value: at_most("--max-value", options.max_value.unwrap_or(contest.value), accepted.value)?,
    };
    let yours = options.solution.prepare(options.files.files.as_ref(), None)?;
    let solution = yours.map_or_else(|| problem.solution(), Ok)?;
    let rules = options.rules.over(&problem.rules());
    let stress = Stress { options, problem, reference, solution, rules, most };

    let Findings { passed, failed, largest, slow, last, .. } = stress.search()?;
    let mut failures = Vec::from_iter(slow.into_iter().chain(last));
    match failures.pop() {
        Some(Failure { trial, case, recipe }) => {
            output::line(&format!("{case} fails; the largest N tried is {largest}"))?;
            let trial = progress::during("shrinking the input", || stress.shrink(trial, recipe))?;
            stress.save(&trial, failures.first(), replay)?;
        }
        None => output::line(&format!("the largest N tried is {largest}"))?,
    }
    output::line(&format!("{passed} passed, {failed} failed"))?;
    Ok(failed == 0)
}

/// Lengths of climbs that add up to `cases`.
fn climb_lengths(mut cases: u32) -> Vec<u32> {
    let mut lengths = Vec::new();
    while cases > 0 {
        let next = FIRST_CLIMB + lengths.len() as u32;
        lengths.push(if cases > 2 * next { next } else { cases });
        cases -= lengths[lengths.len() - 1];
    }
    lengths
}

impl Stress<'_> {
    fn search(&self) -> Result<Findings<'_>> {
        let start = Instant::now();
        let mut findings = Findings::default();
        let is_timed = self.options.cases.is_none();
        let cases = self.options.cases.unwrap_or(CASES);

        let mut tiny = self.reference.tiny()?;
        tiny.retain(|(size, _)| size.n <= self.most.n && size.value <= self.most.value);
        tiny.truncate(cases as usize / 2);
        let rest = cases - tiny.len() as u32;
        for (size, input) in tiny {
            if findings.last.is_some() || is_timed && start.elapsed() > TINY_TIME {
                break;
            } else if findings.ceiling.allows(size) {
                self.attempt(&mut findings, size, None, || Ok(input))?;
            }
        }

        let lengths = if is_timed { climb_lengths(rest) } else { vec![rest] };
        let shapes = &self.reference.facts.shapes;
        let mut rng = Rng::with_seed(self.options.seed);
        let is_late = || start.elapsed() > SEARCH_TIME;
        for Recipe { shape, size, seed } in
            plan::climbs(shapes, lengths, self.most, rng.fork(), is_late)
        {
            if findings.last.is_some() {
                break;
            } else if let Some(size) = findings.ceiling.fit(size, &mut rng) {
                let generate = || self.reference.generate(shape, size, seed);
                self.attempt(&mut findings, size, Some(Recipe { shape, size, seed }), generate)?;
            }
        }
        Ok(findings)
    }

    fn attempt<'a>(
        &self,
        findings: &mut Findings<'a>,
        size: Size,
        recipe: Option<Recipe<'a>>,
        input: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        let number = findings.passed + findings.failed + 1;
        let case = format!("case {number}: {}, N = {}", recipe.map_or("tiny", |r| r.shape), size.n);
        let trial = progress::during(&case, || self.try_input(input()?))?;
        let trial = trial.context("a generated input has no answer")?;
        findings.largest = findings.largest.max(size.n);
        if trial.outcome.verdict == Verdict::AC {
            findings.passed += 1;
            return Ok(());
        }
        if number == 1 {
            let input = scratch::file(&self.problem.lay_out(&trial.input))?;
            if startup::never_started(&self.solution, &trial.outcome, input.path(), &self.rules)? {
                bail!(
                    "the command cannot start, or fails before it reads:\n{}",
                    trial.outcome.shown_errors()
                );
            }
        }
        findings.failed += 1;
        findings.ceiling.lower_to(size);
        if !trial.outcome.is_over_a_limit() {
            findings.last = Some(Failure { trial, case, recipe });
        } else if findings.slow.as_ref().is_none_or(|old| trial.input.len() < old.trial.input.len())
        {
            findings.slow = Some(Failure { trial, case, recipe });
        }
        Ok(())
    }

    /// Judges the solution on an input. The inner error says that the input has no answer.
    fn try_input(&self, input: Vec<u8>) -> Result<Result<Trial>> {
        let file = scratch::file(&self.problem.lay_out(&input))?;
        let answer = match self.reference.answer(file.path()) {
            Ok(answer) => answer,
            Err(error) => return Ok(Err(error)),
        };
        let test = Test { input: file.path(), answer: &answer, answer_file: None };
        let outcome = self.solution.judge(test, &self.rules)?;
        let cause = Cause::of(&outcome, &self.solution);
        Ok(Ok(Trial { input, answer, outcome, cause }))
    }

    /// Looks for a smaller input with the same verdict and cause, for as long as time allows.
    fn shrink(&self, mut best: Trial, recipe: Option<Recipe>) -> Result<Trial> {
        let start = Instant::now();
        let mut input = best.input.clone();
        let mut adopt = |offer: Vec<u8>| -> Result<Option<bool>> {
            if start.elapsed() > SHRINK_TIME {
                return Ok(None);
            }
            let trial = if offer.is_empty() { None } else { self.try_input(offer)?.ok() };
            let failure = trial
                .filter(|it| it.outcome.verdict == best.outcome.verdict && it.cause == best.cause);
            Ok(Some(failure.map(|failure| best = failure).is_some()))
        };
        // A huge input is slow to whittle down. Often a small one of the same shape fails too.
        if let Some(Recipe { shape, size, seed }) = recipe {
            for n in (0..u64::BITS).map(|k| 1 << k).take_while(|&n| n < size.n) {
                let smaller = self.reference.generate(shape, Size { n, ..size }, seed)?;
                match adopt(smaller.clone())? {
                    Some(false) => continue,
                    Some(true) => input = smaller,
                    None => {}
                }
                break;
            }
        }
        self.reference.shrink(&input, self.most.value, adopt)?;
        Ok(best)
    }

    /// Saves and prints a failure, the report, and the command that replays it. An `earlier` failure
    /// stands only in the report.
    fn save(&self, trial: &Trial, earlier: Option<&Failure>, replay: &Replay) -> Result<()> {
        let Trial { input, answer, outcome, .. } = trial;
        let name = &self.problem.name;
        let folder = workspace::target(&format!("stress/{name}"))?;
        let path = folder.join("failure.in");
        scratch::publish(&path, &self.problem.lay_out(input))?;
        scratch::publish(&folder.join("failure.out"), answer)?;
        let mut remarks = remarks::on(outcome, &path, &self.solution);
        remarks.extend(self.reference.comments(&path, outcome));
        output::line(&report::with_input(outcome, &path, &remarks))?;

        let earlier_input;
        let mut attempts = Vec::new();
        if let Some(Failure { trial, case, .. }) = earlier {
            earlier_input = scratch::file(&self.problem.lay_out(&trial.input))?;
            attempts.push(self.as_attempt(trial, case, earlier_input.path()));
        }
        attempts.push(self.as_attempt(trial, "failure.in", &path));
        // The user has given no tests to guard.
        let mut guard = Guard::new(&[], self.solution.is_confined())?;
        let diagnosis = Diagnosis::new(&self.problem);
        let adviser = Adviser {
            solution: &self.solution,
            rules: &self.rules,
            diagnosis: Some(&diagnosis),
            reference: Some(&self.reference),
            is_stress_test: true,
        };
        scoring::report::print(&scoring::report::of(&attempts, &adviser, &mut guard))?;
        output::line(&format!("to replay it:\n{}", replay.call(Some(name), None, Some(&folder))))
    }

    /// The file `input` holds that of the `trial`.
    fn as_attempt<'a>(&self, trial: &'a Trial, case: &'a str, input: &'a Path) -> Attempt<'a> {
        let subtasks = self.reference.subtasks_of(std::iter::once(input)).unwrap_or_default();
        let subtask = subtasks.concat().into_iter().min();
        Attempt { case, input, outcome: &trial.outcome, cause: trial.cause, subtask }
    }
}
