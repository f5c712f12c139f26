//! What the author of a failing solution should do next.

use super::diagnosis::{Diagnosis, Finding};
use super::sheet::{Entry, Sheet};
use crate::judge::{guard::Guard, Outcome, Rules, Solution, Verdict};
use std::path::Path;

/// An input of fewer bytes fills no array that was meant to be large.
const LARGE_INPUT: u64 = 1000;
/// To read an input of fewer bytes takes no time to speak of, however it is done.
const SLOW_TO_READ: u64 = 1 << 20;

const LAYOUT: &str = "only the layout is wrong: every token is right, but the line breaks are not";
const LARGE_CRASH: &str =
    "it crashes only on large inputs: check the size of each array, and the depth of any recursion";
const CRASH: &str = "to find the crash, read standard error; in C or C++, \
                     add --flags '-g -fsanitize=address,undefined' --memory-limit 1024";
const FAST_IO: &str =
    "the judge cannot tell a slow method from slow reading and writing, and this input is large: \
     try fast I/O too, such as ios::sync_with_stdio(false) in C++";
const PYTHON: &str =
    "the limits are for compiled languages, and Python may miss them even with the right method";

#[derive(Default)]
pub struct Advice {
    pub mistake: Option<Finding>,
    /// All else, a line each, with the verdict that it is about.
    pub more: Vec<(Verdict, String)>,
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
        let Some(diagnosis) = diagnosis else { return Advice::default() };
        let attempts = sheet.entries().filter_map(|(index, entry)| {
            let Entry::Judged(outcome) = entry else { return None };
            let subtask = memberships[index].iter().min().copied();
            Some(Attempt { input: &sheet.suite.cases[index].input, outcome, subtask })
        });
        Advice::on(&Vec::from_iter(attempts), solution, &sheet.suite.rules, diagnosis, guard)
    }

    /// A wrong answer, a run over a limit and a crash each get their own.
    pub fn on(
        attempts: &[Attempt],
        solution: &Solution,
        rules: &Rules,
        diagnosis: &Diagnosis,
        guard: &mut Guard,
    ) -> Advice {
        // If no output has reached the judge, the hint at `--files` is all that there is to say.
        let outcomes = || attempts.iter().map(|attempt| attempt.outcome);
        let has_printed = outcomes().any(|it| it.has_finished() && !it.may_use_other_files);
        if !has_printed && outcomes().any(|it| it.may_use_other_files) {
            return Advice::default();
        }
        let runs = Vec::from_iter(attempts.iter().map(|attempt| (attempt.input, attempt.outcome)));
        let mistake = diagnosis.name(&runs, solution, rules, guard);
        // A known mistake or stray words explain a wrong answer, and then no step needs reading.
        let is_explained = mistake.is_some() || outcomes().any(|it| it.has_stray_words);
        let is_lost = |attempt: &&Attempt| {
            attempt.outcome.is_over_a_limit() || !is_explained && is_wrong(attempt.outcome)
        };
        let lost = attempts.iter().filter(is_lost).filter_map(|it| Some((it.subtask?, it)));
        let mut more: Vec<(Verdict, String)> = Vec::new();
        if let Some((subtask, attempt)) = lost.min_by_key(|&(subtask, _)| subtask) {
            let verdict = attempt.outcome.verdict;
            let may_be_io = verdict == Verdict::TLE && attempt.bytes() >= SLOW_TO_READ;
            let opening = match (may_be_io, is_explained) {
                (true, _) => "if the method is too slow, ",
                (false, true) => "to keep within the limits, ",
                (false, false) => "",
            };
            let step = diagnosis.problem.step_for(subtask);
            more.extend(step.map(|step| (verdict, format!("{opening}{step}"))));
            more.extend(may_be_io.then(|| (verdict, FAST_IO.into())));
        }
        let slow = outcomes().find(|it| it.is_over_a_limit() && solution.is_python());
        more.extend(slow.map(|outcome| (outcome.verdict, PYTHON.into())));
        more.extend(on_crash(attempts).map(|line| (Verdict::RE, line.into())));
        Advice { mistake, more }
    }

    /// Each with the verdict that it is about.
    pub fn lines(&self) -> impl Iterator<Item = (Verdict, &String)> {
        let mistake = self.mistake.iter().map(|finding| (Verdict::WA, &finding.lines));
        mistake.chain(self.more.iter().map(|(verdict, line)| (*verdict, line)))
    }
}

fn is_wrong(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::WA && outcome.is_reliable() && !outcome.is_layout_only()
}

fn on_crash(attempts: &[Attempt]) -> Option<&'static str> {
    let crashes = attempts.iter().filter(|attempt| attempt.outcome.verdict == Verdict::RE);
    let smallest = crashes.min_by_key(|attempt| attempt.bytes())?;
    let has_finished_smaller =
        attempts.iter().any(|it| it.outcome.has_finished() && it.bytes() < smallest.bytes());
    let is_division = smallest.outcome.signal == Some(libc::SIGFPE);
    let is_for_size = smallest.bytes() >= LARGE_INPUT && has_finished_smaller && !is_division;
    Some(if is_for_size { LARGE_CRASH } else { CRASH })
}
