//! What a contestant would write, each with one likely slip: `cokolade-wrong MISTAKE < INPUT`.

use reference_kit::mistakes::{self, Mistake};

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "misses-root-day",
        case: "day-after-root",
        solve: |v| on(v, split_at_root(v, |k, x| k * k <= x, 0)),
    },
    Mistake {
        name: "strict-root",
        case: "perfect-square",
        solve: |v| on(v, split_at_root(v, |k, x| k * k < x, 1)),
    },
    Mistake {
        name: "fixed-root",
        case: "day-ten-thousand",
        solve: |v| on(v, split_at_root(v, |k, _| k < 10_000, 0)),
    },
    Mistake {
        name: "last-day-of-share",
        case: "sample-1",
        solve: |v| on(v, changes(v).into_iter().map(|day| 1.max(day - 1)).collect()),
    },
    Mistake {
        name: "stops-at-largest",
        case: "zero-share",
        solve: |v| on(v, until(v, *v.iter().max().unwrap())),
    },
    Mistake {
        name: "stops-after-n-days",
        case: "sample-1",
        solve: |v| on(v, until(v, v.len() as u64)),
    },
    Mistake { name: "skips-day-one", case: "one-table", solve: |v| on(v, changes(v).split_off(1)) },
    Mistake {
        name: "days-of-largest-only",
        case: "smaller-table-drops",
        solve: |v| on(v, changes(&[*v.iter().max().unwrap()])),
    },
    Mistake { name: "stops-once-all-meet", case: "parted-again", solve: stops_once_all_meet },
    Mistake {
        name: "no-zero-share",
        case: "zero-share",
        solve: |v| counting(v, |groups| groups.retain(|group| group.0 > 0)),
    },
    Mistake {
        name: "largest-group-only",
        case: "two-sizes-in-a-day",
        solve: |v| {
            counting(v, |groups| {
                *groups = Vec::from_iter(groups.iter().copied().max_by_key(|group| group.1))
            })
        },
    },
    Mistake {
        name: "at-least",
        case: "skipped-size",
        solve: |v| {
            counting(v, |groups| {
                *groups =
                    groups.iter().flat_map(|group| (1..=group.1).map(|size| (0, size))).collect()
            })
        },
    },
    Mistake {
        name: "unsorted",
        case: "unsorted",
        solve: |v| earliest(v, changes(v), |day| runs(v.iter().map(|x| x / day))),
    },
    Mistake {
        name: "single-precision",
        case: "extremes",
        solve: |v| {
            earliest(v, changes(v), |day| {
                runs(sorted(v).iter().map(|&x| (x as f32 / day as f32) as u64))
            })
        },
    },
    Mistake {
        name: "infinity-too-small",
        case: "extremes",
        solve: |v| on(v, until(v, 100_000_000)),
    },
];

fn main() -> std::process::ExitCode {
    mistakes::run(MISTAKES, '\n')
}

/// A share, and how many tables have it.
type Group = (u64, usize);

fn sorted(numbers: &[u64]) -> Vec<u64> {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    numbers
}

/// For each table x, and each k that is `small` for it, the days k, k + `more` and x / k + 1.
fn split_at_root(candies: &[u64], small: fn(u64, u64) -> bool, more: u64) -> Vec<u64> {
    let mut days = vec![1];
    for &x in candies {
        days.extend((1..=x).take_while(|&k| small(k, x)).flat_map(|k| [k, k + more, x / k + 1]));
    }
    days.sort_unstable();
    days.dedup();
    days
}

/// Day 1, and every day on which a share can change. These are right.
fn changes(candies: &[u64]) -> Vec<u64> {
    split_at_root(candies, |k, x| k * k <= x, 1)
}

fn until(candies: &[u64], last: u64) -> Vec<u64> {
    changes(candies).into_iter().filter(|&day| day <= last).collect()
}

fn runs(shares: impl Iterator<Item = u64>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for share in shares {
        match groups.last_mut() {
            Some(group) if group.0 == share => group.1 += 1,
            _ => groups.push((share, 1)),
        }
    }
    groups
}

fn earliest(candies: &[u64], days: Vec<u64>, groups: impl Fn(u64) -> Vec<Group>) -> Vec<i64> {
    let mut answers = vec![-1; candies.len()];
    for day in days.into_iter().rev() {
        groups(day).into_iter().for_each(|(_, size)| answers[size - 1] = day as i64);
    }
    answers
}

/// The right groups, on the given days.
fn on(candies: &[u64], days: Vec<u64>) -> Vec<i64> {
    let tables = sorted(candies);
    earliest(candies, days, |day| runs(tables.iter().map(|x| x / day)))
}

/// The right days, with each day's groups changed by `slip`.
fn counting(candies: &[u64], slip: fn(&mut Vec<Group>)) -> Vec<i64> {
    let tables = sorted(candies);
    earliest(candies, changes(candies), |day| {
        let mut groups = runs(tables.iter().map(|x| x / day));
        slip(&mut groups);
        groups
    })
}

/// A pruning that is nearly always right. But tables that have met can part again.
fn stops_once_all_meet(candies: &[u64]) -> Vec<i64> {
    let all_meet = on(candies, changes(candies))[candies.len() - 1];
    on(candies, until(candies, all_meet as u64))
}
