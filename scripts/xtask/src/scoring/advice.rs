//! What the author of a failing solution should do about one cause. Each line rests on something that
//! the judge has seen, and names a remedy only in the solution's own language.

use super::cause::{self, Cause};
use super::diagnosis::{Diagnosis, Finding};
use crate::judge::{guard::Guard, Likeness, Outcome, Rules, Solution, Verdict};
use crate::language::Language;
use crate::problems::Reference;
use std::path::Path;

/// An input of fewer bytes fills no array that was meant to be large.
const LARGE_INPUT: u64 = 1000;
/// To read an input of fewer bytes takes no time to speak of, however it is done.
const SLOW_TO_READ: u64 = 1 << 20;

const LAYOUT: &str = "only the layout is wrong: every token is right, but the line breaks are not";
const OTHER_FILES: &str = "the output is empty; if the solution uses NAME.in and NAME.out, \
                           pass --files NAME, or for other names --files IN,OUT";
const LARGE_CRASH: &str =
    "it crashes only on large inputs: check the size of each array, and the depth of any recursion";
const SANITIZERS: &str = "add --flags '-g -fsanitize=address,undefined' --memory-limit 1024";
const EVEN_TINIEST: &str =
    "it is over a limit even on the tiniest inputs, so the cause does not grow with the input: look \
     for an endless or very long loop, or a large array that is filled";
const FAST_IO: &str =
    "the judge cannot tell a slow method from slow reading and writing, and this input is large: \
     try fast I/O too";
const PYTHON: &str =
    "the limits are for compiled languages, and Python may miss them even with the right method";

#[derive(Default)]
pub struct Advice {
    /// Only a wrong answer may have one.
    pub mistake: Option<Finding>,
    /// All else, a line each.
    pub more: Vec<String>,
}

impl Advice {
    pub fn is_empty(&self) -> bool {
        self.lines().next().is_none()
    }

    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.mistake.iter().map(|finding| &finding.lines).chain(&self.more)
    }
}

/// One run of the solution.
pub struct Attempt<'a> {
    pub case: &'a str,
    pub input: &'a Path,
    pub outcome: &'a Outcome,
    pub cause: Option<Cause>,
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

    fn has_finished(&self) -> bool {
        self.cause.map_or(self.outcome.verdict == Verdict::AC, Cause::has_finished)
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

impl Adviser<'_> {
    /// On a `cause`, whose `first` run is one of `all` the solution's.
    pub fn on(&self, cause: Cause, first: &Attempt, all: &[Attempt], guard: &mut Guard) -> Advice {
        let own = || all.iter().filter(|attempt| attempt.cause == Some(cause));
        let more = match cause {
            Cause::Layout => vec![LAYOUT.into()],
            Cause::StrayWords => Vec::from_iter(on_stray_words(first.outcome)),
            Cause::WrongAnswer => return self.on_wrong_answer(all, guard),
            Cause::NoOutput => self.on_no_output(all),
            Cause::BadStatus => vec![self.on_bad_status(first.outcome)],
            Cause::Crash => {
                let smallest = own().min_by_key(|attempt| attempt.bytes()).unwrap_or(first);
                Vec::from_iter(self.on_crash(smallest, all))
            }
            Cause::OverLimit(Verdict::OLE) => Vec::new(),
            Cause::OverLimit(_) => {
                let easiest = own().min_by_key(|attempt| attempt.level()).unwrap_or(first);
                self.on_limit(easiest, all, guard)
            }
        };
        Advice { mistake: None, more }
    }

    fn on_wrong_answer(&self, all: &[Attempt], guard: &mut Guard) -> Advice {
        let runs = Vec::from_iter(all.iter().map(|attempt| (attempt.input, attempt.outcome)));
        let mistake =
            self.diagnosis.and_then(|it| it.name(&runs, self.solution, self.rules, guard));
        let more = if mistake.is_none() { self.on_unknown_mistake() } else { Vec::new() };
        Advice { mistake, more }
    }

    /// A wrong answer says nothing about the method, so this names no step.
    fn on_unknown_mistake(&self) -> Vec<String> {
        let Some(Diagnosis { problem, .. }) = self.diagnosis else { return Vec::new() };
        let stress = (problem.has_reference() && !self.is_stress_test).then(|| {
            let name = &problem.name;
            format!(
                "to look for a tiny input on which it fails, give it to scripts/stress.sh {name}"
            )
        });
        stress.into_iter().chain(problem.common_mistakes()).collect()
    }

    /// A solution whose output has reached the judge on another case does not write to the wrong place.
    fn on_no_output(&self, all: &[Attempt]) -> Vec<String> {
        let has_printed = all.iter().any(|attempt| !attempt.outcome.is_silent());
        match &self.solution.files {
            _ if has_printed => self.on_unknown_mistake(),
            Some(files) => vec![format!("the solution wrote nothing to {}", files.output)],
            None => vec![OTHER_FILES.into()],
        }
    }

    fn on_bad_status(&self, outcome: &Outcome) -> String {
        let rule = match outcome.likeness {
            Likeness::Same => "the output was right, but the program must end with status 0",
            _ => "only a program that ends with status 0 can pass",
        };
        let remedy = match self.solution.language {
            Some(Language::C) => "; write int main() and not void main(), and end it with return 0",
            Some(Language::Cpp) => "; end main with return 0",
            _ => "",
        };
        format!("{rule}{remedy}")
    }

    fn on_crash(&self, smallest: &Attempt, all: &[Attempt]) -> Option<String> {
        let bytes = smallest.bytes();
        let has_finished_smaller = all.iter().any(|it| it.has_finished() && it.bytes() < bytes);
        let is_division = smallest.outcome.ending.signal == Some(libc::SIGFPE);
        if bytes >= LARGE_INPUT && has_finished_smaller && !is_division {
            return Some(LARGE_CRASH.into());
        }
        let has_sanitizers = matches!(self.solution.language, Some(Language::C | Language::Cpp));
        let ways = [
            (!smallest.outcome.errors.is_empty()).then_some("read standard error"),
            (has_sanitizers && !cause::has_sanitizers_report(smallest.outcome))
                .then_some(SANITIZERS),
        ];
        let ways = Vec::from_iter(ways.into_iter().flatten());
        (!ways.is_empty()).then(|| format!("to find the crash, {}", ways.join(", or ")))
    }

    /// The method can be to blame only if some smaller input keeps within the limits.
    fn on_limit(&self, lost: &Attempt, all: &[Attempt], guard: &mut Guard) -> Vec<String> {
        let Some(diagnosis) = self.diagnosis else { return Vec::new() };
        let language = self.solution.language;
        let is_smaller_fine = |it: &Attempt| it.has_finished() && it.level() < lost.level();
        let finishes_smaller = match all.iter().any(is_smaller_fine) {
            true => Some(true),
            false => self.reference.and_then(|reference| {
                diagnosis.finishes_tiniest(reference, self.solution, self.rules.limits, guard).ok()
            }),
        };
        if finishes_smaller == Some(false) {
            let runtime = "; or the command's runtime may need more by itself";
            return vec![format!(
                "{EVEN_TINIEST}{}",
                if language.is_none() { runtime } else { "" }
            )];
        }
        let may_be_io = lost.outcome.verdict == Verdict::TLE && lost.bytes() >= SLOW_TO_READ;
        let opening =
            if may_be_io { "if the method is too slow" } else { "to keep within the limits" };
        let subtask = lost.subtask.filter(|_| finishes_smaller == Some(true));
        let step = subtask.and_then(|subtask| diagnosis.problem.step_for(subtask));
        let lines = [
            step.map(|step| format!("{opening}, {step}")),
            may_be_io.then(|| format!("{FAST_IO}{}", example_of_fast_io(language))),
            (language == Some(Language::Python)).then(|| PYTHON.into()),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn on_stray_words(outcome: &Outcome) -> Option<String> {
    let Likeness::WithWord(word) = &outcome.likeness else { return None };
    Some(format!(
        "the output holds words that are no part of an answer, such as \"{word}\"; \
         a prompt or a debugging line belongs on standard error"
    ))
}

fn example_of_fast_io(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::Cpp) => ", such as ios::sync_with_stdio(false) and cin.tie(0)",
        Some(Language::Rust) => ", such as a BufWriter around standard output",
        Some(Language::Python) => ", such as one read of sys.stdin.buffer and one print",
        Some(Language::C) | None => "",
    }
}
