//! What the author of a failing solution should do next. Each line rests on something that the judge
//! has seen.

use super::diagnosis::{Diagnosis, Finding};
use super::sheet::{Entry, Sheet};
use crate::judge::{guard::Guard, Outcome, Rules, Solution, Verdict};
use crate::problems::Reference;
use std::path::Path;

/// An input of fewer bytes fills no array that was meant to be large.
const LARGE_INPUT: u64 = 1000;
/// To read an input of fewer bytes takes no time to speak of, however it is done.
const SLOW_TO_READ: u64 = 1 << 20;

const LAYOUT: &str = "only the layout is wrong: every token is right, but the line breaks are not";
const STATUS: &str = "only a program that ends with status 0 can pass";
const VOID_MAIN: &str = "; in C, write int main() and not void main(), and end it with return 0";
const LARGE_CRASH: &str =
    "it crashes only on large inputs: check the size of each array, and the depth of any recursion";
const CRASH: &str = "to find the crash, read standard error; in C or C++, \
                     add --flags '-g -fsanitize=address,undefined' --memory-limit 1024";
const EVEN_TINIEST: &str =
    "it is over a limit even on the tiniest inputs, so the cause does not grow with the input: look \
     for an endless or very long loop, a large array that is filled, or a runtime such as the JVM \
     that needs more by itself";
const FAST_IO: &str =
    "the judge cannot tell a slow method from slow reading and writing, and this input is large: \
     try fast I/O too, such as ios::sync_with_stdio(false) in C++";
const PYTHON: &str =
    "the limits are for compiled languages, and Python may miss them even with the right method";

/// A piece of advice, with the verdict that it is about.
type Line = (Verdict, String);

#[derive(Default)]
pub struct Advice {
    pub mistake: Option<Finding>,
    /// All else.
    pub more: Vec<Line>,
}

/// One run of the solution.
pub struct Attempt<'a> {
    pub input: &'a Path,
    pub outcome: &'a Outcome,
    /// The index of the first subtask that the input counts in.
    pub subtask: Option<usize>,
}

impl Attempt<'_> {
    fn bytes(&self) -> u64 {
        self.input.metadata().map_or(0, |file| file.len())
    }

    /// A short input may hold a huge number, so the subtask tells its size better than its bytes do.
    fn level(&self) -> usize {
        self.subtask.unwrap_or(usize::MAX)
    }
}

/// All that advice is made from, but for the runs.
pub struct Adviser<'a> {
    pub solution: &'a Solution,
    pub rules: &'a Rules,
    /// There is one if there is a NAME.
    pub diagnosis: Option<&'a Diagnosis<'a>>,
    /// It knows the tiniest inputs.
    pub reference: Option<&'a Reference>,
    /// Whether the inputs are those of `stress.sh`, which then needs no recommending.
    pub is_stress_test: bool,
}

impl Advice {
    /// `memberships` gives for each case the subtasks that it counts in.
    pub fn after(
        sheet: &Sheet,
        memberships: &[Vec<usize>],
        solution: &Solution,
        diagnosis: Option<&Diagnosis>,
        guard: &mut Guard,
    ) -> Advice {
        if sheet.fails_only_in_layout() {
            return Advice { mistake: None, more: vec![(Verdict::WA, LAYOUT.into())] };
        }
        let attempts = sheet.entries().filter_map(|(index, entry)| {
            let Entry::Judged(outcome) = entry else { return None };
            let subtask = memberships[index].iter().min().copied();
            Some(Attempt { input: &sheet.suite.cases[index].input, outcome, subtask })
        });
        let adviser = Adviser {
            solution,
            rules: &sheet.suite.rules,
            diagnosis,
            reference: sheet.suite.reference.as_ref(),
            is_stress_test: false,
        };
        adviser.on(&Vec::from_iter(attempts), guard)
    }

    /// Each with the verdict that it is about.
    pub fn lines(&self) -> impl Iterator<Item = (Verdict, &String)> {
        let mistake = self.mistake.iter().map(|finding| (Verdict::WA, &finding.lines));
        mistake.chain(self.more.iter().map(|(verdict, line)| (*verdict, line)))
    }
}

impl Adviser<'_> {
    /// A wrong answer, a run over a limit and a crash each get their own.
    pub fn on(&self, attempts: &[Attempt], guard: &mut Guard) -> Advice {
        // If no output has reached the judge, the hint at `--files` is all that there is to say.
        let outcomes = || attempts.iter().map(|attempt| attempt.outcome);
        let has_printed = outcomes().any(|it| it.has_finished() && !it.may_use_other_files);
        if !has_printed && outcomes().any(|it| it.may_use_other_files) {
            return Advice::default();
        }
        let stray_word = outcomes().find_map(|it| it.stray_word.as_deref());
        let mut more = Vec::from_iter(stray_word.map(on_stray_word));
        if outcomes().any(has_only_bad_status) {
            let usual_cause = if self.solution.is_python() { "" } else { VOID_MAIN };
            more.push((Verdict::RE, format!("{STATUS}{usual_cause}")));
        }
        let Some(diagnosis) = self.diagnosis else { return Advice { mistake: None, more } };

        let runs = Vec::from_iter(attempts.iter().map(|attempt| (attempt.input, attempt.outcome)));
        let mistake = diagnosis.name(&runs, self.solution, self.rules, guard);
        if outcomes().any(is_wrong) && mistake.is_none() && stray_word.is_none() {
            more.extend(self.on_unknown_mistake(diagnosis));
        }
        more.extend(self.on_limit(attempts, diagnosis, guard));
        more.extend(on_crash(attempts));
        Advice { mistake, more }
    }

    /// A wrong answer says nothing about the method, so this names no step.
    fn on_unknown_mistake(&self, Diagnosis { problem, .. }: &Diagnosis) -> Vec<Line> {
        let stress = (problem.has_reference() && !self.is_stress_test).then(|| {
            let name = &problem.name;
            format!(
                "to look for a tiny input on which it fails, give it to scripts/stress.sh {name}"
            )
        });
        stress
            .into_iter()
            .chain(problem.common_mistakes())
            .map(|line| (Verdict::WA, line))
            .collect()
    }

    /// The method can be to blame only if some smaller input keeps within the limits.
    fn on_limit(
        &self,
        attempts: &[Attempt],
        diagnosis: &Diagnosis,
        guard: &mut Guard,
    ) -> Vec<Line> {
        let over = attempts.iter().filter(|attempt| attempt.outcome.is_over_a_limit());
        let Some(lost) = over.min_by_key(|attempt| attempt.level()) else { return Vec::new() };
        let verdict = lost.outcome.verdict;
        let is_smaller_fine = |it: &Attempt| it.outcome.has_finished() && it.level() < lost.level();
        let finishes_smaller = match attempts.iter().any(is_smaller_fine) {
            true => Some(true),
            false => self.reference.and_then(|reference| {
                diagnosis.finishes_tiniest(reference, self.solution, self.rules.limits, guard).ok()
            }),
        };
        if finishes_smaller == Some(false) {
            return vec![(verdict, EVEN_TINIEST.into())];
        }
        let may_be_io = verdict == Verdict::TLE && lost.bytes() >= SLOW_TO_READ;
        let opening =
            if may_be_io { "if the method is too slow" } else { "to keep within the limits" };
        let subtask = lost.subtask.filter(|_| finishes_smaller == Some(true));
        let step = subtask.and_then(|subtask| diagnosis.problem.step_for(subtask));
        let lines = [
            step.map(|step| format!("{opening}, {step}")),
            may_be_io.then(|| FAST_IO.into()),
            self.solution.is_python().then(|| PYTHON.into()),
        ];
        lines.into_iter().flatten().map(|line| (verdict, line)).collect()
    }
}

fn on_stray_word(word: &str) -> Line {
    let line = format!(
        "the output holds words that are no part of an answer, such as \"{word}\"; \
         a prompt or a debugging line belongs on standard error"
    );
    (Verdict::WA, line)
}

fn is_wrong(outcome: &Outcome) -> bool {
    let has_other_cause = outcome.is_layout_only() || outcome.has_crashed;
    outcome.verdict == Verdict::WA && outcome.is_reliable() && !has_other_cause
}

/// Whether the program of an RE has ended by itself, and after the right output or without a complaint.
/// A sanitizer would find nothing there.
fn has_only_bad_status(outcome: &Outcome) -> bool {
    let shows_no_fault = outcome.is_output_right || outcome.errors.is_empty();
    outcome.verdict == Verdict::RE && outcome.signal.is_none() && shows_no_fault
}

fn on_crash(attempts: &[Attempt]) -> Option<Line> {
    let is_crash = |it: &&Attempt| it.outcome.has_crashed && !has_only_bad_status(it.outcome);
    let smallest = attempts.iter().filter(is_crash).min_by_key(|attempt| attempt.bytes())?;
    let has_finished_smaller =
        attempts.iter().any(|it| it.outcome.has_finished() && it.bytes() < smallest.bytes());
    let is_division = smallest.outcome.signal == Some(libc::SIGFPE);
    let is_for_size = smallest.bytes() >= LARGE_INPUT && has_finished_smaller && !is_division;
    Some((smallest.outcome.verdict, if is_for_size { LARGE_CRASH } else { CRASH }.into()))
}
