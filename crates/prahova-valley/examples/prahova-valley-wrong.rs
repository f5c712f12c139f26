//! What a contestant would write, each with one likely slip: `prahova-valley-wrong MISTAKE < INPUT`.

use prahova_valley::reference::textbook::bounded::{families, Family};
use reference_kit::mistakes::{self, Lesson};

const BOUND: u64 = 1 << 50;
const ALL: &[u64] = &[1, 2, 3, 4, 5];

const LESSONS: &[Lesson] = &[
    Lesson {
        name: "doubles-next",
        cause: "each V[i] is twice V[R[i]], but siblings can take 2 and 3 by turns, which is \
                smaller",
        section: "step 2",
        case: "siblings",
        solve: doubles_next,
    },
    Lesson {
        name: "always-two",
        cause: "every sibling but the last takes the multiplier 2, but a multiplier must not \
                divide the next sibling's",
        section: "step 2",
        case: "siblings",
        solve: |r| by_rule(r, |_| 2),
    },
    Lesson {
        name: "counts-up",
        cause: "siblings take 2, 3, 4, ..., but only neighbours matter, so 2, 3, 2, ... is \
                enough",
        section: "step 2",
        case: "siblings",
        solve: |r| by_rule(r, |elder| elder.max(1) + 1),
    },
    Lesson {
        name: "primes",
        cause: "siblings take the primes 2, 3, 5, ..., but only neighbours matter, so 2, 3, 2, \
                ... is enough",
        section: "step 2",
        case: "siblings",
        solve: |r| by_rule(r, next_prime),
    },
    Lesson {
        name: "counts-down",
        cause: "siblings count down to 1, but a multiplier may be below the next if it does not \
                divide it",
        section: "step 2",
        case: "siblings",
        solve: |r| from_right(r, |later| later + 1),
    },
    Lesson {
        name: "alternates-from-right",
        cause: "2 and 3 alternate from the last sibling back, but the smallest V gives the first \
                sibling the 2",
        section: "step 2",
        case: "siblings",
        solve: |r| from_right(r, |later| if later % 2 == 1 { 2 } else { 3 }),
    },
    Lesson {
        name: "last-child-multiplies",
        cause: "a last child takes a multiplier above 1, but it may keep its parent's value",
        section: "step 2",
        case: "one-element",
        solve: |r| walk(&families(r), |_, _, elder| greedy(elder)),
    },
    Lesson {
        name: "greedy-in-32-bits",
        cause: "the greedy values are cut to 32 signed bits, as by an int or by printf's %d, \
                but they go up to 2^50",
        section: "the task",
        case: "past-32-bits",
        solve: |r| by_rule(r, greedy).into_iter().map(|v| v as i32 as i64).collect(),
    },
    Lesson {
        name: "overflow",
        cause: "the values are cut to 32 unsigned bits, but they go up to 2^50",
        section: "the task",
        case: "past-32-bits",
        solve: |r| right(r).into_iter().map(|v| v as u32 as i64).collect(),
    },
    Lesson {
        name: "fifteen-digits",
        cause: "the values are rounded to 15 digits, as when they are printed as floats, but \
                2^50 has 16",
        section: "the task",
        case: "exactly-the-bound",
        solve: |r| right(r).into_iter().map(to_fifteen_digits).collect(),
    },
    Lesson {
        name: "greedy",
        cause: "the greedy answer passes 2^50, so an earlier sibling must give way; but \
                subtask 5 is ours, and the contest's tests probably had no such case",
        section: "step 4",
        case: "greedy-overshoots",
        solve: |r| by_rule(r, greedy),
    },
    Lesson {
        name: "loose-bound",
        cause: "some values above 2^50 are let through, as if the bound were near 2^51",
        section: "step 4",
        case: "greedy-overshoots",
        solve: |r| look_ahead(r, 2 * BOUND - 1, ALL, true),
    },
    Lesson {
        name: "strict-bound",
        cause: "the value 2^50 is avoided, but the bound itself is allowed",
        section: "step 4",
        case: "exactly-the-bound",
        solve: |r| look_ahead(r, BOUND - 1, ALL, true),
    },
    Lesson {
        name: "decimal-bound",
        cause: "the values are kept within about 10^15, but 2^50 is an eighth more",
        section: "step 4",
        case: "exactly-the-bound",
        solve: |r| look_ahead(r, 10u64.pow(15), ALL, true),
    },
    Lesson {
        name: "own-subtree-only",
        cause: "an element's multiplier leaves room for its own subtree, but not always for \
                its later siblings'",
        section: "step 4",
        case: "greedy-overshoots",
        solve: |r| look_ahead(r, BOUND, ALL, false),
    },
    Lesson {
        name: "no-four",
        cause: "no element takes the multiplier 4, which is the second choice after a 3",
        section: "step 4",
        case: "multiplier-four",
        solve: |r| look_ahead(r, BOUND, &[1, 2, 3, 5], true),
    },
    Lesson {
        name: "no-five",
        cause: "no element takes the multiplier 5, which is the second choice after a 2",
        section: "step 4",
        case: "multiplier-five",
        solve: |r| look_ahead(r, BOUND, &[1, 2, 3, 4], true),
    },
];

fn main() -> std::process::ExitCode {
    mistakes::teach(LESSONS, ' ')
}

/// Goes from the left. `choose(index, parent's value, elder sibling's multiplier or 0)` gives each
/// multiplier.
fn walk(families: &[Family], choose: impl Fn(usize, u64, u64) -> u64) -> Vec<i64> {
    let mut values = Vec::<u64>::new();
    let mut multipliers = Vec::<u64>::new();
    for (i, family) in families.iter().enumerate() {
        let parent = family.parent.map_or(1, |j| values[j as usize]);
        multipliers.push(choose(i, parent, family.elder.map_or(0, |j| multipliers[j as usize])));
        values.push(parent.wrapping_mul(multipliers[i]));
    }
    values.into_iter().map(|value| value as i64).collect()
}

/// With no thought of the bound. `rule(elder's multiplier)` gives the multiplier of all but a last child.
fn by_rule(r: &[u64], rule: fn(u64) -> u64) -> Vec<i64> {
    let families = families(r);
    walk(&families, |i, _, elder| if families[i].last { 1 } else { rule(elder) })
}

fn greedy(elder: u64) -> u64 {
    if elder == 2 {
        3
    } else {
        2
    }
}

fn next_prime(elder: u64) -> u64 {
    let is_prime = |&x: &u64| (2..x).all(|factor| x % factor > 0);
    (elder.max(1) + 1..).find(is_prime).expect("the primes never end")
}

/// Like [`by_rule`], but `rule` gets the number of later siblings.
fn from_right(r: &[u64], rule: fn(u64) -> u64) -> Vec<i64> {
    let families = families(r);
    let mut later = vec![0; r.len()];
    for i in (0..r.len()).rev().filter(|&i| !families[i].last) {
        later[i] = later[r[i] as usize - 1] + 1;
    }
    walk(&families, |i, _, _| if families[i].last { 1 } else { rule(later[i]) })
}

fn doubles_next(r: &[u64]) -> Vec<i64> {
    let mut v = vec![1i64; r.len()];
    for i in (0..r.len()).rev() {
        v[i] = v.get(r[i] as usize - 1).map_or(1, |next| next.wrapping_mul(2));
    }
    v
}

fn to_fifteen_digits(value: i64) -> i64 {
    format!("{:.14e}", value as f64).parse::<f64>().expect("it was a float") as i64
}

fn right(r: &[u64]) -> Vec<i64> {
    look_ahead(r, BOUND, ALL, true)
}

/// Takes the least of `multipliers` whose need fits `bound`, or 0 if none does.
fn look_ahead(r: &[u64], bound: u64, multipliers: &[u64], heeds_siblings: bool) -> Vec<i64> {
    let families = families(r);
    let mut needs = vec![[u64::MAX; 6]; r.len()];
    for i in (0..r.len()).rev() {
        let next = r[i] as usize - 1;
        let peak =
            if next == i + 1 { 1 } else { needs[i + 1].into_iter().fold(u64::MAX, u64::min) };
        for &m in multipliers.iter().filter(|&&m| m > 1 || families[i].last) {
            let allowed = (1..6).filter(|k| k % m > 0).map(|k| needs[next][k as usize]);
            let later = if families[i].last || !heeds_siblings {
                0
            } else {
                allowed.fold(u64::MAX, u64::min)
            };
            needs[i][m as usize] = later.max(peak.saturating_mul(m));
        }
    }
    walk(&families, |i, parent, elder| {
        let fits = |&m: &u64| {
            (elder == 0 || m % elder > 0) && parent.saturating_mul(needs[i][m as usize]) <= bound
        };
        (1..6).find(fits).unwrap_or(0)
    })
}
