//! Names the known mistake that a wrong solution behaves like.
//!
//! A solution's outputs on the stored cases are its fingerprint. The crate's example `CRATE-wrong`
//! holds solutions with one mistake each; `reference-kit`'s `mistakes` is the other end. A wrong
//! diagnosis is worse than none, so any doubt ends the search.

use super::cause::Cause;
use crate::judge::cases::{self, Case};
use crate::judge::{
    difference, guard::Guard, Limits, Outcome, Rules, Solution, Test, Trouble, Verdict,
};
use crate::problems::{Problem, Reference};
use crate::{progress, scratch};
use anyhow::{ensure, Result};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The solution must finish at least one stored case in so many.
const FINISHED_ONE_IN: usize = 3;
/// The seconds that [`MoreRuns`] may take in all, beyond ten allowances.
const SECONDS_FOR_MORE_RUNS: f64 = 5.0;
/// So many inputs are the tiniest. One would not do, as a loop that never ends may not start for N = 1.
const TINIEST: usize = 6;

struct Mistake {
    program: Solution,
    cause: String,
    /// The part of the editorial that is about it, or nothing.
    section: String,
    /// What it prints for each input, or `None` if it fails. A class needs each many times.
    outputs: RefCell<HashMap<PathBuf, Option<Vec<u8>>>>,
}

impl Mistake {
    fn prints(&self, input: &Path, output: &[u8], rules: &Rules) -> Result<bool> {
        let mut outputs = self.outputs.borrow_mut();
        if !outputs.contains_key(input) {
            let outcome =
                self.program.judge(Test { input, answer: output, answer_file: None }, rules)?;
            ensure!(outcome.verdict != Verdict::TLE, "the known-wrong program hangs");
            let has_finished = matches!(outcome.verdict, Verdict::AC | Verdict::WA);
            outputs.insert(input.into(), has_finished.then_some(outcome.output));
        }
        Ok(outputs[input].as_ref().is_some_and(|own| difference(output, own, rules).is_none()))
    }
}

/// The mistake that a solution behaves like.
pub struct Finding {
    pub sentence: String,
    /// That sentence, the evidence, and where the editorial treats it.
    pub lines: String,
}

/// The mistakes of a problem. Their program is built when the first WA needs it.
pub struct Diagnosis<'a> {
    pub problem: &'a Problem,
    mistakes: OnceCell<Vec<Mistake>>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Diagnosis { problem, mistakes: OnceCell::new() }
    }

    /// The mistake of a solution with a wrong answer, given its `runs` so far by their inputs.
    pub fn name(
        &self,
        runs: &[(&Path, &Outcome)],
        solution: &Solution,
        rules: &Rules,
        guard: &mut Guard,
    ) -> Option<Finding> {
        let search = || self.search(runs, solution, rules, guard);
        progress::during("looking for a known mistake", search).ok()?
    }

    /// Whether a solution keeps within the limits on the problem's tiniest inputs, right or wrong.
    pub fn finishes_tiniest(
        &self,
        reference: &Reference,
        solution: &Solution,
        limits: Limits,
        guard: &mut Guard,
    ) -> Result<bool> {
        let tiny = reference.tiny()?;
        ensure!(!tiny.is_empty(), "there are none");
        let rules = Rules { limits, ..Rules::USUAL };
        for (_, text) in tiny.iter().take(TINIEST) {
            let input = scratch::file(&self.problem.lay_out(text))?;
            let test = Test { input: input.path(), answer: b"", answer_file: None };
            let run = || once_more(solution, test, &rules, guard);
            if progress::during("trying the tiniest inputs", run)?.is_over_a_limit() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An error ends it like any other doubt.
    fn search(
        &self,
        runs: &[(&Path, &Outcome)],
        solution: &Solution,
        rules: &Rules,
        guard: &mut Guard,
    ) -> Result<Option<Finding>> {
        let mut cases = cases::find(&self.problem.testdata())?;
        let earlier = |case: &Case| runs.iter().find(|run| run.0 == case.input).map(|run| run.1);
        // Most mistakes differ on the first small case, and a run that is known costs nothing.
        cases.sort_by_cached_key(|case| (earlier(case).is_none(), case.input_bytes()));
        let missing = cases.iter().filter(|case| earlier(case).is_none()).count();
        let mut more = MoreRuns::new(missing, runs, rules)?;

        let by_tokens = for_mistakes(rules.limits.seconds);
        let load = || load(self.problem, &by_tokens).unwrap_or_default();
        let mut alike = Vec::from_iter(self.mistakes.get_or_init(load));
        let mut finished = 0;
        let mut is_ever_wrong = false;
        for case in &cases {
            if alike.is_empty() {
                return Ok(None);
            }
            let answer = case.read_answer()?;
            let fresh;
            let outcome = match earlier(case) {
                Some(outcome) => outcome,
                None => {
                    fresh = more.judge(solution, case.test(&answer), guard)?;
                    &fresh
                }
            };
            match Cause::of(outcome, solution) {
                Some(Cause::OverLimit(_)) if outcome.is_over_a_limit() => continue,
                // A checker may refuse the right tokens too, and that is no sign of any mistake.
                Some(Cause::WrongAnswer) => {
                    is_ever_wrong |= difference(&answer, &outcome.output, &by_tokens).is_some();
                }
                Some(Cause::Layout) => {}
                None if outcome.verdict == Verdict::AC => {}
                _ => return Ok(None),
            }
            finished += 1;
            for mistake in std::mem::take(&mut alike) {
                if mistake.prints(&case.input, &outcome.output, &by_tokens)? {
                    alike.push(mistake);
                }
            }
        }
        let is_enough = is_ever_wrong && finished * FINISHED_ONE_IN >= cases.len();
        Ok(match alike[..] {
            [mistake] if is_enough => Some(self.finding(mistake, finished, cases.len())),
            _ => None,
        })
    }

    fn finding(
        &self,
        Mistake { cause, section, .. }: &Mistake,
        finished: usize,
        all: usize,
    ) -> Finding {
        let evidence = match finished == all {
            true => format!("all {all} stored cases"),
            false => format!("the {finished} of {all} stored cases that it finishes in time"),
        };
        let sentence = format!("{cause}.");
        let mut lines = format!(
            "likely mistake: {sentence}\n     Your output is that of this mistake on {evidence}."
        );
        if !section.is_empty() {
            lines += &format!(" See {}, {section}.", self.problem.editorial());
        }
        Finding { sentence, lines }
    }
}

/// The runs on stored cases that the judge had left out. A slow solution must not make them long.
struct MoreRuns {
    rules: Rules,
    seconds_left: f64,
}

impl MoreRuns {
    /// It fails if the solution's `runs` so far show that `count` more would take too long.
    fn new(count: usize, runs: &[(&Path, &Outcome)], rules: &Rules) -> Result<MoreRuns> {
        let quickest = runs.iter().map(|(_, outcome)| outcome.seconds).fold(f64::MAX, f64::min);
        // Each run gets the time that the solution needs to start, and this much more.
        let allowance = (rules.limits.seconds / 10.0).clamp(0.1, 1.0);
        let seconds_left = SECONDS_FOR_MORE_RUNS + 10.0 * allowance;
        ensure!(count as f64 * quickest < seconds_left, "the solution starts too slowly");
        let seconds = rules.limits.seconds.min(1.5 * quickest + allowance);
        let limits = Limits { seconds, ..rules.limits };
        Ok(MoreRuns { rules: Rules { limits, ..rules.clone() }, seconds_left })
    }

    fn judge(&mut self, solution: &Solution, test: Test, guard: &mut Guard) -> Result<Outcome> {
        ensure!(self.seconds_left > 0.0, "the time is up");
        let outcome = once_more(solution, test, &self.rules, guard)?;
        self.seconds_left -= outcome.seconds;
        Ok(outcome)
    }
}

/// A run whose verdict is not shown. The user must still learn if it has changed a test.
fn once_more(solution: &Solution, test: Test, rules: &Rules, guard: &mut Guard) -> Result<Outcome> {
    let outcome = guard.watch(|| solution.judge(test, rules))?;
    if outcome.trouble == Some(Trouble::ChangedTests) {
        progress::line(&outcome.detail);
    }
    Ok(outcome)
}

/// What the known-wrong program is held to, where a solution has so many `seconds`.
fn for_mistakes(seconds: f64) -> Rules {
    let limits = Limits { seconds: seconds.max(2.0), megabytes: 2048 };
    Rules { limits, by_tokens: true, ..Rules::USUAL }
}

/// It fails if the problem has no such program, or a broken one.
fn load(problem: &Problem, rules: &Rules) -> Result<Vec<Mistake>> {
    ensure!(problem.has_example("wrong"), "there is none");
    let program = problem.build_example("wrong")?;
    let call = |word: &str| {
        Solution::new(&program, [word].into_iter().chain(problem.settings.flag.as_deref()))
    };
    let no_input = Test { input: Path::new("/dev/null"), answer: b"", answer_file: None };
    let list = call("--causes").judge(no_input, rules)?;
    let mistake = |line: &str| {
        let [name, section, cause] = Vec::from_iter(line.split('\t'))[..] else { return None };
        Some(Mistake {
            program: call(name),
            cause: cause.into(),
            section: section.into(),
            outputs: RefCell::default(),
        })
    };
    Ok(String::from_utf8(list.output)?.lines().filter_map(mistake).collect())
}
