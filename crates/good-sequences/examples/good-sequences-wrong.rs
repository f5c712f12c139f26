//! What a contestant would write, each with one likely slip:
//! `good-sequences-wrong MISTAKE [--boi] < INPUT`.

use reference_kit::mistakes::{self, Lesson};
use std::collections::{BTreeSet, HashMap};

const DOUBLES: &str =
    "v = 1 always gets the weight of the sequence 1, 1. That fits the sample too, but our reading \
     of the sample asks for the lightest sequence of two elements, which may be 1, 2";
const DOUBLES_AT_BOI: &str =
    "v = 1 always gets the weight of the sequence 1, 1, but at BalticOI 1 alone is a sequence";

const LESSONS: &[Lesson] = &[
    Lesson {
        name: "other-first-rule",
        cause: "v = 1 follows the other rule: BalticOI answers w1, and is judged as \
                good-sequences-boi, while good-sequences wants a sequence of two elements",
        section: "the task",
        case: "one-weight",
        solve: |w| with_first(first_answer(w, !is_boi()), right(w)),
    },
    Lesson {
        name: "doubles-first-weight",
        cause: DOUBLES,
        section: "the task",
        case: "cheap-two",
        solve: |w| with_first(2 * w[0], right(w)),
    },
    Lesson {
        name: "reuses-second-answer",
        cause: "v = 1 gets the weight of the sequence 1, 2, but another may be lighter",
        section: "the task",
        case: "sample-1",
        solve: |w| with_first(w.iter().take(2).sum(), right(w)),
    },
    Lesson {
        name: "infinity-too-small",
        cause: "no answer is above 10^7, as when that stands for infinity, but the right one \
                may be",
        section: "the task",
        case: "heavy-chain",
        solve: |w| right(w).into_iter().map(|cost| cost.min(10_000_000)).collect(),
    },
    Lesson {
        name: "never-multiplies",
        cause: "the answer is the sum of the weights up to v, but a product may skip some of \
                them",
        section: "the task",
        case: "square",
        solve: |w| search(w, |step| step.factors.is_none()),
    },
    Lesson {
        name: "adds-both-answers",
        cause: "a product costs the answers for both of its factors, even if they are equal, \
                which pays twice for all that they share",
        section: "step 3",
        case: "square",
        solve: |w| shortest_path(w, |a, b, least| least[a] + least[b]),
    },
    Lesson {
        name: "adds-different-answers",
        cause: "a product of two different factors costs the answers for both, which pays \
                twice for all that they share, even for the 1",
        section: "step 3",
        case: "shared-factors",
        solve: |w| {
            shortest_path(w, |a, b, least| if a == b { least[a] } else { least[a] + least[b] })
        },
    },
    Lesson {
        name: "shares-only-one",
        cause: "of all that two different factors share, only the 1 is paid once, but they \
                share the 2, and often more",
        section: "step 3",
        case: "shared-factors",
        solve: |w| {
            shortest_path(
                w,
                |a, b, least| if a == b { least[a] } else { least[a] + least[b] - w[0] },
            )
        },
    },
    Lesson {
        name: "pays-twice",
        cause: "of all that two different factors share, only the 1 and the 2 are paid once, \
                but they often share more",
        section: "step 3",
        case: "shared-factors",
        solve: |w| {
            shortest_path(
                w,
                |a, b, least| if a == b { least[a] } else { least[a] + least[b] - least[2] },
            )
        },
    },
    Lesson {
        name: "dearer-factor-only",
        cause: "a product costs only its dearer factor, but that one's sequence need not hold \
                the other",
        section: "step 3",
        case: "second-best-set",
        solve: |w| shortest_path(w, |a, b, least| least[a].max(least[b])),
    },
    Lesson {
        name: "one-set-per-value",
        cause: "a product is built only on the lightest sets for its two factors, but heavier \
                ones may share more",
        section: "step 3",
        case: "second-best-set",
        solve: one_set_per_value,
    },
    Lesson {
        name: "no-squares",
        cause: "no element is multiplied by itself, but that is allowed",
        section: "step 3",
        case: "square",
        solve: |w| search(w, |step| step.factors.map_or(true, |(a, b)| a < b)),
    },
    Lesson {
        name: "sieve-stops-before-n",
        cause: "n itself is never made as a product, as when a loop stops before n",
        section: "step 3",
        case: "square",
        solve: |w| search(w, |step| step.factors.is_none() || step.value < step.n),
    },
    Lesson {
        name: "smallest-factor-only",
        cause: "a product is made only with its smallest factor, but any pair may be the best",
        section: "step 3",
        case: "middle-factors",
        solve: |w| {
            search(w, |step| step.factors.map_or(true, |(a, b)| (2..a).all(|p| a * b % p > 0)))
        },
    },
    Lesson {
        name: "nearest-factors-only",
        cause: "a product is made only from the factors nearest to its square root, but any \
                pair may be the best",
        section: "step 3",
        case: "outer-factors",
        solve: |w| {
            search(w, |step| step.factors.map_or(true, |(a, b)| (a + 1..b).all(|p| a * b % p > 0)))
        },
    },
    Lesson {
        name: "always-multiplies",
        cause: "a number that has factors is always made as a product, but adding 1 may be \
                cheaper",
        section: "step 3",
        case: "step-to-composite",
        solve: |w| search(w, |step| step.factors.is_some() || is_prime(step.value)),
    },
    Lesson {
        name: "owes-two-at-most",
        cause: "the sequences that owe three values or more at a time are missed, but one of \
                them may be the best",
        section: "step 3",
        case: "three-owed",
        solve: |w| search(w, |step| step.owed <= 2),
    },
    Lesson {
        name: "short-runs-only",
        cause: "the sequences that add 1 more than about a dozen times in a row can be missed, \
                but one of them may be the best",
        section: "step 3",
        case: "long-run",
        solve: short_runs_only,
    },
];

/// The lessons before this index are about v = 1.
const ABOUT_THE_FIRST: usize = 3;
/// It ends the name of a twin.
const AND_DOUBLES: &str = "-and-doubles";

fn main() -> std::process::ExitCode {
    let twins: Vec<Lesson> = LESSONS[ABOUT_THE_FIRST..].iter().map(twin).collect();
    let mut lessons = [LESSONS, &twins].concat();
    for lesson in lessons.iter_mut().filter(|_| is_boi()) {
        lesson.cause = Box::leak(lesson.cause.replace(DOUBLES, DOUBLES_AT_BOI).into());
    }
    mistakes::teach(&lessons, if is_boi() { '\n' } else { ' ' })
}

/// The same mistake together with `doubles-first-weight`. The sample's 20 leads most first attempts
/// to that one too, and the judge names only what matches exactly.
fn twin(lesson: &Lesson) -> Lesson {
    let name = format!("{}{AND_DOUBLES}", lesson.name);
    let cause = format!("{}. Also, {DOUBLES}", lesson.cause);
    Lesson { name: Box::leak(name.into()), cause: Box::leak(cause.into()), ..*lesson }
}

fn is_twin() -> bool {
    std::env::args().any(|argument| argument.ends_with(AND_DOUBLES))
}

fn is_boi() -> bool {
    std::env::args().any(|argument| argument == "--boi")
}

fn is_prime(x: usize) -> bool {
    factor_pairs(x).next().is_none()
}

fn factor_pairs(v: usize) -> impl Iterator<Item = (usize, usize)> {
    (2..).take_while(move |a| a * a <= v).filter(move |a| v % a == 0).map(move |a| (a, v / a))
}

/// The answer for v = 1, under BalticOI's rule or the default one.
fn first_answer(weights: &[u64], boi: bool) -> u64 {
    let lighter = weights.iter().take(2).fold(u64::MAX, |least, &weight| least.min(weight));
    weights[0] + if boi { 0 } else { lighter }
}

/// The answers, given what each v from 3 on costs beyond 1 and 2.
fn answers(weights: &[u64], cost: impl FnMut(usize) -> u64) -> Vec<i64> {
    let others = (2..=weights.len()).map(cost).map(|cost| weights[0] + weights[1] + cost);
    let first = if is_twin() { 2 * weights[0] } else { first_answer(weights, is_boi()) };
    std::iter::once(first).chain(others).map(|answer| answer as i64).collect()
}

fn right(weights: &[u64]) -> Vec<i64> {
    search(weights, |_| true)
}

fn with_first(first: u64, mut answers: Vec<i64>) -> Vec<i64> {
    answers[0] = first as i64;
    answers
}

/// A shortest path over single values. `both(a, b, least)` is what it pays to have two factors, given
/// the least weight of each.
fn shortest_path(weights: &[u64], both: impl Fn(usize, usize, &[u64]) -> u64) -> Vec<i64> {
    let mut least = vec![0; weights.len() + 1];
    for v in 1..=weights.len() {
        let products = factor_pairs(v).map(|(a, b)| both(a, b, &least));
        least[v] = weights[v - 1] + products.fold(least[v - 1], u64::min);
    }
    answers(weights, |v| least[v] - least[2])
}

/// Keeps the lightest set for each value, and joins those of two factors. It is nearly always right.
fn one_set_per_value(weights: &[u64]) -> Vec<i64> {
    let weigh = |set: &BTreeSet<usize>| set.iter().map(|&x| weights[x - 1]).sum::<u64>();
    let mut best = vec![BTreeSet::new(); weights.len() + 2];
    for v in 3..=weights.len() {
        let joined = factor_pairs(v).map(|(a, b)| &best[a] | &best[b]);
        best[v] = std::iter::once(best[v - 1].clone()).chain(joined).min_by_key(weigh).unwrap();
        best[v].insert(v);
    }
    answers(weights, |v| weigh(&best[v]))
}

/// One way to provide the largest value that is owed.
struct Step {
    n: usize,
    value: usize,
    /// `None` for adding 1.
    factors: Option<(usize, usize)>,
    /// How many values are owed after it.
    owed: usize,
}

/// The right search over sets, with only the steps that it `allows`.
fn search(weights: &[u64], allows: impl Fn(&Step) -> bool) -> Vec<i64> {
    let mut memo = HashMap::new();
    answers(weights, |v| cost(weights, with(&[], &[v]), &allows, &mut memo))
}

/// A pruning that is nearly always right: it adds 1 only so many times in a row, unless it must.
fn short_runs_only(weights: &[u64]) -> Vec<i64> {
    const LONGEST: usize = 12;
    let right = right(weights);
    // How many steps by one end the lightest sequence for each value.
    let mut runs = vec![0; weights.len() + 2];
    for v in 3..=weights.len() {
        let is_step = right[v - 1] == right[v - 2] + weights[v - 1] as i64;
        runs[v] = if is_step { runs[v - 1] + 1 } else { 0 };
    }
    search(weights, |step| {
        step.factors.is_some() || is_prime(step.value) || runs[step.value] <= LONGEST
    })
}

fn with(owed: &[usize], more: &[usize]) -> Vec<usize> {
    let all: BTreeSet<usize> = owed.iter().chain(more).copied().filter(|&x| x > 2).collect();
    all.into_iter().collect()
}

fn cost(
    weights: &[u64],
    owed: Vec<usize>,
    allows: &impl Fn(&Step) -> bool,
    memo: &mut HashMap<Vec<usize>, u64>,
) -> u64 {
    let Some((&value, rest)) = owed.split_last() else { return 0 };
    if let Some(&known) = memo.get(&owed) {
        return known;
    }
    let mut least = u64::MAX / 4;
    for factors in std::iter::once(None).chain(factor_pairs(value).map(Some)) {
        let (a, b) = factors.unwrap_or((value - 1, 1));
        let next = with(rest, &[a, b]);
        if allows(&Step { n: weights.len(), value, factors, owed: next.len() }) {
            least = least.min(weights[value - 1] + cost(weights, next, allows, memo));
        }
    }
    *memo.entry(owed).or_insert(least)
}
