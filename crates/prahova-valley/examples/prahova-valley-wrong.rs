//! What a contestant would write, each with one likely slip: `prahova-valley-wrong MISTAKE < INPUT`.

use prahova_valley::reference::textbook::bounded::{families, Family};
use reference_kit::mistakes::{self, Mistake};

const BOUND: u64 = 1 << 50;
const ALL: &[u64] = &[1, 2, 3, 4, 5];

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "overflow",
        case: "past-32-bits",
        solve: |r| right(r).into_iter().map(|v| v as u32 as i64).collect(),
    },
    Mistake {
        name: "fifteen-digits",
        case: "exactly-the-bound",
        solve: |r| {
            right(r)
                .into_iter()
                .map(|v| format!("{:.14e}", v as f64).parse::<f64>().unwrap() as i64)
                .collect()
        },
    },
    Mistake {
        name: "greedy",
        case: "greedy-overshoots",
        solve: |r| {
            by_rule(r, |last, elder| {
                if last {
                    1
                } else if elder == 2 {
                    3
                } else {
                    2
                }
            })
        },
    },
    Mistake {
        name: "always-two",
        case: "siblings",
        solve: |r| by_rule(r, |last, _| if last { 1 } else { 2 }),
    },
    Mistake {
        name: "counts-up",
        case: "siblings",
        solve: |r| by_rule(r, |last, elder| if last { 1 } else { elder.max(1) + 1 }),
    },
    Mistake {
        name: "last-child-multiplies",
        case: "one-element",
        solve: |r| by_rule(r, |_, elder| if elder == 2 { 3 } else { 2 }),
    },
    Mistake {
        name: "strict-bound",
        case: "exactly-the-bound",
        solve: |r| look_ahead(r, BOUND - 1, ALL, true),
    },
    Mistake {
        name: "decimal-bound",
        case: "exactly-the-bound",
        solve: |r| look_ahead(r, 10u64.pow(15), ALL, true),
    },
    Mistake {
        name: "loose-bound",
        case: "greedy-overshoots",
        solve: |r| look_ahead(r, 2 * BOUND - 1, ALL, true),
    },
    Mistake {
        name: "no-four",
        case: "multiplier-four",
        solve: |r| look_ahead(r, BOUND, &[1, 2, 3, 5], true),
    },
    Mistake {
        name: "no-five",
        case: "multiplier-five",
        solve: |r| look_ahead(r, BOUND, &[1, 2, 3, 4], true),
    },
    Mistake {
        name: "own-subtree-only",
        case: "greedy-overshoots",
        solve: |r| look_ahead(r, BOUND, ALL, false),
    },
];

fn main() -> std::process::ExitCode {
    mistakes::run(MISTAKES, ' ')
}

/// Goes from the left. `choose(index, parent's value, elder sibling's multiplier or 0)` gives each
/// multiplier.
fn walk(families: &[Family], choose: impl Fn(usize, u64, u64) -> u64) -> Vec<i64> {
    let (mut values, mut multipliers) = (Vec::<u64>::new(), Vec::<u64>::new());
    for (i, family) in families.iter().enumerate() {
        let parent = family.parent.map_or(1, |j| values[j as usize]);
        multipliers.push(choose(i, parent, family.elder.map_or(0, |j| multipliers[j as usize])));
        values.push(parent.wrapping_mul(multipliers[i]));
    }
    values.into_iter().map(|value| value as i64).collect()
}

/// With no thought of the bound. `rule(is last, elder's multiplier)` gives each multiplier.
fn by_rule(r: &[u64], rule: fn(bool, u64) -> u64) -> Vec<i64> {
    let families = families(r);
    walk(&families, |i, _, elder| rule(families[i].last, elder))
}

fn right(r: &[u64]) -> Vec<i64> {
    look_ahead(r, BOUND, ALL, true)
}

/// Takes the least of `multipliers` whose need fits `bound`, or 0 if none does.
fn look_ahead(r: &[u64], bound: u64, multipliers: &[u64], heeds_siblings: bool) -> Vec<i64> {
    let (families, mut needs) = (families(r), vec![[u64::MAX; 6]; r.len()]);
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
